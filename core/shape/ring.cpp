#include "core/shape/ring.h"

#include "core/math/curve.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace roulis {
namespace {

constexpr double quarterTurn = std::numbers::pi / 2;

int chordsPerQuarter(double radius, double tolerance) {
    const double widestAngle = 2 * std::acos(std::max(0.0, 1 - tolerance / radius));
    return static_cast<int>(std::clamp(std::ceil(quarterTurn / widestAngle), 2.0, 32.0));
}

Vec2 turned(Vec2 v, double radians) {
    return v * std::cos(radians) + leftOf(v) * std::sin(radians);
}

void offsetCorner(Vec2 before, Vec2 corner, Vec2 after, double distance, int chords, Ring& ring) {
    const Vec2 in = normalize(corner - before);
    const Vec2 out = normalize(after - corner);
    const Vec2 arm = leftOf(in) * distance;
    const double sine = std::abs(cross(in, out));
    const double cosine = dot(in, out);

    const bool turnsBack = sine < 1e-9 && cosine < 0; // At the free end of a wall.
    if (turnsBack || cross(in, out) * distance < 0) {
        const double angle = std::atan2(sine, cosine);
        const int steps = std::max(1, static_cast<int>(std::ceil(angle / quarterTurn * chords - 1e-6)));
        for (int step = 0; step <= steps; ++step)
            ring.push_back(corner + turned(arm, -std::copysign(angle, distance) * step / steps));
        return;
    }
    // Going by way of the corner itself is always right. The mitre is too, and leaves nothing to untangle,
    // as long as it cannot meet the mitre at the other end of either side.
    const double reach = std::abs(distance) * std::max(sine, sine / (1 + cosine));
    if (2 * reach <= std::min(length(corner - before), length(after - corner)))
        ring.push_back(corner + leftOf(in + out) * (distance / (1 + cosine)));
    else
        ring.insert(ring.end(), {corner + arm, corner, corner + leftOf(out) * distance});
}

} // namespace

double signedArea(const Ring& ring) {
    double twice = 0;
    for (std::size_t at = 2; at < ring.size(); ++at)
        twice += cross(ring[at - 1] - ring[0], ring[at] - ring[0]);
    return twice / 2;
}

Box boundsOf(const Rings& rings) {
    Box bounds;
    for (const Ring& ring : rings)
        for (const Vec2 point : ring)
            bounds.include(point);
    return bounds;
}

Ring circleRing(Vec2 centre, double radius, double tolerance) {
    const int chords = std::max(4, chordsPerQuarter(radius, tolerance));
    Ring ring;
    for (int step = 0; step < 4 * chords; ++step)
        ring.push_back(centre + turned({radius, 0}, quarterTurn * step / chords));
    return ring;
}

Ring boxRing(const Box& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

Ring hullOf(const Rings& rings) {
    std::vector<Vec2> points;
    for (const Ring& ring : rings)
        points.insert(points.end(), ring.begin(), ring.end());
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    Ring hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t first = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= first + 2 &&
                   cross(hull.back() - hull[hull.size() - 2], point - hull.back()) < 1e-9)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

bool isWithin(const Rings& rings, Vec2 point) {
    const auto holds = [&](const Ring& ring) { return encloses(chainThrough(ring), point); };
    return std::ranges::count_if(rings, holds) % 2 != 0;
}

Vec2 nearestOn(const Rings& rings, Vec2 point) {
    Vec2 nearest(infinity);
    for (const Ring& ring : rings)
        for (std::size_t at = 0; at < ring.size(); ++at)
            if (const Vec2 on = nearestPoint({ring[at], ring[(at + 1) % ring.size()]}, point);
                distance(on, point) < distance(nearest, point))
                nearest = on;
    return nearest;
}

Rings offsetRings(const Rings& rings, double distance, double tolerance) {
    const int chords = chordsPerQuarter(std::abs(distance), tolerance);
    Rings moved;
    for (const Ring& ring : rings) {
        Ring& offset = moved.emplace_back();
        for (std::size_t at = 0; at < ring.size(); ++at)
            offsetCorner(ring[(at + ring.size() - 1) % ring.size()], ring[at], ring[(at + 1) % ring.size()],
                         distance, chords, offset);
    }
    return moved;
}

} // namespace roulis
