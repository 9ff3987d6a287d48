#include "core/formats/heat_map.h"

#include "core/formats/sheets/weave_drawing.h"
#include "core/level/model/sketched_level.h"
#include "core/maze/routes.h"

#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <queue>
#include <tuple>

namespace roulis {
namespace {

/// Pale throughout, so that the walls and the route stand out at any distance.
Ink heatColour(double share) {
    const std::array<Vec3, 4> stops{{{255, 249, 219}, {255, 201, 120}, {240, 140, 150}, {160, 130, 220}}};
    const double along = share * (stops.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(along), stops.size() - 2);
    const glm::uvec3 rgb = glm::round(glm::mix(stops[below], stops[below + 1], along - below));
    return Ink{rgb.r << 16 | rgb.g << 8 | rgb.b};
}

/// In hundredths of a unit, by the middle of each door. Among pieces, a count of doors means nothing.
Distances pieceDistances(const Level& level) {
    const CellGraph& graph = level.graph();
    Distances distances(graph.cellCount(), unreachable);
    using Reached = std::tuple<double, CellId, double, double>;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
    open.emplace(0, level.start, startPoint(level).x, startPoint(level).y);
    while (!open.empty()) {
        const auto [far, cell, x, y] = open.top();
        open.pop();
        if (distances[cell] != unreachable)
            continue;
        distances[cell] = static_cast<std::uint32_t>(std::min(100 * far, 8e7));
        for (const Border border : graph.borders(cell)) {
            const Vec2 door = graph.segment(border.edge).middle();
            if (level.maze.isOpen(border.edge))
                open.emplace(far + distance(Vec2(x, y), door), border.across, door.x, door.y);
        }
        for (const FloorLink& link : level.maze.links())
            if (const Vec2 end = link.placeIn(link.beyond(cell)); link.leadsFrom(cell))
                open.emplace(far + distance(Vec2(x, y), link.placeIn(cell)), link.beyond(cell), end.x, end.y);
    }
    return distances;
}

Chain curvedRoom(const Sketch& sketch, const CellGraph& lattice, CellId cell) {
    Chain chain;
    for (const Border border : lattice.borders(cell)) {
        const Curve own = sketch.curveOf(border.edge);
        const Curve side = lattice.edge(border.edge).left == cell ? own : own.reversed();
        chain.push_back({side.from, side.bulge});
    }
    return chain;
}

} // namespace

std::vector<Layer> heatLayers(const Level& level) {
    constexpr std::uint32_t shades = 48;
    std::vector<Layer> layers;
    for (std::uint32_t shade = 0; shade <= shades; ++shade)
        layers.push_back({fmt::format("heat-{}", shade), heatColour(1.0 * shade / shades), seamWidth, true});

    const Sketch* sketch = level.sketch();
    const std::optional<Level> rooms =
        sketch && sketch->walls.empty() && sketch->outlines.empty() ? latticeLevel(level) : std::nullopt;
    const Level& shown = rooms ? *rooms : level;
    const Distances distances = shown.drawn ? pieceDistances(shown) : distancesFrom(shown.maze, shown.start);
    const std::uint32_t farthest = std::max(1U, distances[farthestCell(distances)]);
    for (const CellId cell : shown.graph().cells()) {
        if (distances[cell] == unreachable)
            continue;
        Layer& layer = layers[distances[cell] * shades / farthest];
        if (rooms)
            layer.shapes.push_back({{curvedRoom(*sketch, shown.graph(), cell)}});
        else if (shown.graph().form() == BoardForm::weave)
            std::ranges::move(passageFloor(shown.maze, cell), std::back_inserter(layer.rings));
        else
            layer.rings.push_back(shown.graph().polygon(cell));
    }
    return layers;
}

} // namespace roulis
