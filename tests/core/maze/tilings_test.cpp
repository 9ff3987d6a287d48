#include "core/level/files/level_json.h"
#include "core/maze/convex.h"
#include "core/maze/polygon_checks.h"
#include "core/maze/tilings/tilings.h"
#include "core/maze/usable_doors.h"
#include "tests/scenes/mazes.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using scenes::must;

class EachTiling : public testing::TestWithParam<std::size_t> {
protected:
    const Tiling& tiling = tilings()[GetParam()];

    Recipe recipe(int width, int height) const { return {std::string(tiling.name), width, height}; }
};

INSTANTIATE_TEST_SUITE_P(Tilings, EachTiling, testing::Range<std::size_t>(0, tilings().size()));

void expectSoundBoard(const CellGraph& graph) {
    std::vector<std::vector<Vec2>> cells;
    for (const CellId cell : graph.cells())
        cells.push_back(graph.polygon(cell));
    EXPECT_EQ(CellGraph(must(checkPolygons(scenes::polygonsOf(cells)))).edgeCount(), graph.edgeCount());
    EXPECT_EQ(graph.vertexCount() + graph.cellCount(), graph.edgeCount() + 1) << "Euler: one piece, no holes";
    EXPECT_EQ(connectedParts(graph, passableDoors(graph)).sizeOf(0), graph.cellCount());
}

TEST_P(EachTiling, IsOnePieceOfConvexCellsThatTheMarbleCanReachAtAnySize) {
    for (const int width : {1, 2, 3, 4, 7, 12, 31}) {
        for (const int height : {1, 2, 3, 5, 8, 23}) {
            SCOPED_TRACE(fmt::format("{} {}x{}", tiling.name, width, height));
            const CellGraph graph = must(tiling.make({width, height, static_cast<std::uint64_t>(width)}));
            expectSoundBoard(graph);
            EXPECT_LE(graph.cellCount(), tiling.mostCells(width, height));
        }
    }
}

TEST_P(EachTiling, HasAboutTheCellsAskedForAndNoSpikes) {
    for (const int height : {8, 13, 30}) {
        const CellGraph graph = must(tiling.make({20, height}));
        EXPECT_NEAR(graph.cellCount() / (20.0 * height), 1, tiling.round ? 0.5 : 0.35) << tiling.name;
        for (const CellId cell : graph.cells())
            EXPECT_GE(std::ssize(graph.borders(cell)) -
                          std::ranges::count(graph.borders(cell), outside, &Border::across),
                      2)
                << tiling.name;
    }
}

/// Against every edge of the board, and not just those of the door's own two cells.
double roomAlong(const CellGraph& graph, EdgeId door, const Segment& way) {
    double room = infinity;
    for (const EdgeId wall : graph.edges())
        if (wall != door)
            room = std::min(room, distanceBetween(graph.segment(wall), way));
    return room;
}

TEST_P(EachTiling, ADiscRollsThroughEachUsableDoorWithAllOtherWallsClosed) {
    const Board board = must(makeBoard(recipe(9, 8)));
    const CellGraph& graph = *board.graph;
    for (const EdgeId door : board.usableDoors.members()) {
        for (const CellId cell : {graph.edge(door).left, graph.edge(door).right}) {
            const Segment line = graph.segment(door);
            const Vec2 inwards =
                leftOf(normalize(line.to - line.from)) * (cell == graph.edge(door).left ? 0.4 : -0.4);
            const double straight = roomAlong(graph, door, {graph.anchor(cell), line.middle()});
            const double squaredUp =
                std::min(roomAlong(graph, door, {graph.anchor(cell), line.middle() + inwards}),
                         roomAlong(graph, door, {line.middle() + inwards, line.middle()}));
            const double room =
                std::min(distanceBetween(line, graph.anchor(cell)), std::max(straight, squaredUp));
            ASSERT_GE(room, 0.4) << tiling.name << ", cell " << index(cell);
        }
    }
}

TEST_P(EachTiling, ASavedLevelHasTheSameAnchorsAndUsableDoors) {
    Recipe shaped = recipe(12, 12);
    shaped.shape = "ring";
    const Level level = scenes::generated(shaped);
    const Level reopened = must(parseLevel(levelJson(level)));
    ASSERT_EQ(reopened, level);
    EXPECT_EQ(usableDoors(reopened.graph()).doors, usableDoors(level.graph()).doors);
    for (const CellId cell : level.graph().cells())
        EXPECT_EQ(reopened.graph().anchor(cell), level.graph().anchor(cell));
}

TEST_P(EachTiling, TooManyCellsAreRefusedBeforeAnyIsMade) {
    for (const Recipe& huge : {recipe(2049, 2049), recipe(maxCells, 2), recipe(maxCells, maxCells)})
        EXPECT_THAT(scenes::errorOf(checkRecipe(huge)), testing::HasSubstr("4194304"));
    EXPECT_TRUE(checkRecipe(recipe(2000, 2000)));
}

TEST_P(EachTiling, StopsWhenCancelled) {
    Progress progress;
    progress.cancel();
    EXPECT_EQ(scenes::errorOf(generateLevel(recipe(100, 100), {}, &progress)), "cancelled");
}

TEST(Tilings, VoronoiBoardsSuitTheMarbleForEverySeed) {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        expectSoundBoard(must(voronoiTiling.make({static_cast<int>(1 + seed % 13), 9, seed})));
    }
}

TEST(Tilings, PenroseRhombsComeInTheGoldenRatio) {
    const CellGraph graph = must(penroseTiling.make({60, 60}));
    double thick = 0;
    for (const CellId cell : graph.cells())
        thick += signedArea(graph.polygon(cell)) > 1.7 ? 1 : 0;
    EXPECT_NEAR(thick / (graph.cellCount() - thick), std::numbers::phi, 0.08);
}

TEST(Anchors, ACrampedCentroidGivesWayToTheCentreOfTheLargestDisc) {
    // The inscribed circle of a 5-12-13 triangle has a radius of 2.
    const Vec2 anchor = findAnchor(std::vector<Vec2>{{0, 0}, {12 * 0.21, 0}, {0, 5 * 0.21}});
    EXPECT_NEAR(distance(anchor, Vec2(2 * 0.21)), 0, 1e-12);
}

} // namespace
} // namespace roulis
