// Sides that two cells share cannot hide a fault, so the costly geometry is done only for the lone ones.
#include "core/maze/polygon_checks.h"

#include "core/maze/box_tree.h"
#include "core/maze/convex.h"
#include "core/maze/vertex_welder.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace roulis {
namespace {

constexpr double tolerance = weldTolerance;

struct RingSide {
    VertexId from;
    VertexId to;
    CellId cell;
    std::uint32_t slot; ///< Of `from`, among the corners.

    std::uint64_t ends() const {
        return std::uint64_t{index(std::min(from, to))} << 32 | index(std::max(from, to));
    }
};

std::vector<Vec2> pointsOf(const Polygons& polygons, std::span<const VertexId> ring) {
    std::vector<Vec2> points(ring.size());
    std::ranges::transform(ring, points.begin(), [&](VertexId id) { return polygons.vertices[id]; });
    return points;
}

Box boxOf(std::span<const Vec2> points) {
    Box box;
    for (const Vec2 point : points)
        box.include(point);
    return box.grown(tolerance);
}

BoxTree treeOf(const Polygons& polygons, std::span<const RingSide> sides) {
    std::vector<Box> boxes;
    for (const RingSide& side : sides)
        boxes.push_back(boxOf(std::array{polygons.vertices[side.from], polygons.vertices[side.to]}));
    return BoxTree(boxes);
}

void mergeCoincidentVertices(Polygons& polygons) {
    IdVector<VertexId, Vec2> distinct;
    VertexWelder welder(distinct, polygons.vertices.size());
    IdVector<VertexId, VertexId> firstAt; // For each distinct point.
    IdVector<VertexId, VertexId> merged;
    for (const Vec2 point : polygons.vertices) {
        const VertexId welded = welder.weld(point);
        if (index(welded) == firstAt.size())
            firstAt.add(static_cast<VertexId>(merged.size()));
        merged.add(firstAt[welded]);
    }
    for (VertexId& corner : polygons.corners)
        corner = merged[corner];
}

/// What is wrong with a ring that runs anticlockwise on the whole.
std::optional<Phrase> findFault(std::span<const Vec2> points, CellId cell) {
    double perimeter = 0;
    int windings = 0;
    bool concave = false;
    for (std::size_t at = 0; at < points.size(); ++at) {
        const Segment in = sideOf(points, at);
        const Segment out = sideOf(points, (at + 1) % points.size());
        const Vec2 first = in.to - in.from;
        const Vec2 second = out.to - out.from;
        perimeter += in.length();
        const double straight = 2 * tolerance * (in.length() + out.length());
        if (in.from == in.to)
            return say("cell.corner-twice"_id, "cell {} is degenerate: it has one corner twice", index(cell));
        if (std::abs(cross(first, second)) <= straight && dot(first, second) < 0)
            return say("cell.doubles-back"_id, "cell {} is degenerate: its outline doubles back on itself",
                       index(cell));
        concave = concave || cross(first, second) < -straight;
        // Counts the turns through one heading, an odd one, since sides that nearly follow it could count
        // twice.
        constexpr Vec2 heading{0.8377, 0.5461};
        if ((cross(heading, first) < 0) != (cross(heading, second) < 0) && cross(first, second) != 0)
            windings += cross(first, second) > 0 ? 1 : -1;
    }
    if (windings != 2)
        return say("cell.crosses"_id, "cell {} crosses itself", index(cell));
    if (concave)
        return say("cell.concave"_id, "cell {} is concave", index(cell));
    if (signedArea(points) <= 4 * tolerance * perimeter)
        return say("cell.no-area"_id, "cell {} is degenerate: it has no area", index(cell));
    return std::nullopt;
}

Result<Polygons> checkShapes(const Polygons& polygons) {
    Polygons checked{polygons.vertices};
    checked.corners.reserve(polygons.corners.size());
    for (const CellId cell : IdRange<CellId>{polygons.cellCount()}) {
        std::span<const VertexId> ring = polygons.ring(cell);
        if (ring.size() > 1 && ring.front() == ring.back())
            ring = ring.first(ring.size() - 1); // Many programs close a ring by repeating its first corner.
        if (ring.size() < 3)
            return fail("cell.few-corners"_id, "cell {} is degenerate: it has fewer than three corners",
                        index(cell));
        if (ring.size() > maxCorners)
            return fail("cell.many-corners"_id, "cell {} has more than {} corners", index(cell), maxCorners);
        std::vector<Vec2> points = pointsOf(polygons, ring);
        const auto added = checked.corners.insert(checked.corners.end(), ring.begin(), ring.end());
        if (signedArea(points) < 0) {
            std::ranges::reverse(points);
            std::reverse(added + 1, checked.corners.end());
        }
        if (const auto fault = findFault(points, cell))
            return fail(*fault);
        checked.closeCell();
    }
    return checked;
}

tl::unexpected<Error> overlap(CellId a, CellId b) {
    return fail("cell.overlaps"_id, "cell {} overlaps cell {}", index(std::max(a, b)), index(std::min(a, b)));
}

/// The sides that belong to one cell only. Two cells on the same side of an edge overlap.
Result<std::vector<RingSide>> findLoneSides(const Polygons& polygons) {
    std::vector<RingSide> sides;
    sides.reserve(polygons.corners.size());
    for (const CellId cell : IdRange<CellId>{polygons.cellCount()}) {
        const std::span<const VertexId> ring = polygons.ring(cell);
        for (std::size_t at = 0; at < ring.size(); ++at)
            sides.push_back(
                {ring[at], ring[(at + 1) % ring.size()], cell, static_cast<std::uint32_t>(sides.size())});
    }
    std::ranges::sort(sides, {},
                      [](const RingSide& side) { return std::tuple(side.ends(), side.from, side.slot); });

    std::vector<RingSide> lone;
    for (std::size_t at = 0; at < sides.size(); ++at) {
        const bool follows = at > 0 && sides[at - 1].ends() == sides[at].ends();
        if (follows && sides[at - 1].from == sides[at].from)
            return overlap(sides[at - 1].cell, sides[at].cell);
        if (!follows && (at + 1 == sides.size() || sides[at + 1].ends() != sides[at].ends()))
            lone.push_back(sides[at]);
    }
    return lone;
}

/// The polygons with every T-junction split, if there are any.
std::optional<Polygons> splitJunctions(const Polygons& polygons, std::span<const RingSide> lone) {
    const BoxTree tree = treeOf(polygons, lone);
    IdSet<VertexId> ends(polygons.vertices.size());
    for (const RingSide& side : lone)
        ends.insert(side.from); // Lone sides form closed loops, so each end is also a start.
    std::vector<std::tuple<std::uint32_t, double, VertexId>> splits;
    for (const VertexId vertex : ends.members()) {
        const Vec2 point = polygons.vertices[vertex];
        for (const std::uint32_t number : tree.touching({point, point})) {
            const RingSide& side = lone[number];
            const Segment line{polygons.vertices[side.from], polygons.vertices[side.to]};
            if (vertex != side.from && vertex != side.to && distanceBetween(line, point) <= tolerance)
                splits.emplace_back(side.slot, distance(line.from, point), vertex);
        }
    }
    if (splits.empty())
        return std::nullopt;
    std::ranges::sort(splits);

    Polygons split{polygons.vertices};
    auto next = splits.begin();
    for (std::uint32_t cell = 0; cell < polygons.cellCount(); ++cell) {
        for (std::uint32_t slot = polygons.firstCorner[cell]; slot < polygons.firstCorner[cell + 1]; ++slot) {
            split.corners.push_back(polygons.corners[slot]);
            for (; next != splits.end() && std::get<0>(*next) == slot; ++next)
                split.corners.push_back(std::get<VertexId>(*next));
        }
        split.closeCell();
    }
    return split;
}

/// Whether any of the line is more than the tolerance inside the polygon.
bool passesThrough(const Segment& line, std::span<const Vec2> points) {
    double enters = 0;
    double leaves = 1;
    for (std::size_t at = 0; at < points.size() && enters < leaves; ++at) {
        const Segment side = sideOf(points, at);
        const Vec2 along = normalize(side.to - side.from);
        const double from = cross(along, line.from - side.from) - tolerance;
        const double to = cross(along, line.to - side.from) - tolerance;
        if (from <= 0 && to <= 0)
            return false;
        if (from < 0)
            enters = std::max(enters, from / (from - to));
        else if (to < 0)
            leaves = std::min(leaves, from / (from - to));
    }
    return enters < leaves;
}

/// The part of the plane that is covered most often is bounded by lone sides. So if cells overlap anywhere,
/// then some other cell covers the strip just inside a lone side.
Result<void> checkOverlaps(const Polygons& polygons, std::span<const RingSide> lone) {
    IdVector<CellId, Vec2> middles;
    for (const CellId cell : IdRange<CellId>{polygons.cellCount()})
        middles.add(centroid(pointsOf(polygons, polygons.ring(cell))));
    const auto justInside = [&](const RingSide& side) {
        const Segment line{polygons.vertices[side.from], polygons.vertices[side.to]};
        const Vec2 middle = middles[side.cell];
        const double depth = cross(line.to - line.from, middle - line.from) / line.length();
        const double share = std::clamp(4 * tolerance / depth, 0.0, 0.5);
        return Segment{glm::mix(line.from, middle, share), glm::mix(line.to, middle, share)};
    };

    const BoxTree tree = treeOf(polygons, lone);
    for (const CellId cell : IdRange<CellId>{polygons.cellCount()}) {
        const std::vector<Vec2> points = pointsOf(polygons, polygons.ring(cell));
        for (const std::uint32_t number : tree.touching(boxOf(points)))
            if (const RingSide& side = lone[number];
                side.cell != cell && passesThrough(justInside(side), points))
                return overlap(cell, side.cell);
    }
    return {};
}

Result<void> checkRoom(const Polygons& polygons, CellId cell) {
    const std::span<const VertexId> ring = polygons.ring(cell);
    if (ring.size() > maxCorners)
        return fail("cell.many-corners"_id, "cell {} has more than {} corners", index(cell), maxCorners);
    const std::vector<Vec2> points = pointsOf(polygons, ring);
    if (signedArea(points) <= tolerance)
        return fail("cell.no-area"_id, "cell {} is degenerate: it has no area", index(cell));
    std::vector<std::uint64_t> sides;
    for (std::size_t at = 0; at < ring.size(); ++at) {
        if (sideOf(points, at).length() <= tolerance)
            return fail("cell.corner-twice"_id, "cell {} is degenerate: it has one corner twice",
                        index(cell));
        sides.push_back(RingSide{ring[at], ring[(at + 1) % ring.size()], cell, 0}.ends());
    }
    std::ranges::sort(sides);
    if (std::ranges::adjacent_find(sides) != sides.end())
        return fail("cell.doubles-back"_id, "cell {} is degenerate: its outline doubles back on itself",
                    index(cell));
    return {};
}

} // namespace

Result<Polygons> checkRooms(Polygons polygons) {
    if (polygons.cellCount() == 0 || polygons.cellCount() > maxCells)
        return fail("tiling.cell-count"_id, "a board has from 1 to {} cells, not {}", maxCells,
                    polygons.cellCount());
    for (const CellId cell : IdRange<CellId>{polygons.cellCount()})
        if (const Result<void> checked = checkRoom(polygons, cell); !checked)
            return checked.failure();
    if (const Result<std::vector<RingSide>> lone = findLoneSides(polygons); !lone)
        return lone.failure();
    return polygons;
}

Result<Polygons> checkPolygons(Polygons polygons) {
    if (polygons.cellCount() == 0 || polygons.cellCount() > maxCells)
        return fail("tiling.cell-count"_id, "a board has from 1 to {} cells, not {}", maxCells,
                    polygons.cellCount());
    mergeCoincidentVertices(polygons);
    Result<Polygons> checked = checkShapes(std::exchange(polygons, {}));
    if (!checked)
        return checked;
    Result<std::vector<RingSide>> lone = findLoneSides(*checked);
    if (std::optional<Polygons> split = lone ? splitJunctions(*checked, *lone) : std::nullopt) {
        checked = checkShapes(*split); // What is saved must open again.
        if (!checked)
            return checked;
        lone = findLoneSides(*checked);
    }
    if (!lone)
        return lone.failure();
    if (const Result<void> apart = checkOverlaps(*checked, *lone); !apart)
        return apart.failure();
    return checked;
}

void startSquaresSouthWest(Polygons& polygons) {
    for (const CellId cell : IdRange<CellId>{polygons.cellCount()}) {
        const std::span<const VertexId> ring = polygons.ring(cell);
        if (ring.size() != 4 || glm::abs(polygons.vertices[ring[2]] - polygons.vertices[ring[0]]) != Vec2(1))
            return;
    }
    for (std::size_t first = 0; first < polygons.corners.size(); first += 4) {
        const std::span<VertexId> ring(&polygons.corners[first], 4);
        std::ranges::rotate(ring, std::ranges::min_element(ring, {}, [&](VertexId id) {
                                return polygons.vertices[id].x + polygons.vertices[id].y;
                            }));
    }
}

} // namespace roulis
