// A cell graph in which each edge is a door or a wall. Copies share the graph and cost a bit an edge.
#pragma once

#include "core/maze/cell_graph.h"

#include <memory>

namespace roulis {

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
    /// Leaves an edge of the outline closed.
    void setOpen(EdgeId edge, bool open) { doors_.set(edge, open && !graph_->edge(edge).onOutline()); }

    int doorCount(CellId cell) const;

    bool operator==(const Maze& other) const;

private:
    std::shared_ptr<const CellGraph> graph_;
    EdgeSet doors_;
};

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
