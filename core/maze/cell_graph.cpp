#include "core/maze/cell_graph.h"

#include "core/maze/convex.h"
#include "core/maze/rooms.h"
#include "core/maze/whole_grid.h"

#include <algorithm>
#include <array>
#include <utility>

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

/// The grid that the cells form, if they are its squares, in its order, each from its south-west corner.
std::optional<SquareGrid> recogniseGrid(const CellGraph& graph) {
    const Box& bounds = graph.bounds();
    if (bounds.min.x < 0 || bounds.min.y < 0 || bounds.max.x * bounds.max.y > maxCells)
        return std::nullopt;
    SquareGrid grid{static_cast<int>(bounds.max.x), static_cast<int>(bounds.max.y)};
    constexpr std::array<Vec2, 4> offsets{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    for (const CellId cell : graph.cells()) {
        const Vec2 origin = glm::floor(graph.anchor(cell));
        const auto cornerOffset = [&](Border border) {
            return graph.vertex(graph.corner(cell, border)) - origin;
        };
        const auto square = static_cast<std::size_t>(origin.y * grid.width + origin.x);
        if (!std::ranges::equal(graph.borders(cell), offsets, {}, cornerOffset) ||
            square < grid.present.size())
            return std::nullopt;
        grid.present.resize(square);
        grid.present.push_back(true);
    }
    const std::size_t squares = static_cast<std::size_t>(grid.width) * grid.height;
    grid.present.resize(graph.cellCount() == squares ? 0 : squares);
    return grid;
}

} // namespace

CellGraph::CellGraph(Polygons polygons, Vec2 (*anchorOf)(std::span<const Vec2>), const GluedSides& glued)
    : cellCount_(polygons.cellCount()), vertexCount_(static_cast<std::uint32_t>(polygons.vertices.size())) {
    polygons.vertices.shrink_to_fit();
    polygons.firstCorner.shrink_to_fit();
    anchors_.reserve(cellCount_);
    borders_.resize(polygons.corners.size());
    edges_.reserve(vertexCount_ + cellCount_); // Euler's formula, for a board without holes.

    // Edges still waiting for their second cell, chained by the vertex at which that cell will meet them.
    constexpr std::uint32_t none = UINT32_MAX;
    IdVector<VertexId, std::uint32_t> firstWaiting(polygons.vertices.size(), none);
    std::vector<std::uint32_t> nextWaiting(borders_.size());

    std::vector<std::uint32_t> partners(glued.empty() ? 0 : borders_.size(), none);
    for (const auto& [one, other] : glued) {
        partners[one] = other;
        partners[other] = one;
    }
    vertices_ = std::move(polygons.vertices);

    std::uint32_t slot = 0;
    std::vector<Vec2> corners;
    for (const CellId cell : cells()) {
        const std::span<const VertexId> ring = polygons.ring(cell);
        corners.resize(ring.size());
        std::ranges::transform(ring, corners.begin(), [&](VertexId id) { return vertices_[id]; });
        anchors_.add(anchorOf(corners));
        for (std::size_t at = 0; at < ring.size(); ++at, ++slot) {
            const VertexId from = ring[at];
            const VertexId to = ring[at + 1 == ring.size() ? 0 : at + 1];
            bounds_.include(vertices_[from]);
            if (!partners.empty() && partners[slot] != none) {
                glue(slot, partners[slot], {from, to, cell, outside});
                continue;
            }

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
    firstBorder_ = std::move(polygons.firstCorner);
    std::ranges::sort(seams_, {}, &Seam::edge);
}

void CellGraph::glue(std::uint32_t slot, std::uint32_t partner, const Edge& side) {
    if (partner >= slot) {
        borders_[slot] = {edges_.add(side), outside};
        return;
    }
    Border& met = borders_[partner];
    Edge& edge = edges_[met.edge];
    met.across = edge.right = side.left;
    borders_[slot] = {met.edge, edge.left};
    if (edge.from == side.to && edge.to == side.from)
        return;
    const Vec2 along = vertices_[edge.to] - vertices_[edge.from];
    const Vec2 beyond = vertices_[side.from] - vertices_[side.to];
    PlanMove move;
    while (move.quarterTurns < 3 && dot(move.turn(along), beyond) < 0.9 * lengthSquared(along))
        ++move.quarterTurns;
    move.shift = vertices_[side.to] - move.turn(vertices_[edge.from]);
    seams_.push_back({met.edge, side.to, side.from, move});
}

const CellGraph::Seam* CellGraph::findSeam(EdgeId id) const {
    const auto found = std::ranges::lower_bound(seams_, id, {}, &Seam::edge);
    return found != seams_.end() && found->edge == id ? &*found : nullptr;
}

bool CellGraph::isBesideRamp(EdgeId id) const {
    const auto isBeside = [&](CellId cell) {
        const std::uint32_t number = sheets_.bridgeOf[cell];
        if (number >= sheets_.bridges.size() || std::ranges::count(sheets_.bridges[number].ramps, cell) == 0)
            return false;
        const std::span<const Border> sides = borders(cell);
        const auto at = static_cast<std::size_t>(std::ranges::find(sides, id, &Border::edge) - sides.begin());
        const CellId deck = sheets_.bridges[number].deck;
        return sides[at].across != deck && sides[(at + sides.size() / 2) % sides.size()].across != deck;
    };
    return isBeside(edges_[id].left) || isBeside(edges_[id].right);
}

CellGraph CellGraph::ofSheets(Polygons polygons, const GluedSides& glued, Sheets sheets) {
    const bool rooms = sheets.base->hasRooms();
    CellGraph graph(std::move(polygons), rooms ? findRoomAnchor : findAnchor, glued);
    graph.hasRooms_ = rooms;
    graph.sheets_ = std::move(sheets);
    return graph;
}

CellGraph::CellGraph(Polygons polygons) : CellGraph(std::move(polygons), findAnchor) {
    grid_ = recogniseGrid(*this);
}

CellGraph CellGraph::ofPieces(Polygons polygons) {
    return {std::move(polygons), centroid};
}

CellGraph CellGraph::ofRooms(Polygons polygons) {
    CellGraph graph(std::move(polygons), findRoomAnchor);
    graph.hasRooms_ = true;
    return graph;
}

CellGraph::CellGraph(SquareGrid grid) {
    if (const std::optional<WholeGrid> whole = wholeGrid(grid))
        layWholeGrid(*whole);
    else
        *this = CellGraph(squaresOf(grid), findAnchor);
    grid_ = std::move(grid);
}

void CellGraph::layWholeGrid(const WholeGrid grid) {
    columns_ = grid.width;
    cellCount_ = grid.width * grid.height;
    vertexCount_ = (grid.width + 1) * (grid.height + 1);
    bounds_ = {Vec2(0), Vec2(grid.width, grid.height)};
    edges_.reserve(cellCount_ + vertexCount_ - 1);
    borders_.reserve(std::size_t{4} * cellCount_);
    for (std::uint32_t y = 0; y < grid.height; ++y) {
        // A row at a time, so that memory is cleared and filled while it is in the cache.
        edges_.resize((y + 1) * (2 * grid.width + 1) + grid.width);
        borders_.resize(std::size_t{4} * (y + 1) * grid.width);
        for (std::uint32_t x = 0; x < grid.width; ++x) {
            const CellId cell = grid.cell(x, y);
            const Border south{grid.southSide(x, y), y > 0 ? grid.cell(x, y - 1) : outside};
            const Border east{grid.eastSide(x, y), x + 1 < grid.width ? grid.cell(x + 1, y) : outside};
            const Border north{grid.northSide(x, y), y + 1 < grid.height ? grid.cell(x, y + 1) : outside};
            const Border west{grid.westSide(x, y), x > 0 ? grid.cell(x - 1, y) : outside};
            Border* const own = &borders_[std::size_t{4} * index(cell)];
            own[0] = south;
            own[1] = east;
            own[2] = north;
            own[3] = west;

            const std::uint32_t below = y * (grid.width + 1) + x;
            const std::uint32_t above = below + grid.width + 1;
            edges_[east.edge] = {VertexId{below + 1}, VertexId{above + 1}, cell, east.across};
            edges_[north.edge] = {VertexId{above + 1}, VertexId{above}, cell, north.across};
            if (y == 0)
                edges_[south.edge] = {VertexId{below}, VertexId{below + 1}, cell, outside};
            if (x == 0)
                edges_[west.edge] = {VertexId{above}, VertexId{below}, cell, outside};
        }
    }
}

std::vector<Vec2> CellGraph::polygon(CellId cell) const {
    std::vector<Vec2> points;
    points.reserve(borders(cell).size());
    for (const Border border : borders(cell))
        points.push_back(vertex(corner(cell, border)));
    return points;
}

bool CellGraph::contains(CellId cell, Vec2 point) const {
    if (hasRooms_)
        return depthInRoom(polygon(cell), point) >= 0;
    return std::ranges::all_of(borders(cell), [&](Border border) {
        const Segment side = segment(border.edge, cell);
        const double leftward = cross(side.to - side.from, point - side.from);
        return edge(border.edge).left == cell ? leftward >= 0 : leftward <= 0;
    });
}

bool CellGraph::operator==(const CellGraph& other) const {
    if (form() != other.form())
        return false;
    if (!isFlat())
        return anchors_ == other.anchors_ && borders_ == other.borders_ &&
               sheets_.bridges == other.sheets_.bridges && *sheets_.base == *other.sheets_.base;
    if (grid_ || other.grid_)
        return grid_ == other.grid_; // How a grid's vertices are numbered is not saved.
    return vertices_ == other.vertices_ && edges_ == other.edges_ && borders_ == other.borders_;
}

} // namespace roulis
