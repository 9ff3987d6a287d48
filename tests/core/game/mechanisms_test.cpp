// What each mechanism does to the marble, and what none may do.
#include "core/game/world/race.h"
#include "core/level/files/level_json.h"
#include "core/level/model/level_hash.h"
#include "core/level/model/sketched_level.h"
#include "core/math/portable.h"
#include "tests/scenes/play.h"
#include "tests/scenes/random_play.h"
#include "tests/scenes/sketches.h"

#include <gtest/gtest.h>

namespace roulis {
namespace {

using scenes::hold;
using scenes::itemWith;
using scenes::only;

constexpr int aSecond = ticksPerSecond;
constexpr Vec2 eastwards{10, 0};

/// One cell wide, with the marble at its west end.
World corridorOf(std::vector<Item> items, const Parameters& parameters = {}) {
    Level level = scenes::openRoom(10, 1, parameters);
    level.items = std::move(items);
    return scenes::sandbox(level, {0.5, 0.5});
}

World yardOf(std::vector<Item> items, Vec2 position, Vec2 velocity = Vec2(0),
             const Parameters& parameters = {}) {
    Level level = scenes::openRoom(10, 10, parameters);
    level.items = std::move(items);
    return scenes::sandbox(level, position, velocity);
}

Item switchAt(double x, SwitchMode mode, double seconds = 5) {
    return itemWith(ItemKind::switchPlate, {x, 0.5},
                    {{"mode", static_cast<int>(mode)}, {"duration", seconds}});
}

Item slidingBy(Item slider, Vec2 offset) {
    slider.patrol = {offset};
    return slider;
}

bool isWireOn(const World& world) {
    return SeatView(world).works()->wires.on() != 0;
}

TEST(Gate, StopsTheMarbleUntilASwitchOnItsWireIsPressed) {
    const Item gate = makeItem(ItemKind::gate, {5, 0.5});
    World other = corridorOf({gate, itemWith(ItemKind::switchPlate, {2.5, 0.5}, {{"wire", 2}})});
    hold(other, eastwards, 5 * aSecond);
    EXPECT_NEAR(other.ball().position.x, 5 - 0.35, 1e-6);

    World own = corridorOf({gate, switchAt(2.5, SwitchMode::once)});
    EXPECT_EQ(only(Event::Kind::gateOpened, hold(own, eastwards, 5 * aSecond)).size(), 1U);
    EXPECT_GT(own.ball().position.x, 9);
}

TEST(Gate, WaitsForTheMarbleToLeaveBeforeItRises) {
    World world = yardOf({itemWith(ItemKind::gate, {5, 5}, {{"wire", 0}, {"power", 1}})}, {5.1, 5});
    hold(world, {0, 0}, 5 * aSecond / 2);
    EXPECT_EQ(itemStates(world)[0].phase, 1);
    EXPECT_EQ(world.ball().position, Vec2(5.1, 5));
}

TEST(Gate, StopsALowLeapAndNotAHighOne) {
    for (const double height : {0.1, 2.0}) {
        World world = corridorOf({itemWith(ItemKind::ramp, {4, 0.5}, {{"height", height}, {"speed", 8}}),
                                  makeItem(ItemKind::gate, {5, 0.5})});
        hold(world, {2, 0}, 6 * aSecond);
        EXPECT_EQ(world.ball().position.x > 5, height > 1) << height;
    }
}

TEST(Switch, TogglesOnceForEachCrossing) {
    World world = corridorOf({switchAt(2.5, SwitchMode::toggle)});
    hold(world, eastwards, 2 * aSecond);
    EXPECT_TRUE(isWireOn(world));
    hold(world, -eastwards, 6 * aSecond);
    EXPECT_FALSE(isWireOn(world));
}

TEST(Switch, KeepsItsWireOnForItsTimeOrWhileItIsHeld) {
    for (const auto& [mode, seconds] : {std::pair(SwitchMode::timed, 3.0), {SwitchMode::hold, 0.5}}) {
        World world = corridorOf({switchAt(0.5, mode, 3)});
        hold(world, {0, 0}, 10 * aSecond);
        while (world.ball().position.x < 0.78)
            hold(world, eastwards, 1);
        const double left = world.seconds();
        while (isWireOn(world))
            hold(world, eastwards, 1);
        EXPECT_NEAR(world.seconds() - left, seconds, 2 * tickSeconds);
    }
}

TEST(OneWay, LetsTheMarbleThroughAndNeverBack) {
    World world = corridorOf({makeItem(ItemKind::oneWay, {3, 0.5})});
    EXPECT_EQ(only(Event::Kind::flapped, hold(world, eastwards, 3 * aSecond)).size(), 1U);
    hold(world, -eastwards, 8 * aSecond);
    EXPECT_NEAR(world.ball().position.x, 3.35, 1e-6);
}

TEST(Fan, BringsTheMarbleToTheSpeedAtWhichDragMatchesIt) {
    World world = corridorOf({itemWith(ItemKind::fan, {0.5, 0.5}, {{"strength", 1.5}, {"length", 7}})});
    hold(world, {0, 0}, 6 * aSecond);
    EXPECT_NEAR(world.ball().velocity.x, 1.5 / Parameters().friction, 1e-3);
    hold(world, {0, 0}, 10 * aSecond);
    EXPECT_NEAR(world.ball().position.x, 7.5 + 1 / 1.5, 0.02); // It coasts from the end of the draught.
}

TEST(Magnet, PullsWithinItsRadiusWhileItHasPower) {
    const auto restingPlace = [](double x, double wire) {
        World world = yardOf({itemWith(ItemKind::magnet, {5, 5}, {{"wire", wire}})}, {x, 5});
        hold(world, {0, 0}, 15 * aSecond);
        return world.ball().position.x;
    };
    EXPECT_NEAR(restingPlace(4, 0), 5, 0.01);
    EXPECT_EQ(restingPlace(3.7, 0), 3.7);
    EXPECT_EQ(restingPlace(4, 1), 4);
}

TEST(Turntable, CarriesTheMarbleRoundTheWayThatItTurns) {
    for (const double walls : {0, 4}) {
        World world =
            yardOf({itemWith(ItemKind::turntable, {5, 5}, {{"walls", walls}, {"radius", 3}, {"speed", 30}})},
                   {6, 6});
        hold(world, {0, 0}, 3 * aSecond);
        const Vec2 offset = world.ball().position - 5.0;
        EXPECT_NEAR(std::atan2(offset.y, offset.x) / radiansPerDegree, 45 + 90, 20) << walls;
    }
}

TEST(Slider, PushesTheMarbleAndTurnsBackRatherThanCrushIt) {
    World world = corridorOf({slidingBy(makeItem(ItemKind::slider, {2, 0.5}), {-2, 0})});
    placeMarble(world, {{1.5, 0.5}, {0, 0}, CellId{1}});
    double farthest = infinity;
    for (int tick = 0; tick < 3 * aSecond; ++tick) {
        hold(world, {0, 0}, 1);
        farthest = std::min(farthest, itemStates(world)[0].position.x);
    }
    EXPECT_NEAR(farthest, 0.7, 0.02);
    EXPECT_GT(itemStates(world)[0].position.x, 1.5);
}

TEST(Slider, AsAPlatformCarriesTheMarbleOverAHole) {
    World world = yardOf({itemWith(ItemKind::hole, {5, 5}, {{"radius", 1.5}}),
                          slidingBy(itemWith(ItemKind::slider, {3, 5}, {{"form", 1}, {"pause", 5}}), {4, 0})},
                         {3, 5});
    hold(world, {0, 0}, 5 * aSecond);
    EXPECT_EQ(world.player().falls, 0);
    EXPECT_NEAR(world.ball().position.x, 7, 0.05);
}

TEST(Crumble, DropsAMarbleThatLingersAndIsWholeWhenItReturns) {
    World world = yardOf({itemWith(ItemKind::crumble, {5, 5}, {{"return", 600}})}, {5, 5});
    hold(world, {0, 0}, static_cast<int>(0.75 * aSecond));
    EXPECT_EQ(world.player().falls, 0);
    EXPECT_EQ(only(Event::Kind::returned, hold(world, {0, 0}, aSecond)).size(), 1U);
    EXPECT_EQ(itemStates(world)[0].phase, 0);
}

TEST(Portal, KeepsTheMarblesVelocityAndSendsItOnce) {
    Parameters frictionless;
    frictionless.friction = 0;
    World world = yardOf({makeItem(ItemKind::portal, {2, 2}), makeItem(ItemKind::portal, {5, 7})}, {1, 2},
                         {2, 0}, frictionless);
    EXPECT_EQ(only(Event::Kind::teleported, hold(world, {0, 0}, aSecond)).size(), 1U);
    EXPECT_EQ(world.ball().velocity, Vec2(2, 0));
    EXPECT_NEAR(distance(world.ball().position, Vec2(5 + 2 - 0.7, 7)), 0, 0.02);
}

TEST(Cannon, LandsTheMarbleWhereItIsAimedWhateverTheTilt) {
    for (const Vec2 tilt : {Vec2(0, 0), Vec2(-15, 0), Vec2(0, 15)}) {
        World world = yardOf({makeItem(ItemKind::cannon, {2, 5})}, {2.1, 5.1});
        const std::vector<Event> landings = only(Event::Kind::landed, hold(world, tilt, 3 * aSecond / 2));
        ASSERT_EQ(landings.size(), 1U);
        EXPECT_NEAR(distance(landings[0].position, Vec2(2 + 4.5 * 2 * std::sqrt(2 * 2 / 36.0), 5)), 0, 0.06);
    }
}

TEST(Pearl, ThatIsNeededKeepsTheGoalShut) {
    Level level = scenes::openRoom(6, 1);
    level.goals = {CellId{2}};
    level.items = {itemWith(ItemKind::pearl, {5.5, 0.5}, {{"role", 1}})};
    World world(level);
    EXPECT_EQ(only(Event::Kind::goalOpened, hold(world, eastwards, 3 * aSecond)).size(), 1U);
    EXPECT_EQ(world.phase, Phase::playing);
    hold(world, -eastwards, 3 * aSecond);
    EXPECT_EQ(world.phase, Phase::won);
}

TEST(Fall, UndoesASwitchThatShutsAGateButKeepsOneThatOnlyOpens) {
    for (const double inverted : {0, 1}) {
        World world =
            corridorOf({itemWith(ItemKind::gate, {inverted == 1 ? 2 : 8, 0.5}, {{"power", inverted}}),
                        switchAt(3.5, SwitchMode::once), makeItem(ItemKind::hole, {5.5, 0.5})});
        while (only(Event::Kind::returned, hold(world, eastwards, 1)).empty())
            ASSERT_LT(world.seconds(), 10);
        hold(world, {0, 0}, aSecond);
        EXPECT_EQ(isWireOn(world), inverted == 0);
        EXPECT_EQ(itemStates(world)[0].phase, 1);
    }
}

TEST(Checkpoint, BeyondAGateDoesNotCarryTheMarbleThrough) {
    World world = corridorOf(
        {makeItem(ItemKind::gate, {3, 0.5}), itemWith(ItemKind::checkpoint, {3.5, 0.5}, {{"radius", 1}})});
    hold(world, eastwards, 3 * aSecond);
    EXPECT_LT(world.player().returnTo.position.x, 3);
}

/// For each item, how far its walls reach into the marble. A flap is meant to be rolled through.
std::vector<double> overlapsWithMechanisms(const World& world) {
    const std::vector<ItemState> states = itemStates(world);
    std::vector<double> overlaps(states.size());
    for (std::size_t at = 0; at < states.size(); ++at) {
        const Item& item = world.level().items[at];
        std::vector<Segment> walls;
        if (const auto addWalls = itemType(item.kind).addWalls;
            addWalls != nullptr && !traitsOf(item).isOneWay)
            addWalls(item, states[at], walls);
        for (const Segment& wall : walls)
            overlaps[at] = std::max(overlaps[at], world.level().parameters.contactDistance() -
                                                      distanceBetween(wall, world.ball().position));
    }
    return overlaps;
}

Level drawnJunkyard(std::uint64_t seed) {
    Level level = scenes::must(levelFromSketch(scenes::randomSketch(seed)));
    for (Item item : scenes::junkyard(seed).items) {
        item.position += level.graph().bounds().centre() - 2.0;
        if (traitsOf(item).isMechanism)
            level.items.push_back(item);
    }
    return level;
}

TEST(Mechanisms, NeverCrushTheMarbleOrPushItIntoAWall) {
    int touches = 0;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        World world(seed % 4 == 0 ? drawnJunkyard(seed) : scenes::junkyard(seed), {.sandbox = true});
        const double reach = world.level().parameters.contactDistance();
        const auto room = [&] {
            const Sketch* sketch = world.level().sketch();
            return sketch != nullptr ? scenes::roomInSketch(*sketch, world.ball().position, reach)
                                     : scenes::roomToWalls(world);
        };
        const double leastRoom = std::min(room(), 0.0) -
                                 (world.level().drawn ? 0.005 : 1e-6); // A marble follows an arc by chords.
        scenes::RandomHand hand(seed);
        std::vector<double> before = overlapsWithMechanisms(world);
        for (int tick = 0; tick < 8 * aSecond; ++tick) {
            const bool wasRolling = isRolling(world, world.marble);
            step(world, hand.next());
            const std::vector<double> now = overlapsWithMechanisms(world);
            const bool rolls = isRolling(world, world.marble);
            const bool wasSetDown = !wasRolling || !only(Event::Kind::teleported, world.events).empty() ||
                                    !only(Event::Kind::loaded, world.events).empty();
            ASSERT_TRUE(!rolls || room() >= leastRoom) << "seed " << seed << ", tick " << tick;
            for (std::size_t at = 0; at < now.size() && rolls && !wasSetDown; ++at)
                ASSERT_LE(now[at], before[at] + 1e-6)
                    << "seed " << seed << ", tick " << tick << ", item " << at;
            if (const Works* works = SeatView(world).works())
                touches += static_cast<int>(std::ranges::count(works->parts, 1, &Part::blockedTicks));
            before = now;
        }
    }
    EXPECT_GT(touches, 100); // Or nothing was put to the test.
}

TEST(Mechanisms, PlayAlikeFromAFileFromACopyAndAmongGhosts) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Level level = scenes::junkyard(seed);
        const Level reread = scenes::must(parseLevel(levelJson(level)));
        ASSERT_EQ(reread.items, level.items) << seed;
        Race race(std::make_shared<Course>(level), RaceKind::ghosts, 2);
        Race alone(std::make_shared<Course>(reread), RaceKind::ghosts, 1);
        scenes::RandomHand own(seed);
        scenes::RandomHand rival(seed + 100);
        for (int tick = 0; tick < 4 * aSecond; ++tick) {
            const Input input = own.next();
            race.step(std::array{rival.next(), input});
            alone.step(std::array{input});
            ASSERT_EQ(hashBoard(race.seat(1)), hashBoard(alone.seat(0))) << seed;
            if (tick == 2 * aSecond)
                alone = race.alone(1);
        }
    }
}

TEST(Mechanisms, AreEachRacersOwnInARaceWithContact) {
    Level level = scenes::openRoom(8, 3);
    level.items = {switchAt(2.5, SwitchMode::once), makeItem(ItemKind::gate, {5, 0.5})};
    Race race(std::make_shared<Course>(level), RaceKind::contact, 2);
    for (int tick = 0; tick < 4 * aSecond; ++tick)
        race.step(std::array{Input{{1000, -300}}, Input{{-500, 500}}});
    EXPECT_EQ(itemStates(race.seat(0))[1].phase, 1);
    EXPECT_EQ(itemStates(race.seat(1))[1].phase, 0);
}

TEST(Mechanisms, ChangeTheLevelsHashWithEachField) {
    Level level = scenes::openRoom(3, 3);
    for (const ItemType& type : itemTypes())
        for (const ItemField& field : type.fields) {
            level.items = {makeItem(type.kind, {1, 1})};
            const std::uint64_t before = levelHash(level);
            level.items[0].*field.value = field.most;
            EXPECT_NE(levelHash(level), before) << type.name << " " << field.name;
        }
}

TEST(Mechanisms, RefuseAnUnknownChoiceOrAWireThatIsNoWholeNumber) {
    Level level = scenes::openRoom(3, 3);
    level.items = {switchAt(1, SwitchMode::toggle)};
    const auto errorWith = [&](const std::string& old, const std::string& fresh) {
        std::string text = levelJson(level);
        return scenes::errorOf(parseLevel(text.replace(text.find(old), old.size(), fresh)));
    };
    EXPECT_NE(errorWith("toggle", "togle").find("toggle"), std::string::npos);
    EXPECT_NE(errorWith("\"wire\": 1", "\"wire\": 1.5").find("wire"), std::string::npos);
    EXPECT_NE(errorWith("\"wire\": 1", "\"wire\": 9").find("wire"), std::string::npos);
}

} // namespace
} // namespace roulis
