#include "core/shape/wall_lines.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

bool goesStraightOn(Vec2 before, Vec2 point, Vec2 after) {
    const Vec2 in = point - before;
    const Vec2 out = after - point;
    return std::abs(cross(in, out)) < 1e-9 * dot(in, out);
}

void extend(std::vector<Vec2>& line, Vec2 point) {
    if (line.size() > 1 && goesStraightOn(line[line.size() - 2], line.back(), point))
        line.pop_back();
    line.push_back(point);
}

Ring cornersOf(const Ring& ring) {
    Ring corners;
    for (std::size_t at = 0; at < ring.size(); ++at)
        if (!goesStraightOn(ring[(at + ring.size() - 1) % ring.size()], ring[at],
                            ring[(at + 1) % ring.size()]))
            corners.push_back(ring[at]);
    return corners;
}

Border borderAfter(const CellGraph& graph, CellId cell, EdgeId edge) {
    const std::span<const Border> borders = graph.borders(cell);
    const auto next = std::ranges::find(borders, edge, &Border::edge) + 1;
    return next == borders.end() ? borders.front() : *next;
}

template <class IsWall>
Rings traceRings(const CellGraph& graph, IsWall isWall) {
    std::vector<bool> walked(2 * std::size_t{graph.edgeCount()});
    const auto sideOf = [&](CellId cell, Border border) {
        return walked[2 * std::size_t{index(border.edge)} + (graph.edge(border.edge).left == cell ? 0 : 1)];
    };
    const auto walk = [&](CellId cell, Border border) {
        Ring ring;
        while (!sideOf(cell, border)) {
            sideOf(cell, border) = true;
            ring.push_back(graph.vertex(graph.corner(cell, border)));
            border = borderAfter(graph, cell, border.edge);
            while (!isWall(border.edge)) {
                cell = border.across;
                border = borderAfter(graph, cell, border.edge);
            }
        }
        return cornersOf(ring);
    };

    Rings rings;
    for (const CellId cell : graph.cells())
        for (const Border border : graph.borders(cell))
            if (isWall(border.edge) && !sideOf(cell, border))
                rings.push_back(walk(cell, border));
    return rings;
}

/// The walls that are still to be drawn, chained by vertex. End 2e is edge e's `from`, and 2e + 1 its `to`.
class UndrawnWalls {
public:
    UndrawnWalls(const Maze& maze, const EdgeSet& omitted)
        : graph_(maze.graph()), left_(graph_.edgeCount()), first_(graph_.vertexCount(), none),
          next_(2 * std::size_t{graph_.edgeCount()}) {
        for (const EdgeId edge : graph_.edges()) {
            left_.set(edge, !maze.isOpen(edge) && !omitted.contains(edge));
            for (const std::uint32_t end : {2 * index(edge), 2 * index(edge) + 1})
                next_[end] = std::exchange(first_[vertexAt(end)], end);
        }
    }

    int countAt(VertexId vertex) const {
        int count = 0;
        for (std::uint32_t end = first_[vertex]; end != none; end = next_[end])
            count += left_.contains(EdgeId{end / 2}) ? 1 : 0;
        return count;
    }

    std::vector<Vec2> takeStroke(VertexId vertex) {
        std::vector<Vec2> line{graph_.vertex(vertex)};
        Vec2 heading{0};
        for (std::uint32_t end = 0; (end = straightest(vertex, heading)) != none;) {
            left_.erase(EdgeId{end / 2});
            vertex = vertexAt(end ^ 1);
            heading = graph_.vertex(vertex) - line.back();
            extend(line, graph_.vertex(vertex));
        }
        return line;
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    VertexId vertexAt(std::uint32_t end) const {
        const Edge& edge = graph_.edge(EdgeId{end / 2});
        return end % 2 == 0 ? edge.from : edge.to;
    }

    std::uint32_t straightest(VertexId vertex, Vec2 heading) const {
        std::uint32_t best = none;
        double mostAhead = -infinity;
        for (std::uint32_t end = first_[vertex]; end != none; end = next_[end]) {
            const double ahead =
                dot(heading, normalize(graph_.vertex(vertexAt(end ^ 1)) - graph_.vertex(vertex)));
            if (left_.contains(EdgeId{end / 2}) && ahead > mostAhead) {
                best = end;
                mostAhead = ahead;
            }
        }
        return best;
    }

    const CellGraph& graph_;
    EdgeSet left_;
    IdVector<VertexId, std::uint32_t> first_;
    std::vector<std::uint32_t> next_;
};

} // namespace

Rings wallRings(const Maze& maze) {
    return traceRings(maze.graph(), [&](EdgeId edge) { return !maze.isOpen(edge); });
}

Rings outlineRings(const CellGraph& graph) {
    return traceRings(graph, [&](EdgeId edge) { return graph.edge(edge).onOutline(); });
}

std::vector<std::vector<Vec2>> wallStrokes(const Maze& maze, const EdgeSet& omitted) {
    UndrawnWalls walls(maze, omitted);
    std::vector<std::vector<Vec2>> strokes;
    // Some stroke must end wherever an odd number of walls meet. Starting there lifts a plotter's pen least.
    for (const VertexId vertex : maze.graph().vertices())
        if (walls.countAt(vertex) % 2 == 1)
            strokes.push_back(walls.takeStroke(vertex));
    for (const VertexId vertex : maze.graph().vertices())
        if (walls.countAt(vertex) > 0)
            strokes.push_back(walls.takeStroke(vertex));
    return strokes;
}

} // namespace roulis
