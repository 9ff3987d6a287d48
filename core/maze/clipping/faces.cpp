#include "core/maze/clipping/faces.h"

#include "core/math/snap_rounding.h"
#include "core/maze/convex.h"
#include "core/maze/disjoint_sets.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace roulis {
namespace {

void addShallowArcs(const Curve& curve, std::vector<Curve>& curves) {
    if (std::abs(curve.bulge) * distance(curve.from, curve.to) / 2 <= outlineSag)
        return curves.push_back(curve);
    const auto [first, second] = curve.halves();
    addShallowArcs(first, curves);
    addShallowArcs(second, curves);
}

/// Cuts the curves into steps that meet only at their ends. Where two coincide, the first curve's stands.
std::vector<LatticePoint> cutIntoSteps(Faces& faces) {
    double reach = 0;
    for (const Curve& curve : faces.curves)
        reach = std::max(reach, length(curve.from) + curve.length());
    double unit = 1.0 / (1 << 14);
    while (reach / unit > latticeReach)
        unit *= 2;

    std::vector<Side<LatticePoint>> sides;
    for (int number = 0; number < std::ssize(faces.curves); ++number) {
        std::vector<Vec2> points{faces.curves[number].from};
        flatten(faces.curves[number], curveTolerance / 2, points);
        points.push_back(points.back()); // The curves are not rings, so each must mark its own end.
        for (std::size_t at = 1; at < points.size(); ++at)
            sides.push_back({glm::round(points[at - 1] / unit), glm::round(points[at] / unit), number});
    }
    Untangled lines = snapRound(sides);
    const auto ends = [](const Side<std::uint32_t>& side) {
        return std::pair(std::min(side.from, side.to), std::max(side.from, side.to));
    };
    std::ranges::stable_sort(lines.sides, {},
                             [&](const auto& side) { return std::pair(ends(side), side.region); });
    for (std::size_t at = 0; at < lines.sides.size(); ++at) {
        const Side<std::uint32_t>& side = lines.sides[at];
        if (side.from != side.to && (at == 0 || ends(side) != ends(lines.sides[at - 1])))
            for (const std::uint32_t end : {side.from, side.to})
                faces.steps.push_back({VertexId{end}, static_cast<std::uint32_t>(side.region)});
    }
    for (const LatticePoint point : lines.points)
        faces.vertices.add(Vec2(point) * unit);
    return std::move(lines.points);
}

/// For each step, the one that carries on round the face on its left.
std::vector<std::uint32_t> linkSteps(std::span<const Faces::Step> steps,
                                     std::span<const LatticePoint> points) {
    const auto way = [&](std::uint32_t step) {
        return points[index(steps[step ^ 1].from)] - points[index(steps[step].from)];
    };
    const auto fan = [&](std::uint32_t step) {
        return std::pair(steps[step].from, std::pair(way(step).y, way(step).x) < std::pair(0, 0));
    };
    std::vector<std::uint32_t> order(steps.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](std::uint32_t a, std::uint32_t b) {
        return fan(a) != fan(b) ? fan(a) < fan(b) : leftness({0, 0}, way(a), way(b)) > 0;
    });
    std::vector<std::uint32_t> next(steps.size());
    for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
        while (end < order.size() && steps[order[end]].from == steps[order[first]].from)
            ++end;
        for (std::size_t at = first; at < end; ++at)
            next[order[at] ^ 1] = order[at == first ? end - 1 : at - 1];
    }
    return next;
}

/// Rounding can flatten a sharp tip into steps that go out and straight back.
std::vector<std::uint32_t> withoutSpurs(std::span<const std::uint32_t> ring) {
    std::vector<std::uint32_t> kept;
    for (const std::uint32_t step : ring)
        !kept.empty() && kept.back() == (step ^ 1) ? kept.pop_back() : kept.push_back(step);
    while (kept.size() > 1 && kept.front() == (kept.back() ^ 1)) {
        kept.pop_back();
        kept.erase(kept.begin());
    }
    return kept;
}

} // namespace

std::vector<Vec2> Faces::cornersOf(std::span<const std::uint32_t> ring) const {
    std::vector<Vec2> corners;
    for (const std::uint32_t step : ring)
        corners.push_back(vertices[steps[step].from]);
    return corners;
}

Faces facesInside(std::span<const Chain> outline, const CellGraph& tiling, std::span<const Curve> walls) {
    Faces faces;
    for (const Chain& chain : outline)
        for (const Curve& curve : curvesOf(chain, Closure::closed))
            addShallowArcs(curve, faces.curves);
    faces.outlineCurves = faces.curves.size();
    faces.curves.insert(faces.curves.end(), walls.begin(), walls.end());
    const std::vector<LatticePoint> points = cutIntoSteps(faces);
    const std::vector<std::uint32_t> next = linkSteps(faces.steps, points);

    std::vector<std::vector<std::uint32_t>> rings;
    std::vector<std::uint32_t> ringOf(next.size(), UINT32_MAX);
    for (std::uint32_t first = 0; first < next.size(); ++first) {
        if (ringOf[first] == UINT32_MAX)
            rings.emplace_back();
        for (std::uint32_t step = first; ringOf[step] == UINT32_MAX; step = next[step]) {
            ringOf[step] = static_cast<std::uint32_t>(rings.size() - 1);
            rings.back().push_back(step);
        }
    }

    // Faces that only the tiling's edges part are on the same side of the outline, and vote on which it is.
    DisjointSets areas(rings.size());
    std::vector<bool> offTiling(rings.size());
    for (std::size_t step = 0; step < next.size(); step += 2) {
        if (const std::size_t curve = faces.steps[step].curve; curve >= faces.outlineCurves) {
            areas.join(ringOf[step], ringOf[step + 1]);
            if (tiling.edge(static_cast<EdgeId>(curve - faces.outlineCurves)).onOutline())
                offTiling[ringOf[step + 1]] = true;
        }
    }
    std::vector<int> votes(rings.size());
    for (std::size_t step = 0; step < next.size(); ++step)
        if (faces.steps[step].curve < faces.outlineCurves)
            votes[areas.find(ringOf[step])] += step % 2 == 0 ? 1 : -1;

    for (std::uint32_t ring = 0; ring < rings.size(); ++ring)
        if (votes[areas.find(ring)] > 0 && !offTiling[ring] && signedArea(faces.cornersOf(rings[ring])) > 0)
            faces.rings.push_back(withoutSpurs(rings[ring]));
    return faces;
}

} // namespace roulis
