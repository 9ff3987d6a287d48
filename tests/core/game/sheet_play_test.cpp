#include "core/game/pilot/proof.h"
#include "core/game/pilot/race_driver.h"
#include "core/game/world/scenarios.h"
#include "core/level/making/edits.h"
#include "core/level/model/walls.h"
#include "core/level/reach/way.h"
#include "core/maze/cell_locator.h"
#include "core/maze/routes.h"
#include "core/maze/sheets.h"
#include "core/maze/weave.h"
#include "tests/scenes/play.h"
#include "tests/scenes/random_play.h"
#include "tests/scenes/sheet_levels.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <tuple>

namespace roulis {
namespace {

using scenes::must;

Level openSurface(const char* surface, int side, const Parameters& parameters = {}) {
    return blankBoard(must(generateLevel({.width = side, .height = side, .surface = surface}, parameters)),
                      Blank::open);
}

Ball ballAt(const Level& level, Vec2 position, Vec2 velocity = Vec2(0)) {
    return {position, velocity, CellLocator(level.maze.sharedGraph()).cellAt(position)};
}

Vec3 marbleInSpace(SeatView seat) {
    const Vec3 centre = seat.world().get<Transform>(seat.marble()).local.position;
    return inSpace(seat.level().graph(), seat.ball().cell,
                   centre - Vec3(0, 0, seat.level().parameters.ballRadius));
}

/// A tunnel from west to east, under a bridge from south to north.
Level oneCrossing() {
    const auto flat = std::make_shared<const CellGraph>(SquareGrid{5, 5});
    const std::array bridge{WeaveBridge{CellId{12}, 0}};
    return blankBoard({Maze(must(weaveBoard(flat, bridge))), CellId{0}, {CellId{24}}}, Blank::open);
}

/// What a marble meets as it rolls through the crossing, over the bridge or under it, and how far it gets.
std::pair<std::size_t, double> throughCrossing(Item item, bool isOver) {
    Level level = oneCrossing();
    const Vec2 way = isOver ? Vec2(0, 1) : Vec2(1, 0);
    level.items = {std::move(item)};
    World world = scenes::sandbox(level, Vec2(2.5) - 2.0 * way);
    std::vector<Event> events = scenes::hold(world, 10.0 * way, 140);
    std::erase_if(events, [](const Event& event) { return event.kind != Event::Kind::switched; });
    return {events.size(), dot(world.ball().position, way)};
}

TEST(Weave, AMechanismAtACrossingActsOnlyAtItsOwnHeight) {
    using enum ItemKind;
    for (const bool onBridge : {false, true}) {
        const auto unhindered = throughCrossing(makeItem(pearl, {0.5, 0.5}), onBridge);
        ASSERT_GT(unhindered.second, 2.9);
        const double against = onBridge ? 270 : 180;
        for (Item item : {makeItem(switchPlate, Vec2(2.5)), makeItem(gate, Vec2(2.5)),
                          makeItem(oneWay, Vec2(2.5)), makeItem(slider, Vec2(2.5)), makeItem(fan, Vec2(2.5)),
                          makeItem(magnet, Vec2(2.5)), makeItem(turntable, Vec2(2.5))}) {
            item.onBridge = onBridge;
            item.headingDegrees = against;
            EXPECT_NE(throughCrossing(item, onBridge), unhindered) << itemType(item.kind).name << onBridge;
            EXPECT_EQ(throughCrossing(item, !onBridge),
                      throughCrossing(makeItem(pearl, {0.5, 0.5}), !onBridge))
                << itemType(item.kind).name << onBridge;
        }
    }
}

TEST(Weave, AGateBetweenARampAndItsDeckShutsTheBridgeAndNotTheTunnel) {
    for (const double y : {2, 3}) {
        const Item gate = scenes::itemWith(ItemKind::gate, {2.5, y}, {{"heading", 90}});
        EXPECT_LT(throughCrossing(gate, true).second, y);
        EXPECT_GT(throughCrossing(gate, false).second, 2.9);
    }
}

TEST(Weave, TheRouteGoesOverAShutGateAndUnderOne) {
    for (const bool isOver : {false, true}) {
        Level level = oneCrossing();
        level.start = CellId{isOver ? 2U : 10U};
        level.goals = {CellId{isOver ? 22U : 14U}};
        Item gate = scenes::itemWith(ItemKind::gate, Vec2(2.5), {{"heading", isOver ? 0 : 90}});
        gate.onBridge = !isOver;
        level.items = {gate};
        EXPECT_EQ(findWay(level).cells.size(), 5U) << isOver;
        EXPECT_EQ(prove(level).verdict, Verdict::finished) << isOver;
    }
}

/// The walls of a cube in space. Measuring against all of them shares nothing with the sweeps, or with the
/// unfolding of seams.
class WallsInSpace {
public:
    explicit WallsInSpace(const Level& level) {
        const CellGraph& graph = level.graph();
        for (const Stretch& wall : Walls(level).all()) {
            const Vec3 from = inSpace(graph, wall.cell, {wall.line.from, 0});
            walls_.push_back(
                {sheetOf(graph, wall.cell), from, inSpace(graph, wall.cell, {wall.line.to, 0}) - from});
        }
    }

    /// A straight line to another face is at least 0.7 of the way over the surface.
    double distanceTo(const World& world) const {
        const Vec3 centre = marbleInSpace(world);
        const int face = sheetOf(world.level().graph(), world.ball().cell);
        double nearest = infinity;
        for (const auto& [sheet, from, along] : walls_) {
            const double away =
                distance(centre, from + along * std::clamp(dot(centre - from, along), 0.0, 1.0));
            nearest = std::min(nearest, sheet == face ? away : away / 0.7);
        }
        return nearest;
    }

private:
    std::vector<std::tuple<int, Vec3, Vec3>> walls_;
};

TEST(SheetPlay, AHeldTiltTakesTheMarbleRoundACubeAsItWouldAlongATable) {
    for (const Vec2 degrees : {Vec2(10, 0), Vec2(0, 10), Vec2(9, 4), Vec2(-3, -7)}) {
        World cube(openSurface("cube", 3), {.sandbox = true});
        placeMarble(cube, ballAt(cube.level(), {4.4, 4.7}));
        World table = scenes::sandbox(openSurface("flat", 60), {30.4, 30.7});
        std::vector<int> faces;
        for (int tick = 0; tick < 700; ++tick) {
            const Vec3 before = marbleInSpace(cube);
            scenes::hold(cube, degrees, 1);
            scenes::hold(table, degrees, 1);
            ASSERT_EQ(quarterTurned(cube.ball().velocity, -cube.ball().quarterTurns), table.ball().velocity);
            ASSERT_LE(distance(marbleInSpace(cube), before),
                      length(table.ball().velocity) * tickSeconds + 1e-9);
            faces.push_back(sheetOf(cube.level().graph(), cube.ball().cell));
        }
        EXPECT_GE(std::ranges::unique(faces).begin() - faces.begin(), 5);
    }
}

/// For 2,000 ticks on each cube. It starts at a corner of its cell, or along a side of it.
void raceRoundCubes(std::uint64_t cubes) {
    Parameters lively;
    lively.friction = 0;
    lively.restitution = 1.5;
    for (std::uint64_t seed = 0; seed < cubes; ++seed) {
        const int side = 1 + static_cast<int>(seed % 3);
        Level level =
            must(generateLevel({.width = side, .height = side, .seed = seed, .surface = "cube"}, lively));
        Random random(seed);
        for (const EdgeId edge : level.graph().edges())
            level.maze.setOpen(edge, level.maze.isOpen(edge) || random.below(4) <= seed % 4);
        World world(level, {.sandbox = true});
        const bool hugsEdge = seed % 8 == 7; // This one has no walls.
        placeMarble(world, {world.ball().position + Vec2(0, hugsEdge ? 0.5 : 0),
                            hugsEdge ? Vec2(50, 0) : Vec2(35), world.ball().cell});
        const WallsInSpace walls(level);
        scenes::RandomHand hand(seed);
        int slowTicks = 0;
        for (int tick = 0; tick < 2000; ++tick) {
            step(world, tick < 100 ? Input{} : hand.next());
            const Vec2 centre = world.ball().position;
            ASSERT_TRUE(cellBounds(level.graph(), world.ball().cell).grown(1e-6).overlaps({centre, centre}))
                << seed;
            ASSERT_GT(walls.distanceTo(world), level.parameters.contactDistance() - 1e-6)
                << seed << " " << tick;
            slowTicks += length(world.ball().velocity) < 1 ? 1 : 0;
        }
        EXPECT_LT(slowTicks, 100) << seed;
    }
}

TEST(SheetPlay, AtTopSpeedTheMarbleNeverEscapesACubeOrSticks) {
    raceRoundCubes(24);
}

/// ./run sweep
TEST(SheetPlay, DISABLED_NorDoesItInTheTenMillionTicksOfASweep) {
    raceRoundCubes(5000);
}

World twoMarbles(const Level& level, const Ball& first, const Ball& second) {
    World world = raceWorld(std::make_shared<Course>(level, 1e6), 2, true);
    world.rules.sandbox = true;
    for (auto [player] : world.view<Player>())
        player.releaseTick = 0;
    world.set(SeatView(world, 0).marble(), first);
    world.set(SeatView(world, 1).marble(), second);
    return world;
}

int bouncesIn(World& world, int ticks) {
    int bounces = 0;
    for (; ticks > 0; --ticks) {
        step(world, std::array<Input, 2>{});
        bounces += static_cast<int>(scenes::only(Event::Kind::bounced, world.events).size());
    }
    return bounces;
}

TEST(SheetPlay, MarblesOnAndUnderABridgeNeverMeet) {
    const Level level = oneCrossing();
    for (int lead = -10; lead <= 10; ++lead) {
        World world = twoMarbles(level, ballAt(level, {2.5, 0.9 + 0.04 * lead}, {0, 5}),
                                 ballAt(level, {0.9, 2.5}, {5, 0}));
        EXPECT_EQ(bouncesIn(world, 140), 0);
        EXPECT_GT(SeatView(world, 0).ball().position.y, 3);
        EXPECT_GT(SeatView(world, 1).ball().position.x, 3);
    }
    World headOn = twoMarbles(level, ballAt(level, {2.5, 0.9}, {0, 5}), ballAt(level, {2.5, 3.6}, {0, -5}));
    EXPECT_EQ(bouncesIn(headOn, 60), 2);
}

TEST(SheetPlay, MarblesMeetAcrossASeam) {
    const Level level = openSurface("cube", 3);
    // The west edge of the top is the north edge of face 0.
    World world = twoMarbles(level, ballAt(level, {3.8, 7.5}, {-3, 0}), ballAt(level, {1.5, 5.2}, {0, 3}));
    EXPECT_EQ(bouncesIn(world, 40), 2);
    EXPECT_GT(SeatView(world, 0).ball().velocity.x, 0);
    EXPECT_LT(SeatView(world, 1).ball().velocity.y, 0);
}

TEST(SheetPlay, AnItemOnABridgeAndOneUnderItAreMetOnlyAtTheirOwnHeights) {
    Level level = oneCrossing();
    level.items = {makeItem(ItemKind::pearl, {2.5, 2.5}), makeItem(ItemKind::time, {2.5, 2.5})};
    level.items[0].onBridge = true;
    for (const auto& [item, position, velocity] :
         {std::tuple{0U, Vec2(2.5, 0.9), Vec2(0, 5)}, {1U, Vec2(0.9, 2.5), Vec2(5, 0)}}) {
        World world = scenes::sandbox(level, position, velocity);
        EXPECT_THAT(scenes::only(Event::Kind::collected, scenes::hold(world, {0, 0}, 140)),
                    testing::ElementsAre(testing::Field(&Event::item, item)));
    }
}

TEST(SheetPlay, ABumperBeyondASeamIsMetBeforeTheMarbleCrosses) {
    Level level = openSurface("cylinder", 5);
    level.items = {makeItem(ItemKind::bumper, {0.1, 2.5})};
    World world = scenes::sandbox(level, {3.5, 2.5}, {4, 0});
    const std::vector<Event> bumps = scenes::only(Event::Kind::bumped, scenes::hold(world, {0, 0}, 60));
    ASSERT_EQ(bumps.size(), 1);
    EXPECT_NEAR(bumps[0].position.x, 5.1 - meetingDistance(level.items[0], level.parameters.ballRadius),
                1e-9);
}

TEST(SheetPlay, AThrownMarbleFliesOverASeamAndLands) {
    Level level = openSurface("cube", 3);
    level.items = {scenes::itemWith(ItemKind::ramp, {3.6, 7.5}, {{"heading", 180}, {"speed", 4}})};
    World world = scenes::sandbox(level, {4.4, 7.5}, {-4, 0});
    const std::vector<Event> events = scenes::hold(world, {0, 0}, 100);
    EXPECT_EQ(scenes::only(Event::Kind::landed, events).size(), 1);
    EXPECT_EQ(world.player().falls, 0);
    EXPECT_EQ(sheetOf(level.graph(), world.ball().cell), 0);
    EXPECT_LT(world.ball().velocity.y, 0);
}

TEST(SheetPlay, ALiftCarriesTheMarbleBothWaysAndADropOnlyDown) {
    Level level = blankBoard(must(generateLevel({.width = 5, .height = 1, .floors = 2})), Blank::open);
    const CellLocator locator(level.maze.sharedGraph());
    const Vec2 top = Vec2(4.5, 0.5) + sheetOrigin(level.graph(), 1);
    for (const LinkKind kind : {LinkKind::lift, LinkKind::drop}) {
        level.maze.setLinks({linkDownFrom(locator, kind, top).value()});
        World world = scenes::sandbox(level, top - Vec2(2, 0));
        for (int tick = 0; tick < 400; ++tick) {
            const Vec3 before = marbleInSpace(world);
            scenes::hold(world, {8, 0}, 1);
            ASSERT_LT(distance(marbleInSpace(world), before), 0.1);
        }
        EXPECT_EQ(sheetOf(level.graph(), world.ball().cell), 0) << "it must not ride back by itself";
        scenes::hold(world, {-8, 0}, 100);
        scenes::hold(world, {8, 0}, 400);
        EXPECT_EQ(sheetOf(level.graph(), world.ball().cell), kind == LinkKind::lift ? 1 : 0);
        EXPECT_EQ(world.player().falls, 0);
    }
}

TEST(SheetPlay, TheAutopilotFinishesEachKind) {
    for (const std::string_view form : scenes::sheetForms) {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const Level level = scenes::sheetLevel(form, seed);
            const Proof proof = prove(level);
            EXPECT_TRUE(proof.isFinished()) << form << seed << ": " << proof.message;
            EXPECT_EQ(playThrough(std::make_shared<Course>(level), proof.inputs).phase, Phase::won);
        }
    }
    const Proof drawn = prove(must(generateLevel({.tiling = "round", .width = 6, .height = 6, .floors = 2})));
    EXPECT_TRUE(drawn.isFinished()) << drawn.message;
}

/// ./run sweep
TEST(SheetPlay, DISABLED_TheAutopilotFinishes99In100OfEachKindInASweep) {
    for (const std::string_view form : scenes::sheetForms) {
        int finished = 0;
        for (std::uint64_t seed = 0; seed < 500; ++seed) {
            const Proof proof = prove(scenes::sheetLevel(form, seed));
            finished += proof.isFinished() ? 1 : 0;
            EXPECT_NE(proof.verdict, Verdict::impossible) << form << seed << ": " << proof.message;
        }
        fmt::print("{}: {} of 500 were finished\n", form, finished);
        EXPECT_GE(finished, 495);
    }
}

TEST(SheetPlay, BotsFinishARaceWithContactOnEachKind) {
    for (const std::string_view form : scenes::sheetForms) {
        const auto course = std::make_shared<Course>(scenes::sheetLevel(form, 1), 200);
        const auto guide = std::make_shared<RouteGuide>(course);
        Race race(course, RaceKind::contact, 2);
        std::array drivers{RaceDriver(guide, 1), RaceDriver(guide, 2)};
        while (!race.isOver(0) || !race.isOver(1))
            race.step(std::array{drivers[0].steer(race, 0), drivers[1].steer(race, 1)});
        EXPECT_TRUE(race.finishTicks(0) && race.finishTicks(1)) << form;
    }
}

} // namespace
} // namespace roulis
