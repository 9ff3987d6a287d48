#include "core/game/modes/endless.h"
#include "core/game/modes/pack.h"
#include "core/game/records/records.h"
#include "core/level/making/share_code.h"
#include "core/level/model/level_hash.h"
#include "core/level/reach/way.h"
#include "core/math/random.h"
#include "core/maze/routes.h"
#include "tests/scenes/play.h"

#include <gmock/gmock.h>

#include <set>

namespace roulis {
namespace {

using namespace scenes;
using testing::HasSubstr;

double routeOf(const Level& level) {
    return routeLength(level.graph(), solution(level));
}

void expectFairAndShareable(const ProvenLevel& offered) {
    const World end = playThrough(std::make_shared<Course>(offered.level), offered.proof.inputs);
    EXPECT_EQ(end.phase, Phase::won);
    EXPECT_GE(timeLimitSeconds(offered.level), 1.8 * end.seconds());
    EXPECT_EQ(levelHash(must(levelFromCode(must(shareCode(offered.level))))), levelHash(offered.level));
}

TEST(Endless, GrowsLongerAndMoreVariedAndIsAlwaysProven) {
    double before = 0;
    std::set<std::string> tilings;
    std::size_t items = 0;
    for (int stage = 1; stage <= 20; ++stage) {
        const ProvenLevel offered = must(endlessLevel(7, stage));
        expectFairAndShareable(offered);
        EXPECT_GT(routeOf(offered.level), std::exchange(before, routeOf(offered.level))) << stage;
        tilings.insert(offered.level.recipe->tiling);
        items = offered.level.items.size();
        EXPECT_EQ(items == 0, stage <= 2);
    }
    EXPECT_GE(tilings.size(), 8U);
    EXPECT_GT(items, 20U);
}

TEST(NextLevel, IsLongerWithOtherConstantsAfterAnyLevel) {
    for (Level level : {generated({}), openRoom(1, 1), wedge(20)}) {
        for (int round = 0; round < 3; ++round) {
            const ProvenLevel next = must(nextLevel(level));
            expectFairAndShareable(next);
            EXPECT_GT(routeOf(next.level), routeOf(level));
            const auto constants = [](const Parameters& p) {
                return std::tie(p.ballRadius, p.ballMass, p.gravity, p.friction, p.restitution,
                                p.maxTiltDegrees);
            };
            EXPECT_NE(constants(next.level.parameters), constants(level.parameters));
            level = next.level;
        }
    }
}

TEST(Daily, DependsOnTheDateAlone) {
    const ProvenLevel today = must(dailyLevel({2028, 2, 29}));
    expectFairAndShareable(today);
    EXPECT_EQ(today.level.parameters.title, "Daily maze 2028-02-29");
    EXPECT_EQ(must(dailyLevel({2028, 2, 29})).level, today.level);
    EXPECT_NE(must(dailyLevel({2028, 3, 1})).level.maze, today.level.maze);
}

TEST(Pack, ComesBackFromItsFileAndNamesTheLevelAtFault) {
    const Pack pack{
        "Mine", "Zoë", {{generated({}), "One", "Go \"left\""}, {generated({.tiling = "hex"}), "Two", ""}}};
    std::string text = packJson(pack);
    EXPECT_EQ(must(parsePack(text)), pack);
    text.replace(text.rfind("\"start\": "), 9, "\"start\": 999");
    EXPECT_THAT(errorOf(parsePack(text)), HasSubstr("levels[1].level.start"));
    EXPECT_THAT(errorOf(parsePack(packIndexJson(pack, std::vector<std::string>(2, "a.roulis")))),
                HasSubstr("index"));
}

TEST(Records, KeepTheBestAndPreferUnassistedRuns) {
    Records records;
    EXPECT_TRUE(recordLevel(records, 1, {500, Medal::bronze, true}));
    EXPECT_TRUE(recordLevel(records, 1, {900, Medal::none}));
    EXPECT_FALSE(recordLevel(records, 1, {100, Medal::none, true}));
    EXPECT_FALSE(recordLevel(records, 1, {900, Medal::none}));
    EXPECT_EQ(records.levels[1], (LevelRecord{900, Medal::bronze}));
    EXPECT_TRUE(recordPack(records, 2, {{10, 90}}));
    EXPECT_TRUE(recordPack(records, 2, {{50, 80}}));
    EXPECT_FALSE(recordPack(records, 2, {{5, 85}}));
}

TEST(Records, OfTwoCopiesMergeIntoWhatOneWouldHold) {
    Random random(1);
    std::array<Records, 2> copies;
    Records all;
    for (int run = 0; run < 200; ++run) {
        const std::uint64_t key = mixBits(random.below(30));
        const LevelRecord level{random.below(9), static_cast<Medal>(random.below(4)), random.below(2) == 0};
        const PackRecord pack{{random.below(5), 5 + random.below(3)}, level.assisted};
        for (Records* records : {&copies[random.below(2)], &all}) {
            recordLevel(*records, key, level);
            recordPack(*records, key, pack);
            records->endlessStage = run;
        }
    }
    EXPECT_EQ(merge(copies[0], copies[1]), all);
    EXPECT_EQ(merge(copies[1], must(parseRecords(recordsJson(copies[0])))), all);
    EXPECT_THAT(errorOf(parseRecords(recordsJson(all).substr(0, 300))), HasSubstr("cut off"));
}

} // namespace
} // namespace roulis
