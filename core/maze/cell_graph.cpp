#include "core/maze/cell_graph.h"

#include <algorithm>

namespace roulis {
namespace {

Polygons squaresOf(const SquareGrid& grid) {
    const std::size_t squares = static_cast<std::size_t>(grid.width) * grid.height;
    Polygons polygons;
    polygons.vertices.reserve(squares + grid.width + grid.height + 1);
    polygons.corners.reserve(4 * squares);
    polygons.firstCorner.reserve(squares + 1);

    const auto addVertexRow = [&](int y) {
        std::vector<VertexId> row(grid.width + 1);
        for (int x = 0; x <= grid.width; ++x)
            if (grid.has(x, y) || grid.has(x - 1, y) || grid.has(x, y - 1) || grid.has(x - 1, y - 1))
                row[x] = polygons.vertices.add({x, y});
        return row;
    };
    std::vector<VertexId> south = addVertexRow(0);
    for (int y = 0; y < grid.height; ++y) {
        std::vector<VertexId> north = addVertexRow(y + 1);
        for (int x = 0; x < grid.width; ++x) {
            if (!grid.has(x, y))
                continue;
            for (const VertexId corner : {south[x], south[x + 1], north[x + 1], north[x]})
                polygons.corners.push_back(corner);
            polygons.closeCell();
        }
        south = std::move(north);
    }
    return polygons;
}

Vec2 centroid(const Polygons& polygons, CellId cell) {
    const std::span<const VertexId> ring = polygons.ring(cell);
    const Vec2 origin = polygons.vertices[ring[0]];
    Vec2 moment{0};
    double weight = 0;
    for (std::size_t at = 2; at < ring.size(); ++at) {
        const Vec2 a = polygons.vertices[ring[at - 1]] - origin;
        const Vec2 b = polygons.vertices[ring[at]] - origin;
        moment += (a + b) * cross(a, b);
        weight += cross(a, b);
    }
    return origin + moment / (3 * weight);
}

} // namespace

CellGraph::CellGraph(Polygons polygons) {
    const std::uint32_t count = polygons.cellCount();
    anchors_.reserve(count);
    borders_.resize(polygons.corners.size());
    edges_.reserve(polygons.vertices.size() + count); // Euler's formula, for a board without holes.

    // Edges still waiting for their second cell, chained by the vertex at which that cell will meet them.
    constexpr std::uint32_t none = UINT32_MAX;
    IdVector<VertexId, std::uint32_t> firstWaiting(polygons.vertices.size(), none);
    std::vector<std::uint32_t> nextWaiting(borders_.size());

    std::uint32_t slot = 0;
    for (const CellId cell : IdRange<CellId>{count}) {
        anchors_.add(centroid(polygons, cell));
        const std::span<const VertexId> ring = polygons.ring(cell);
        for (std::size_t at = 0; at < ring.size(); ++at, ++slot) {
            const VertexId from = ring[at];
            const VertexId to = ring[at + 1 == ring.size() ? 0 : at + 1];
            bounds_.include(polygons.vertices[from]);

            std::uint32_t* twin = &firstWaiting[from];
            while (*twin != none && edges_[borders_[*twin].edge].from != to)
                twin = &nextWaiting[*twin];
            if (*twin == none) {
                borders_[slot] = {edges_.add({from, to, cell, outside}), outside};
                nextWaiting[slot] = std::exchange(firstWaiting[to], slot);
                continue;
            }
            Border& met = borders_[*twin];
            met.across = edges_[met.edge].right = cell;
            borders_[slot] = {met.edge, edges_[met.edge].left};
            *twin = nextWaiting[*twin];
        }
    }
    vertices_ = std::move(polygons.vertices);
    firstBorder_ = std::move(polygons.firstCorner);
}

CellGraph::CellGraph(SquareGrid grid) : CellGraph(squaresOf(grid)) {
    grid_ = std::move(grid);
}

std::vector<Vec2> CellGraph::polygon(CellId cell) const {
    std::vector<Vec2> points;
    points.reserve(borders(cell).size());
    for (const Border border : borders(cell))
        points.push_back(vertex(corner(cell, border)));
    return points;
}

bool CellGraph::contains(CellId cell, Vec2 point) const {
    return std::ranges::all_of(borders(cell), [&](Border border) {
        const Segment side = segment(border.edge);
        const double leftward = cross(side.to - side.from, point - side.from);
        return edge(border.edge).left == cell ? leftward >= 0 : leftward <= 0;
    });
}

bool CellGraph::operator==(const CellGraph& other) const {
    return grid_ == other.grid_ && vertices_ == other.vertices_ && edges_ == other.edges_ &&
           borders_ == other.borders_;
}

} // namespace roulis
