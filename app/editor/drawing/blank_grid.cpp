#include "app/editor/drawing/blank_grid.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr Colour gridColour{70, 90, 120, 120};
constexpr Colour fineGridColour{70, 90, 120, 55};
constexpr double gridLineWidth = 0.02;
constexpr double mostGridLines = 200;
constexpr std::size_t mostGridEdges = 40'000;

/// The parts that are on the board of the line where this coordinate has this value.
void addGridLine(Overlay& overlay, const std::vector<std::vector<Vec2>>& rings, int axis, double value) {
    std::vector<Vec2> crossings;
    for (const std::vector<Vec2>& ring : rings) {
        for (std::size_t at = 0; at < ring.size(); ++at) {
            const Vec2 from = ring[at];
            const Vec2 to = ring[(at + 1) % ring.size()];
            if ((from[axis] > value) != (to[axis] > value))
                crossings.push_back(glm::mix(from, to, (value - from[axis]) / (to[axis] - from[axis])));
        }
    }
    std::ranges::sort(crossings, {}, [&](Vec2 point) { return point[1 - axis]; });
    const bool whole = std::abs(value - std::round(value)) < 1e-6;
    for (std::size_t at = 1; at < crossings.size(); at += 2)
        overlay.ribbons.push_back(
            {{crossings[at - 1], crossings[at]}, gridLineWidth, whole ? gridColour : fineGridColour});
}

Overlay squareGridOn(const Level& level, double step) {
    const Box box = level.graph().bounds();
    while (std::max(box.size().x, box.size().y) / step > mostGridLines)
        step *= 2;
    std::vector<std::vector<Vec2>> rings;
    for (const Chain& outline : level.sketch()->outlines)
        rings.push_back(flattened(outline, Closure::closed, 0.01));
    Overlay overlay;
    for (int axis = 0; axis < 2; ++axis)
        for (long line = std::lround(box.min[axis] / step); line <= std::lround(box.max[axis] / step); ++line)
            addGridLine(overlay, rings, axis, static_cast<double>(line) * step);
    return overlay;
}

} // namespace

std::shared_ptr<const Overlay> blankGrid(const Level& level, double step) {
    const Sketch* sketch = level.sketch();
    if (level.recipe && level.recipe->picture)
        return nullptr;
    if (sketch != nullptr && !sketch->lattice)
        return std::make_shared<Overlay>(squareGridOn(level, step));
    const Maze& lattice = sketch != nullptr ? *sketch->lattice : level.maze;
    const CellGraph& graph = lattice.graph();
    if (graph.edgeCount() > mostGridEdges || (sketch != nullptr && !sketch->outlines.empty()))
        return nullptr;
    // A perfect maze has a door for each cell but one. Half of its walls must be gone.
    std::size_t inner = 0;
    for (const EdgeId edge : graph.edges())
        inner += graph.edge(edge).onOutline() ? 0 : 1;
    if (2 * lattice.doors().count() < inner + graph.cellCount())
        return nullptr;
    Overlay overlay;
    for (const EdgeId edge : lattice.doors().members()) {
        const Segment chord = graph.segment(edge);
        std::vector<Vec2> points{chord.from};
        flatten(sketch != nullptr ? sketch->curveOf(edge) : Curve{chord.from, chord.to}, 0.01, points);
        overlay.ribbons.push_back({std::move(points), gridLineWidth, gridColour});
    }
    return std::make_shared<Overlay>(std::move(overlay));
}

} // namespace roulis
