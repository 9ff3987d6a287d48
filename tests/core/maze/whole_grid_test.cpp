// A whole grid takes short cuts. Each is checked against the code that any board runs.
#include "core/math/random.h"
#include "core/maze/ends.h"
#include "core/maze/generators/generators.h"
#include "core/maze/routes.h"
#include "core/maze/usable_doors.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>

namespace roulis {
namespace {

constexpr std::array<std::pair<int, int>, 8> wholeGridSizes{
    {{1, 1}, {1, 1100}, {1100, 1}, {2, 600}, {32, 33}, {33, 32}, {34, 35}, {97, 13}}};

/// The same squares, which the graph does not take for a grid.
CellGraph gridAsPieces(int width, int height) {
    Polygons polygons;
    for (int y = 0; y <= height; ++y)
        for (int x = 0; x <= width; ++x)
            polygons.vertices.add({x, y});
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            for (const int offset : {0, 1, width + 2, width + 1})
                polygons.corners.push_back(static_cast<VertexId>(y * (width + 1) + x + offset));
            polygons.closeCell();
        }
    }
    return CellGraph::ofPieces(std::move(polygons));
}

void expectSameTables(const CellGraph& graph, const CellGraph& plain) {
    for (const VertexId vertex : plain.vertices())
        ASSERT_EQ(graph.vertex(vertex), plain.vertex(vertex));
    for (const EdgeId edge : plain.edges())
        ASSERT_EQ(graph.edge(edge), plain.edge(edge));
    for (const CellId cell : plain.cells()) {
        ASSERT_EQ(graph.anchor(cell), plain.anchor(cell));
        ASSERT_TRUE(std::ranges::equal(graph.borders(cell), plain.borders(cell)));
    }
}

TEST(WholeGrid, HasTheGraphOfItsSquares) {
    for (const auto& [width, height] : wholeGridSizes) {
        SCOPED_TRACE(fmt::format("{}x{}", width, height));
        const CellGraph graph(SquareGrid{width, height});
        const CellGraph plain = gridAsPieces(width, height);
        ASSERT_EQ(std::tuple(graph.cellCount(), graph.edgeCount(), graph.vertexCount()),
                  std::tuple(plain.cellCount(), plain.edgeCount(), plain.vertexCount()));
        EXPECT_EQ(std::pair(graph.bounds().min, graph.bounds().max),
                  std::pair(plain.bounds().min, plain.bounds().max));
        EXPECT_EQ(passableDoors(graph), passableDoors(plain));
        expectSameTables(graph, plain);
    }
}

TEST(WholeGrid, WilsonLeavesATreeWhereverRowsFallInWords) {
    for (const auto& [width, height] : wholeGridSizes) {
        const Maze maze = scenes::generated({.width = width, .height = height}).maze;
        EXPECT_EQ(maze.doors().count() + 1, maze.graph().cellCount());
        EXPECT_EQ(std::ranges::count(distancesFrom(maze, CellId{0}), unreachable), 0);
    }
}

TEST(WholeGrid, HasTheSameFarthestEndsEvenWithALoopOrASealedPart) {
    Random random(1);
    for (const auto& [width, height] : wholeGridSizes) {
        const auto plain = std::make_shared<const CellGraph>(gridAsPieces(width, height));
        for (const Generator& generator : generators()) {
            Maze maze = scenes::generated({"square", width, height, std::string(generator.name)}).maze;
            for (int moved = 0; moved < 3; ++moved) {
                const Ends ends = endRules().front().place(maze);
                const Ends wanted = endRules().front().place(Maze(plain, maze.doors()));
                EXPECT_EQ(std::pair(ends.start, ends.goal), std::pair(wanted.start, wanted.goal))
                    << generator.name << ' ' << width << 'x' << height;
                const std::vector<EdgeId> walls = (passableDoors(maze.graph()) ^ maze.doors()).members();
                if (walls.empty())
                    break;
                maze.setOpen(random.pick(maze.doors().members()), false);
                maze.setOpen(random.pick(walls), true);
            }
        }
    }
}

} // namespace
} // namespace roulis
