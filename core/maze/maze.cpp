#include "core/maze/maze.h"

#include "core/math/hash.h"
#include "core/maze/sheets.h"

#include <algorithm>

namespace roulis {
namespace {

bool isWithinReach(const CellGraph& graph, CellId cell, const UnfoldedCell& near, EdgeId edge, double reach) {
    const Segment line = near.move(graph.segment(edge, near.cell));
    return near.cell == cell || std::ranges::any_of(graph.borders(cell), [&](Border own) {
               return distanceBetween(graph.segment(own.edge, cell), line) <= reach;
           });
}

} // namespace

Maze::Maze(std::shared_ptr<const CellGraph> graph) : graph_(std::move(graph)), doors_(graph_->edgeCount()) {}

Maze::Maze(std::shared_ptr<const CellGraph> graph, EdgeSet doors)
    : graph_(std::move(graph)), doors_(std::move(doors)) {}

void Maze::setLinks(std::vector<FloorLink> links) {
    links_ = std::move(links);
    linked_ = CellSet(links_.empty() ? 0 : graph_->cellCount());
    for (const FloorLink& link : links_) {
        linked_.insert(link.upper);
        linked_.insert(link.lower);
    }
}

int Maze::doorCount(CellId cell) const {
    int count = 0;
    forEachPassage(cell, [&](CellId /*beyond*/, bool /*leadsThere*/, bool /*leadsHere*/) { ++count; });
    return count;
}

bool Maze::operator==(const Maze& other) const {
    return doors_ == other.doors_ && links_ == other.links_ &&
           (graph_ == other.graph_ || *graph_ == *other.graph_);
}

std::vector<UnfoldedCell> cellsWithinReach(const Maze& maze, CellId cell, double reach) {
    const CellGraph& graph = maze.graph();
    std::vector<UnfoldedCell> reached{{cell}};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const UnfoldedCell from = reached[next];
        for (const Border border : graph.borders(from.cell))
            if (maze.isOpen(border.edge) &&
                std::ranges::count(reached, border.across, &UnfoldedCell::cell) == 0 &&
                !isAtOtherHeight(graph, cell, border.across) &&
                isWithinReach(graph, cell, from, border.edge, reach))
                reached.push_back({border.across, from.move * graph.carry(border.across, border.edge)});
    }
    return reached;
}

// The line from the disc's centre to the first thing that it touches crosses no wall, so it is enough to
// spread through doors.
std::vector<UnfoldedWall> unfoldedWalls(const Maze& maze, CellId cell, double reach) {
    const CellGraph& graph = maze.graph();
    std::vector<UnfoldedWall> walls;
    for (const UnfoldedCell& near : cellsWithinReach(maze, cell, reach)) {
        for (const Border border : graph.borders(near.cell)) {
            if (maze.isOpen(border.edge))
                continue;
            const Segment line = near.move(graph.segment(border.edge, near.cell));
            const auto isSame = [&](const UnfoldedWall& known) {
                return known.edge == border.edge &&
                       lengthSquared(known.line.middle() - line.middle()) < 1e-12;
            };
            if (std::ranges::none_of(walls, isSame) && isWithinReach(graph, cell, near, border.edge, reach))
                walls.push_back({border.edge, line});
        }
    }
    return walls;
}

std::vector<EdgeId> wallsWithinReach(const Maze& maze, CellId cell, double reach) {
    std::vector<EdgeId> edges;
    for (const UnfoldedWall& wall : unfoldedWalls(maze, cell, reach))
        if (std::ranges::count(edges, wall.edge) == 0)
            edges.push_back(wall.edge);
    return edges;
}

double clearance(const Maze& maze, CellId cell, Vec2 point, double limit) {
    double nearest = limit;
    for (const UnfoldedWall& wall : unfoldedWalls(maze, cell, limit))
        nearest = std::min(nearest, distanceBetween(wall.line, point));
    return nearest;
}

std::vector<CellId> cellsAlong(const Maze& maze, CellId cell, const Segment& line) {
    const CellGraph& graph = maze.graph();
    std::vector<CellId> cells{cell};
    std::vector<Segment> lines{line}; // As each of those has it.
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const Border border : graph.borders(cells[next])) {
            if (maze.isOpen(border.edge) && std::ranges::count(cells, border.across) == 0 &&
                distanceBetween(graph.segment(border.edge, cells[next]), lines[next]) < 1e-9) {
                lines.push_back(graph.carry(cells[next], border.edge)(lines[next]));
                cells.push_back(border.across);
            }
        }
    }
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
    if (!graph.isFlat())
        hash.add(graph.form(), graph.sheets().pitch);
    for (const FloorLink& link : maze.links())
        hash.add(link.kind, link.top);
    return hash.value();
}

} // namespace roulis
