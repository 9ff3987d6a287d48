#include "render/board/chunk_mesh.h"

#include "core/math/portable.h"
#include <algorithm>
#include <tuple>

namespace roulis {
namespace {

constexpr double straightRadians = 1e-4;
constexpr double wallStepRadians = pi / 3 + 0.01;
constexpr double rimStepRadians = pi / 10;
constexpr double longestMitre = 2.5;
constexpr double gentleRadians = 0.3;

Vec2 direction(double radians) {
    return {std::cos(radians), std::sin(radians)};
}

/// One end of a wall, as its joint sees it.
struct WallEnd {
    JointId joint;
    double extra;
    double radians;
    std::uint32_t end; ///< Twice the wall's number, and one more for its far end.
};

constexpr std::uint32_t noEnd = UINT32_MAX;

/// Pairs the ends that continue each other, and adds an arc wherever the walls leave more than a half turn.
void meetAtJoint(std::span<const WallEnd> ends, Vec2 centre, std::vector<std::uint32_t>& continuations,
                 std::vector<WallArc>& arcs) {
    for (std::size_t at = 0; at < ends.size(); ++at) {
        const double next = at + 1 < ends.size() ? ends[at + 1].radians : ends[0].radians + 2 * pi;
        if (next - ends[at].radians > pi + straightRadians)
            arcs.push_back({centre, ends[at].radians + pi / 2, next - pi / 2, ends[at].extra});
        for (const WallEnd& other : ends.subspan(at + 1))
            if (std::abs(other.radians - ends[at].radians - pi) < straightRadians) {
                continuations[ends[at].end] = other.end;
                continuations[other.end] = ends[at].end;
            }
    }
}

/// For each end, the way that the curve leaves the joint, if just two ends meet there and hardly turn.
bool meetSmoothly(std::span<const WallEnd> ends, std::vector<Vec2>& tangents) {
    const double turn = ends.size() == 2 ? std::abs(ends[1].radians - ends[0].radians - pi) : 0;
    if (turn < straightRadians || turn > gentleRadians)
        return false;
    tangents[ends[0].end] = normalize(direction(ends[0].radians) - direction(ends[1].radians));
    tangents[ends[1].end] = -tangents[ends[0].end];
    return true;
}

/// The distance along a curve's grain.
double alongSheet(Vec2 point) {
    return dot(point, Vec2(0.8, 0.6));
}

/// Where a profile is swept through. The offset is longer than the normal at a mitre.
struct Station {
    Vec2 centre;
    Vec2 offset;
    Vec2 normal;
    double along = 0;
};

/// The stations run anticlockwise around the solid, and the profile's points from its outer foot upwards.
void sweep(Triangles& triangles, std::span<const Station> stations,
           std::initializer_list<ProfilePoint> points) {
    for (const ProfilePoint point : points)
        for (const Station& station : stations)
            triangles.vertex({{station.centre, station.offset}, {station.normal, point, station.along}});
    triangles.closeSheet(stations.size(), points.size());
}

void addArc(std::vector<Station>& stations, const WallArc& arc, double stepRadians, double along = 0) {
    const int steps = static_cast<int>(std::ceil((arc.toRadians - arc.fromRadians) / stepRadians));
    for (int step = 0; step <= steps; ++step) {
        const Vec2 normal =
            direction(glm::mix(arc.fromRadians, arc.toRadians, static_cast<double>(step) / steps));
        stations.push_back({arc.centre + normal * arc.extra, normal, normal, along});
    }
}

/// The outline's edge after this one, or before it, found by turning through the cells around their vertex.
EdgeId neighbourOnOutline(const CellGraph& graph, EdgeId edge, bool after, const Pinches& pinches) {
    if (const auto& pinched = after ? pinches.after : pinches.before; pinched.contains(edge))
        return pinched.at(edge);
    for (CellId cell = graph.edge(edge).left;;) {
        const std::span<const Border> borders = graph.borders(cell);
        const std::size_t at = std::ranges::find(borders, edge, &Border::edge) - borders.begin();
        const Border next = borders[(at + (after ? 1 : borders.size() - 1)) % borders.size()];
        if (next.across == outside)
            return next.edge;
        edge = next.edge;
        cell = next.across;
    }
}

Vec2 outwardNormal(const CellGraph& graph, EdgeId edge) {
    const Segment segment = graph.segment(edge);
    return -leftOf(normalize(segment.to - segment.from));
}

/// In a notch the frame is mitred, so that it does not reach over the cells on the notch's other side.
Vec2 rimOffset(Vec2 normal, Vec2 before, Vec2 after) {
    if (cross(before, after) >= 0)
        return normal;
    return limitLength((before + after) / std::max(1 + dot(before, after), 1e-6), longestMitre);
}

/// The cut end of the frame, which is seen from whichever side is open.
void addRimEnd(Triangles& triangles, Station station, Vec2 facing) {
    std::array points{ledgeFoot, rimFoot, rimShoulder, rimOuterTop, rimInnerTop, rimInnerFoot};
    if (cross(station.normal, facing) > 0)
        std::ranges::reverse(points);
    for (const ProfilePoint point : points)
        triangles.vertex({{station.centre, station.offset}, {facing, point, station.along}});
    triangles.closeFan(points.size());
}

void addLedge(Triangles& triangles, const CellGraph& graph, EdgeId edge) {
    const Vec2 normal = outwardNormal(graph, edge);
    const auto stationAt = [&](Vec2 point) {
        return Station{point, normal, normal, dot(point, leftOf(normal))};
    };
    sweep(triangles, std::array{stationAt(graph.segment(edge).from), stationAt(graph.segment(edge).to)},
          {ledgeFoot, ledgeTop});
}

void addRim(Triangles& triangles, const CellGraph& graph, EdgeId edge, Joints joints, const Pinches& pinches,
            const std::function<bool(EdgeId)>& isOpen) {
    if (isOpen(edge))
        return addLedge(triangles, graph, edge);
    const Segment segment = graph.segment(edge);
    const Vec2 normal = outwardNormal(graph, edge);
    const EdgeId previous = neighbourOnOutline(graph, edge, false, pinches);
    const EdgeId next = neighbourOnOutline(graph, edge, true, pinches);
    const Vec2 before = isOpen(previous) ? normal : outwardNormal(graph, previous);
    const Vec2 after = isOpen(next) ? normal : outwardNormal(graph, next);
    const Vec2 tangent = leftOf(normal);
    const auto isGentle = [&](Vec2 other) {
        return joints == Joints::smooth && dot(normal, other) > std::cos(gentleRadians);
    };
    const auto onCurve = [&](Vec2 point, Vec2 other) {
        return Station{point, (normal + other) / (1 + dot(normal, other)), normalize(normal + other),
                       dot(point, tangent)};
    };
    std::vector<Station> stations{isGentle(before) ? onCurve(segment.from, before)
                                                   : Station{segment.from, rimOffset(normal, before, normal),
                                                             normal, dot(segment.from, tangent)}};
    if (isGentle(after)) {
        stations.push_back(onCurve(segment.to, after));
    } else if (const double turn = std::atan2(cross(normal, after), dot(normal, after));
               turn > straightRadians) {
        const double radians = std::atan2(normal.y, normal.x);
        addArc(stations, {segment.to, radians, radians + turn}, rimStepRadians, dot(segment.to, tangent));
    } else {
        stations.push_back({segment.to, rimOffset(normal, normal, after), normal, dot(segment.to, tangent)});
    }
    // The grain runs along the edge, and straight on through the corner.
    const bool curved = (isGentle(before) && before != normal) || (isGentle(after) && after != normal);
    for (Station& station : stations)
        station.along =
            curved ? alongSheet(station.centre) : station.along + dot(station.offset, tangent) * 0.4;
    sweep(triangles, stations, {rimFoot, rimShoulder, rimOuterTop, rimInnerTop, rimInnerFoot});
    if (isOpen(previous))
        addRimEnd(triangles, stations.front(), -tangent);
    if (isOpen(next))
        addRimEnd(triangles, stations.back(), tangent);
}

} // namespace

WallRuns findWallRuns(std::span<const Stretch> stretches, Joints joints) {
    std::vector<Vec2> points;
    std::vector<WallEnd> ends;
    const auto addEnd = [&](JointId joint, double extra, Vec2 here, Vec2 there) {
        const Vec2 along = there - here;
        ends.push_back(
            {joint, extra, std::atan2(along.y, along.x), static_cast<std::uint32_t>(points.size())});
        points.push_back(here);
    };
    for (const Stretch& stretch : stretches) {
        addEnd(stretch.from, stretch.extra, stretch.line.from, stretch.line.to);
        addEnd(stretch.to, stretch.extra, stretch.line.to, stretch.line.from);
    }
    std::ranges::sort(ends, {},
                      [](const WallEnd& end) { return std::tuple(end.joint, end.extra, end.radians); });

    WallRuns walls;
    std::vector<std::uint32_t> continuations(ends.size(), noEnd);
    std::vector<Vec2> tangents(ends.size(), Vec2(0));
    for (auto first = ends.begin(); first != ends.end();) {
        const auto last = std::find_if(first, ends.end(), [&](const WallEnd& end) {
            return end.joint != first->joint || end.extra != first->extra;
        });
        if (joints == Joints::sharp || !meetSmoothly({first, last}, tangents))
            meetAtJoint({first, last}, points[first->end], continuations, walls.arcs);
        first = last;
    }
    for (std::uint32_t start = 0; start < points.size(); ++start) {
        if (continuations[start] != noEnd)
            continue;
        std::uint32_t finish = start ^ 1;
        while (continuations[finish] != noEnd)
            finish = continuations[finish] ^ 1;
        if (start < finish)
            walls.runs.push_back({{points[start], points[finish]},
                                  stretches[start / 2].extra,
                                  -leftOf(tangents[start]),
                                  leftOf(tangents[finish])});
    }
    return walls;
}

Pinches::Pinches(const CellGraph& graph) {
    std::vector<EdgeId> outline;
    for (const EdgeId edge : graph.edges())
        if (graph.edge(edge).onOutline())
            outline.push_back(edge);
    const auto start = [&](EdgeId edge) { return graph.edge(edge).from; };
    std::ranges::sort(outline, {}, start);
    for (const EdgeId edge : outline) {
        const auto leaving = std::ranges::equal_range(outline, graph.edge(edge).to, {}, start);
        if (leaving.size() < 2)
            continue;
        const Vec2 normal = outwardNormal(graph, edge);
        const EdgeId sharpestRight = std::ranges::min(leaving, {}, [&](EdgeId next) {
            return std::atan2(cross(normal, outwardNormal(graph, next)),
                              dot(normal, outwardNormal(graph, next)));
        });
        after[edge] = sharpestRight;
        before[sharpestRight] = edge;
    }
}

Triangles wallSides(const WallRuns& walls) {
    Triangles triangles{2};
    for (const WallRun& run : walls.runs) {
        for (const WallRun& side :
             {run, WallRun{{run.line.to, run.line.from}, run.extra, -run.toNormal, -run.fromNormal}}) {
            const Vec2 tangent = normalize(side.line.to - side.line.from);
            const auto stationAt = [&](Vec2 point, Vec2 ofCurve) {
                const Vec2 normal = ofCurve == Vec2(0) ? -leftOf(tangent) : ofCurve;
                return Station{point + normal * run.extra, normal, normal,
                               run.isCurved() ? alongSheet(point) : dot(point, tangent)};
            };
            sweep(triangles,
                  std::array{stationAt(side.line.from, side.fromNormal),
                             stationAt(side.line.to, side.toNormal)},
                  {wallFoot, wallHead});
        }
    }
    std::vector<Station> stations;
    for (const WallArc& arc : walls.arcs) {
        stations.clear();
        addArc(stations, arc, arc.extra == 0 ? wallStepRadians : rimStepRadians);
        sweep(triangles, stations, {wallFoot, wallHead});
    }
    return triangles;
}

Triangles floorOf(const CellGraph& graph, std::span<const CellId> cells, const Box& bounds) {
    Triangles triangles{2};
    const auto addCorner = [&](Vec2 point) { triangles.vertex({{point, 0, 0}, {0, 0, floorPoint, 0}}); };
    if (graph.grid() && graph.grid()->present.empty()) {
        for (const Vec2 corner :
             {bounds.min, Vec2(bounds.max.x, bounds.min.y), bounds.max, Vec2(bounds.min.x, bounds.max.y)})
            addCorner(corner);
        triangles.closeFan(4);
        return triangles;
    }
    for (const CellId cell : cells) {
        for (const Border border : graph.borders(cell))
            addCorner(graph.vertex(graph.corner(cell, border)));
        triangles.closeFan(graph.borders(cell).size());
    }
    return triangles;
}

Triangles rimOf(const CellGraph& graph, std::span<const CellId> cells, Joints joints, const Pinches& pinches,
                const std::function<bool(EdgeId)>& isOpen) {
    Triangles triangles{2};
    for (const CellId cell : cells)
        for (const Border border : graph.borders(cell))
            if (border.across == outside)
                addRim(triangles, graph, border.edge, joints, pinches, isOpen);
    return triangles;
}

Triangles strokesOf(std::span<const WallRun> runs) {
    Triangles triangles{2};
    for (const WallRun& run : runs) {
        for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)})
            triangles.vertex({{run.line.from, run.line.to}, {corner, run.extra, run.isCurved() ? 1 : 0}});
        triangles.closeFan(4);
    }
    return triangles;
}

} // namespace roulis
