#include "core/maze/generators/algorithms.h"
#include "core/maze/generators/generators.h"
#include "tests/scenes/mazes.h"

#include <gmock/gmock.h>

#include <functional>
#include <map>

namespace roulis {
namespace {

using scenes::must;
using Carve = std::function<void(Carver&)>;

/// Both walks, through the cells and along the walls.
std::map<std::string, Carve> walksOn(const Board& board) {
    const Region region = findRegions(*board.graph, board.usableDoors).at(0);
    std::map<std::string, Carve> walks;
    for (const auto& [name, function] :
         {std::pair{"wilson", &walkWilson}, {"aldous-broder", &walkAldousBroder}}) {
        const auto walk = function;
        walks[fmt::format("{} through cells", name)] = [=](Carver& carver) {
            walk(region, Track::cells, carver);
        };
        walks[fmt::format("{} along walls", name)] = [=, walls = wallNetwork(region)](Carver& carver) {
            carver.clear(region);
            walk(walls, Track::walls, carver);
        };
    }
    return walks;
}

EdgeSet carveWithSeed(const Board& board, const Carve& carve, std::uint64_t seed) {
    Carver carver(board.graph->edgeCount(), seed);
    carve(carver);
    return carver.doors;
}

TEST(Uniformity, EveryVersionDrawsThe192TreesOfAThreeByThreeGridEquallyOften) {
    const Board board = must(makeBoard({.width = 3, .height = 3}));
    std::map<std::string, Carve> walks = walksOn(board);
    walks["wilson on squares"] = [](Carver& carver) { carveWilsonSquares(3, 3, carver); };
    constexpr int expected = 200;
    for (const auto& [name, carve] : walks) {
        std::map<std::vector<EdgeId>, int> counts;
        for (int seed = 0; seed < 192 * expected; ++seed)
            ++counts[carveWithSeed(board, carve, seed).members()];
        ASSERT_EQ(counts.size(), 192) << name;
        double chiSquare = 0;
        for (const auto& [doors, count] : counts) {
            Maze maze(board.graph);
            for (const EdgeId door : doors)
                maze.setOpen(door, true);
            EXPECT_TRUE(scenes::isPerfect(maze)) << name;
            chiSquare += (count - expected) * (count - expected) / double{expected};
        }
        // With 191 degrees of freedom, one fair sample in a thousand lies beyond each bound.
        EXPECT_THAT(chiSquare, testing::AllOf(testing::Gt(136), testing::Lt(257))) << name;
    }
}

/// The inverse of the Laplacian with cell 0 tied to the ground, by Gauss-Jordan elimination in place.
std::vector<std::vector<double>> groundedInverse(const Board& board) {
    const std::size_t count = board.graph->cellCount();
    std::vector matrix(count, std::vector<double>(count));
    matrix[0][0] = 1;
    for (const EdgeId door : board.usableDoors.members()) {
        const std::uint32_t a = index(board.graph->edge(door).left);
        const std::uint32_t b = index(board.graph->edge(door).right);
        ++matrix[a][a];
        ++matrix[b][b];
        --matrix[a][b];
        --matrix[b][a];
    }
    for (std::size_t pivot = 0; pivot < count; ++pivot) {
        const double divisor = std::exchange(matrix[pivot][pivot], 1);
        for (double& entry : matrix[pivot])
            entry /= divisor;
        for (std::size_t row = 0; row < count; ++row) {
            const double factor = row == pivot ? 0 : std::exchange(matrix[row][pivot], 0);
            for (std::size_t column = 0; column < count; ++column)
                matrix[row][column] -= factor * matrix[pivot][column];
        }
    }
    return matrix;
}

/// By Kirchhoff's theorem, the share of spanning trees that hold a door is the resistance across it.
void expectKirchhoff(const Board& board, const std::map<std::string, Carve>& walks) {
    constexpr int samples = 6000;
    const std::vector<std::vector<double>> inverse = groundedInverse(board);
    for (const auto& [name, carve] : walks) {
        IdVector<EdgeId, double> counts(board.graph->edgeCount());
        for (int seed = 0; seed < samples; ++seed)
            for (const EdgeId door : carveWithSeed(board, carve, seed).members())
                ++counts[door];
        for (const EdgeId door : board.usableDoors.members()) {
            const std::uint32_t a = index(board.graph->edge(door).left);
            const std::uint32_t b = index(board.graph->edge(door).right);
            const double share = inverse[a][a] + inverse[b][b] - 2 * inverse[a][b];
            const double deviation = std::sqrt(std::abs(share * (1 - share)) / samples);
            EXPECT_NEAR(counts[door] / samples, share, 4.5 * deviation + 1e-9)
                << name << ", door " << index(door);
        }
    }
}

TEST(Uniformity, DoorsFollowKirchhoffOnIrregularTilings) {
    for (const char* tiling : {"voronoi", "penrose", "polar", "truncated-trihex"}) {
        SCOPED_TRACE(tiling);
        const Board board = must(makeBoard({tiling, 5, 5}));
        expectKirchhoff(board, walksOn(board));
    }
}

TEST(Uniformity, WilsonFollowsKirchhoffOnACubeAndACylinder) {
    for (const Recipe& recipe : {Recipe{.width = 3, .height = 3, .surface = "cube"},
                                 Recipe{.width = 5, .height = 4, .surface = "cylinder"}}) {
        const Board board = must(makeBoard(recipe));
        const Carve wilson = [&](Carver& carver) {
            must(carveDoors(generators().front(), *board.graph, board.usableDoors, carver));
        };
        expectKirchhoff(board, {{recipe.surface, wilson}});
    }
}

TEST(Uniformity, DoorsFollowKirchhoffOnMasksWithHolesAndBridges) {
    for (const Recipe& recipe : {scenes::maskedSquares("......\n.#..#.\n..#...\n.....#"),
                                 scenes::maskedSquares("...##..\n.#.##..\n...####"),
                                 Recipe{.tiling = "hex", .width = 6, .height = 6, .shape = "ring"}}) {
        const Board board = must(makeBoard(recipe));
        expectKirchhoff(board, walksOn(board));
    }
}

TEST(Uniformity, TheSquareVersionFollowsKirchhoffOnAnOblongGrid) {
    expectKirchhoff(must(makeBoard({.width = 7, .height = 4})),
                    {{"squares", [](Carver& carver) { carveWilsonSquares(7, 4, carver); }}});
}

} // namespace
} // namespace roulis
