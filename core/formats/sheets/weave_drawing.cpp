#include "core/formats/sheets/weave_drawing.h"

#include "core/maze/sheets.h"
#include "core/shape/half_plane.h"
#include "core/shape/wall_chains.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// From a wall's centre line to the side of the passage.
constexpr double passageInset = 0.15;

Vec2 insetCorner(const std::vector<Vec2>& corners, std::size_t at) {
    const Vec2 corner = corners[at % corners.size()];
    const Vec2 before = leftOf(normalize(corner - corners[(at + corners.size() - 1) % corners.size()]));
    const Vec2 after = leftOf(normalize(corners[(at + 1) % corners.size()] - corner));
    return corner + (before + after) * (passageInset / (1 + dot(before, after)));
}

/// Where the passage crosses the edge. It is the same for both cells, so that their sides meet.
Segment doorwayOf(const CellGraph& graph, EdgeId edge) {
    const Segment line = graph.segment(edge);
    const Vec2 along = normalize(line.to - line.from);
    double first = 0;
    double last = line.length();
    for (const CellId cell : {graph.edge(edge).left, graph.edge(edge).right}) {
        if (cell == outside)
            continue;
        const std::span<const Border> borders = graph.borders(cell);
        const auto side =
            static_cast<std::size_t>(std::ranges::find(borders, edge, &Border::edge) - borders.begin());
        const std::vector<Vec2> corners = graph.polygon(cell);
        const double one = dot(insetCorner(corners, side) - line.from, along);
        const double other = dot(insetCorner(corners, side + 1) - line.from, along);
        first = std::max(first, std::min(one, other));
        last = std::min(last, std::max(one, other));
    }
    return {line.from + along * std::min(first, 0.4 * line.length()),
            line.from + along * std::max(last, 0.6 * line.length())};
}

struct PassageCorner {
    Vec2 at;
    bool startsDoorway = false;
};

template <class IsOpen>
std::vector<PassageCorner> passageOutline(const CellGraph& graph, CellId cell, IsOpen isOpen) {
    const std::vector<Vec2> corners = graph.polygon(cell);
    std::vector<PassageCorner> outline;
    for (std::size_t side = 0; side < corners.size(); ++side) {
        outline.push_back({insetCorner(corners, side)});
        const EdgeId edge = graph.borders(cell)[side].edge;
        if (!isOpen(edge))
            continue;
        const Segment doorway = doorwayOf(graph, edge);
        const bool isLeft = graph.edge(edge).left == cell;
        outline.push_back({isLeft ? doorway.from : doorway.to, true});
        outline.push_back({isLeft ? doorway.to : doorway.from});
    }
    return outline;
}

/// The ground to each side of the bridge's passage.
std::array<HalfPlane, 2> flanksOver(const CellGraph& graph, CellId under, double margin) {
    const WeaveBridge& bridge = *bridgeAt(graph, under);
    const std::vector<Vec2> deck = graph.polygon(bridge.deck);
    const auto beside = [&](const Segment& rail) {
        const Vec2 outwards = leftOf(normalize(rail.from - rail.to));
        return HalfPlane{rail.from + outwards * (margin - passageInset + 1e-6), outwards};
    };
    return {beside({deck[1], deck[2]}), beside({deck[3], deck[0]})};
}

} // namespace

std::vector<std::vector<Vec2>> seenFromAbove(const CellGraph& graph, CellId cell, std::span<const Vec2> line,
                                             double margin) {
    if (!isUnderBridge(graph, cell))
        return {{line.begin(), line.end()}};
    std::vector<std::vector<Vec2>> parts;
    for (std::size_t at = 1; at < line.size(); ++at) {
        for (const HalfPlane& flank : flanksOver(graph, cell, margin)) {
            const Vec2 from = line[at - 1];
            const Vec2 to = line[at];
            if (flank.holds(from) || flank.holds(to))
                parts.push_back({flank.holds(from) ? from : flank.crossing(from, to),
                                 flank.holds(to) ? to : flank.crossing(from, to)});
        }
    }
    return parts;
}

std::vector<CurvedLine> passageSides(const Maze& maze, const EdgeSet& gaps) {
    std::vector<WallCurve> pieces;
    for (const CellId cell : maze.graph().cells()) {
        const std::vector<PassageCorner> outline = passageOutline(
            maze.graph(), cell, [&](EdgeId edge) { return maze.isOpen(edge) || gaps.contains(edge); });
        for (std::size_t at = 0; at < outline.size(); ++at) {
            const std::array piece{outline[at].at, outline[(at + 1) % outline.size()].at};
            if (!outline[at].startsDoorway)
                for (const std::vector<Vec2>& seen : seenFromAbove(maze.graph(), cell, piece, 0))
                    pieces.push_back({{seen.front(), seen.back()}, 0, false});
        }
    }
    std::vector<CurvedLine> lines;
    for (FreeWall& wall : wallChains(pieces))
        lines.push_back({std::move(wall.chain)});
    return lines;
}

Rings passageFloor(const Maze& maze, CellId cell) {
    Ring whole;
    for (const PassageCorner& corner :
         passageOutline(maze.graph(), cell, [&](EdgeId edge) { return maze.isOpen(edge); }))
        whole.push_back(corner.at);
    if (!isUnderBridge(maze.graph(), cell))
        return {whole};
    Rings parts;
    for (const HalfPlane& flank : flanksOver(maze.graph(), cell, 0))
        if (Ring part = flank.partOf(whole); !part.empty())
            parts.push_back(std::move(part));
    return parts;
}

} // namespace roulis
