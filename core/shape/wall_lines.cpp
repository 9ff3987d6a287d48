#include "core/shape/wall_lines.h"

#include <algorithm>
#include <cmath>
#include <utility>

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

/// The stretches that are still to be drawn, chained by joint. End 2s is stretch s's `from`, and 2s + 1 its
/// `to`.
class UndrawnWalls {
public:
    explicit UndrawnWalls(std::span<const Stretch> stretches)
        : stretches_(stretches), left_(stretches.size(), true), next_(2 * stretches.size()) {
        for (std::uint32_t end = 0; end < next_.size(); ++end) {
            if (index(jointAt(end)) >= first_.size())
                first_.resize(index(jointAt(end)) + 1, none);
            next_[end] = std::exchange(first_[jointAt(end)], end);
        }
    }

    IdRange<JointId> joints() const { return {static_cast<std::uint32_t>(first_.size())}; }

    int countAt(JointId joint) const {
        int count = 0;
        for (std::uint32_t end = first_[joint]; end != none; end = next_[end])
            count += left_[end / 2] ? 1 : 0;
        return count;
    }

    std::vector<Vec2> takeStroke(JointId joint) {
        std::vector<Vec2> line{pointAt(first_[joint])};
        Vec2 heading{0};
        for (std::uint32_t end = 0; (end = straightest(joint, heading)) != none;) {
            left_[end / 2] = false;
            joint = jointAt(end ^ 1);
            heading = pointAt(end ^ 1) - line.back();
            extend(line, pointAt(end ^ 1));
        }
        return line;
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    JointId jointAt(std::uint32_t end) const {
        const Stretch& stretch = stretches_[end / 2];
        return end % 2 == 0 ? stretch.from : stretch.to;
    }

    Vec2 pointAt(std::uint32_t end) const {
        const Segment& line = stretches_[end / 2].line;
        return end % 2 == 0 ? line.from : line.to;
    }

    std::uint32_t straightest(JointId joint, Vec2 heading) const {
        std::uint32_t best = none;
        double mostAhead = -infinity;
        for (std::uint32_t end = first_[joint]; end != none; end = next_[end]) {
            const double ahead = dot(heading, normalize(pointAt(end ^ 1) - pointAt(end)));
            if (left_[end / 2] && ahead > mostAhead) {
                best = end;
                mostAhead = ahead;
            }
        }
        return best;
    }

    std::span<const Stretch> stretches_;
    std::vector<bool> left_;
    IdVector<JointId, std::uint32_t> first_;
    std::vector<std::uint32_t> next_;
};

} // namespace

Rings wallRings(const Walls& walls) {
    return traceRings(walls.graph(), [&](EdgeId edge) { return !walls.maze().isOpen(edge); });
}

Rings outlineRings(const CellGraph& graph) {
    return traceRings(graph, [&](EdgeId edge) { return graph.edge(edge).onOutline(); });
}

std::vector<std::vector<Vec2>> wallStrokes(std::span<const Stretch> stretches) {
    UndrawnWalls walls(stretches);
    std::vector<std::vector<Vec2>> strokes;
    // Some stroke must end wherever an odd number of walls meet. Starting there lifts a plotter's pen least.
    for (const JointId joint : walls.joints())
        if (walls.countAt(joint) % 2 == 1)
            strokes.push_back(walls.takeStroke(joint));
    for (const JointId joint : walls.joints())
        if (walls.countAt(joint) > 0)
            strokes.push_back(walls.takeStroke(joint));
    return strokes;
}

} // namespace roulis
