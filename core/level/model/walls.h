// The one description of a board's walls. Collision, flight, the checks, the meshes and the exports read it.
#pragma once

#include "core/level/model/free_board.h"
#include "core/level/model/open_edges.h"
#include "core/maze/sheets.h"

namespace roulis {

struct Level;

/// A place where stretches end. Those that meet share one, so joining them never compares positions.
enum class JointId : std::uint32_t {};

/// A piece of wall: all that lies within half the walls' thickness of its centre line, so its ends are round.
struct Stretch {
    Segment line;
    JointId from;
    JointId to;
    EdgeId edge; ///< Which it stands on.
    CellId cell; ///< The cell that lists it, which is on its left. On a seam, each cell lists its own copy.
    bool onOutline;   ///< The frame is on its right.
    double extra = 0; ///< How much thicker than the level's other walls it is, on each side.
};

/// Stretches are worked out when they are asked for, so making a Walls costs nothing on any board. Their
/// order and direction decide the bits of a run and the bytes of an export, and must not change.
/// On a drawn board they are short straight pieces that follow the walls' true curves.
class Walls {
public:
    /// Like a span, it refers to its source, which must outlive it.
    explicit Walls(const Level& level);
    explicit Walls(const Maze& maze) : maze_(&maze) {}

    /// The walls as they are now, whatever becomes of the source. It costs a bit an edge.
    Walls kept() const;

    /// The cells that the walls stand between.
    const CellGraph& graph() const { return maze_->graph(); }
    const std::shared_ptr<const CellGraph>& sharedGraph() const { return maze_->sharedGraph(); }
    const Maze& maze() const { return *maze_; }
    bool standsOn(EdgeId edge) const { return !maze_->isOpen(edge) && !isBrink(edge); }

    /// A brink is an open edge: one with neither a wall on it nor a cell beyond it.
    bool isBrink(EdgeId edge) const { return !openEdges_.empty() && isNamedOpen(edge); }
    bool isBrink(const WallCurve& wall) const {
        return wall.onOutline && openEdges_.has(wall.curve.middle());
    }
    const OpenEdges& openEdges() const { return openEdges_; }
    /// The point that names the edge, if it could be a brink. On a drawn board, all the edges of a curve
    /// share one.
    std::optional<Vec2> nameOfBrink(EdgeId edge) const;
    std::vector<EdgeId> brinks() const;
    /// As near(), for brinks.
    std::vector<Segment> brinksNear(CellId cell, double reach) const;

    std::vector<Stretch> all() const;

    /// Each stretch belongs to one cell, so cells that share out the board share out its walls.
    template <class Visit>
    void forEachOf(CellId cell, Visit visit) const {
        for (const Border border : graph().borders(cell))
            if (standsOn(border.edge) && graph().edge(border.edge).left == cell)
                visit(stretchOn(border.edge));
            else if (graph().hasSeams() && standsOn(border.edge) && graph().isSeam(border.edge))
                visit(copyBeyondSeam(border));
    }
    std::vector<Stretch> of(std::span<const CellId> cells) const;

    /// Those whose centre line a disc of radius `reach` can touch first, while its centre is in the cell.
    /// One that is beyond a seam is where the disc meets it.
    std::vector<Stretch> near(CellId cell, double reach) const;

    /// The walls as lines and true arcs. On a plain lattice there is one for each stretch.
    std::vector<WallCurve> curves() const;
    /// Those that a disc of radius `reach` may touch, extra width included, while its centre is in the cell.
    std::vector<WallCurve> curvesNear(CellId cell, double reach) const;
    /// Null on a plain lattice.
    const FreeBoard* drawn() const { return drawn_.get(); }

    /// From a point in the cell to the nearest centre line, less its extra width, or `limit` if that is less.
    double clearanceAt(CellId cell, Vec2 point, double limit) const;

    /// Calls `visit(stretch, isNew)` for each stretch that has come or gone. The graphs must be the same.
    template <class Visit>
    void forEachChangeSince(const Walls& earlier, Visit visit) const {
        for (const EdgeId edge : (maze_->doors() ^ earlier.maze_->doors()).members())
            visit(stretchOn(edge), standsOn(edge));
    }

private:
    Stretch stretchOn(EdgeId id) const {
        const Edge& edge = graph().edge(id);
        return {graph().segment(id),
                JointId{index(edge.from)},
                JointId{index(edge.to)},
                id,
                edge.left,
                edge.onOutline() && (graph().form() != BoardForm::weave || isRim(graph(), id)),
                drawn_ ? drawn_->curves[drawn_->curveOfEdge[id]].extra : 0};
    }

    Stretch copyBeyondSeam(Border border) const;
    bool isNamedOpen(EdgeId edge) const;

    const Maze* maze_;
    std::shared_ptr<const Maze> kept_;
    std::shared_ptr<const FreeBoard> drawn_;
    OpenEdges openEdges_;
};

/// The level's open edges, less those whose point names no edge that could be open.
OpenEdges liveOpenEdges(const Level& level);

/// From the point to the nearest of these centre lines, or `limit` if that is less.
double clearanceAmong(std::span<const Stretch> stretches, Vec2 point, double limit);

double clearanceAmong(std::span<const WallCurve> walls, Vec2 point, double limit);

/// The centre lines, with those that carry straight on from each other made one. It compares every pair, so
/// it is for the few that are near a cell.
std::vector<Segment> straightRuns(std::span<const Stretch> stretches);

} // namespace roulis
