// The prover, the route, the checks and the racing bots on levels with mechanisms.
#include "core/game/modes/endless.h"
#include "core/game/pilot/proof.h"
#include "core/game/pilot/race_driver.h"
#include "core/game/pilot/stranding_watch.h"
#include "core/level/making/lock_and_key.h"
#include "core/level/making/scatter.h"
#include "core/level/making/share_code.h"
#include "core/level/reach/checks.h"
#include "core/level/reach/mechanism_checks.h"
#include "core/level/reach/smooth_way.h"
#include "core/level/reach/way.h"
#include "tests/scenes/mechanisms.h"
#include "tests/scenes/play.h"
#include "tests/scenes/random_play.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace roulis {
namespace {

using scenes::itemWith;

/// A corridor whose start is in cell 4, and whose goal is at its east end.
Level hallWith(std::vector<Item> items) {
    Level level = scenes::openRoom(10, 1);
    level.start = CellId{4};
    level.items = std::move(items);
    return level;
}

World afterProof(const Level& level, const Proof& proof) {
    return playThrough(std::make_shared<Course>(level), proof.inputs);
}

bool isProvenWon(const Level& level) {
    const Proof proof = prove(level);
    return proof.isFinished() && afterProof(level, proof).phase == Phase::won;
}

std::string problemsOf(const Level& level) {
    std::string text;
    for (const Problem& problem : checkLevel(level))
        text += problem.message + '\n';
    return text;
}

TEST(Errands, LengthenTheRouteAndTheTimeLimitByTheWayToTheSwitch) {
    const Level level =
        hallWith({makeItem(ItemKind::switchPlate, {0.5, 0.5}), makeItem(ItemKind::gate, {7, 0.5})});
    EXPECT_NEAR(lengthOf(findWay(level).line), 4 + 9, 0.5);
    EXPECT_NEAR(timeLimitSeconds(level), 13 * level.parameters.timePace, 0.7);
    EXPECT_TRUE(isProvenWon(level));
}

TEST(Errands, WorkAToggleAnOddNumberOfTimesOnTheWayToAPearlAndBack) {
    EXPECT_TRUE(isProvenWon(hallWith({itemWith(ItemKind::switchPlate, {2.5, 0.5}, {{"mode", 1}}),
                                      itemWith(ItemKind::pearl, {0.5, 0.5}, {{"role", 1}}),
                                      makeItem(ItemKind::gate, {7, 0.5})})));
}

TEST(Errands, FetchManyPearlsThatOpenTheGoal) {
    Level level = scenes::openRoom(6, 5);
    for (int pearl = 1; pearl < 28; pearl += 2)
        level.items.push_back(
            itemWith(ItemKind::pearl, level.graph().anchor(static_cast<CellId>(pearl)), {{"role", 1}}));
    EXPECT_TRUE(isProvenWon(level));
}

TEST(Errands, CallALevelImpossibleWhenTheKeyIsBehindItsOwnGate) {
    const Proof proof =
        prove(hallWith({makeItem(ItemKind::gate, {6, 0.5}), makeItem(ItemKind::switchPlate, {7.5, 0.5})}));
    EXPECT_EQ(proof.verdict, Verdict::impossible);
    EXPECT_EQ(proof.message, "There is no way past the gate at (6, 0.5)");
    EXPECT_EQ(prove(hallWith({itemWith(ItemKind::oneWay, {6, 0.5}, {{"heading", 180}})})).verdict,
              Verdict::impossible);
}

TEST(Errands, WarnOfLooseWiresAndOfAWayToBeShutIn) {
    EXPECT_EQ(problemsOf(hallWith({itemWith(ItemKind::oneWay, {2, 0.5}, {{"heading", 180}}),
                                   makeItem(ItemKind::switchPlate, {0.5, 0.5})})),
              "A player may have to start again after the switch at (0.5, 0.5)\nNothing is wired to the "
              "switch at (0.5, 0.5)\n");
    EXPECT_EQ(problemsOf(hallWith({makeItem(ItemKind::gate, {2, 0.5})})),
              "No switch is wired to the gate at (2, 0.5)\n");
}

TEST(Errands, TellAPlayerWhoIsShutInAndNoOther) {
    for (const double tilt : {-5, 5}) {
        World world(hallWith({itemWith(ItemKind::oneWay, {2, 0.5}, {{"heading", 180}}),
                              itemWith(ItemKind::gate, {7, 0.5}, {{"wire", 0}, {"interval", 20}})}),
                    {.sandbox = true});
        StrandingWatch watch;
        while (world.seconds() < 4) {
            scenes::hold(world, {tilt, 0}, 1);
            watch.follow(world);
        }
        EXPECT_EQ(watch.isStranded(), tilt < 0);
    }
}

TEST(LocksAndKeys, ComeToTheDailyIn2027AndToEndlessAtStageThree) {
    const auto hasLocks = [](const Result<ProvenLevel>& made) {
        return anyItem(made->level.items, &ItemTraits::powersWire);
    };
    EXPECT_EQ(dailyPuzzleLevel({2026, 12, 31})->level, dailyLevel({2026, 12, 31})->level);
    EXPECT_EQ(endlessPuzzleLevel(5, 2)->level, endlessLevel(5, 2)->level);
    EXPECT_TRUE(hasLocks(dailyPuzzleLevel({2027, 1, 1})));
    const Result<ProvenLevel> third = endlessPuzzleLevel(5, 3);
    EXPECT_TRUE(hasLocks(third));
    EXPECT_EQ(levelFromCode(*shareCode(third->level))->items, third->level.items);
}

TEST(LocksAndKeys, CanBeSolvedOnEverySurface) {
    for (const char* surface : {"flat", "cube", "cylinder"}) {
        Recipe recipe{.width = 6, .height = 6, .seed = 3, .surface = surface};
        recipe.weave = recipe.surface == "flat" ? 0.5 : 0;
        Level level = scenes::generated(recipe);
        scatterItems(level, scenes::must(parseScatter("locks=0.5", 1)));
        EXPECT_TRUE(anyItem(level.items, &ItemTraits::powersWire)) << surface;
        EXPECT_TRUE(isProvenWon(level)) << surface;
    }
}

TEST(Errands, ProveThatChosenPearlsCanBeTakenOnTheWay) {
    Level level = hallWith({makeItem(ItemKind::pearl, {0.5, 0.5}), makeItem(ItemKind::pearl, {7.5, 0.5})});
    level.times.limit = 20;
    const Proof proof = proveWithPearls(level, pearlsOf(level));
    const World end = afterProof(level, proof);
    EXPECT_TRUE(end.phase == Phase::won && SeatView(end).hasTaken(0) && SeatView(end).hasTaken(1));
    level.items.push_back(makeItem(ItemKind::gate, {2, 0.5}));
    EXPECT_EQ(proveWithPearls(level, {0}).verdict, Verdict::impossible);
    EXPECT_EQ(proveWithPearls(level, {1}).verdict, Verdict::finished);
}

TEST(Errands, NeverCallImpossibleWhatRandomPlayWins) {
    int condemned = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        Level level = scenes::openRoom(4, 2);
        Random random(seed);
        for (int wall = 0; wall < 5; ++wall)
            level.items.push_back(itemWith(wall < 3 ? ItemKind::gate : ItemKind::switchPlate,
                                           Vec2{random.between(1, 3), random.between(0.5, 1.5)},
                                           {{"wire", 1 + random.below(3)}}));
        level.items[0].kind = seed % 2 == 0 ? ItemKind::oneWay : ItemKind::gate;
        for (Item& item : std::span(level.items).first(3)) {
            item.headingDegrees = random.between(140, 220);
            item.length = random.between(0.3, 1.6);
        }
        if (!findLockout(ItemMap(level), {}, 1'000'000))
            continue;
        ++condemned;
        World world(std::make_shared<Course>(level, 20));
        for (scenes::RandomHand hand(seed); !world.isOver();)
            step(world, hand.next());
        EXPECT_NE(world.phase, Phase::won) << seed;
    }
    EXPECT_GT(condemned, 15);
}

TEST(LocksAndKeys, ShutTheRouteYetLeaveNoWayToBeShutIn) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Level level = scenes::generated(
            {.tiling = seed % 2 == 0 ? "square" : "hex", .width = 8, .height = 8, .seed = seed});
        scatterItems(level, scenes::must(parseScatter("0.4,locks=1", seed)));
        EXPECT_EQ(problemsOf(level), "") << seed;
        std::erase_if(level.items, [](const Item& item) { return traitsOf(item).isPlate; });
        EXPECT_EQ(prove(level).verdict, Verdict::impossible) << seed;
    }
}

TEST(LocksAndKeys, SayWhyABoardGetsNone) {
    for (const int floors : {1, 2}) {
        Level level = scenes::generated({.width = 6, .height = 6, .floors = floors});
        EXPECT_FALSE(whyNoLocks(level));
        scatterItems(level, scenes::must(parseScatter("locks=1", 0)));
        EXPECT_EQ(whyNoLocks(level).has_value(), floors == 2);
    }
}

TEST(SeededMechanisms, AreScatteredOnBoardsThatAreNotFlatAndLeaveThemWinnable) {
    for (Recipe recipe : {Recipe{.width = 8, .height = 8, .weave = 0.5},
                          {.width = 6, .height = 6, .floors = 2},
                          {.width = 4, .height = 4, .surface = "cube"},
                          {.width = 10, .height = 6, .surface = "cylinder"}}) {
        std::ptrdiff_t pearls = 0;
        std::ptrdiff_t machines = 0;
        for (recipe.seed = 0; recipe.seed < 4; ++recipe.seed) {
            Level level = scenes::generated(recipe);
            scatterItems(level, scenes::must(parseScatter("machines=1,pearls=1", recipe.seed)));
            const std::ptrdiff_t found = std::ranges::count(level.items, ItemKind::pearl, &Item::kind);
            pearls += found;
            machines += std::ssize(level.items) - found;
            EXPECT_EQ(problemsOf(level), "") << recipe.surface << recipe.floors << recipe.seed;
            EXPECT_TRUE(prove(level).isFinished()) << recipe.surface << recipe.floors << recipe.seed;
        }
        EXPECT_GE(pearls, 4) << recipe.surface << recipe.floors;
        EXPECT_GE(machines, 8) << recipe.surface << recipe.floors;
    }
}

std::uint64_t countProven(std::uint64_t seeds) {
    std::uint64_t proven = 0;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const Level level = scenes::mechanismLevel(seed);
        const Proof proof = prove(level);
        EXPECT_NE(proof.verdict, Verdict::impossible) << seed << ": " << proof.message;
        if (proof.isFinished() && afterProof(level, proof).phase == Phase::won)
            ++proven;
        else
            fmt::print("seed {}: {}\n", seed, proof.message);
    }
    fmt::print("{} of {} were finished\n", proven, seeds);
    return proven;
}

TEST(SeededMechanisms, AreFinishedByTheProver) {
    EXPECT_GE(countProven(20), 19U);
}

/// ./run sweep runs it.
TEST(SeededMechanisms, DISABLED_AreFinishedByTheProverInALongSweep) {
    EXPECT_GE(countProven(400), 380U);
}

TEST(SeededMechanisms, AreMostlyFinishedByARacingBot) {
    int finished = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const auto course = std::make_shared<Course>(scenes::mechanismLevel(seed));
        Race race(course, RaceKind::ghosts, 1);
        for (RaceDriver driver(std::make_shared<RouteGuide>(course), seed); !race.isOver(0);)
            race.step(std::array{driver.steer(race, 0)});
        finished += race.finishTicks(0) ? 1 : 0;
        if (!race.finishTicks(0))
            fmt::print("seed {}: the bot ended at {}\n", seed, describePlace(race.seat(0).ball().position));
    }
    EXPECT_GE(finished, 19);
}

} // namespace
} // namespace roulis
