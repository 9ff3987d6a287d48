#include "core/formats/maze_drawing.h"

#include "core/formats/markup.h"
#include "core/level/reach/way.h"
#include "core/maze/routes.h"
#include "core/shape/board_plan.h"
#include "core/shape/wall_lines.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace roulis {
namespace {

constexpr Ink startColour{0x1971C2};
constexpr Ink goalColour{0x2F9E44};
constexpr Ink itemColour{0x868E96};
constexpr Ink blockColour{0xCED4DA};
/// A line this thin, in the fill's colour, hides the seams that viewers leave between neighbouring fills.
constexpr double seamWidth = 0.02;

/// Pale throughout, so that the walls and the route stand out at any distance.
Ink heatColour(double share) {
    const std::array<Vec3, 4> stops{{{255, 249, 219}, {255, 201, 120}, {240, 140, 150}, {160, 130, 220}}};
    const double along = share * (stops.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(along), stops.size() - 2);
    const glm::uvec3 rgb = glm::round(glm::mix(stops[below], stops[below + 1], along - below));
    return Ink{rgb.r << 16 | rgb.g << 8 | rgb.b};
}

void addHeatMap(const Level& level, std::vector<Layer>& layers) {
    constexpr std::uint32_t shades = 48;
    const std::size_t first = layers.size();
    for (std::uint32_t shade = 0; shade <= shades; ++shade)
        layers.push_back({fmt::format("heat-{}", shade), heatColour(1.0 * shade / shades), seamWidth, true});
    const Distances distances = distancesFrom(level.maze, level.start);
    const std::uint32_t farthest = std::max(1U, distances[farthestCell(distances)]);
    for (const CellId cell : level.graph().cells())
        if (distances[cell] != unreachable)
            layers[first + distances[cell] * shades / farthest].rings.push_back(level.graph().polygon(cell));
}

/// As imported from a picture: its absent squares are solid, and are no way out.
bool isTileMap(const Level& level) {
    return level.graph().grid() && !level.recipe;
}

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

/// Of the cell's borders on the outline, the one that is widest and that faces most nearly outwards.
std::optional<EdgeId> borderGap(const Level& level, CellId cell, const EdgeSet& taken) {
    const CellGraph& graph = level.graph();
    std::optional<EdgeId> best;
    double bestScore = -infinity;
    for (const Border border : graph.borders(cell)) {
        if (border.across != outside || taken.contains(border.edge))
            continue;
        const Segment side = graph.segment(border.edge);
        if (isTileMap(level) && graph.bounds().grown(-0.25).overlaps({side.middle(), side.middle()}))
            continue;
        const double score = cross(side.middle() - graph.bounds().centre(), side.to - side.from);
        if (score > bestScore) {
            best = border.edge;
            bestScore = score;
        }
    }
    return best;
}

EdgeSet borderGaps(const Level& level) {
    EdgeSet gaps(level.graph().edgeCount());
    const auto open = [&](CellId cell) {
        if (const std::optional<EdgeId> gap = borderGap(level, cell, gaps))
            gaps.insert(*gap);
    };
    open(level.start);
    // A goal region gets one way out, where the solution ends if that is on the border.
    const std::vector<CellId> route = solution(level);
    const std::size_t entrances = gaps.count();
    if (!route.empty())
        open(route.back());
    for (std::size_t at = 0; at < level.goals.size() && gaps.count() == entrances; ++at)
        open(level.goals[at]);
    return gaps;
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

/// In board units.
std::vector<Layer> mazeLayers(const Level& level, const ExportOptions& options, double lineWidth) {
    const CellGraph& graph = level.graph();
    std::vector<Layer> layers;
    if (isTileMap(level))
        layers.push_back(blockLayer(graph));
    if (options.heatMap)
        addHeatMap(level, layers);

    Layer holes{"holes", itemColour, 0, true};
    Layer bumpers{"bumpers", itemColour, 0.05};
    for (const Item& item : level.items)
        if (canBeMade(item))
            (traitsOf(item).swallows ? holes : bumpers).circles.push_back({item.position, item.radius});
    layers.insert(layers.end(), {holes, bumpers});

    if (options.solution)
        if (std::vector<Vec2> line = findWay(level).line; line.size() > 1)
            layers.push_back({"solution", options.solutionColour, 0.16, false, {std::move(line)}});

    const EdgeSet gaps = options.closedBorder ? EdgeSet(graph.edgeCount()) : borderGaps(level);
    std::vector<Stretch> walls = Walls(level).all();
    std::erase_if(walls, [&](const Stretch& wall) { return gaps.contains(wall.edge); });
    layers.push_back({"walls", options.wallColour, lineWidth, false, wallStrokes(walls)});

    layers.push_back({"start", startColour, 0, true, {}, {}, {{startPoint(level), 0.24}}});
    layers.push_back({"goals", goalColour, 0, true});
    for (const CellId goal : level.goals)
        layers.back().rings.push_back(star(graph.anchor(goal), 0.34));
    std::erase_if(layers, [](const Layer& layer) { return layer.isEmpty(); });
    return layers;
}

void scaleLayer(Layer& layer, double scale, Vec2 shift) {
    layer.lineMm *= scale;
    for (auto* paths : {&layer.lines, &layer.rings})
        for (std::vector<Vec2>& path : *paths)
            for (Vec2& point : path)
                point = point * scale + shift;
    for (Circle& circle : layer.circles)
        circle = {circle.centre * scale + shift, circle.radius * scale};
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

Drawing drawMaze(const Level& level, const ExportOptions& options) {
    const double scale = millimetresPerUnit(level, options);
    const double lineMm = options.lineMm.value_or(level.parameters.wallThickness * scale);
    const Box& bounds = level.graph().bounds();
    const double insetMm = options.marginMm + lineMm / 2;

    Drawing drawing{bounds.size() * scale + 2 * insetMm, plainLine(level.parameters.title),
                    options.paperColour, mazeLayers(level, options, lineMm / scale)};
    for (Layer& layer : drawing.layers)
        scaleLayer(layer, scale, insetMm - bounds.min * scale);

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
    exported.dimensions =
        say("drawing.dimensions"_id, "The page is {}", describeMm(exported.drawing->sizeMm));
    if (options.solution && solution(level).empty())
        exported.warnings.push_back(
            say("drawing.no-solution"_id,
                "there is no solution to draw: no route leads from the start to a goal"));
    return exported;
}

} // namespace roulis
