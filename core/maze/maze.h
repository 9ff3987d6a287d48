// A cell graph in which each edge is a door or a wall. Copies share the graph and cost a bit an edge.
#pragma once

#include "core/maze/cell_graph.h"

#include <memory>

namespace roulis {

enum class LinkKind {
    drop, ///< A hole, which leads only down.
    lift, ///< It goes both ways.
};

/// A marble takes a link when its centre comes this near to the middle of it.
constexpr double linkRadius = 0.3;
constexpr std::size_t maxLinks = 4096;

/// A way between a place on one floor and the place right below it.
struct FloorLink {
    LinkKind kind;
    CellId upper;
    CellId lower;
    Vec2 top;    ///< In the plan, on the upper floor.
    Vec2 bottom; ///< On the lower one.

    bool joins(CellId cell) const { return cell == upper || cell == lower; }
    bool leadsFrom(CellId cell) const { return cell == upper || (cell == lower && kind == LinkKind::lift); }
    /// These two are for one of its cells.
    CellId beyond(CellId cell) const { return cell == upper ? lower : upper; }
    Vec2 placeIn(CellId cell) const { return cell == upper ? top : bottom; }

    bool operator==(const FloorLink&) const = default;
};

/// It need not be a tree: edited and imported mazes have loops and sealed cells. The outline is always wall.
class Maze {
public:
    /// Every edge starts as a wall.
    explicit Maze(std::shared_ptr<const CellGraph> graph);
    Maze(std::shared_ptr<const CellGraph> graph, EdgeSet doors);

    const CellGraph& graph() const { return *graph_; }
    const std::shared_ptr<const CellGraph>& sharedGraph() const { return graph_; }

    const EdgeSet& doors() const { return doors_; }
    bool isOpen(EdgeId edge) const { return doors_.contains(edge); }
    /// Leaves an edge closed if it cannot open, as on the outline.
    void setOpen(EdgeId edge, bool open) { doors_.set(edge, open && graph_->canOpen(edge)); }

    /// Only a board of floors has any.
    const std::vector<FloorLink>& links() const { return links_; }
    void setLinks(std::vector<FloorLink> links);
    bool hasLink(CellId cell) const { return !links_.empty() && linked_.contains(cell); }

    /// Calls `visit` with each cell that a door or a link joins to this one, and whether the marble can go
    /// there from here, and come here from there.
    template <class Visit>
    void forEachPassage(CellId cell, Visit visit) const {
        for (const Border border : graph_->borders(cell))
            if (isOpen(border.edge))
                visit(border.across, true, true);
        if (hasLink(cell))
            for (const FloorLink& link : links_)
                if (link.joins(cell))
                    visit(link.beyond(cell), link.leadsFrom(cell), link.leadsFrom(link.beyond(cell)));
    }

    /// A link counts as one.
    int doorCount(CellId cell) const;

    bool operator==(const Maze& other) const;

private:
    std::shared_ptr<const CellGraph> graph_;
    EdgeSet doors_;
    std::vector<FloorLink> links_;
    CellSet linked_;
};

/// A cell as it lies beside another, once the seams between them are unfolded.
struct UnfoldedCell {
    CellId cell;
    PlanMove move; ///< From where it is in the plan.
};

/// The cell, and those that doors within `reach` of it lead to.
std::vector<UnfoldedCell> cellsWithinReach(const Maze& maze, CellId cell, double reach);

struct UnfoldedWall {
    EdgeId edge;
    Segment line;
};

/// As wallsWithinReach(), with each where a disc in the cell meets it. Round a cube's corner, one can be met
/// twice.
std::vector<UnfoldedWall> unfoldedWalls(const Maze& maze, CellId cell, double reach);

/// The walls that a disc of radius `reach` can touch first while its centre is in the cell. On irregular
/// tilings that includes walls that do not touch the cell.
std::vector<EdgeId> wallsWithinReach(const Maze& maze, CellId cell, double reach);

/// The distance from a point in the cell to the centre line of the nearest wall, or `limit` if that is less.
double clearance(const Maze& maze, CellId cell, Vec2 point, double limit);

/// The cells that a straight line from a point in `cell` passes through, until it ends or meets a wall.
std::vector<CellId> cellsAlong(const Maze& maze, CellId cell, const Segment& line);

/// Depends on the cells' shapes and on the doors, and on nothing else.
std::uint64_t hashMaze(const Maze& maze);

} // namespace roulis
