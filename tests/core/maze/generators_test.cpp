#include "core/maze/generators/carver.h"
#include "core/maze/generators/generators.h"
#include "core/maze/statistics.h"
#include "core/maze/tilings/tilings.h"
#include "core/maze/usable_doors.h"
#include "tests/scenes/mazes.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using scenes::generated;
using scenes::must;

std::vector<Recipe> boardsOf(const Tiling& tiling) {
    const Recipe plain{std::string(tiling.name), 13, 11};
    std::vector<Recipe> recipes(6, plain);
    recipes[1].shape = "ring";
    recipes[2].mask = must(parseTextMask("..#..\n.#.#.\n#.#.#\n..#.."));
    recipes[3].width = 1;
    recipes[4].height = 1;
    recipes[5] = {plain.tiling, 56, 56, {}, 0, 0, "farthest", "ring"}; // The walks follow its walls.
    return recipes;
}

TEST(Generators, EachGivesASpanningTreeOfPassableDoorsOnEveryTilingAndMask) {
    for (const Tiling& tiling : tilings()) {
        for (Recipe recipe : boardsOf(tiling)) {
            recipe.algorithm = "wilson";
            const Board board = must(makeBoard(recipe));
            const EdgeSet passable = passableDoors(*board.graph);
            for (const Generator& generator : generators()) {
                SCOPED_TRACE(
                    fmt::format("{} on {} {}x{}", generator.name, tiling.name, recipe.width, recipe.height));
                recipe.algorithm = generator.name;
                ++recipe.seed;
                const Maze maze = must(generateOnBoard(board, recipe, {})).maze;
                ASSERT_TRUE(scenes::isPerfect(maze));
                ASSERT_TRUE(std::ranges::all_of(maze.doors().members(),
                                                [&](EdgeId door) { return passable.contains(door); }));
            }
        }
    }
}

// A walk through the cells of such a board would take ten billion steps.
TEST(Generators, LongThinBoardsAndSingleCellsAreNoTrouble) {
    for (const Generator& generator : generators())
        for (const auto& [width, height] : {std::pair{1, 1}, {1, 50'000}, {50'000, 1}, {50'000, 2}})
            EXPECT_TRUE(
                scenes::isPerfect(generated({"square", width, height, std::string(generator.name)}).maze))
                << generator.name;
}

TEST(Generators, EachStopsWhenCancelled) {
    const Board board = must(makeBoard({.width = 150, .height = 150}));
    Progress progress;
    progress.cancel();
    for (const Generator& generator : generators()) {
        Carver carver(board.graph->edgeCount(), 0, &progress);
        EXPECT_FALSE(carveDoors(generator, *board.graph, board.usableDoors, carver)) << generator.name;
    }
}

// The shares of dead ends on a large grid are known: exactly for Wilson (8/pi^2 (1 - 2/pi)) and for the
// binary tree (1/4), and from counts for the others.
TEST(Generators, EachHasItsKnownShareOfDeadEnds) {
    for (const auto& [name, share] : {std::pair{"wilson", 0.2945},
                                      {"aldous-broder", 0.2945},
                                      {"backtracker", 0.10},
                                      {"kruskal", 0.306},
                                      {"prim", 0.356},
                                      {"binary-tree", 0.25},
                                      {"sidewinder", 0.277}}) {
        const Level level = generated({"square", 200, 200, name});
        EXPECT_NEAR(measureMaze(level.maze, level.start, level.goals).deadEnds / 40'000.0, share, 0.008)
            << name;
    }
}

TEST(Generators, SidewinderAndTheBinaryTreeLeaveTheTopRowOpen) {
    for (const char* name : {"sidewinder", "binary-tree"}) {
        const Level level = generated({"square", 9, 7, name});
        EXPECT_EQ(distancesFrom(level.maze, CellId{6 * 9})[CellId{7 * 9 - 1}], 8) << name;
    }
}

TEST(Braid, RemovesThatShareOfTheDeadEndsAndClosesNothing) {
    const auto deadEnds = [](const Level& level) {
        return measureMaze(level.maze, level.start, level.goals).deadEnds;
    };
    for (const char* tiling : {"square", "hex", "triangle", "penrose"}) {
        const Level tree = generated({tiling, 20, 20});
        for (const double share : {0.1, 0.5, 1.0}) {
            const Level braided = generated({.tiling = tiling, .width = 20, .height = 20, .braid = share});
            EXPECT_NEAR(deadEnds(braided), deadEnds(tree) * (1 - share), 1.5) << tiling;
            for (const EdgeId door : tree.maze.doors().members())
                EXPECT_TRUE(braided.maze.isOpen(door));
        }
    }
}

// A change to any of these changes the mazes that share codes stand for, and so needs a new generatorVersion.
TEST(GoldenMazes, WilsonOnSquares) {
    for (const auto& [seed, small, large] : {std::tuple<std::uint64_t, std::uint64_t, std::uint64_t>{
                                                 0, 7669464630166398644U, 7975222241526441596U},
                                             {42, 229511606300128078U, 4524448130813433860U},
                                             {UINT64_MAX, 11374744255147012541U, 6274195815148065118U}}) {
        EXPECT_EQ(hashMaze(generated({.seed = seed}).maze), small);
        EXPECT_EQ(hashMaze(generated({.width = 100, .height = 70, .seed = seed}).maze), large);
    }
}

} // namespace
} // namespace roulis
