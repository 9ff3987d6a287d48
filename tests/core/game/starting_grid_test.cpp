#include "core/game/pilot/race_driver.h"
#include "core/game/records/race_replay.h"
#include "core/game/world/scenarios.h"
#include "core/game/world/starting_grid.h"
#include "core/maze/sheets.h"
#include "core/maze/tilings/tilings.h"
#include "tests/scenes/play.h"
#include "tests/scenes/random_play.h"
#include "tests/scenes/sheet_levels.h"
#include "tests/scenes/sketches.h"
#include "tests/scenes/uneven_levels.h"

#include <gtest/gtest.h>

namespace roulis {
namespace {

using namespace scenes;

Race fullField(const Level& level) {
    return {std::make_shared<Course>(level, 600), RaceKind::contact, maxRacers};
}

std::size_t placesIn(const Race& race) {
    return race.course()->startingGrid().places.size();
}

/// By looking at every wall that is not above or below the marble.
double roomAround(const Level& level, const Ball& ball) {
    const double reach = level.parameters.contactDistance();
    if (level.drawn)
        return roomInSketch(*level.sketch(), ball.position, reach);
    const CellGraph& graph = level.graph();
    const auto isLevel = [&](CellId cell) {
        return cell == outside || !isAtOtherHeight(graph, ball.cell, cell);
    };
    double nearest = infinity;
    for (const EdgeId edge : graph.edges())
        if (!level.maze.isOpen(edge) && isLevel(graph.edge(edge).left) && isLevel(graph.edge(edge).right))
            nearest = std::min(nearest, distanceBetween(graph.segment(edge), ball.position));
    return nearest - reach;
}

/// No two places overlap, and none but the start is in a wall, a hole or a bumper.
void expectSoundGrid(const Race& race) {
    const Level& level = race.level();
    for (std::size_t seat = 1; seat < placesIn(race); ++seat) {
        const Ball& ball = race.seat(seat).ball();
        EXPECT_GT(roomAround(level, ball), -1e-3);
        for (const Item& item : level.items)
            EXPECT_TRUE(!traitsOf(item).blocks() ||
                        distanceToItem(item, ball.position) > item.radius + level.parameters.ballRadius);
        for (std::size_t other = 0; other < seat; ++other)
            EXPECT_GT(distance(ball.position, race.seat(other).ball().position),
                      2 * level.parameters.ballRadius);
    }
}

TEST(StartingGrid, EightMarblesStandApartOnEveryTilingAndForm) {
    std::vector<Level> levels;
    for (const auto& tiling : tilings())
        for (const double radius : {0.1, 0.3})
            levels.push_back(generated({.tiling = std::string(tiling.name)}, {.ballRadius = radius}));
    levels.push_back(generated({}, {.ballRadius = 0.44}));
    for (const std::string_view form : sheetForms)
        for (const std::uint64_t seed : {0, 3, 6, 9})
            levels.push_back(sheetLevel(form, seed));
    for (const Level& level : levels) {
        SCOPED_TRACE(&level - levels.data());
        Race race = fullField(level);
        EXPECT_EQ(placesIn(race), maxRacers);
        expectSoundGrid(race);
        // Only pairs that are clear of each other become solid, also where they meet across a seam.
        World together = race.world();
        for (auto [player] : together.view<Player>())
            player.releaseTick = 0;
        step(together, std::span<const Input>());
        EXPECT_EQ(std::popcount(together.solidPairs.bits()), 28);
    }
}

TEST(StartingGrid, OnAnyBoardNoPlaceIsInAWallOrAHole) {
    std::size_t fullSketches = 0;
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        SCOPED_TRACE(seed);
        const Race drawn = fullField(must(levelFromSketch(randomSketch(seed))));
        fullSketches += placesIn(drawn) == maxRacers ? 1 : 0;
        expectSoundGrid(drawn);
        expectSoundGrid(fullField(junkyard(seed)));
        expectSoundGrid(fullField(unevenLevel(seed)));
    }
    EXPECT_GE(fullSketches, 20);
}

TEST(StartingGrid, NobodyStartsBeyondWhatAllMustPassSoTheyMayShareAPlace) {
    for (const ItemKind kind :
         {ItemKind::gate, ItemKind::hole, ItemKind::ramp, ItemKind::hop, ItemKind::portal}) {
        Level level = openRoom(12, 1);
        level.items = {makeItem(kind, {3, 0.5})};
        const Race race = fullField(level);
        EXPECT_GE(placesIn(race), 3) << itemType(kind).name;
        for (std::size_t seat = 0; seat < race.seats(); ++seat)
            EXPECT_LT(race.position(seat).x, 2.7);
    }
}

TEST(StartingGrid, AMarbleIsHeldForAsLongAsItsLeadIsWorth) {
    Race race = fullField(openRoom(30, 1));
    const Race start = race;
    const double pace = std::sqrt(36 * std::sin(15 * radiansPerDegree)) / 2;
    std::array<std::int64_t, maxRacers> stillTicks{};
    while (race.tick() < 4 * ticksPerSecond) {
        race.step(std::vector(maxRacers, Input{{1500, 0}}));
        for (std::size_t seat = 0; seat < maxRacers; ++seat)
            stillTicks[seat] += race.position(seat) == start.position(seat) ? 1 : 0;
    }
    for (std::size_t seat = 0; seat < maxRacers; ++seat)
        EXPECT_NEAR(static_cast<double>(stillTicks[seat]) * tickSeconds,
                    (start.position(seat).x - 0.5) / pace, 0.05);
    EXPECT_GT(stillTicks.back(), ticksPerSecond);
}

TEST(StartingGrid, WhereThereIsRoomMarblesStartAbreastAndTogether) {
    Sketch sketch = sketchWith({});
    sketch.start = {1, 3};
    sketch.goals = {{7, 3}};
    const Race race(std::make_shared<Course>(must(levelFromSketch(sketch))), RaceKind::contact, 3);
    for (std::size_t seat = 0; seat < race.seats(); ++seat) {
        EXPECT_NEAR(distance(race.seat(seat).ball().position, Vec2(7, 3)), 6, 0.2);
        EXPECT_LT(race.seat(seat).player().releaseTick, ticksPerSecond / 8);
    }
}

/// The mean place in which each seat finishes. On each maze, each bot drives from each seat in turn.
std::vector<double> meanPlaces(std::size_t seats, std::uint64_t races) {
    std::vector<double> places(seats);
    for (std::uint64_t number = 0; number < races; ++number) {
        const std::uint64_t maze = number / seats;
        const Level level = generated({.tiling = maze % 2 == 0 ? "square" : "hex", .seed = maze});
        Race race(std::make_shared<Course>(level, 600), RaceKind::contact, seats);
        const auto guide = std::make_shared<RouteGuide>(race.course());
        std::vector<RaceDriver> drivers;
        for (std::size_t seat = 0; seat < seats; ++seat)
            drivers.emplace_back(guide, maze * seats + (seat + number) % seats);
        std::vector<Input> inputs(seats);
        while (!race.world().isOver()) {
            for (std::size_t seat = 0; seat < seats; ++seat)
                inputs[seat] = drivers[seat].steer(race, seat);
            race.step(inputs);
        }
        double place = 0;
        for (const std::size_t seat : finishingOrder(race))
            places[seat] += ++place / static_cast<double>(races);
    }
    return places;
}

/// ./run sweep
TEST(StartingGrid, DISABLED_NoSeatIsMuchBetterThanAnotherInASweep) {
    for (const std::size_t seats : {2, 4, 8}) {
        const std::vector<double> places = meanPlaces(seats, 400);
        const auto [best, worst] = std::ranges::minmax(places);
        fmt::print("{} racers: mean places from {:.2f} to {:.2f}\n", seats, best, worst);
        EXPECT_LT(worst - best, 0.15 * static_cast<double>(seats));
    }
}

} // namespace
} // namespace roulis
