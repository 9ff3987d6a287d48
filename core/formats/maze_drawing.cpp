#include "core/formats/maze_drawing.h"

#include "core/formats/border_gaps.h"
#include "core/formats/heat_map.h"
#include "core/formats/markup.h"
#include "core/formats/sheets/sheet_marks.h"
#include "core/formats/sheets/weave_drawing.h"
#include "core/level/items/mechanisms.h"
#include "core/level/model/mark_shapes.h"
#include "core/level/model/paint.h"
#include "core/level/reach/way.h"
#include "core/shape/board_plan.h"
#include "core/shape/wall_chains.h"
#include "core/shape/wall_lines.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numbers>

namespace roulis {
namespace {

constexpr Ink startColour{0x1971C2};
constexpr Ink goalColour{0x2F9E44};
constexpr Ink itemColour{0x868E96};
constexpr Ink blockColour{0xCED4DA};
constexpr Ink markColour{0x495057};
constexpr Ink slipperyColour{0xD0EBFF};
constexpr Ink draggingColour{0xF3E2B8};

/// A rectangle for each run of absent squares in a row.
Layer blockLayer(const CellGraph& graph) {
    Layer blocks{"blocks", blockColour, seamWidth, true};
    const glm::ivec2 least = graph.bounds().min;
    const glm::ivec2 most = graph.bounds().max;
    for (int y = least.y; y < most.y; ++y) {
        for (int x = least.x; x < most.x; ++x) {
            const int first = x;
            while (x < most.x && !graph.grid()->has(x, y))
                ++x;
            if (x > first)
                blocks.rings.push_back({{first, y}, {x, y}, {x, y + 1}, {first, y + 1}});
        }
    }
    return blocks;
}

Ring star(Vec2 centre, double radius) {
    Ring ring;
    for (int point = 0; point < 10; ++point) {
        const double angle = std::numbers::pi * (0.5 + point / 5.0);
        ring.push_back(centre +
                       Vec2(std::cos(angle), std::sin(angle)) * radius * (point % 2 == 0 ? 1 : 0.45));
    }
    return ring;
}

/// It keeps its true curves, unless it has to be cut at the board's edge.
std::vector<Chain> withinBoard(std::vector<Chain> outlines, const Level& level,
                               std::optional<CellLocator>& board) {
    if (!board)
        board.emplace(level.maze.sharedGraph());
    const PaintOnBoard paint = paintOnBoard(outlines, *board);
    if (!paint.spills)
        return outlines;
    outlines.clear();
    for (const std::vector<Vec2>& part : paint.parts)
        outlines.push_back(chainThrough(part));
    return outlines;
}

/// Those that are painted in a shape of their own.
Layer surfaceLayer(const Level& level) {
    Layer surfaces{"surfaces", draggingColour, 0, true};
    std::optional<CellLocator> board;
    for (const Item& item : level.items) {
        if (!traitsOf(item).coversCell || item.shape.empty())
            continue;
        Chain outline = item.shape;
        for (Knot& knot : outline)
            knot.at += item.position;
        if (std::vector<Chain> painted = withinBoard({std::move(outline)}, level, board); !painted.empty())
            surfaces.shapes.push_back(
                {std::move(painted), item.amount < 1 ? slipperyColour : draggingColour});
    }
    return surfaces;
}

void addMarks(const Level& level, std::vector<Layer>& layers) {
    Layer fills{"marks", markColour, 0, true};
    Layer lines{"mark-lines", markColour, thinnestMarkLine};
    for (FloorMark& mark : markShapes(level)) {
        if (mark.closure() == Closure::closed)
            fills.shapes.push_back({std::move(mark.chains)});
        else
            for (Chain& chain : mark.chains)
                lines.strokes.push_back({std::move(chain), mark.width - thinnestMarkLine});
    }
    layers.insert(layers.end(), {fills, lines});
}

Layer wallLayer(const Level& level, const ExportOptions& options, double lineWidth) {
    Layer layer{"walls", options.wallColour, lineWidth};
    if (level.drawn) {
        for (FreeWall& wall :
             wallChains(options.closedBorder ? Walls(level).curves() : curvesWithGaps(level)))
            layer.strokes.push_back({std::move(wall.chain), 2 * wall.extra});
        return layer;
    }
    const EdgeSet gaps = options.closedBorder ? EdgeSet(level.graph().edgeCount()) : borderGaps(level);
    if (level.graph().form() == BoardForm::weave) {
        EdgeSet open = gaps;
        for (const EdgeId brink : Walls(level).brinks())
            open.insert(brink);
        layer.strokes = passageSides(level.maze, open);
        return layer;
    }
    std::vector<Stretch> walls = Walls(level).all();
    std::erase_if(walls, [&](const Stretch& wall) { return gaps.contains(wall.edge); });
    layer.lines = wallStrokes(walls);
    return layer;
}

/// With the extra width of the level's walls.
Box boundsOnPaper(const Level& level, Box bounds) {
    if (level.drawn) {
        for (const WallCurve& wall : level.drawn->curves) {
            const Box own = wall.curve.bounds().grown(wall.extra);
            bounds.include(placeOnPaper(level.graph(), own.min));
            bounds.include(placeOnPaper(level.graph(), own.max));
        }
    }
    return bounds;
}

bool isPicture(const Level& level) {
    return level.recipe && level.recipe->picture;
}

/// A hidden picture shows only if its solution all but fills the passages.
double solutionWidth(const Level& level) {
    return isPicture(level) ? 0.66 : 0.16;
}

/// It breaks off where the way leaves a sheet, or goes under a bridge.
Layer solutionLayer(const Level& level, Ink colour) {
    Layer layer{"solution", colour, solutionWidth(level)};
    for (const LineRun& run : runsOf(findBareWay(level))) {
        for (std::vector<Vec2>& part :
             seenFromAbove(level.graph(), run.cell, run.points, 0.8 * layer.lineMm)) {
            if (!layer.lines.empty() && !part.empty() &&
                distance(layer.lines.back().back(), part.front()) < 1e-9)
                layer.lines.back().insert(layer.lines.back().end(), part.begin() + 1, part.end());
            else if (part.size() > 1)
                layer.lines.push_back(std::move(part));
        }
    }
    return layer;
}

/// Those under a bridge are dashed, as hidden things are in a plan.
void addItems(const Level& level, std::vector<Layer>& layers) {
    Layer holes{"holes", itemColour, 0, true};
    Layer bumpers{"bumpers", itemColour, 0.05};
    Layer hidden{"hidden-items", itemColour, 0.03};
    const std::optional<CellLocator> woven = level.graph().form() == BoardForm::weave
                                                 ? std::optional(CellLocator(level.maze.sharedGraph()))
                                                 : std::nullopt;
    for (const Item& item : level.items) {
        if (!canBeMade(item))
            continue;
        if (woven && !item.onBridge && isDeck(level.graph(), woven->topCellAt(item.position)))
            std::ranges::move(dashedCircle(item.position, item.radius), std::back_inserter(hidden.lines));
        else
            (traitsOf(item).swallows ? holes : bumpers).circles.push_back({item.position, item.radius});
    }
    layers.insert(layers.end(), {holes, bumpers, hidden});
}

/// A picture is so busy that each end needs a ring round it, on a band of clean paper.
void addEndRings(const Level& level, Ink paper, std::vector<Layer>& layers) {
    const Vec2 size = level.graph().bounds().size();
    const double radius = std::max(size.x, size.y) / 50;
    Layer start{"start-ring", startColour, radius / 4, false, {}, {}, {{startPoint(level), radius}}};
    Layer goals{"goal-rings", goalColour, radius / 4};
    for (const Vec2 goal : goalPoints(level))
        goals.circles.push_back({goal, radius});
    Layer bands{"ring-bands", paper, radius * 0.4, false, {}, {}, goals.circles};
    bands.circles.push_back(start.circles.front());
    layers.insert(layers.end(), {bands, start, goals});
}

/// In board units.
std::vector<Layer> mazeLayers(const Level& level, const ExportOptions& options, double lineWidth,
                              const SheetMarks& marks) {
    const CellGraph& graph = level.graph();
    std::vector<Layer> layers = marks.under;
    if (isTileMap(level))
        layers.push_back(blockLayer(graph));
    if (options.heatMap)
        std::ranges::move(heatLayers(level), std::back_inserter(layers));
    layers.push_back(surfaceLayer(level));
    addMarks(level, layers);
    addItems(level, layers);
    if (options.solution)
        layers.push_back(solutionLayer(level, options.solutionColour));
    layers.insert(layers.end(), marks.over.begin(), marks.over.end());

    layers.push_back(wallLayer(level, options, lineWidth));
    // Among a picture's heavy walls and wide passages, marks of the usual size would be lost.
    const double boldness = isPicture(level) && level.drawn ? 3.5 : 1;
    layers.push_back({"start", startColour, 0, true, {}, {}, {{startPoint(level), 0.24 * boldness}}});
    layers.push_back({"goals", goalColour, 0, true});
    for (const Vec2 goal : goalPoints(level))
        layers.back().rings.push_back(star(goal, 0.34 * boldness));
    if (isPicture(level) && level.drawn)
        addEndRings(level, options.paperColour, layers);
    std::erase_if(layers, [](const Layer& layer) { return layer.isEmpty(); });
    return layers;
}

template <class Place>
void scaleLayer(Layer& layer, double scale, Place place) {
    layer.lineMm *= scale;
    for (auto* paths : {&layer.lines, &layer.rings})
        for (std::vector<Vec2>& path : *paths)
            for (Vec2& point : path)
                point = place(point);
    for (Circle& circle : layer.circles)
        circle = {place(circle.centre), circle.radius * scale};
    const auto scaleChain = [&](Chain& chain) {
        for (Knot& knot : chain)
            knot.at = place(knot.at);
    };
    for (CurvedLine& stroke : layer.strokes) {
        scaleChain(stroke.chain);
        stroke.widerMm *= scale;
    }
    for (CurvedShape& shape : layer.shapes)
        std::ranges::for_each(shape.outlines, scaleChain);
}

/// A picture maze would be metres wide at the usual scale, so it is fitted to the width of A3.
double scaleOnPaper(const Level& level, const ExportOptions& options) {
    constexpr double pictureMm = 280;
    const Vec2 size = level.graph().bounds().size();
    const double scale = millimetresPerUnit(level, options);
    return isPicture(level) && !options.cellMm && !options.ballMm
               ? std::min(scale, pictureMm / std::max(size.x, size.y))
               : scale;
}

/// Generous, since the reader chooses the font.
double widthInEms(std::string_view text) {
    double width = 0;
    for (const unsigned char byte : text)
        width += byte >= 0xE0 ? 1.05 : (byte & 0xC0) == 0x80 ? 0 : 0.68;
    return width;
}

} // namespace

double millimetresPerUnit(const Level& level, const ExportOptions& options) {
    if (options.ballMm && !options.cellMm)
        return *options.ballMm / (2 * level.parameters.ballRadius);
    return options.cellMm.value_or(defaultCellMm);
}

Vec2 sizeOnPaper(const Level& level) {
    return markSheets(level.maze, {}).bounds.size();
}

Drawing drawMaze(const Level& level, const ExportOptions& options) {
    const double scale = scaleOnPaper(level, options);
    const double linesToAWall = level.graph().form() == BoardForm::weave ? 1.6 : 1;
    const double lineMm = options.lineMm.value_or(level.parameters.wallThickness * scale / linesToAWall);
    const SheetMarks marks = markSheets(level.maze, options.paperColour);
    const Box bounds = boundsOnPaper(level, marks.bounds);
    const double insetMm = options.marginMm + lineMm / 2;

    Drawing drawing{bounds.size() * scale + 2 * insetMm, plainLine(level.parameters.title),
                    options.paperColour, mazeLayers(level, options, lineMm / scale, marks)};
    const Vec2 shift = insetMm - bounds.min * scale;
    const auto place = [&](Vec2 point) { return placeOnPaper(level.graph(), point) * scale + shift; };
    for (Layer& layer : drawing.layers)
        scaleLayer(layer, scale, place);
    for (const Caption& caption : marks.captions)
        drawing.captions.push_back({caption.text, place(caption.at), caption.sizeMm * scale, caption.colour});

    if (!drawing.title.empty()) {
        const double widthMm = bounds.size().x * scale;
        const double sizeMm = widthMm / std::max(16.0, widthInEms(drawing.title));
        const Vec2 at{drawing.sizeMm.x / 2, drawing.sizeMm.y - options.marginMm + 0.7 * sizeMm};
        drawing.captions.push_back({drawing.title, at, sizeMm, options.wallColour});
        drawing.sizeMm.y += 1.7 * sizeMm;
    }
    return drawing;
}

Exported paperExport(const Level& level, const ExportOptions& options) {
    Exported exported{.drawing = std::make_shared<Drawing>(drawMaze(level, options))};
    exported.dimensions = describePage(level.graph().form(), describeMm(exported.drawing->sizeMm));
    if (options.solution && findBareWay(level).cells.empty())
        exported.warnings.push_back(
            say("drawing.no-solution"_id,
                "there is no solution to draw: no route leads from the start to a goal"));
    if (hasMechanisms(level.items))
        exported.warnings.push_back(
            say("drawing.mechanisms-left-out"_id,
                "mechanisms and pearls are not drawn, so the maze may solve otherwise on paper"));
    return exported;
}

} // namespace roulis
