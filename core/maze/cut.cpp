#include "core/maze/cut.h"

#include "core/maze/disjoint_sets.h"
#include "core/maze/usable_doors.h"

#include <algorithm>

namespace roulis {
namespace {

bool isKept(const CellSet& kept, CellId cell) {
    return cell != outside && kept.contains(cell);
}

CellGraph cutGrid(const CellGraph& graph, const CellSet& kept) {
    SquareGrid grid{graph.grid()->width, graph.grid()->height};
    const std::size_t squares = static_cast<std::size_t>(grid.width) * grid.height;
    if (kept.count() < squares) {
        grid.present.resize(squares);
        for (const CellId cell : kept.members()) {
            const glm::ivec2 square(graph.anchor(cell));
            grid.present[static_cast<std::size_t>(square.y) * grid.width + square.x] = true;
        }
    }
    return CellGraph(std::move(grid));
}

/// For each cell, the way to the nearest kept one.
struct Shores {
    IdVector<CellId, CellId> towards; ///< A kept cell points at itself, and one with no way outside.
    IdVector<CellId, CellId> nearest;
    IdVector<CellId, std::uint32_t> steps;
};

Shores findShores(const CellGraph& graph, const EdgeSet& doors, const CellSet& kept) {
    Shores shores;
    shores.towards.assign(graph.cellCount(), outside);
    shores.nearest.assign(graph.cellCount(), outside);
    shores.steps.assign(graph.cellCount(), 0);
    std::vector<CellId> queue = kept.members();
    for (const CellId cell : queue)
        shores.towards[cell] = shores.nearest[cell] = cell;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const CellId cell = queue[next];
        for (const Border border : graph.borders(cell)) {
            if (!doors.contains(border.edge) || shores.towards[border.across] != outside)
                continue;
            shores.towards[border.across] = cell;
            shores.nearest[border.across] = shores.nearest[cell];
            shores.steps[border.across] = shores.steps[cell] + 1;
            queue.push_back(border.across);
        }
    }
    return shores;
}

} // namespace

CellSet allCells(const CellGraph& graph) {
    return CellSet::full(graph.cellCount());
}

CellGraph cutGraph(const CellGraph& graph, const CellSet& kept) {
    if (graph.grid())
        return cutGrid(graph, kept);
    constexpr VertexId unused{UINT32_MAX};
    IdVector<VertexId, VertexId> renumbered(graph.vertexCount(), unused);
    Polygons polygons;
    for (const CellId cell : kept.members()) {
        for (const Border border : graph.borders(cell)) {
            const VertexId corner = graph.corner(cell, border);
            if (renumbered[corner] == unused)
                renumbered[corner] = polygons.vertices.add(graph.vertex(corner));
            polygons.corners.push_back(renumbered[corner]);
        }
        polygons.closeCell();
    }
    return graph.hasRooms() ? CellGraph::ofRooms(std::move(polygons)) : CellGraph(std::move(polygons));
}

void trimSpikes(const CellGraph& graph, CellSet& kept) {
    // Trimming a spike can bare another. The passes are few, or a strip one cell wide would be eaten whole.
    for (int pass = 0; pass < 3; ++pass) {
        CellSet trimmed = kept;
        const auto holds = [&](Border border) { return isKept(kept, border.across); };
        for (const CellId cell : kept.members())
            if (std::ranges::count_if(graph.borders(cell), holds) < 2)
                trimmed.erase(cell);
        if (trimmed == kept || trimmed.count() < 4)
            return;
        kept = std::move(trimmed);
    }
}

void keepLargestPiece(const CellGraph& graph, CellSet& kept) {
    DisjointSets pieces(graph.cellCount());
    for (const EdgeId id : graph.edges())
        if (const Edge& edge = graph.edge(id); isKept(kept, edge.left) && isKept(kept, edge.right))
            pieces.join(index(edge.left), index(edge.right));
    const std::vector<CellId> cells = kept.members();
    const CellId largest =
        std::ranges::max(cells, {}, [&](CellId cell) { return pieces.sizeOf(index(cell)); });
    for (const CellId cell : cells)
        kept.set(cell, pieces.together(index(cell), index(largest)));
}

CellSet largestPart(const CellGraph& graph, const EdgeSet& doors) {
    DisjointSets parts = connectedParts(graph, doors);
    std::uint32_t largest = 0;
    for (const CellId cell : graph.cells())
        if (parts.sizeOf(index(cell)) > parts.sizeOf(largest))
            largest = index(cell);
    CellSet cells(graph.cellCount());
    for (const CellId cell : graph.cells())
        cells.set(cell, parts.together(index(cell), largest));
    return cells;
}

std::uint32_t bridgePieces(const CellGraph& graph, const EdgeSet& doors, CellSet& kept) {
    DisjointSets pieces(graph.cellCount());
    const auto attach = [&](CellId cell) {
        std::uint32_t joins = 0;
        kept.insert(cell);
        for (const Border border : graph.borders(cell))
            if (doors.contains(border.edge) && kept.contains(border.across))
                joins += pieces.join(index(cell), index(border.across)) ? 1 : 0;
        return joins;
    };
    auto pieceCount = static_cast<std::uint32_t>(kept.count());
    for (const CellId cell : kept.members())
        pieceCount -= attach(cell);
    if (pieceCount <= 1)
        return pieceCount;

    // The shortest bridge between two pieces crosses a door whose sides are nearest to different ones.
    const Shores shores = findShores(graph, doors, kept);
    const auto divides = [&](const Edge& edge) {
        return shores.nearest[edge.left] != outside &&
               !pieces.together(index(shores.nearest[edge.left]), index(shores.nearest[edge.right]));
    };
    std::vector<std::pair<std::uint32_t, EdgeId>> crossings;
    for (const EdgeId id : doors.members())
        if (const Edge& edge = graph.edge(id); divides(edge))
            crossings.emplace_back(shores.steps[edge.left] + shores.steps[edge.right], id);
    std::ranges::sort(crossings);
    for (const auto& [length, id] : crossings)
        if (const Edge& edge = graph.edge(id); divides(edge))
            for (const CellId side : {edge.left, edge.right})
                for (CellId cell = side; !kept.contains(cell); cell = shores.towards[cell])
                    attach(cell);
    return pieceCount;
}

} // namespace roulis
