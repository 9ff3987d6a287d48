// Each rule that a version has changed, beside what the version before does.
#include "core/base/files.h"
#include "core/game/records/race_replay.h"
#include "core/game/records/replay_file.h"
#include "core/game/records/replay_player.h"
#include "core/game/world/race.h"
#include "core/level/model/level_hash.h"
#include "core/maze/routes.h"
#include "tests/scenes/play.h"
#include "tests/scenes/random_play.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;

World under(int version, const Level& level) {
    return World(std::make_shared<Course>(level, Rulebook{version}));
}

TEST(Rulebook, ACheckpointNoLongerCarriesTheMarblePastAHole) {
    Level level = openRoom(7, 1);
    level.items = {makeItem(ItemKind::hole, {2.5, 0.5}),
                   itemWith(ItemKind::checkpoint, {4.05, 0.5}, {{"radius", 2}})};
    for (const auto& [version, end] : {std::pair{1, Phase::won}, {2, Phase::outOfTime}}) {
        World world = under(version, level);
        hold(world, {15, 0}, 7200);
        EXPECT_EQ(world.phase, end);
    }
}

TEST(Rulebook, ALandingInAHoleIsNoPlaceToReturnTo) {
    Level level = openRoom(7, 1);
    level.times.limit = 60;
    level.items = {makeItem(ItemKind::checkpoint, {4.4, 0.5}), makeItem(ItemKind::hole, {3.9, 0.5}),
                   makeItem(ItemKind::ramp, {2, 0.5})};
    for (const auto& [version, falls] : {std::pair{1, 8}, {2, 1}}) {
        World world = under(version, level);
        while (world.player().falls == 0)
            hold(world, {15, 0}, 1);
        hold(world, {0, 0}, 8 * sinkingTicks);
        EXPECT_EQ(world.player().falls, falls);
    }
}

TEST(Rulebook, APatrolThatNeverLeavesTheStartIsNotWaitedFor) {
    Level level = openRoom(5, 1);
    level.items = {makeItem(ItemKind::bumper, {0.2, 0.5}), makeItem(ItemKind::hole, {2.5, 0.5})};
    level.items[0].patrol = {{-0.1, 0}};
    for (const int version : {1, 2}) {
        World world = under(version, level);
        EXPECT_EQ(only(Event::Kind::returned, hold(world, {15, 0}, 400)).empty(), version == 1);
    }
}

TEST(Rulebook, ABonusIsNotTakenThroughAWall) {
    Level level = openRoom(3, 2);
    level.goals = {CellId{3}};
    for (const auto& [below, above] : {std::pair{0U, 3U}, {1U, 4U}})
        level.maze.setOpen(doorBetween(level.maze, CellId{below}, CellId{above}), false);
    level.items = {itemWith(ItemKind::time, {1.5, 1.5}, {{"radius", 1}})};
    for (const int version : {1, 2}) {
        World world = under(version, level);
        hold(world, {15, 0}, 240);
        EXPECT_EQ(world.player().extraTicks > 0, version == 1);
        hold(world, {0, 15}, 240);
        EXPECT_GT(world.player().extraTicks, 0);
    }
}

TEST(Rulebook, AMarbleThatIsTooBigForTheStartStaysThere) {
    for (const auto& [version, radius, wins] :
         {std::tuple{1, 0.46, true}, {2, 0.46, false}, {2, 0.45, true}}) {
        World world = under(version, openRoom(3, 1, {.ballRadius = radius}));
        hold(world, {15, 0}, 600);
        EXPECT_EQ(world.phase == Phase::won, wins) << version << ' ' << radius;
    }
}

TEST(Rulebook, TheMarblesOfAContactRaceStartApart) {
    const auto gapUnder = [](int version, RaceKind kind) {
        const Race race(std::make_shared<Course>(openRoom(9, 1), Rulebook{version}), kind, 2);
        return distance(race.position(0), race.position(1));
    };
    EXPECT_EQ(gapUnder(1, RaceKind::contact), 0);
    EXPECT_GT(gapUnder(2, RaceKind::contact), 0.6);
    EXPECT_EQ(gapUnder(2, RaceKind::ghosts), 0);
}

TEST(Rulebook, TheTopSpeedHoldsThroughALeap) {
    Level level = openRoom(9, 1, {.maxSpeed = 2});
    level.items = {itemWith(ItemKind::ramp, {1.2, 0.5}, {{"speed", 20}, {"height", 0.05}})};
    for (const int version : {1, 2}) {
        double fastest = 0;
        for (World world = under(version, level); !world.isOver(); hold(world, {15, 0}, 1))
            fastest = std::max(fastest, length(world.ball().velocity));
        EXPECT_EQ(fastest > 2 + 1e-9, version == 1);
    }
}

TEST(Rulebook, RandomPlayKeepsToTheTopSpeedAndReturnsToSafePlaces) {
    int returnsToCheckpoints = 0;
    for (std::uint64_t seed = 0; seed < 1500; ++seed) {
        World world(randomLevel(seed), {.sandbox = true});
        const Level& level = world.level();
        for (RandomHand hand(seed); world.tick < 600;) {
            step(world, hand.next());
            ASSERT_LE(length(world.ball().velocity), level.parameters.maxSpeed * (1 + 1e-12)) << seed;
            if (world.player().checkpoint == noItem || only(Event::Kind::returned, world.events).empty())
                continue;
            ++returnsToCheckpoints;
            for (const std::uint32_t number : world.course->items.near(world.ball().cell))
                ASSERT_FALSE(level.items[number].kind == ItemKind::hole &&
                             distance(level.items[number].position, world.ball().position) <=
                                 level.items[number].radius)
                    << seed;
        }
    }
    EXPECT_GT(returnsToCheckpoints, 20);
}

TEST(Rulebook, AnOldReplayKeepsItsRulesItsBytesAndItsLevel) {
    const std::string text = must(readFile("tests/determinism/replays/checkpoint-past-hole.replay"));
    const Replay replay = must(parseReplay(text));
    EXPECT_EQ(replay.rulebook.version, 1);
    EXPECT_EQ(replayText(replay), text);
    ReplayPlayer ghost(replay);
    ghost.seek(ghost.lastTick());
    EXPECT_EQ(ghost.world().phase, Phase::won);

    const Replay again = must(parseReplay(replayText(makeReplay(replay.level, replay.inputs))));
    EXPECT_EQ(again.rulebook.version, simulationVersion);
    EXPECT_NE(must(verifyReplay(again)).phase, Phase::won);
    EXPECT_FALSE(isStale(replay, again.level));

    const std::string race = must(readFile("tests/determinism/replays/contact.replay"));
    EXPECT_EQ(raceReplayText(must(parseRaceReplay(race))), race);
}

TEST(Rulebook, ARampDoesNotThrowThroughAWall) {
    Level level = openRoom(3, 2);
    level.goals = {CellId{3}};
    for (const auto& [below, above] : {std::pair{0U, 3U}, {1U, 4U}})
        level.maze.setOpen(doorBetween(level.maze, CellId{below}, CellId{above}), false);
    level.items = {itemWith(ItemKind::ramp, {1.5, 1.3}, {{"radius", 1}})};
    for (const int version : {1, 2}) {
        World world = under(version, level);
        EXPECT_EQ(only(Event::Kind::launched, hold(world, {15, 0}, 120)).empty(), version == 2);
    }
}

TEST(Rulebook, AtSeaTheMarbleReturnsWellClearOfAHole) {
    Level level = openRoom(7, 1, {.scene = Scene::sea});
    level.items = {makeItem(ItemKind::checkpoint, {2.5, 0.5}), makeItem(ItemKind::hole, {2.86, 0.5})};
    World world(level);
    while (world.player().falls == 0)
        hold(world, {15, 0}, 1);
    EXPECT_EQ(world.player().checkpoint, 0U);
    EXPECT_GT(distance(world.player().returnTo.position, level.items[1].position), 0.6);
}

} // namespace
} // namespace roulis
