// The board before it has any doors: convex cells, one outside node, and the straight edges between them.
// Everything after the tiling works on this graph, and never asks which tiling made it.
#pragma once

#include "core/base/ids.h"
#include "core/math/plan_move.h"
#include "core/math/segment.h"

#include <array>
#include <memory>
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

enum class BoardForm { flat, weave, floors, cube, cylinder };

/// A passage that arches over a cell, between two opposite sides of it. It rises through a whole cell at each
/// end, so it is three cells long.
struct WeaveBridge {
    CellId under;
    std::uint32_t side; ///< The first of the two, among that cell's borders.
    // These follow from those.
    CellId deck = outside; ///< A cell of its own, which lies over `under` in the plan.
    std::array<CellId, 2> ramps{outside, outside};
    Vec2 centre{0};
    Vec2 axis{0};                  ///< Of unit length, towards the first ramp.
    std::array<double, 2> reach{}; ///< From the centre to the foot of each ramp.

    bool operator==(const WeaveBridge&) const = default;
};

class CellGraph;
struct WholeGrid;

/// How a board that is not flat is made of flat sheets. They lie side by side in one plan, so a point of the
/// plan names a place, except that the deck of a bridge lies over another cell. sheets.h puts them in space.
struct Sheets {
    BoardForm form = BoardForm::flat;
    /// The flat board that it is made from: one floor, one face, the ground of a weave or an unrolled drum.
    std::shared_ptr<const CellGraph> base = {};
    int floors = 1;
    /// In the plan: from one floor to the one above it, along a cube's edge, or round a cylinder.
    double pitch = 0;
    std::vector<WeaveBridge> bridges = {};
    /// On a weave: for each cell, the bridge that it is part of or lies under, if the number is that of one.
    IdVector<CellId, std::uint32_t> bridgeOf = {};
};

/// Sides that are joined otherwise than by sharing their corners. A side is the place in Polygons::corners
/// of the corner at which it starts. One that is paired with itself is joined to nothing.
using GluedSides = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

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
    /// sheet_boards.h and weave.h make each form. Glued sides are equal, and a whole number of quarter turns
    /// apart.
    static CellGraph ofSheets(Polygons polygons, const GluedSides& glued, Sheets sheets);

    const Sheets& sheets() const { return sheets_; }
    BoardForm form() const { return sheets_.form; }
    bool isFlat() const { return form() == BoardForm::flat; }
    /// The same cells, as the pieces that these floors have been cut into.
    void setFloors(const Sheets& floors) { sheets_ = floors; }

    std::uint32_t cellCount() const { return cellCount_; }
    std::uint32_t edgeCount() const { return static_cast<std::uint32_t>(edges_.size()); }
    std::uint32_t vertexCount() const { return vertexCount_; }
    IdRange<CellId> cells() const { return {cellCount()}; }
    IdRange<EdgeId> edges() const { return {edgeCount()}; }
    IdRange<VertexId> vertices() const { return {vertexCount()}; }

    Vec2 vertex(VertexId id) const { return columns_ == 0 ? vertices_[id] : inRows(index(id), columns_ + 1); }
    const Edge& edge(EdgeId id) const { return edges_[id]; }
    Segment segment(EdgeId id) const { return {vertex(edges_[id].from), vertex(edges_[id].to)}; }

    /// A seam is an edge whose two cells each have their own copy of it, perhaps far apart in the plan.
    bool hasSeams() const { return !seams_.empty(); }
    bool isSeam(EdgeId id) const { return hasSeams() && findSeam(id) != nullptr; }
    /// The edge where one of its cells has it, in the same direction. segment(id) is the left cell's.
    Segment segment(EdgeId id, CellId cell) const {
        const Seam* seam = hasSeams() && edges_[id].left != cell ? findSeam(id) : nullptr;
        return seam != nullptr ? Segment{vertices_[seam->from], vertices_[seam->to]} : segment(id);
    }
    /// What carries a point that leaves the cell by this edge to where it is for the cell beyond.
    PlanMove carry(CellId cell, EdgeId id) const {
        const Seam* seam = hasSeams() ? findSeam(id) : nullptr;
        return seam == nullptr ? PlanMove{} : edges_[id].left == cell ? seam->move : seam->move.inverse();
    }
    /// False on the outline, and beside the ramp of a bridge, where the floor has a step.
    bool canOpen(EdgeId id) const {
        return !edges_[id].onOutline() && (form() != BoardForm::weave || !isBesideRamp(id));
    }

    /// Anticlockwise.
    std::span<const Border> borders(CellId cell) const {
        if (columns_ != 0)
            return {borders_.data() + std::size_t{4} * index(cell), 4};
        return {borders_.data() + firstBorder_[index(cell)], borders_.data() + firstBorder_[index(cell) + 1]};
    }
    /// The corner at which this border of the cell starts.
    VertexId corner(CellId cell, Border border) const {
        const Edge& side = edges_[border.edge];
        if (side.left == cell)
            return side.from;
        const Seam* seam = hasSeams() ? findSeam(border.edge) : nullptr;
        return seam != nullptr ? seam->to : side.to;
    }
    std::vector<Vec2> polygon(CellId cell) const;
    bool contains(CellId cell, Vec2 point) const;

    /// A point well inside the cell: where a marble starts, and what routes are measured between.
    Vec2 anchor(CellId cell) const {
        return columns_ == 0 ? anchors_[cell] : inRows(index(cell), columns_) + 0.5;
    }

    const Box& bounds() const { return bounds_; }

    /// Present when the cells are a square grid, for the formats and the fast paths that need one.
    const std::optional<SquareGrid>& grid() const { return grid_; }

    bool operator==(const CellGraph& other) const;

private:
    struct Seam {
        EdgeId edge;
        VertexId from; ///< These are the right cell's.
        VertexId to;
        PlanMove move; ///< From the left cell's copy to that one.
    };

    CellGraph(Polygons polygons, Vec2 (*anchorOf)(std::span<const Vec2>), const GluedSides& glued = {});
    void layWholeGrid(WholeGrid grid);
    static Vec2 inRows(std::uint32_t number, std::uint32_t rowLength) {
        const std::uint32_t row = number / rowLength;
        return {number - row * rowLength, row};
    }
    void glue(std::uint32_t slot, std::uint32_t partner, const Edge& side);
    const Seam* findSeam(EdgeId id) const;
    bool isBesideRamp(EdgeId id) const;

    std::uint32_t cellCount_ = 0;
    std::uint32_t vertexCount_ = 0;
    /// The width of a graph that was made from a whole grid, and otherwise 0. Such a graph works out its
    /// vertices, its anchors and where each cell's borders start, and leaves those three tables empty.
    std::uint32_t columns_ = 0;
    IdVector<VertexId, Vec2> vertices_;
    IdVector<EdgeId, Edge> edges_;
    IdVector<CellId, Vec2> anchors_;
    std::vector<Border> borders_;
    std::vector<std::uint32_t> firstBorder_;
    Box bounds_;
    std::optional<SquareGrid> grid_;
    bool hasRooms_ = false;
    Sheets sheets_;
    std::vector<Seam> seams_; ///< In the order of their edges.
};

} // namespace roulis
