#include "app/editor/picker.h"

#include "app/editor/orbit_camera.h"

namespace roulis {
namespace {

std::optional<EdgeId> nearestInnerEdge(const CellGraph& graph, CellId cell, Vec2 point) {
    std::optional<EdgeId> nearest;
    if (cell == outside)
        return nearest;
    double least = infinity;
    for (const Border border : graph.borders(cell)) {
        const double away = distanceBetween(graph.segment(border.edge), point);
        if (border.across != outside && away < least) {
            least = away;
            nearest = border.edge;
        }
    }
    return nearest;
}

} // namespace

Pointer Picker::pick(const Document& document, const Ray& ray) {
    const Level& level = document.lattice();
    const CellGraph& graph = level.graph();
    const CellLocator& locator = document.locator();
    Pointer pointer{.at = pointAtHeight(ray, 0),
                    .overWalls = pointAtHeight(ray, level.parameters.wallHeight)};
    pointer.cell = locator.cellAt(pointer.at);
    pointer.onBoard =
        &level == &document.level() ? pointer.cell != outside : isOnBoard(document.level(), pointer.at);
    if (!document.hasLattice())
        return pointer;

    // Seen at a slant, a wall hides the floor behind it: follow the ray down from the walls' tops.
    constexpr int samples = 8;
    for (int sample = samples; sample >= 0; --sample) {
        const Vec2 point = pointAtHeight(ray, level.parameters.wallHeight * sample / samples);
        const std::optional<EdgeId> edge = nearestInnerEdge(graph, locator.cellAt(point), point);
        if (!edge)
            continue;
        const Segment line = graph.segment(*edge);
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
