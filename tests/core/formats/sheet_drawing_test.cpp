#include "core/formats/formats.h"
#include "core/formats/maze_drawing.h"
#include "core/maze/sheets.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/sheet_levels.h"

#include <gmock/gmock.h>

#include <map>

namespace roulis {
namespace {

using scenes::must;

std::vector<Segment> penStrokesOf(const Drawing& drawing, std::string_view name) {
    std::vector<Segment> strokes;
    for (const Layer& layer : drawing.layers) {
        std::vector<std::vector<Vec2>> lines = layer.lines;
        for (const CurvedLine& stroke : layer.strokes)
            lines.push_back(flattened(stroke.chain, Closure::open));
        for (const std::vector<Vec2>& line : lines)
            for (std::size_t at = 1; layer.name == name && at < line.size(); ++at)
                strokes.push_back({line[at - 1], line[at]});
    }
    return strokes;
}

double gapToStrokes(std::span<const Segment> strokes, const Segment& line) {
    double least = infinity;
    for (const Segment& stroke : strokes)
        least = std::min(least, distanceBetween(stroke, line));
    return least;
}

/// From the plan to a drawing at 1 mm a unit, on any board but floors.
Vec2 shiftOntoPage(const Level& level, const Drawing& drawing) {
    return std::ranges::find(drawing.layers, "start", &Layer::name)->circles.at(0).centre - startPoint(level);
}

std::map<std::string, std::vector<Vec2>> captionPlaces(const Drawing& drawing) {
    std::map<std::string, std::vector<Vec2>> places;
    for (const Caption& caption : drawing.captions)
        places[caption.text].push_back(caption.at + Vec2(0, 0.365 * caption.sizeMm));
    return places;
}

TEST(SheetDrawing, TheSolutionCrossesNoWallAndAllIsOnThePage) {
    for (const std::string_view form : scenes::sheetForms) {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            SCOPED_TRACE(fmt::format("{} {}", form, seed));
            const Drawing drawing = drawMaze(scenes::sheetLevel(form, seed),
                                             {.cellMm = 1, .solution = true, .heatMap = true, .marginMm = 0});
            const std::vector<Segment> walls = penStrokesOf(drawing, "walls");
            const std::vector<Segment> route = penStrokesOf(drawing, "solution");
            ASSERT_FALSE(route.empty());
            for (const Segment& step : route)
                EXPECT_GT(gapToStrokes(walls, step), 0.1);
            EXPECT_LT(distance(drawing.sizeMm, sizeOnPaper(scenes::sheetLevel(form, seed))), 0.15);
            Box used;
            for (const std::string_view name : {"walls", "cuts"})
                for (const Segment& stroke : penStrokesOf(drawing, name))
                    used.include(stroke.to);
            for (const Caption& caption : drawing.captions)
                used.include(caption.at);
            EXPECT_GE(std::min(used.min.x, used.min.y), 0);
            EXPECT_TRUE(used.max.x <= drawing.sizeMm.x && used.max.y <= drawing.sizeMm.y);
        }
    }
}

TEST(SheetDrawing, ABridgeIsUnbrokenAndItsTunnelStopsAtItsSides) {
    for (const std::uint64_t seed : {0, 1}) {
        const Level level = scenes::sheetLevel("weave", seed);
        const Drawing drawing = drawMaze(level, {.cellMm = 1});
        const std::vector<Segment> walls = penStrokesOf(drawing, "walls");
        ASSERT_FALSE(level.graph().sheets().bridges.empty());
        for (const WeaveBridge& bridge : level.graph().sheets().bridges) {
            const Vec2 centre = bridge.centre + shiftOntoPage(level, drawing);
            EXPECT_GT(gapToStrokes(walls, {centre - bridge.axis, centre + bridge.axis}), 0.2);
            for (const double side : {-0.6, 0.6})
                EXPECT_LT(gapToStrokes(walls, {centre, centre + leftOf(bridge.axis) * side}), 1e-9);
        }
    }
}

TEST(SheetDrawing, MatchedMarksMeetWhenThePaperIsFolded) {
    for (const std::string_view form : {"cube", "cylinder"}) {
        const Level level = scenes::sheetLevel(form, 2);
        const CellGraph& graph = level.graph();
        const Drawing drawing = drawMaze(level, {.cellMm = 1});
        const auto folded = [&](Vec2 onPage) {
            const Vec2 point = onPage - shiftOntoPage(level, drawing);
            std::pair nearest{infinity, Vec3(0)};
            for (const CellId cell : graph.cells())
                for (const Border border : graph.borders(cell))
                    if (const Vec2 on = nearestPoint(graph.segment(border.edge, cell), point);
                        distance(on, point) < nearest.first)
                        nearest = {distance(on, point), inSpace(graph, cell, {on, 0})};
            return nearest.second;
        };
        const auto places = captionPlaces(drawing);
        EXPECT_TRUE(places.contains("1"));
        EXPECT_EQ(places.contains("G") && !places.contains("H"), form == "cube") << "a net has seven tabs";
        for (const auto& [text, pair] : places) {
            ASSERT_EQ(pair.size(), 2U) << text;
            EXPECT_LT(distance(folded(pair[0]), folded(pair[1])), 1e-6) << text;
        }
    }
}

TEST(SheetDrawing, EachLinkHasOneLetterAtTheSamePlaceOnTwoFloors) {
    const Level level = must(generateLevel({.width = 5, .height = 5, .seed = 3, .floors = 7}));
    const Drawing drawing = drawMaze(level, {.cellMm = 1});
    EXPECT_LT(drawing.sizeMm.x, 3 * drawing.sizeMm.y) << "so many floors go in rows";
    const auto places = captionPlaces(drawing);
    ASSERT_EQ(places.size(), 7 + level.maze.links().size());
    const int upper = sheetOf(level.graph(), level.maze.links().front().upper);
    const auto labelOf = [&](int floor) { return places.at(std::to_string(floor + 1)).at(0); };
    EXPECT_LT(distance(places.at("A").at(0) - labelOf(upper), places.at("A").at(1) - labelOf(upper - 1)),
              1e-9);
}

TEST(SheetDrawing, AFormatThatCannotHoldTheMazeNamesThoseThatCan) {
    for (const std::string_view form : scenes::sheetForms) {
        const Level level = scenes::sheetLevel(form, 0);
        for (const Format* flat : {&blocksFormat, &mazFormat, &wallsFormat, &movingAiFormat}) {
            const Result<Exported> refused = exportLevel(coreFormats(), *flat, level, {});
            ASSERT_FALSE(refused);
            EXPECT_THAT(refused.error().message,
                        testing::ContainsRegex("cannot hold a maze .*: roulis, graph, svg"));
        }
        EXPECT_TRUE(exportLevel(coreFormats(), svgFormat, level, {}));
    }
}

} // namespace
} // namespace roulis
