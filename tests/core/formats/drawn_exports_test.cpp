#include "core/formats/drawing.h"
#include "core/formats/engines/board_model.h"
#include "core/formats/formats.h"
#include "core/level/items/item_table.h"
#include "core/level/model/mark_shapes.h"
#include "core/math/portable.h"
#include "core/math/random.h"
#include "core/shape/solid.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/sketches.h"

#include <gmock/gmock.h>

#include <cstdlib>

namespace roulis {
namespace {

using scenes::inEnglish;
using scenes::must;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

/// A half circle of radius 1 about (4, 3), which is 0.3 thick.
Level boardWithThickArc() {
    Sketch sketch = scenes::sketchWith({});
    sketch.walls = {{{{{3, 3}, 1}, {{5, 3}}}, 0.1}};
    return must(levelFromSketch(sketch));
}

const Layer& layerNamed(const Exported& exported, std::string_view name) {
    const auto layer = std::ranges::find(exported.drawing->layers, name, &Layer::name);
    return exported.drawing->layers.at(layer - exported.drawing->layers.begin());
}

TEST(DrawnExports, PaintStopsAtTheBoardsEdgeOnPaper) {
    Level level = boardWithThickArc();
    level.items = {makeItem(ItemKind::ice, {8, 6}), makeItem(ItemKind::sand, {2, 5})};
    level.items[0].shape = circleChain({0, 0}, 2);
    level.items[1].shape = circleChain({0, 0}, 0.5);
    const Exported exported = must(svgFormat.write(level, {.cellMm = 10, .marginMm = 0}));
    const std::vector<CurvedShape>& shapes = layerNamed(exported, "surfaces").shapes;
    for (const Chain& part : shapes.at(0).outlines)
        EXPECT_LT(boundsOf(part, Closure::closed).max.x, exported.drawing->sizeMm.x);
    EXPECT_NE(shapes.at(1).outlines.at(0).at(0).bulge, 0) << "a shape that fits keeps its arcs";
}

/// The height of the solid above a point, or 0 where there is nothing.
double topOf(const Solid& solid, Vec2 point) {
    double height = 0;
    for (const Solid::Triangle& triangle : solid.triangles) {
        const auto corner = [&](int at) { return Vec2(solid.vertices[triangle[at]]) - point; };
        const Vec3 normal = solid.areaNormal(triangle);
        if (normal.z > 0 && cross(corner(0), corner(1)) >= 0 && cross(corner(1), corner(2)) >= 0 &&
            cross(corner(2), corner(0)) >= 0)
            height = solid.vertices[triangle[0]].z + dot(Vec2(normal), corner(0)) / normal.z;
    }
    return height;
}

/// A line from the start to the goal, and a square of 2 by 2 with a window, both of whose rings run
/// clockwise.
Level boardWithMarks() {
    Level level = must(levelFromSketch(scenes::sketchWith({})));
    level.marks = {{FloorMark::Kind::line, {{{{1, 1}}, {{7, 1}}}, {{{-9e6, 9e6}}, {{9e6, 9e6}}}}, 0.1},
                   {FloorMark::Kind::picture,
                    {{{{3, 3}}, {{3, 5}}, {{5, 5}}, {{5, 3}}},
                     {{{3.5, 3.5}}, {{3.5, 4.5}}, {{4.5, 4.5}}, {{4.5, 3.5}}}}}};
    return level;
}

TEST(DrawnPaper, HasTrueArcsAtTheirOwnThickness) {
    EXPECT_THAT(
        must(svgFormat.write(boardWithThickArc(), {.marginMm = 0})).bytes,
        HasSubstr(R"(<path d="M30.5 30.5A10 10 0 0 0 40.5 40.5A10 10 0 0 0 50.5 30.5" stroke-width="3"/>)"));
}

TEST(DrawnPaper, OpensTheBorderOfALatticeAtBothEnds) {
    const Level maze = scenes::generated({.width = 7, .height = 5, .ends = "opposite"});
    const Level drawn = must(withSketch(maze, sketchOf(maze)));
    const auto inkOf = [&](const ExportOptions& options) {
        const Exported page = must(svgFormat.write(drawn, options));
        double total = 0;
        for (const CurvedLine& stroke : layerNamed(page, "walls").strokes)
            for (const Curve& curve : curvesOf(stroke.chain, Closure::open))
                total += curve.length();
        return total;
    };
    EXPECT_NEAR(inkOf({.closedBorder = true}), 10.0 * (maze.graph().edgeCount() - 34), 1e-6);
    EXPECT_NEAR(inkOf({.heatMap = true}), inkOf({.closedBorder = true}) - 20, 1e-3);
}

TEST(HoleNumbers, StandBesideTheirHolesClearOfWallsAndOfEachOther) {
    Level level = must(levelFromSketch(scenes::sketchWith({{{{0, 3.4}}, {{8, 3.4}}}})));
    for (const Vec2 place : {Vec2(0.4, 5.6), Vec2(7.6, 3), Vec2(4, 3), Vec2(4.7, 3), Vec2(4, 3.8)}) {
        level.items.push_back(makeItem(ItemKind::hole, place));
        level.items.back().number = 18 * static_cast<int>(level.items.size());
    }
    const std::vector<FloorMark> marks = markShapes(level);
    ASSERT_EQ(marks.size(), 5);
    for (std::size_t hole = 0; hole < marks.size(); ++hole) {
        EXPECT_EQ(marks[hole].text, std::to_string(18 * (hole + 1)));
        for (const Chain& digit : marks[hole].chains) {
            for (const Vec2 point : flattened(digit, Closure::open)) {
                ASSERT_GT(scenes::roomInSketch(*level.sketch(), point, 0.05), marks[hole].width / 2);
                ASSERT_LT(distance(point, level.items[hole].position), 0.95);
                ASSERT_EQ(point.y < 3.4, level.items[hole].position.y < 3.4);
                for (const Item& item : level.items)
                    ASSERT_GT(distance(point, item.position), item.radius);
            }
            const auto isTouched = [&](const FloorMark& other) {
                return boundsOf(other.chains[0], Closure::open).overlaps(boundsOf(digit, Closure::open));
            };
            EXPECT_FALSE(std::ranges::any_of(std::span(marks).first(hole), isTouched));
        }
    }
}

TEST(DrawnSolid, HasTheVolumeOfAThickArc) {
    const Exported bare = must(stlFormat.write(must(levelFromSketch(scenes::sketchWith({}))), {}));
    const Exported walled = must(stlFormat.write(boardWithThickArc(), {}));
    const double volume = (pi * 10 * 3 + pi * 1.5 * 1.5) * 4.5;
    EXPECT_NEAR(walled.solid->volume() - bare.solid->volume(), volume, 0.003 * volume);
}

TEST(DrawnSolid, MovesAHoleOffTheWallThatWouldWedgeTheMarble) {
    Level level = must(levelFromSketch(scenes::sketchWith({{{{4, 2}}, {{4, 5}}}})));
    level.items = {makeItem(ItemKind::hole, {4.15, 3})};
    const Exported board = must(stlFormat.write(level, {}));
    EXPECT_EQ(topOf(*board.solid, {46.9, 30}), 0);
    EXPECT_EQ(topOf(*board.solid, {40, 30}), 6.5);
}

TEST(DrawnSolid, WarnsOfATightGapOnlyOnTheRouteAndScalesToIt) {
    const Level level =
        must(levelFromSketch(scenes::sketchWith({{{{4, 0}}, {{4, 5.2}}}, {{{6, 4}}, {{6, 5.8}}}})));
    EXPECT_THAT(inEnglish(must(stlFormat.write(level, {})).warnings), IsEmpty());
    EXPECT_THAT(inEnglish(must(stlFormat.write(level, {.clearanceMm = 2})).warnings),
                Contains(HasSubstr("(places: 1); the narrowest, at (4, 5.6), is 7 mm wide")));
    const Exported fitted = must(stlFormat.write(level, {.ballMm = 6, .frameMm = 0, .clearanceMm = 1}));
    EXPECT_NEAR(fitted.solid->size().x, 81, 0.01);
}

TEST(Marks, AreNarrowGroovesInAPrintThatLeaveTheDimplesWhole) {
    const Exported board = must(stlFormat.write(boardWithMarks(), {}));
    for (const Vec2 cut : {Vec2(40, 10.1), Vec2(30.2, 40), Vec2(34.8, 40)})
        EXPECT_NEAR(topOf(*board.solid, cut), 1.6, 1e-6);
    for (const Vec2 whole : {Vec2(40, 10.3), Vec2(29.8, 40), Vec2(32.5, 40), Vec2(35.2, 40)})
        EXPECT_EQ(topOf(*board.solid, whole), 2);
    EXPECT_NEAR(topOf(*board.solid, {68.5, 10}), 2 - 0.45, 0.01);
}

TEST(Marks, AreWholeInAModelAndInAnEngraving) {
    const double area = 300 + 60 + pi / 4;
    const Level level = boardWithMarks();
    const BoardModel model = must(modelBoard(level, {}, 1));
    const MeshPart part = partOfSurface(model.surfaces.at(2));
    double drawn = 0;
    for (const auto& [a, b, c] : part.triangles)
        drawn += signedArea(Ring{Vec2(part.positions[a]), Vec2(part.positions[b]), Vec2(part.positions[c])});
    EXPECT_NEAR(drawn, area, 0.1);

    const auto engravedOn = [](const Level& board) {
        const Exported sheets = must(dxfFormat.write(board, {}));
        double total = 0;
        for (const CurvedShape& shape : layerNamed(sheets, "engraving").shapes)
            total += signedArea(flattened(shape.outlines[0], Closure::closed));
        return total;
    };
    EXPECT_NEAR(engravedOn(level) - engravedOn(must(levelFromSketch(*level.sketch()))), area, 1);
}

TEST(DrawnLaser, CutsARoundBoardInAFewTrueArcs) {
    Sketch sketch = scenes::sketchWith({});
    sketch.outlines = {circleChain({4, 1}, 5)};
    const Exported sheets =
        must(dxfFormat.write(must(levelFromSketch(sketch)), {.wallMm = 1, .frameMm = 8, .kerfMm = 0.2}));
    EXPECT_THAT(sheets.bytes, HasSubstr("\n 42\n"));
    const std::vector<CurvedShape>& cuts = layerNamed(sheets, "walls").shapes;
    for (const double radius : {49.4, 58.6}) {
        const auto isCircle = [&](const CurvedShape& cut) {
            const std::vector<Curve> arcs = curvesOf(cut.outlines[0], Closure::closed);
            return arcs.size() <= 3 &&
                   std::ranges::all_of(arcs,
                                       [&](const Curve& arc) {
                                           return arc.length() < 20 || std::abs(arc.radius() - radius) < 0.02;
                                       }) &&
                   boundsOf(cut.outlines[0], Closure::closed).size().x > 90;
        };
        EXPECT_EQ(std::ranges::count_if(cuts, isCircle), 3) << radius;
    }
}

// ROULIS_SWEEP=1000 asks for more boards.
TEST(DrawnSolid, EverySeededSketchIsSoundAndStandsWhereItsWallsDo) {
    const char* asked = std::getenv("ROULIS_SWEEP");
    for (int seed = 0; seed < (asked != nullptr ? std::atoi(asked) : 40); ++seed) {
        Level level = must(levelFromSketch(scenes::randomSketch(seed)));
        if (seed % 3 == 0)
            for (const FreeWall& wall : scenes::randomSketch(seed + 5000).walls)
                level.marks.push_back(
                    {level.marks.size() % 4 == 0 ? FloorMark::Kind::picture : FloorMark::Kind::line,
                     {wall.chain},
                     0.05});
        const Result<Exported> board = stlFormat.write(level, {.lid = seed % 20 == 1});
        ASSERT_TRUE(board) << "seed " << seed << ": " << board.error().message;
        Random random(seed);
        for (int probe = 0; probe < 20; ++probe) {
            const Vec2 point(random.between(0, 8), random.between(0, 6));
            const double room = scenes::roomInSketch(*level.sketch(), point, 0.05);
            if (encloses(level.sketch()->outlines[0], point) && std::abs(room) > 0.005) {
                EXPECT_EQ(topOf(*board->solid, point * 10.0) > 2.1, room < 0) << "seed " << seed;
            }
        }
        if (seed % 10 == 0) {
            EXPECT_TRUE(glbFormat.write(level, {}) && dxfFormat.write(level, {.kerfMm = 0.2})) << seed;
        }
    }
}

} // namespace
} // namespace roulis
