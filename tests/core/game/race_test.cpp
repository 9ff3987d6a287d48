#include "core/base/files.h"
#include "core/game/modes/pack.h"
#include "core/game/pilot/race_driver.h"
#include "core/game/records/race_replay.h"
#include "core/game/records/replay.h"
#include "core/game/world/afloat.h"
#include "core/game/world/race_standings.h"
#include "core/level/making/scatter.h"
#include "core/level/reach/way.h"
#include "core/maze/tilings/tilings.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;
using testing::HasSubstr;

/// Bots race until all are done.
std::pair<Race, RaceReplay> botRace(const Level& level, RaceKind kind, std::size_t seats) {
    Race race(std::make_shared<Course>(level), kind, seats);
    const auto guide = std::make_shared<RouteGuide>(race.course());
    RaceReplay replay{level, kind, std::vector<RaceReplay::Racer>(seats, {"A \"name\""})};
    std::vector<RaceDriver> drivers;
    for (std::size_t seat = 0; seat < seats; ++seat)
        drivers.emplace_back(guide, seat);
    for (bool over = false; !over;) {
        std::vector<Input> inputs;
        for (std::size_t seat = 0; seat < seats; ++seat)
            inputs.push_back(replay.racers[seat].inputs.emplace_back(drivers[seat].steer(race, seat)));
        race.step(inputs);
        over = true;
        for (std::size_t seat = 0; seat < seats; ++seat)
            over = over && race.isOver(seat);
        if (over || race.tick() % ticksPerStateHash == 0)
            replay.hashes.push_back(race.hash());
    }
    return {race, replay};
}

std::size_t finishers(const Race& race) {
    return std::ranges::count_if(finishingOrder(race),
                                 [&](std::size_t seat) { return race.finishTicks(seat).has_value(); });
}

TEST(Race, AGhostRunsExactlyAsItWouldAlone) {
    const auto [race, replay] = botRace(generated({.seed = 2}), RaceKind::ghosts, 4);
    for (std::size_t seat = 0; seat < race.seats(); ++seat)
        EXPECT_EQ(hashWorld(playThrough(race.course(), replay.racers[seat].inputs)),
                  hashBoard(race.seat(seat)));
}

TEST(Race, ATimeIsRoundedUpAsInTheWindow) {
    EXPECT_EQ(describeFinish(1240), "finished after 10.34 s (1240 ticks)");
    EXPECT_EQ(describeFinish(1242), "finished after 10.35 s (1242 ticks)");
}

TEST(Race, BotsFinishOnEveryTiling) {
    for (const auto& tiling : tilings())
        EXPECT_EQ(
            finishers(botRace(generated({.tiling = std::string(tiling.name)}), RaceKind::ghosts, 4).first), 4)
            << tiling.name;
}

TEST(Race, AFullFieldOfBotsGetsThroughWithContactOnAndRoundARegatta) {
    for (std::uint64_t seed = 0; seed < 6; ++seed)
        EXPECT_EQ(finishers(botRace(generated({.seed = seed}), RaceKind::contact, 8).first), 8) << seed;
    EXPECT_EQ(finishers(botRace(generated({}), RaceKind::regatta, 8).first), 8);
}

TEST(Race, AtSeaEverybodyHasTheSameRaft) {
    Race race(std::make_shared<Course>(openRoom(9, 9, {.ballMass = 20, .scene = Scene::sea})),
              RaceKind::contact, 2);
    while (race.tick() < 200)
        race.step(std::vector<Input>{{{1500, 0}}, {{0, 1500}}});
    EXPECT_GT(distance(race.position(0), race.position(1)), 3);
    EXPECT_EQ(raftOf(race.seat(0))->body.pose.rotation, raftOf(race.seat(1))->body.pose.rotation);
}

TEST(Race, BotsFinishABoardTooLargeForAWholeGuide) {
    EXPECT_EQ(finishers(botRace(generated({.width = 64, .height = 64}), RaceKind::ghosts, 1).first), 1);
}

TEST(Race, BotsFinishMostOfTheClassics) {
    const Pack classics = must(parsePack(must(readFile("resources/levels/classics.roulispack"))));
    std::size_t finished = 0;
    for (const PackLevel& entry : classics.levels)
        finished += finishers(botRace(entry.level, RaceKind::ghosts, 4).first);
    fmt::print("{} of {} runs finished\n", finished, 4 * classics.levels.size());
    EXPECT_GE(finished, 4 * classics.levels.size() * 9 / 10);
}

TEST(Race, StandingsPutFinishersFirstAndTheRestByTheWayLeft) {
    Race race(std::make_shared<Course>(openRoom(12, 1)), RaceKind::ghosts, 4);
    const RaceStandings standings(race);
    while (!race.finishTicks(2))
        race.step(std::vector<Input>{{}, {{500, 0}}, {{1500, 0}}, {{490, 0}}});
    const std::vector<Standing> order = standings.of(race);
    EXPECT_THAT(order, testing::ElementsAre(
                           testing::FieldsAre(2, race.tick(), 1), testing::Field(&Standing::seat, 1),
                           testing::Field(&Standing::seat, 3), testing::FieldsAre(0, std::nullopt, 0)));
    EXPECT_NEAR(order[1].shareDone, (race.position(1).x - 0.5) / 10.5, 1e-9);
    EXPECT_EQ(RaceStandings(race).of(race)[1].shareDone, order[1].shareDone) << "for one who comes late";
}

TEST(Race, WhereNoDoorsLeadToTheGoalBotsLeapAndStandingsGoByTheStraightLine) {
    const Pack classics = must(parsePack(must(readFile("resources/levels/classics.roulispack"))));
    int raced = 0;
    for (const PackLevel& entry : classics.levels) {
        if (!solution(entry.level).empty())
            continue;
        ++raced;
        EXPECT_GT(finishers(botRace(entry.level, RaceKind::ghosts, 2).first), 0)
            << entry.level.parameters.title;
    }
    EXPECT_GE(raced, 3);

    Level walled = openRoom(9, 1);
    for (const Border border : walled.graph().borders(walled.goals.front()))
        walled.maze.setOpen(border.edge, false);
    Race race(std::make_shared<Course>(walled), RaceKind::ghosts, 2);
    while (race.position(1).x < 4)
        race.step(std::vector<Input>{{}, {{1500, 0}}});
    const Standing leader = RaceStandings(race).of(race).front();
    EXPECT_EQ(leader.seat, 1);
    EXPECT_NEAR(leader.shareDone, (race.position(1).x - 0.5) / 8, 1e-9);
}

TEST(RaceReplay, ItComesBackFromItsFileAndAnyEditShows) {
    auto [race, replay] = botRace(generated({.width = 4, .height = 4}), RaceKind::ghosts, 3);
    const std::string text = raceReplayText(replay);
    EXPECT_TRUE(isRaceReplay(text));
    EXPECT_EQ(must(parseRaceReplay(text)), replay);
    EXPECT_EQ(must(verifyRace(replay)).hash(), race.hash());

    std::string renamed = text;
    renamed.replace(renamed.find("A \\"), 1, "B");
    EXPECT_THAT(errorOf(parseRaceReplay(renamed)), HasSubstr("line 1: the file was altered"));
    EXPECT_THAT(errorOf(parseRaceReplay(text.substr(0, text.rfind("{\"end\"")))), HasSubstr("cut short"));
    replay.racers[2].inputs[130].tilt.x += 100;
    EXPECT_THAT(errorOf(verifyRace(must(parseRaceReplay(raceReplayText(replay))))),
                HasSubstr("after tick 120"));
}

TEST(Race, NineteenBotsInTwentyFinishAContactRaceAmongItems) {
    std::size_t finished = 0;
    constexpr std::uint64_t races = 16;
    for (std::uint64_t seed = 0; seed < races; ++seed) {
        Level level = generated({.tiling = std::string(tilings()[seed % 2 * seed].name), .seed = seed});
        scatterItems(level, {seed, 1, 1, 1, 1, 1, 1});
        finished += finishers(botRace(level, RaceKind::contact, maxRacers).first);
    }
    fmt::print("{} of {} runs finished\n", finished, races * maxRacers);
    EXPECT_GE(finished * 20, races * maxRacers * 19);
}

} // namespace
} // namespace roulis
