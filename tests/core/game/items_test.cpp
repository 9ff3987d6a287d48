#include "core/math/portable.h"
#include "core/math/random.h"
#include "core/maze/routes.h"
#include "tests/scenes/play.h"

#include <gtest/gtest.h>

namespace roulis {
namespace {

using namespace scenes;
using enum Event::Kind;

Level corridorWith(std::vector<Item> items, const Parameters& parameters = {}) {
    Level level = openRoom(30, 1, parameters);
    level.items = std::move(items);
    return level;
}

Item patroller(Vec2 position, Vec2 offset, double speed) {
    Item bumper = makeItem(ItemKind::bumper, position);
    bumper.patrol = {offset};
    bumper.speed = speed;
    return bumper;
}

/// k / m, from what one tick on a level board does to the speed.
double dragRate(World world) {
    placeMarble(world, {world.ball().position, {0.1, 0}, world.ball().cell});
    hold(world, {0, 0}, 1);
    return (0.1 / world.ball().velocity.x - 1) * 120;
}

TEST(Bonus, OfTimeLengthensTheRunOnce) {
    Level level = corridorWith({makeItem(ItemKind::time, {0.6, 0.5})});
    level.times.limit = 2;
    World world(level);
    EXPECT_TRUE(itemStates(world)[0].present);
    EXPECT_EQ(only(collected, hold(world, {0, 0}, 2000)).size(), 1U);
    EXPECT_EQ(world.tick, 7 * 120);
    EXPECT_FALSE(itemStates(world)[0].present);
}

TEST(Bonus, ChangesMassOrFrictionForExactlyItsDuration) {
    for (const auto& [kind, rate] : {std::pair{ItemKind::mass, 2 / 3.0}, {ItemKind::friction, 2 * 0.3}}) {
        World world = sandbox(corridorWith({makeItem(kind, {5, 0.5})}, {.friction = 2}), {5, 0.5});
        hold(world, {0, 0}, 1);
        EXPECT_NEAR(dragRate(world), rate, 1e-9);
        EXPECT_TRUE(hold(world, {0, 0}, 719).empty());
        EXPECT_NEAR(dragRate(world), rate, 1e-9);
        EXPECT_EQ(only(effectEnded, hold(world, {0, 0}, 1)).size(), 1U);
        EXPECT_NEAR(dragRate(world), 2, 1e-9);
    }
}

TEST(Bonus, ChangesTheRestitution) {
    const Level level = corridorWith({makeItem(ItemKind::restitution, {2, 0.5})}, {.friction = 0});
    World world = sandbox(level, {3, 0.5}, {-10, 0});
    hold(world, {0, 0}, 60);
    EXPECT_NEAR(world.ball().velocity.x, 9, 1e-12);
}

TEST(Bonus, IsNotTakenThroughAWall) {
    Level level = corridorWith({makeItem(ItemKind::time, {1.1, 0.5})});
    level.maze.setOpen(doorBetween(level.maze, CellId{0}, CellId{1}), false);
    World world(level);
    EXPECT_TRUE(only(collected, hold(world, {15, 0}, 200)).empty());
}

TEST(Surface, ScalesTheDragOfItsOwnCell) {
    const Level level = corridorWith(
        {makeItem(ItemKind::ice, {2.9, 0.1}), makeItem(ItemKind::sand, {3.5, 0.5})}, {.friction = 2});
    EXPECT_NEAR(dragRate(sandbox(level, {1.9, 0.5})), 2, 1e-9);
    EXPECT_NEAR(dragRate(sandbox(level, {2.1, 0.5})), 0.2, 1e-9);
    EXPECT_NEAR(dragRate(sandbox(level, {3.1, 0.5})), 8, 1e-9);
}

TEST(Hole, ReturnsTheMarbleToTheLastCheckpointWhileTheClockRuns) {
    World world(
        corridorWith({makeItem(ItemKind::checkpoint, {2.5, 0.5}), makeItem(ItemKind::checkpoint, {4.5, 0.5}),
                      makeItem(ItemKind::hole, {6.5, 0.5})}));
    while (world.player().falls == 0)
        hold(world, {15, 0}, 1);
    EXPECT_NEAR(world.ball().position.x, 6.2, 1e-12);
    const std::int64_t fallen = world.tick;
    hold(world, {15, 0}, sinkingTicks);
    EXPECT_EQ(sunkShare(world), 1);
    EXPECT_LT(world.get<Transform>(world.marble).local.position.z, -0.3);
    EXPECT_EQ(only(returned, hold(world, {15, 0}, 1)).size(), 1U);
    EXPECT_EQ(world.tick, fallen + sinkingTicks + 1);
    EXPECT_EQ(world.ball().position, Vec2(4.5, 0.5));
    EXPECT_EQ(world.ball().velocity, Vec2(0));
    EXPECT_FALSE(itemStates(world)[0].lit);
    EXPECT_TRUE(itemStates(world)[1].lit);
}

TEST(Hole, ReturnsTheMarbleToTheStartWithoutACheckpoint) {
    World world(corridorWith({makeItem(ItemKind::hole, {2.5, 0.5})}));
    EXPECT_EQ(only(returned, hold(world, {15, 0}, 200)).at(0).position, Vec2(0.5, 0.5));
}

TEST(Checkpoint, WithNoRoomReturnsTheMarbleToWhereItTouched) {
    World world(
        corridorWith({makeItem(ItemKind::checkpoint, {2.5, 0.14}), makeItem(ItemKind::hole, {4.5, 0.5})}));
    EXPECT_LT(distance(only(returned, hold(world, {15, 0}, 240)).at(0).position, Vec2(2.02, 0.5)), 1e-9);
}

TEST(Checkpoint, OverlappingAnotherIsReportedOnce) {
    World world(corridorWith(
        {makeItem(ItemKind::checkpoint, {0.5, 0.5}), makeItem(ItemKind::checkpoint, {0.6, 0.5})}));
    EXPECT_EQ(hold(world, {0, 0}, 50).size(), 1U);
}

TEST(AFastMarble, MeetsEveryItemInOrderAndNothingBeyondAHole) {
    std::vector<Item> items{makeItem(ItemKind::time, {9.9, 0.5}), makeItem(ItemKind::hole, {9.7, 0.5}),
                            makeItem(ItemKind::checkpoint, {9.4, 0.5}), makeItem(ItemKind::mass, {9.1, 0.5})};
    for (Item& item : items)
        item.radius = 0.05;
    Level level = corridorWith(items, {.ballRadius = 0.05, .friction = 0, .maxSpeed = 500});
    level.goals = {CellId{10}};
    for (int speed = 100; speed <= 500; speed += 7) {
        World world(level);
        placeMarble(world, {{0.5, 0.5}, {speed, 0}, level.start});
        std::vector<std::uint32_t> met;
        for (const Event& event : hold(world, {0, 0}, 20))
            met.push_back(event.item);
        EXPECT_EQ(met, (std::vector<std::uint32_t>{3, 2, 1})) << speed;
    }
}

TEST(Bumper, KicksByItsOwnRestitutionInItsOwnFrame) {
    for (const double speed : {0.0, 2.0}) {
        World world = sandbox(corridorWith({patroller({20, 0.5}, {-10, 0}, speed)}, {.friction = 0}),
                              {18, 0.5}, {3, 0});
        const std::vector<Event> events = only(bumped, hold(world, {0, 0}, 90));
        ASSERT_EQ(events.size(), 1U);
        EXPECT_NEAR(events[0].position.x, 18 + 3 * (2 - 0.48) / (3 + speed), 1e-9);
        EXPECT_NEAR(world.ball().velocity.x, -speed - 1.2 * (3 + speed), 1e-9);
    }
}

TEST(Bumper, PatrolsThereAndBack) {
    Level level = openRoom(6, 6);
    level.items = {patroller({3, 3}, {2, 0}, 2)};
    level.items[0].patrol.emplace_back(2, 1);
    World world(level, {.sandbox = true});
    for (const Vec2 expected :
         {Vec2(4, 3), Vec2(5, 3), Vec2(5, 4), Vec2(5, 3), Vec2(4, 3), Vec2(3, 3), Vec2(4, 3)}) {
        hold(world, {0, 0}, 60);
        EXPECT_LT(distance(itemStates(world)[0].position, expected), 1e-9);
    }
}

TEST(Bumper, TurnsBackRatherThanPinchTheMarble) {
    World world = sandbox(corridorWith({patroller({2.5, 0.5}, {-2.2, 0}, 1)}), {0.35, 0.5});
    double nearest = infinity;
    for (int tick = 0; tick < 400; ++tick) {
        hold(world, {-15, 0}, 1);
        nearest = std::min(nearest, itemStates(world)[0].position.x);
    }
    EXPECT_NEAR(nearest, 0.35 + 0.48, 1e-9);
    EXPECT_GT(itemStates(world)[0].position.x, 2.4);
}

TEST(Bumper, NeverOverlapsTheMarbleOrPushesItIntoAWall) {
    Random random(1);
    for (int trial = 0; trial < 150; ++trial) {
        Level level = openRoom(3, 1 + trial % 2,
                               {.restitution = random.between(0, 2),
                                .bounce = random.pick(std::array{Bounce::slide, Bounce::mirror}),
                                .maxSpeed = random.pick(std::array{0.5, 50.0, 500.0})});
        for (int count = 0; count < 3; ++count) {
            const Vec2 position{random.between(1.2, 3), random.between(0, 2)};
            const Vec2 end{random.between(0, 3), random.between(0, 1)};
            level.items.push_back(
                patroller(position, end - position, random.pick(std::array{0.0, 1.0, 20.0})));
            level.items.back().amount = random.pick(std::array{0.0, 1.2, 2.0});
        }
        level.items.push_back(makeItem(ItemKind::hole, {2.6, 0.4}));
        World world(level, {.sandbox = true});
        Vec2 tilt{0};
        for (int tick = 0; tick < 600; ++tick) {
            if (tick % 100 == 0)
                tilt = portable::direction(random.between(0, 2 * pi)) * 15.0;
            hold(world, tilt, 1);
            ASSERT_GE(roomToWalls(world), -1e-8) << trial;
            for (int item = 0; item < 3 && !world.has<Sinking>(world.marble); ++item)
                ASSERT_GE(distance(itemStates(world)[item].position, world.ball().position), 0.48 - 1e-8)
                    << trial;
        }
    }
}

TEST(Pearls, AreTakenOnceKeptThroughAFallAndChangeNothingElse) {
    Level level = openRoom(6, 1);
    level.items = {makeItem(ItemKind::hole, {3.5, 0.5})};
    World plain(level);
    level.items.push_back(makeItem(ItemKind::pearl, {2, 0.5}));
    World world(level);
    hold(plain, {15, 0}, 500);
    EXPECT_EQ(only(Event::Kind::collected, hold(world, {15, 0}, 500)).size(), 1U);
    EXPECT_GT(world.player().falls, 1);
    EXPECT_FALSE(itemStates(world)[1].present);
    EXPECT_EQ(world.ball().position, plain.ball().position);
    EXPECT_EQ(world.ticksLeft(), plain.ticksLeft());
}

} // namespace
} // namespace roulis
