#include "app/editor/picker.h"

#include "core/maze/sheets.h"

namespace roulis {
namespace {

std::optional<EdgeId> nearestInnerEdge(const CellGraph& graph, CellId cell, Vec2 point) {
    std::optional<EdgeId> nearest;
    if (cell == outside)
        return nearest;
    double least = infinity;
    for (const Border border : graph.borders(cell)) {
        const double away = distanceBetween(graph.segment(border.edge, cell), point);
        if (graph.canOpen(border.edge) && away < least) {
            least = away;
            nearest = border.edge;
        }
    }
    return nearest;
}

/// The height at which the ray comes down on a ramp or a deck. One that goes in under a deck does not.
std::optional<double> heightOnBridge(const CellLocator& locator, const Ray& ray) {
    constexpr int steps = 40;
    constexpr double thickness = 0.15;
    for (int step = steps; step >= 0 && locator.graph().form() == BoardForm::weave; --step) {
        const double height = archHeight * step / steps;
        const Vec2 point = pointAtHeight(ray, height);
        const double arch = archHeightAt(locator.graph(), locator.topCellAt(point), point);
        if (arch > 0 && height <= arch && arch - height < thickness)
            return arch;
    }
    return std::nullopt;
}

} // namespace

Pointer Picker::pick(const Document& document, const BoardSpace& space, Ray ray) {
    const Level& level = document.lattice();
    const CellGraph& graph = level.graph();
    const CellLocator& locator = document.locator();
    const std::optional<double> onBridge =
        document.inHand().underBridges ? std::nullopt : heightOnBridge(locator, ray);
    ray.origin.z -= onBridge.value_or(0);
    const auto cellAt = [&](Vec2 point) {
        return !space.shows(point) ? outside : onBridge ? locator.topCellAt(point) : locator.cellAt(point);
    };
    Pointer pointer{.at = space.pointAlong(locator, ray, 0),
                    .overWalls = space.pointAlong(locator, ray, level.parameters.wallHeight)};
    pointer.cell = cellAt(pointer.at);
    pointer.onBoard = &level == &document.level()
                          ? pointer.cell != outside
                          : space.shows(pointer.at) && isOnBoard(document.level(), pointer.at);
    if (!document.hasLattice())
        return pointer;

    // Seen at a slant, a wall hides the floor behind it: follow the ray down from the walls' tops.
    constexpr int samples = 8;
    for (int sample = samples; sample >= 0; --sample) {
        const Vec2 point = space.pointAlong(locator, ray, level.parameters.wallHeight * sample / samples);
        const CellId cell = cellAt(point);
        const std::optional<EdgeId> edge = nearestInnerEdge(graph, cell, point);
        if (!edge)
            continue;
        const Segment line = graph.segment(*edge, cell);
        if (sample == 0 || (!level.maze.isOpen(*edge) &&
                            distanceBetween(line, point) < level.parameters.wallThickness / 2 + 0.02)) {
            pointer.edge = edge;
            pointer.offEdge = distance(line.middle(), point) / line.length();
            break;
        }
    }
    return pointer;
}

bool Picker::isOnBoard(const Level& level, Vec2 point) {
    if (!pieces_ || &pieces_->graph() != &level.graph())
        pieces_.emplace(level.maze.sharedGraph());
    return pieces_->cellAt(point) != outside;
}

} // namespace roulis
