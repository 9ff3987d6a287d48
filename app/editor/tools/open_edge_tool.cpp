#include "app/editor/tools/open_edge_tool.h"

#include "core/level/model/walls.h"

namespace roulis {

std::optional<EdgeId> OpenEdgeTool::edgeNear(const Pointer& pointer) {
    if (!cells_ || &cells_->graph() != &level().graph())
        cells_.emplace(level().maze.sharedGraph());
    const Walls walls(level());
    double least = 0.55; // The frame is about this wide.
    std::optional<EdgeId> nearest;
    for (const CellId cell : cells_->cellsNear(Box{pointer.at, pointer.at}.grown(least))) {
        for (const Border border : walls.graph().borders(cell)) {
            const double away = distanceBetween(walls.graph().segment(border.edge), pointer.at);
            if (away < least && walls.nameOfBrink(border.edge)) {
                least = away;
                nearest = border.edge;
            }
        }
    }
    return nearest;
}

void OpenEdgeTool::press(const Pointer& pointer) {
    opening_.reset();
    Tool::press(pointer);
}

void OpenEdgeTool::drag(std::span<const Pointer> trail) {
    Level next = level();
    for (const Pointer& pointer : trail) {
        const std::optional<EdgeId> edge = edgeNear(pointer);
        if (!edge)
            continue;
        const Walls walls(next);
        opening_ = opening_.value_or(!walls.isBrink(*edge));
        if (walls.isBrink(*edge) != *opening_)
            next.openEdges = next.openEdges.with(*walls.nameOfBrink(*edge), *opening_);
    }
    if (next.openEdges == level().openEdges)
        return;
    next.openEdges = liveOpenEdges(next);
    if (next.openEdges.middles().size() > maxOpenEdges)
        emit document().refused(tr("A level has at most %L1 open edges.").arg(maxOpenEdges));
    else
        document().edit(*opening_ ? tr("open an edge") : tr("close an edge"), std::move(next), stroke());
}

void OpenEdgeTool::highlight(const Pointer& pointer, Overlay& overlay) {
    const std::optional<EdgeId> edge = edgeNear(pointer);
    if (!edge)
        return;
    const Walls walls(level());
    const Segment chord = walls.graph().segment(*edge);
    const FreeBoard* drawn = walls.drawn();
    const Curve curve =
        drawn != nullptr ? drawn->curves[drawn->curveOfEdge[*edge]].curve : Curve{chord.from, chord.to};
    std::vector<Vec2> points{curve.from};
    flatten(curve, 0.02, points);
    for (std::size_t at = 1; at < points.size(); ++at)
        overlay.edges.push_back(
            {{points[at - 1], points[at]}, walls.isBrink(*edge) ? toolColours::add : toolColours::remove});
}

} // namespace roulis
