#include "app/editor/tools/wall_tools.h"

namespace roulis {

void WallTool::press(const Pointer& pointer) {
    opening_.reset();
    if (!pointer.edge)
        return;
    opening_ = !lattice().maze.isOpen(*pointer.edge);
    editMaze(label(), [&](Level& next) { next.maze.setOpen(*pointer.edge, *opening_); });
}

void WallTool::drag(std::span<const Pointer> trail) {
    // Only near an edge's middle, or running along a wall would catch those that branch off it.
    constexpr double nearMiddle = 0.27;
    Maze maze = lattice().maze;
    for (const Pointer& pointer : trail) {
        if (!pointer.edge || pointer.offEdge > nearMiddle)
            continue;
        opening_ = opening_.value_or(!maze.isOpen(*pointer.edge));
        maze.setOpen(*pointer.edge, *opening_);
    }
    editMaze(label(), [&](Level& next) { next.maze = maze; });
}

void WallTool::highlight(const Pointer& pointer, Overlay& overlay) {
    if (!pointer.edge)
        return;
    const CellGraph& graph = lattice().graph();
    const Colour colour = lattice().maze.isOpen(*pointer.edge) ? toolColours::add : toolColours::remove;
    const Segment chord = graph.segment(*pointer.edge);
    if (const Segment copy = graph.segment(*pointer.edge, graph.edge(*pointer.edge).right);
        copy.middle() != chord.middle())
        overlay.edges.push_back({copy, colour});
    std::vector<Vec2> points{chord.from};
    flatten(level().drawn ? level().sketch()->curveOf(*pointer.edge) : Curve{chord.from, chord.to}, 0.02,
            points);
    for (std::size_t at = 1; at < points.size(); ++at)
        overlay.edges.push_back({{points[at - 1], points[at]}, colour});
}

QString WallTool::label() const {
    return opening_.value_or(false) ? tr("remove walls") : tr("build walls");
}

void CarveTool::drag(std::span<const Pointer> trail) {
    editMaze(trail.back().reversed ? tr("build walls") : tr("carve"), [&](Level& next) {
        for (const Pointer& pointer : trail) {
            const CellId cell = cellFollowing(next.graph(), last_, pointer.cell);
            for (const Border step : stepsBetween(next.graph(), std::exchange(last_, cell), cell))
                next.maze.setOpen(step.edge, !pointer.reversed);
        }
    });
}

void CarveTool::highlight(const Pointer& pointer, Overlay& overlay) {
    highlightCell(lattice().graph(), pointer.cell,
                  pointer.reversed ? toolColours::remove : toolColours::point, overlay);
}

} // namespace roulis
