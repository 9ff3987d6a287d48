#include "core/level/files/level_json.h"
#include "core/level/items/item_table.h"
#include "core/level/making/generate.h"
#include "core/level/model/level_hash.h"
#include "core/level/model/walls.h"
#include "core/math/portable.h"
#include "core/maze/convex.h"
#include "core/maze/statistics.h"
#include "tests/scenes/sketches.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using scenes::sketchWith;

double areaOfPieces(const Level& level) {
    double area = 0;
    for (const CellId cell : level.graph().cells())
        area += signedArea(level.graph().polygon(cell));
    return area;
}

TEST(FreeBoard, IsCutIntoConvexPiecesWhoseWallsFollowTheSketch) {
    for (int seed = 0; seed < 200; ++seed) {
        SCOPED_TRACE(seed);
        const Sketch sketch = scenes::randomSketch(seed);
        const Level level = levelFromSketch(sketch).value();
        EXPECT_NEAR(areaOfPieces(level), signedArea(flattened(sketch.outlines[0], Closure::closed)), 0.02);
        for (const CellId cell : level.graph().cells()) {
            const std::vector<Vec2> ring = level.graph().polygon(cell);
            for (std::size_t at = 0; at < ring.size(); ++at)
                ASSERT_GE(
                    cross(ring[(at + 1) % ring.size()] - ring[at], ring[(at + 2) % ring.size()] - ring[at]),
                    0);
        }
        const std::vector<WallCurve> curves = Walls(level).curves();
        for (const Stretch& stretch : Walls(level).all())
            ASSERT_LT(distanceTo(curves[level.drawn->curveOfEdge[stretch.edge]].curve, stretch.line.middle()),
                      0.003);
        for (const WallCurve& wall : curves) {
            ASSERT_LT(scenes::roomInSketch(sketch, wall.curve.middle(), 0), 0.0025);
            if (const Vec2 middle = wall.curve.middle(); wall.onOutline && wall.curve.length() > 0.1) {
                ASSERT_TRUE(encloses(sketch.outlines[0],
                                     middle + leftOf(normalize(wall.curve.to - wall.curve.from)) * 0.01));
            }
        }
        for (const FreeWall& wall : sketch.walls) {
            if (const Vec2 point = curvesOf(wall.chain, Closure::open)[0].at(0.37);
                encloses(sketch.outlines[0], point)) {
                ASSERT_LT(clearanceAmong(curves, point, 1), 0.005);
            }
        }
    }
}

TEST(FreeBoard, ItsLoopsAreIslandsOfWall) {
    const auto loopsOf = [](std::vector<Chain> walls) {
        const Level level = levelFromSketch(sketchWith(std::move(walls))).value();
        return measureMaze(level.maze, level.start, level.goals).loops;
    };
    EXPECT_EQ(loopsOf({}), 0U);
    EXPECT_EQ(loopsOf({{{{2, 0}}, {{2, 4}}}, {{{4, 6}}, {{4, 3}, 1}, {{6, 3}}}}), 0U);
    EXPECT_EQ(loopsOf({{{{2, 2}}, {{2, 4}}}, {{{4, 3}, 1}, {{6, 3}}}}), 2U);
}

TEST(FreeBoard, LeavesOutWallsThatAreNothingOrNowhereAndCountsTwinsOnce) {
    const Chain wall{{{2, 0}}, {{2, 4}}};
    const Level clean = levelFromSketch(sketchWith({wall})).value();
    const Level messy = levelFromSketch(sketchWith({{},
                                                    {{{3, 3}}},
                                                    {{{3, 3}, 2}, {{3, 3}}},
                                                    wall,
                                                    wall,
                                                    {wall[1], wall[0]},
                                                    {{{1e6, 0}, 900}, {{1e6, 5}}}}))
                            .value();
    EXPECT_EQ(Walls(messy).curves().size(), Walls(clean).curves().size());
    EXPECT_EQ(messy.graph().vertexCount(), clean.graph().vertexCount());
    const Level far = levelFromSketch(sketchWith({{{{-1e7, 3}}, {{1e7, 3}}}})).value();
    EXPECT_NEAR(Walls(far).clearanceAt(far.start, {4, 2.5}, 1), 0.5, 1e-9);
}

TEST(FreeBoard, RefusesWhatIsNoBoardOrPastALimit) {
    const auto refusal = [](const Sketch& sketch) { return levelFromSketch(sketch).error().message; };
    Sketch sketch = sketchWith({});
    sketch.start = {9, 1};
    EXPECT_EQ(refusal(sketch), "the start, at (9, 1), is off the board");
    sketch.outlines = {{{{0, 0}}, {{5, 5}}}};
    EXPECT_EQ(refusal(sketch), "the outline encloses nothing");
    sketch.outlines = {boxChain({{0, 0}, {5000, 5}})};
    EXPECT_THAT(refusal(sketch), testing::HasSubstr("at most 4000 units"));
    EXPECT_THAT(refusal(sketchWith({Chain(maxStretches + 1)})),
                testing::HasSubstr("at most 200000 stretches"));
    std::vector<Chain> net;
    for (int line = 0; line < 3000; ++line)
        net.push_back({{{line * 0.002, 0}}, {{line % 2 == 0 ? 8 - line * 0.002 : 1.0, 6}}});
    EXPECT_THAT(refusal(sketchWith(net)), testing::HasSubstr("cross each other"));
}

TEST(FreeBoard, OnAMazeKeepsItsLatticeAndItsIce) {
    Level plain = generateLevel({.tiling = "hex", .width = 5, .height = 5}).value();
    plain.items = {makeItem(ItemKind::ice, plain.graph().anchor(CellId{3}))};
    Sketch sketch = sketchOf(plain);
    sketch.walls.push_back({{{{1, 1}, 0.4}, {{3, 2}}}, 0.1});
    const Level drawn = withSketch(plain, sketch).value();
    EXPECT_EQ(startPoint(drawn), startPoint(plain));
    EXPECT_NEAR(areaOfPieces(drawn), areaOfPieces(plain), 1e-2);
    EXPECT_EQ(drawn.items[0].shape.size(), 6U);

    Level lattice = latticeLevel(drawn).value();
    EXPECT_TRUE(lattice.maze == plain.maze && lattice.start == plain.start && lattice.goals == plain.goals);
    lattice.start = CellId{7};
    const Level changed = withLatticeLevel(drawn, lattice).value();
    EXPECT_EQ(startPoint(changed), plain.graph().anchor(CellId{7}));
    EXPECT_EQ(changed.sketch()->walls, sketch.walls);
}

TEST(FreeBoard, IsSavedAndReadBackWithItsMarks) {
    Sketch onMaze = sketchOf(generateLevel({}).value());
    onMaze.bulges.assign(onMaze.lattice->graph().edgeCount(), 0.1);
    for (const Sketch& sketch : {scenes::randomSketch(1), scenes::randomSketch(8), onMaze}) {
        Level level = levelFromSketch(sketch).value();
        level.marks = {{FloorMark::Kind::line, {{{{1, 1}, 0.5}, {{2, 3}}}}, 0.05},
                       {FloorMark::Kind::text, {circleChain({2, 2}, 1)}, 0, "\"O\""}};
        level.items = {makeItem(ItemKind::hole, {3, 3}), makeItem(ItemKind::sand, {4, 4})};
        level.items[0].number = 60;
        level.items[1].shape = circleChain({0, 0}, 1);
        const Level read = parseLevel(levelJson(level)).value();
        EXPECT_TRUE(read == level);
        EXPECT_EQ(levelHash(read), levelHash(level));
        EXPECT_EQ(oldestFormatFor(level), 2);
    }
}

} // namespace
} // namespace roulis
