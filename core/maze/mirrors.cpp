#include "core/maze/mirrors.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr double mirrorTolerance = 1e-6;

std::vector<CellId> cellsWithin(const CellGraph& graph, Vec2 centre, double radius) {
    std::vector<CellId> cells;
    for (const CellId cell : graph.cells())
        if (lengthSquared(graph.anchor(cell) - centre) <= radius * radius)
            cells.push_back(cell);
    return cells;
}

/// A mirror goes through a cell's anchor, or else along sides, and so through corners.
std::vector<Vec2> anchorsAndCorners(const CellGraph& graph, std::span<const CellId> cells) {
    std::vector<Vec2> points;
    for (const CellId cell : cells) {
        points.push_back(graph.anchor(cell));
        std::ranges::copy(graph.polygon(cell), std::back_inserter(points));
    }
    return points;
}

} // namespace

std::vector<Mirror> findMirrors(const CellGraph& graph) {
    const Vec2 middle = graph.bounds().centre();
    const double cellSide = std::sqrt(graph.bounds().size().x * graph.bounds().size().y / graph.cellCount());
    const double mostShift = 1.5 * cellSide;
    const std::vector<CellId> tested = cellsWithin(graph, middle, 2 * cellSide);
    const std::vector<CellId> images = cellsWithin(graph, middle, 2 * cellSide + 2 * mostShift);
    const auto holds = [&](const Mirror& mirror) {
        return std::ranges::all_of(tested, [&](CellId cell) {
            const Vec2 reflected = mirror.reflect(graph.anchor(cell));
            return std::ranges::any_of(images, [&](CellId image) {
                return distance(graph.anchor(image), reflected) < mirrorTolerance;
            });
        });
    };

    const std::vector<Vec2> points = anchorsAndCorners(graph, tested);
    std::vector<Mirror> mirrors;
    for (const int axis : {0, 1}) {
        std::optional<Mirror> nearest;
        double leastShift = mostShift;
        for (const Vec2 point : points) {
            const double shift = std::abs(point[axis] - middle[axis]);
            if (const Mirror mirror{axis, point[axis]};
                shift < leastShift - mirrorTolerance && holds(mirror)) {
                nearest = mirror;
                leastShift = shift;
            }
        }
        if (nearest)
            mirrors.push_back(*nearest);
    }
    return mirrors;
}

} // namespace roulis
