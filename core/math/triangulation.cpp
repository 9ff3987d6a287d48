#include "core/math/triangulation.h"

#include "core/math/random.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>

namespace roulis {
namespace {

/// Ever denser random samples, each along a Z curve. The first keeps flips few, and the second walks short.
std::vector<std::pair<std::uint64_t, std::uint32_t>> insertionOrder(const std::vector<LatticePoint>& points) {
    std::vector<std::pair<std::uint64_t, std::uint32_t>> order;
    order.reserve(points.size());
    for (std::uint32_t number = 0; number < points.size(); ++number) {
        const LatticePoint place = points[number] + latticeReach;
        std::uint64_t key = 32 - std::countr_zero(mixBits(number + 1)) / 2;
        for (int bit = 24; bit >= 0; --bit)
            key = key << 2 | (place.x >> bit & 1) << 1 | (place.y >> bit & 1);
        order.emplace_back(key, number);
    }
    std::ranges::sort(order);
    return order;
}

} // namespace

Triangulation::Triangulation(std::vector<LatticePoint> points) : points_(std::move(points)) {
    const auto order = insertionOrder(points_);
    const auto count = static_cast<std::uint32_t>(points_.size());
    constexpr int far = 4 * latticeReach;
    points_.insert(points_.end(), {{-far, -far / 2}, {far, -far / 2}, {0, far}});
    leaving_.resize(points_.size());
    from_.reserve(6 * points_.size());
    next_.reserve(6 * points_.size());
    for (std::uint32_t corner = 0; corner < 3; ++corner) {
        addEdge(count + corner, count + (corner + 1) % 3);
        kept_.back() = true;
    }
    link(0, 2, 4);

    HalfEdge near = 0;
    for (const auto& [key, number] : order) {
        insert(number, near);
        near = leaving_[number];
    }
}

HalfEdge Triangulation::addEdge(std::uint32_t start, std::uint32_t end) {
    const HalfEdge edge = halfEdgeCount();
    from_.insert(from_.end(), {start, end});
    next_.insert(next_.end(), {edge, twin(edge)});
    kept_.push_back(false);
    return edge;
}

void Triangulation::link(HalfEdge first, HalfEdge second, HalfEdge third) {
    next_[first] = second;
    next_[second] = third;
    next_[third] = first;
    for (const HalfEdge edge : {first, second, third})
        leaving_[from(edge)] = edge;
}

std::int64_t Triangulation::leftOfEdge(HalfEdge edge, LatticePoint place) const {
    return leftness(points_[from(edge)], points_[to(edge)], place);
}

/// In a Delaunay triangulation, a walk that always steps towards the place never comes round in a circle.
HalfEdge Triangulation::locate(LatticePoint place, HalfEdge edge) const {
    for (int passed = 0; passed < 3; ++passed, edge = next(edge)) {
        if (leftOfEdge(edge, place) < 0) {
            edge = twin(edge);
            passed = 0;
        }
    }
    return edge;
}

/// A point on an edge leaves a flat triangle for a moment. The circle test always flips that one away.
void Triangulation::insert(std::uint32_t number, HalfEdge near) {
    const HalfEdge first = locate(points_[number], near);
    const std::array sides{first, next(first), next(next(first))};
    const std::array spokes{addEdge(number, from(sides[0])), addEdge(number, from(sides[1])),
                            addEdge(number, from(sides[2]))};
    for (int at = 0; at < 3; ++at)
        link(spokes[at], sides[at], twin(spokes[(at + 1) % 3]));
    suspect_.assign(sides.begin(), sides.end());
    flipUntilDelaunay();
}

/// The edge becomes the other diagonal of its two triangles.
void Triangulation::flip(HalfEdge edge) {
    const std::array left{next(edge), next(next(edge))};
    const std::array right{next(twin(edge)), next(next(twin(edge)))};
    from_[edge] = from(right[1]);
    from_[twin(edge)] = from(left[1]);
    link(edge, left[1], right[0]);
    link(twin(edge), right[1], left[0]);
}

void Triangulation::flipUntilDelaunay() {
    while (!suspect_.empty()) {
        const HalfEdge edge = suspect_.back();
        suspect_.pop_back();
        if (kept_[edge / 2] ||
            !inCircle(points_[from(edge)], points_[to(edge)], points_[apex(edge)], points_[apex(twin(edge))]))
            continue;
        flip(edge);
        for (const HalfEdge half : {edge, twin(edge)}) {
            suspect_.push_back(next(half));
            suspect_.push_back(next(next(half)));
        }
    }
}

/// Sloan's method: among the edges that cross a segment, there is always one that can be flipped.
void Triangulation::clearWay(std::uint32_t start, std::uint32_t end, std::vector<HalfEdge> crossing) {
    for (std::size_t at = 0; at < crossing.size(); ++at) {
        const HalfEdge edge = crossing[at];
        assert(!kept_[edge / 2]);
        if (separates(points_[apex(edge)], points_[apex(twin(edge))], points_[from(edge)], points_[to(edge)]))
            flip(edge);
        const bool crosses = separates(points_[start], points_[end], points_[from(edge)], points_[to(edge)]);
        (crosses ? crossing : suspect_).push_back(edge);
    }
}

HalfEdge Triangulation::keepEdgeTowards(std::uint32_t start, std::uint32_t target) {
    const auto leftOfWay = [&](std::uint32_t number) {
        return leftness(points_[start], points_[target], points_[number]);
    };
    HalfEdge edge = leaving_[start];
    while (leftOfWay(to(edge)) > 0 || leftOfWay(apex(edge)) <= 0)
        edge = turn(edge);

    if (leftOfWay(to(edge)) < 0) {
        // Each of these runs from the right of the way to its left.
        std::vector<HalfEdge> crossing{next(edge)};
        for (std::int64_t side = 0; (side = leftOfWay(apex(twin(crossing.back())))) != 0;) {
            const HalfEdge beyond = next(twin(crossing.back()));
            crossing.push_back(side > 0 ? beyond : next(beyond));
        }
        const std::uint32_t end = apex(twin(crossing.back()));
        clearWay(start, end, std::move(crossing));
        for (edge = leaving_[start]; to(edge) != end;)
            edge = turn(edge);
    }
    kept_[edge / 2] = true;
    flipUntilDelaunay();
    return edge;
}

} // namespace roulis
