#include "core/base/files.h"
#include "core/game/modes/pack.h"
#include "core/game/records/medals.h"
#include "core/game/records/score.h"
#include "core/level/model/level_hash.h"
#include "core/level/reach/checks.h"
#include "tests/campaign/careless.h"
#include "tests/scenes/play.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

namespace roulis {
namespace {

using namespace scenes;

Pack campaign() {
    return must(parsePack(must(readFile("resources/levels/campaign.roulispack"))));
}

bool hasKind(const Level& level, ItemKind kind) {
    return std::ranges::count(level.items, kind, &Item::kind) > 0;
}

TEST(Campaign, EveryLevelIsSoundAndTheAutopilotNeeds1100SecondsToWinGoldOnThemAll) {
    double seconds = 0;
    const Pack pack = campaign();
    for (const PackLevel& entry : pack.levels) {
        SCOPED_TRACE(entry.level.parameters.title);
        for (const Problem& problem : checkLevel(entry.level))
            ADD_FAILURE() << problem.message;
        const Proof proof = prove(entry.level);
        EXPECT_TRUE(proof.isFinished() && !proof.byDesigner) << proof.message;
        EXPECT_EQ(medalFor(medalTimes(entry.level, proof), std::ssize(proof.inputs)), Medal::gold);
        seconds += pack.bonuses.contains(entry.chapter) ? 0 : proof.seconds();
    }
    EXPECT_GE(seconds, 1100);
}

TEST(Campaign, EachLevelHasThreePearlsThatOneRunCanTake) {
    for (const PackLevel& entry : campaign().levels) {
        SCOPED_TRACE(entry.level.parameters.title);
        const std::vector<std::uint32_t> pearls = pearlsOf(entry.level);
        EXPECT_EQ(pearls.size(), 3);
        const World end =
            playThrough(std::make_shared<Course>(entry.level), proveWithPearls(entry.level, pearls).inputs);
        EXPECT_EQ(end.phase, Phase::won);
        for (const std::uint32_t pearl : pearls)
            EXPECT_TRUE(SeatView(end).hasTaken(pearl));
    }
}

TEST(Campaign, GoldTakesSkill) {
    const Pack pack = campaign();
    std::vector<std::string> wonWithoutBraking;
    for (const PackLevel& entry : pack.levels) {
        const auto course = std::make_shared<Course>(entry.level);
        const std::int64_t gold = ticksIn(entry.level.times.gold.value());
        EXPECT_TRUE(&entry == &pack.levels.front() || !heldKeyWinsWithin(course, gold))
            << entry.level.parameters.title;
        if (neverBrakingWinsWithin(course, gold))
            wonWithoutBraking.push_back(entry.level.parameters.title);
    }
    EXPECT_THAT(wonWithoutBraking, testing::SizeIs(testing::Le(5)));
}

TEST(Campaign, ItShowsItsBestEarlyAndComesBackToEachMechanism) {
    const Pack pack = campaign();
    EXPECT_GE(mainLevels(pack).size(), 60);
    const auto countAmong = [&](std::size_t first, auto passes) {
        return std::ranges::count_if(std::span(pack.levels).first(first), passes, &PackLevel::level);
    };
    for (const ItemKind kind : {ItemKind::hole, ItemKind::ramp, ItemKind::gate})
        EXPECT_GT(countAmong(8, [&](const Level& level) { return hasKind(level, kind); }), 0)
            << itemType(kind).name;
    EXPECT_GT(countAmong(8, isAtSea), 0);
    for (const ItemType& type : itemTypes())
        if (type.traits.isMechanism) {
            EXPECT_GE(
                countAmong(pack.levels.size(), [&](const Level& level) { return hasKind(level, type.kind); }),
                3)
                << type.name;
        }
    for (const BoardForm form : {BoardForm::weave, BoardForm::floors, BoardForm::cube, BoardForm::cylinder})
        EXPECT_GE(
            countAmong(pack.levels.size(), [&](const Level& level) { return level.graph().form() == form; }),
            3);
}

TEST(Campaign, ItsLevelsAreDistinctAndHaveNamesAndHints) {
    const Pack pack = campaign();
    std::set<std::string> titles;
    std::set<std::uint64_t> hashes;
    for (const PackLevel& entry : pack.levels) {
        EXPECT_FALSE(entry.hint.empty() || entry.chapter.empty() || entry.level.parameters.title.empty());
        titles.insert(entry.level.parameters.title);
        hashes.insert(levelHash(entry.level));
    }
    EXPECT_EQ(titles.size(), pack.levels.size());
    EXPECT_EQ(hashes.size(), pack.levels.size());
}

TEST(Campaign, ItsMainLevelsCanOpenEveryBonusIsland) {
    const Pack pack = campaign();
    const auto levels = static_cast<int>(mainLevels(pack).size());
    Earnings most{0, levels, levels, levels};
    for (const std::size_t place : mainLevels(pack))
        most.pearls += static_cast<int>(pearlsOf(pack.levels[place].level).size());
    EXPECT_GT(levels, 0);
    for (const auto& [chapter, price] : pack.bonuses)
        EXPECT_TRUE(covers(most, price)) << chapter;
}

} // namespace
} // namespace roulis
