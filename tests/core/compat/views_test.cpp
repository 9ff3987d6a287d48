// What 0.1.0 offered, used as a program of that time would use it.
#include "core/game/endless.h"
#include "core/game/item_rules.h"
#include "core/game/race.h"
#include "core/level/checks.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;

TEST(ReleasedViews, AReferenceToARacersWorldFollowsTheRace) {
    Race race(std::make_shared<Course>(openRoom(4, 1)), RaceKind::contact, 2);
    const Race start = race;
    const World& second = race.world(1);
    const Ball& ball = second.ball();
    while (!second.isOver())
        race.step(std::array{Input{}, Input{{1500, 0}}});
    EXPECT_EQ(ball.position, Vec2(race.position(1)));
    EXPECT_EQ(second.tick, race.finishTicks(1));
    EXPECT_EQ(second.events.back().kind, Event::Kind::won);
    EXPECT_EQ(second.player().seat, 0U);
    EXPECT_EQ(start.world(1).tick, 0);
    race = start;
    EXPECT_EQ(second.tick, 0);
}

TEST(ReleasedViews, AVoyageIsARegattaByAnotherName) {
    Race race(std::make_shared<Course>(openRoom(4, 4)), RaceKind::regatta, 3);
    const Voyage& followed = race.voyage();
    Voyage own = followed;
    int arrivals = 0;
    while (!own.isOver()) {
        const std::array inputs{helmsman(own, 0), helmsman(own, 1), helmsman(own, 2)};
        step(own, inputs);
        race.step(inputs);
        arrivals +=
            static_cast<int>(std::ranges::count(own.events, VoyageEvent::Kind::arrived, &VoyageEvent::kind));
    }
    EXPECT_EQ(arrivals, 3);
    EXPECT_EQ(hashVoyage(own), hashWorld(race.world()));
    EXPECT_EQ(followed.boats[2].arrivedTick, race.finishTicks(2));
    EXPECT_EQ(metresToGo(own, 1), 0);
}

TEST(ReleasedViews, ASystemCanStillBeCalledByItself) {
    Level level = openRoom(4, 1);
    level.items = {makeItem(ItemKind::time, {2.5, 0.5}), makeItem(ItemKind::hole, {1.5, 0.5})};
    World world(level);
    EXPECT_TRUE(touchItem(world, world.marble, world.ball(), 0));
    EXPECT_EQ(world.player().extraTicks, 5 * ticksPerSecond);
    EXPECT_FALSE(touchItem(world, world.marble, world.ball(), 1));
    returnMarble(world, world.marble);
    EXPECT_TRUE(isRolling(world, world.marble));
}

TEST(ReleasedViews, AResultThatHasGainedMembersBindsAsItDid) {
    auto [level, proof] = must(endlessLevel(0, 1));
    const auto& [verdict, message, place, inputs, byDesigner] = proof;
    EXPECT_EQ(verdict, Verdict::finished);
    EXPECT_EQ(&inputs, &proof.inputs);
    level.goals.clear();
    const auto [severity, text, where] = checkLevel(level).front();
    EXPECT_EQ(text, "The level has no goal");
}

TEST(ReleasedViews, AFinishedWorldCanBeTakenUpAgain) {
    World world(openRoom(4, 1));
    while (!world.isOver())
        step(world, Input{});
    world.phase = Phase::playing;
    world.get<Player>(world.marble).extraTicks = 600;
    while (!world.isOver())
        step(world, Input{{1500, 0}});
    EXPECT_EQ(world.phase, Phase::won);
}

} // namespace
} // namespace roulis
