#include "core/base/files.h"
#include "core/game/modes/pack.h"
#include "core/game/records/medals.h"
#include "core/game/world/crossing.h"
#include "core/game/world/scenarios.h"
#include "core/level/model/level_hash.h"
#include "core/level/reach/checks.h"
#include "core/level/reach/way.h"
#include "tests/scenes/newcomer.h"
#include "tests/scenes/play.h"

#include <gtest/gtest.h>

#include <set>

namespace roulis {
namespace {

using namespace scenes;

Pack campaign() {
    return must(parsePack(must(readFile("resources/levels/campaign.roulispack"))));
}

TEST(Campaign, EveryLevelIsSoundAndTheAutopilotWinsGoldOnIt) {
    for (const PackLevel& entry : campaign().levels) {
        SCOPED_TRACE(entry.level.parameters.title);
        for (const Problem& problem : checkLevel(entry.level))
            ADD_FAILURE() << problem.message;
        const Proof proof = prove(entry.level);
        EXPECT_TRUE(proof.isFinished() && !proof.byDesigner) << proof.message;
        EXPECT_EQ(medalFor(medalTimes(entry.level, proof), std::ssize(proof.inputs)), Medal::gold);
    }
}

TEST(Campaign, HasThirtyDistinctLevelsWithHintsAndUsesEveryItemOfItsFormat) {
    const Pack pack = campaign();
    std::set<std::string> titles;
    std::set<std::uint64_t> hashes;
    std::set<ItemKind> kinds;
    for (const PackLevel& entry : pack.levels) {
        EXPECT_FALSE(entry.hint.empty() || entry.chapter.empty() || entry.level.parameters.title.empty());
        titles.insert(entry.level.parameters.title);
        hashes.insert(levelHash(entry.level));
        for (const Item& item : entry.level.items)
            kinds.insert(item.kind);
    }
    EXPECT_GE(pack.levels.size(), 30U);
    EXPECT_EQ(titles.size(), pack.levels.size());
    EXPECT_EQ(hashes.size(), pack.levels.size());
    EXPECT_EQ(std::ssize(kinds), std::ranges::count(itemTypes(), 1, &ItemType::levelFormat));
}

TEST(Campaign, TheSeaChapterRunsFromACalmToANightStormWithAnIslandForEachLevel) {
    std::vector<Parameters> seas;
    std::set<std::uint64_t> seeds;
    for (const PackLevel& entry : campaign().levels) {
        if (entry.level.parameters.scene != Scene::sea)
            continue;
        seas.push_back(entry.level.parameters);
        seeds.insert(entry.level.parameters.seaSeed);
        World voyage = crossingWorld(std::make_shared<Crossing>(entry.level));
        const Vec2 island = voyage.crossing->anchorage.ocean.terrain.islandCentre();
        EXPECT_GT(distance(voyage.crossing->start, island), length(voyage.crossing->start))
            << entry.level.parameters.title << " is sailed to past its own island";
        while (!voyage.isOver() && voyage.tick < 60 * ticksPerSecond)
            step(voyage, std::array{RaftUnderSail(voyage, 0).helmsman()});
        EXPECT_TRUE(voyage.isOver()) << entry.level.parameters.title;
    }
    ASSERT_GE(seas.size(), 10U);
    EXPECT_EQ(seeds.size(), seas.size());
    EXPECT_LT(seas.front().windMetresPerSecond, 2);
    EXPECT_GT(seas.back().windMetresPerSecond, 20);
    EXPECT_GT(seas.back().skyHour, 20);
}

TEST(Campaign, TheModelNewcomerIsInTimeOnTheFirstTwoChapters) {
    const Pack pack = campaign();
    for (const PackLevel& entry : std::span(pack.levels).first(12))
        EXPECT_LT(newcomerSeconds(entry.level, 1), timeLimitSeconds(entry.level))
            << entry.level.parameters.title;
}

} // namespace
} // namespace roulis
