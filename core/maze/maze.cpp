#include "core/maze/maze.h"

#include "core/math/hash.h"

#include <algorithm>

namespace roulis {

Maze::Maze(std::shared_ptr<const CellGraph> graph) : graph_(std::move(graph)), doors_(graph_->edgeCount()) {}

Maze::Maze(std::shared_ptr<const CellGraph> graph, EdgeSet doors)
    : graph_(std::move(graph)), doors_(std::move(doors)) {}

int Maze::doorCount(CellId cell) const {
    int count = 0;
    for (const Border border : graph_->borders(cell))
        count += isOpen(border.edge) ? 1 : 0;
    return count;
}

bool Maze::operator==(const Maze& other) const {
    return doors_ == other.doors_ && (graph_ == other.graph_ || *graph_ == *other.graph_);
}

std::vector<EdgeId> wallsWithinReach(const Maze& maze, CellId cell, double reach) {
    const CellGraph& graph = maze.graph();
    const auto withinReach = [&](EdgeId edge) {
        return std::ranges::any_of(graph.borders(cell), [&](Border own) {
            return own.edge == edge || distanceBetween(graph.segment(own.edge), graph.segment(edge)) <= reach;
        });
    };

    // The line from the disc's centre to the first thing that it touches crosses no wall, so it is enough
    // to spread through doors.
    std::vector<EdgeId> walls;
    std::vector<CellId> reached{cell};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Border border : graph.borders(reached[next])) {
            if (maze.isOpen(border.edge)) {
                if (std::ranges::count(reached, border.across) == 0 && withinReach(border.edge))
                    reached.push_back(border.across);
            } else if (std::ranges::count(walls, border.edge) == 0 && withinReach(border.edge)) {
                walls.push_back(border.edge);
            }
        }
    }
    return walls;
}

double clearance(const Maze& maze, CellId cell, Vec2 point, double limit) {
    double nearest = limit;
    for (const EdgeId wall : wallsWithinReach(maze, cell, limit))
        nearest = std::min(nearest, distanceBetween(maze.graph().segment(wall), point));
    return nearest;
}

std::vector<CellId> cellsAlong(const Maze& maze, CellId cell, const Segment& line) {
    std::vector<CellId> cells{cell};
    for (std::size_t next = 0; next < cells.size(); ++next)
        for (const Border border : maze.graph().borders(cells[next]))
            if (maze.isOpen(border.edge) && std::ranges::count(cells, border.across) == 0 &&
                distanceBetween(maze.graph().segment(border.edge), line) < 1e-9)
                cells.push_back(border.across);
    return cells;
}

std::uint64_t hashMaze(const Maze& maze) {
    const CellGraph& graph = maze.graph();
    Hash hash;
    for (const CellId cell : graph.cells()) {
        hash.add(graph.borders(cell).size());
        for (const Border border : graph.borders(cell))
            hash.add(graph.vertex(graph.corner(cell, border)), maze.isOpen(border.edge));
    }
    return hash.value();
}

} // namespace roulis
