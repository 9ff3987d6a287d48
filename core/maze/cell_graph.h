// The board before it has any doors: convex cells, one outside node, and the straight edges between them.
// Everything after the tiling works on this graph, and never asks which tiling made it.
#pragma once

#include "core/base/ids.h"
#include "core/math/segment.h"

#include <optional>
#include <span>
#include <vector>

namespace roulis {

enum class CellId : std::uint32_t {};
enum class EdgeId : std::uint32_t {};
enum class VertexId : std::uint32_t {};

/// The node beyond the board's outline and inside its holes. Files write it as -1.
constexpr CellId outside{UINT32_MAX};

constexpr std::uint32_t maxCells = 4'194'304;

using CellSet = IdSet<CellId>;
using EdgeSet = IdSet<EdgeId>;

/// Walking from `from` to `to`, `left` is the cell on the left. Only `right` can be outside.
struct Edge {
    VertexId from;
    VertexId to;
    CellId left;
    CellId right;

    bool onOutline() const { return right == outside; }
    bool operator==(const Edge&) const = default;
};

/// An edge as one of its cells sees it.
struct Border {
    EdgeId edge;
    CellId across;

    bool operator==(const Border&) const = default;
};

/// Cells as anticlockwise rings of shared vertices.
struct Polygons {
    IdVector<VertexId, Vec2> vertices;
    std::vector<VertexId> corners;
    std::vector<std::uint32_t> firstCorner{0}; ///< One for each cell, and one past the last.

    std::uint32_t cellCount() const { return static_cast<std::uint32_t>(firstCorner.size() - 1); }
    std::span<const VertexId> ring(CellId cell) const {
        return {corners.data() + firstCorner[index(cell)], corners.data() + firstCorner[index(cell) + 1]};
    }
    /// Makes a cell of the corners added since the last one.
    void closeCell() { firstCorner.push_back(static_cast<std::uint32_t>(corners.size())); }
};

/// Unit squares: (x, y) covers [x, x+1] by [y, y+1]. Cells count along the rows, skipping absent squares.
struct SquareGrid {
    int width = 0;
    int height = 0;
    std::vector<bool> present; ///< At y * width + x. Empty when every square is.

    bool has(int x, int y) const {
        return x >= 0 && y >= 0 && x < width && y < height &&
               (present.empty() || present[static_cast<std::size_t>(y) * width + x]);
    }
    bool operator==(const SquareGrid&) const = default;
};

/// Edges are numbered as they are first met when walking the cells in order, each anticlockwise from its
/// first corner, which for a square is the south-west one. Saved levels rely on that order.
class CellGraph {
public:
    /// The polygons must be convex, meet edge to edge and not overlap: see checkPolygons() for a user's own.
    explicit CellGraph(Polygons polygons);
    explicit CellGraph(SquareGrid grid);
    /// For cells that only fill the space between free walls. They may be slivers, so their anchors are just
    /// their centroids, and they are never taken for a grid.
    static CellGraph ofPieces(Polygons polygons);
    /// For the lattice of a sketch, which nothing collides with. Its cells need not be convex.
    static CellGraph ofRooms(Polygons polygons);
    bool hasRooms() const { return hasRooms_; }

    std::uint32_t cellCount() const { return static_cast<std::uint32_t>(anchors_.size()); }
    std::uint32_t edgeCount() const { return static_cast<std::uint32_t>(edges_.size()); }
    std::uint32_t vertexCount() const { return static_cast<std::uint32_t>(vertices_.size()); }
    IdRange<CellId> cells() const { return {cellCount()}; }
    IdRange<EdgeId> edges() const { return {edgeCount()}; }
    IdRange<VertexId> vertices() const { return {vertexCount()}; }

    Vec2 vertex(VertexId id) const { return vertices_[id]; }
    const Edge& edge(EdgeId id) const { return edges_[id]; }
    Segment segment(EdgeId id) const { return {vertices_[edges_[id].from], vertices_[edges_[id].to]}; }

    /// Anticlockwise.
    std::span<const Border> borders(CellId cell) const {
        return {borders_.data() + firstBorder_[index(cell)], borders_.data() + firstBorder_[index(cell) + 1]};
    }
    /// The corner at which this border of the cell starts.
    VertexId corner(CellId cell, Border border) const {
        const Edge& side = edges_[border.edge];
        return side.left == cell ? side.from : side.to;
    }
    std::vector<Vec2> polygon(CellId cell) const;
    bool contains(CellId cell, Vec2 point) const;

    /// A point well inside the cell: where a marble starts, and what routes are measured between.
    Vec2 anchor(CellId cell) const { return anchors_[cell]; }

    const Box& bounds() const { return bounds_; }

    /// Present when the cells are a square grid, for the formats and the fast paths that need one.
    const std::optional<SquareGrid>& grid() const { return grid_; }

    bool operator==(const CellGraph& other) const;

private:
    CellGraph(Polygons polygons, Vec2 (*anchorOf)(std::span<const Vec2>));

    IdVector<VertexId, Vec2> vertices_;
    IdVector<EdgeId, Edge> edges_;
    IdVector<CellId, Vec2> anchors_;
    std::vector<Border> borders_;
    std::vector<std::uint32_t> firstBorder_;
    Box bounds_;
    std::optional<SquareGrid> grid_;
    bool hasRooms_ = false;
};

} // namespace roulis
