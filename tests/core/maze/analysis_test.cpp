#include "core/level/reach/way.h"
#include "core/math/random.h"
#include "core/maze/difficulty.h"
#include "core/maze/ends.h"
#include "core/maze/statistics.h"
#include "tests/scenes/mazes.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using scenes::generated;

constexpr std::uint32_t far = 1'000'000;

/// Doors between every two cells, by Floyd and Warshall.
IdVector<CellId, Distances> allDistances(const Maze& maze) {
    const CellGraph& graph = maze.graph();
    IdVector<CellId, Distances> doors(graph.cellCount(), Distances(graph.cellCount(), far));
    for (const CellId cell : graph.cells())
        doors[cell][cell] = 0;
    for (const EdgeId door : maze.doors().members())
        doors[graph.edge(door).left][graph.edge(door).right] =
            doors[graph.edge(door).right][graph.edge(door).left] = 1;
    for (const CellId via : graph.cells())
        for (const CellId from : graph.cells())
            for (const CellId to : graph.cells())
                doors[from][to] = std::min(doors[from][to], doors[from][via] + doors[via][to]);
    return doors;
}

Statistics bruteForceFigures(const Maze& maze, CellId start) {
    const auto doors = allDistances(maze);
    Statistics figures;
    std::uint32_t parts = 0;
    for (const CellId cell : maze.graph().cells()) {
        const auto neighbours = std::ranges::count(doors[cell], 1);
        figures.passages += neighbours;
        figures.deadEnds += neighbours == 1 ? 1 : 0;
        figures.junctions += neighbours > 2 ? 1 : 0;
        figures.reachable += doors[start][cell] < far ? 1 : 0;
        parts += std::ranges::count(std::span(doors[cell]).first(index(cell)), far) == index(cell) ? 1 : 0;
    }
    figures.passages /= 2;
    figures.loops = figures.passages + parts - maze.graph().cellCount();
    return figures;
}

TEST(Analysis, RoutesAndFiguresAgreeWithBruteForceOnRandomWalls) {
    Random random(1);
    for (int trial = 0; trial < 90; ++trial) {
        Maze maze = generated({std::array{"square", "cairo", "voronoi"}[trial % 3], 6, 5}).maze;
        for (const EdgeId edge : maze.graph().edges())
            maze.setOpen(edge, random.unit() < trial / 100.0);
        const std::array goals{CellId{random.below(10)}, CellId{10 + random.below(10)}};
        const CellId start{random.below(maze.graph().cellCount())};

        const Statistics figures = measureMaze(maze, start, goals);
        const auto counts = [](const Statistics& of) {
            return std::array{of.passages, of.deadEnds, of.junctions, of.loops, of.reachable};
        };
        EXPECT_EQ(counts(figures), counts(bruteForceFigures(maze, start)));

        const auto doors = allDistances(maze);
        const std::uint32_t shortest = std::min(doors[start][goals[0]], doors[start][goals[1]]);
        ASSERT_EQ(figures.route.size(), shortest == far ? 0 : shortest + 1);
        for (std::size_t at = 1; at < figures.route.size(); ++at)
            EXPECT_EQ(doors[figures.route[at - 1]][figures.route[at]], 1);
        Distances distances = distancesFrom(maze, start);
        std::ranges::replace(distances, unreachable, far);
        EXPECT_EQ(distances, doors[start]);
    }
}

using Allowed = bool (*)(Vec2 anchor);

std::uint32_t longestBetween(const Maze& maze, Allowed start, Allowed goal) {
    const auto doors = allDistances(maze);
    std::uint32_t longest = 0;
    for (const CellId from : maze.graph().cells())
        for (const CellId to : maze.graph().cells())
            if (start(maze.graph().anchor(from)) && goal(maze.graph().anchor(to)))
                longest = std::max(longest, doors[from][to]);
    return longest;
}

TEST(Ends, EachRuleTakesTheFarthestPairThatItAllows) {
    const Allowed any = [](Vec2 /*anchor*/) { return true; };
    const Allowed border = [](Vec2 at) { return at.x < 1 || at.x > 8 || at.y < 1 || at.y > 4; };
    const Allowed west = [](Vec2 at) { return at.x < 1; };
    const Allowed east = [](Vec2 at) { return at.x > 8; };
    const Allowed centre = [](Vec2 at) { return at == Vec2(4.5, 2.5); };
    for (const auto& [rule, start, goal] : {std::tuple{"farthest", any, any},
                                            {"border", border, border},
                                            {"opposite", west, east},
                                            {"centre", border, centre}}) {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Level level = generated({"square", 9, 5, "wilson", seed, seed % 2 == 0 ? 0 : 0.6, rule});
            EXPECT_TRUE(start(level.graph().anchor(level.start)) &&
                        goal(level.graph().anchor(level.goals.at(0))))
                << rule;
            EXPECT_EQ(solution(level).size() - 1, longestBetween(level.maze, start, goal)) << rule;
        }
    }
}

TEST(Ends, TheRimOfAHoleIsNotTheBorder) {
    EXPECT_EQ(
        borderCells(generated(scenes::maskedSquares(".....\n.....\n..#..\n.....\n.....")).graph()).size(),
        16);
}

TEST(Ends, StartAndGoalDifferEvenOnTwoCells) {
    for (const EndRule& rule : endRules()) {
        const Level level = generated({"square", 1, 2, "wilson", 0, 0, std::string(rule.name)});
        EXPECT_EQ(solution(level).size(), 2) << rule.name;
    }
}

TEST(Difficulty, AddsUpDoorsBendsAndBranches) {
    // A comb with one maze: the route runs east for three doors and turns north, past a branch of three
    // cells.
    const Level level = generated(scenes::maskedSquares("#.##\n#.##\n#.#.\n...."));
    const std::vector<CellId> route = shortestRoute(level.maze, CellId{0}, std::array{CellId{5}});
    EXPECT_DOUBLE_EQ(difficultyOf(level.maze, route), 4 * 0.1 + 0.25 + std::log2(1 + 3));
    EXPECT_EQ(difficultyOf(level.maze, {}), 0);
}

TEST(Difficulty, RisesWithSizeAndFallsWithLoops) {
    const auto score = [](const Level& level) { return difficultyOf(level.maze, solution(level)); };
    EXPECT_LT(score(scenes::openRoom(20, 20)), score(generated({})));
    EXPECT_LT(score(generated({})), score(generated({.width = 20, .height = 20})));
    EXPECT_LT(score(generated({.width = 20, .height = 20, .braid = 1})),
              score(generated({.width = 20, .height = 20})));
}

} // namespace
} // namespace roulis
