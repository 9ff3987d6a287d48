#include "core/base/files.h"
#include "core/game/modes/pack.h"
#include "core/game/records/records.h"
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

Pack classicsPack() {
    return must(parsePack(must(readFile("resources/levels/classics.roulispack"))));
}

TEST(Classics, EveryLevelIsSoundAndTheAutopilotWinsGoldOnIt) {
    for (const PackLevel& entry : classicsPack().levels) {
        SCOPED_TRACE(entry.level.parameters.title);
        for (const Problem& problem : checkLevel(entry.level))
            ADD_FAILURE() << problem.message;
        const Proof proof = prove(entry.level);
        EXPECT_TRUE(proof.isFinished() && !proof.byDesigner) << proof.message;
        EXPECT_EQ(medalFor(medalTimes(entry.level, proof), std::ssize(proof.inputs)), Medal::gold);
    }
}

TEST(Classics, KeepTheRecordsThatTheReleasedCampaignEarned) {
    const Pack pack = classicsPack();
    const Records records = must(parseRecords(must(readFile("tests/fixtures/campaign-0.1.0/progress.json"))));
    ASSERT_EQ(pack.levels.size(), 49U);
    for (std::size_t place = 0; place < pack.levels.size(); ++place)
        EXPECT_EQ(records.levels.at(levelHash(pack.levels[place].level)).ticks, 1000 + place);
    EXPECT_TRUE(records.packs.contains(packHash(pack)));
}

TEST(Classics, TheSeaChapterRunsFromACalmToANightStormWithAnIslandForEachLevel) {
    std::vector<Parameters> seas;
    std::set<std::uint64_t> seeds;
    for (const PackLevel& entry : classicsPack().levels) {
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

TEST(Classics, TheModelNewcomerIsInTimeOnTheFirstTwoChapters) {
    const Pack pack = classicsPack();
    for (const PackLevel& entry : std::span(pack.levels).first(12))
        EXPECT_LT(newcomerSeconds(entry.level, 1), timeLimitSeconds(entry.level))
            << entry.level.parameters.title;
}

} // namespace
} // namespace roulis
