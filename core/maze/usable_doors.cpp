#include "core/maze/usable_doors.h"

#include "core/maze/convex.h"
#include "core/maze/rooms.h"
#include "core/maze/whole_grid.h"

namespace roulis {
namespace {

EdgeSet innerEdges(WholeGrid grid, std::uint32_t edgeCount) {
    EdgeSet inner = EdgeSet::full(edgeCount);
    for (std::uint32_t x = 0; x < grid.width; ++x) {
        inner.erase(grid.southSide(x, 0));
        inner.erase(grid.northSide(x, grid.height - 1));
    }
    for (std::uint32_t y = 0; y < grid.height; ++y) {
        inner.erase(grid.westSide(0, y));
        inner.erase(grid.eastSide(grid.width - 1, y));
    }
    return inner;
}

} // namespace

EdgeSet passableDoors(const CellGraph& graph) {
    if (graph.hasRooms())
        return roomDoors(graph);
    if (const std::optional<WholeGrid> grid = wholeGrid(graph.grid()))
        return innerEdges(*grid, graph.edgeCount());
    EdgeSet doors(graph.edgeCount());
    for (const EdgeId edge : graph.edges())
        if (graph.canOpen(edge))
            doors.insert(edge);
    if (graph.grid())
        return doors;

    constexpr double radius = passageRadius - 1e-9; // A door of exactly twice the radius is wide enough.
    std::vector<Vec2> corners;
    for (const CellId cell : graph.cells()) {
        const std::span<const Border> borders = graph.borders(cell);
        corners.clear();
        for (const Border border : borders)
            corners.push_back(graph.vertex(graph.corner(cell, border)));
        for (std::size_t at = 0; at < borders.size(); ++at)
            if (doors.contains(borders[at].edge) && !discReachesSide(corners, graph.anchor(cell), at, radius))
                doors.erase(borders[at].edge);
    }
    return doors;
}

DisjointSets connectedParts(const CellGraph& graph, const EdgeSet& doors) {
    DisjointSets parts(graph.cellCount());
    for (const EdgeId id : graph.edges())
        if (doors.contains(id))
            parts.join(index(graph.edge(id).left), index(graph.edge(id).right));
    return parts;
}

UsableDoors usableDoors(const CellGraph& graph) {
    UsableDoors usable{passableDoors(graph)};
    if (wholeGrid(graph.grid()))
        return usable;
    DisjointSets parts = connectedParts(graph, usable.doors);
    DisjointSets pieces = parts;
    for (const EdgeId id : graph.edges()) {
        const Edge& edge = graph.edge(id);
        if (!graph.canOpen(id) || parts.together(index(edge.left), index(edge.right)))
            continue;
        usable.doors.insert(id);
        pieces.join(index(edge.left), index(edge.right));
        if (!usable.cramped)
            usable.cramped =
                parts.sizeOf(index(edge.left)) <= parts.sizeOf(index(edge.right)) ? edge.left : edge.right;
    }
    for (const CellId cell : graph.cells())
        if (!usable.stranded && !pieces.together(0, index(cell)) && graph.form() != BoardForm::floors)
            usable.stranded = cell;
    return usable;
}

} // namespace roulis
