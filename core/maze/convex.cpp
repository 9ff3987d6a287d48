#include "core/maze/convex.h"

#include <algorithm>
#include <optional>

namespace roulis {
namespace {

/// The search for the largest disc tries every three sides. A cell with more is round enough to need none.
constexpr std::size_t mostSidesSearched = 12;

/// Whether the point is at least `radius` to the left of the side's line. It needs no square root.
bool isClearOf(const Segment& side, Vec2 point, double radius) {
    const Vec2 along = side.to - side.from;
    const double height = cross(along, point - side.from);
    return height > 0 && height * height >= radius * radius * lengthSquared(along);
}

bool holdsDisc(std::span<const Vec2> corners, Vec2 centre, double radius) {
    for (std::size_t at = 0; at < corners.size(); ++at)
        if (!isClearOf(sideOf(corners, at), centre, radius))
            return false;
    return true;
}

Vec2 inwardNormal(const Segment& side) {
    return leftOf(normalize(side.to - side.from));
}

/// The point that is equally far inside three sides.
std::optional<Vec2> equidistant(const Segment& a, const Segment& b, const Segment& c) {
    const Vec2 first = inwardNormal(b) - inwardNormal(a);
    const Vec2 second = inwardNormal(c) - inwardNormal(a);
    const double determinant = cross(first, second);
    if (std::abs(determinant) < 1e-9)
        return std::nullopt;
    return a.from + (leftOf(first) * dot(inwardNormal(c), c.from - a.from) -
                     leftOf(second) * dot(inwardNormal(b), b.from - a.from)) /
                        determinant;
}

bool legIsClear(std::span<const Vec2> corners, const Segment& leg, std::size_t door, double radius) {
    for (std::size_t at = 0; at < corners.size(); ++at) {
        const Segment wall = sideOf(corners, at);
        if (at != door && !(isClearOf(wall, leg.from, radius) && isClearOf(wall, leg.to, radius)) &&
            distanceBetween(wall, leg) < radius)
            return false;
    }
    return true;
}

} // namespace

double signedArea(std::span<const Vec2> corners) {
    double twice = 0;
    for (std::size_t at = 2; at < corners.size(); ++at)
        twice += cross(corners[at - 1] - corners[0], corners[at] - corners[0]);
    return twice / 2;
}

Vec2 centroid(std::span<const Vec2> corners) {
    Vec2 moment{0};
    double weight = 0;
    for (std::size_t at = 2; at < corners.size(); ++at) {
        const Vec2 a = corners[at - 1] - corners[0];
        const Vec2 b = corners[at] - corners[0];
        moment += (a + b) * cross(a, b);
        weight += cross(a, b);
    }
    return corners[0] + moment / (3 * weight);
}

double depthInside(std::span<const Vec2> corners, Vec2 point) {
    double depth = infinity;
    for (std::size_t at = 0; at < corners.size(); ++at)
        depth = std::min(depth, dot(inwardNormal(sideOf(corners, at)), point - corners[at]));
    return depth;
}

Vec2 findAnchor(std::span<const Vec2> corners) {
    Vec2 best = centroid(corners);
    if (corners.size() > mostSidesSearched || holdsDisc(corners, best, passageRadius))
        return best;
    double bestDepth = depthInside(corners, best);
    for (std::size_t c = 2; c < corners.size(); ++c) {
        for (std::size_t b = 1; b < c; ++b) {
            for (std::size_t a = 0; a < b; ++a) {
                const auto centre = equidistant(sideOf(corners, a), sideOf(corners, b), sideOf(corners, c));
                if (const double depth = centre ? depthInside(corners, *centre) : 0;
                    depth > bestDepth + 1e-5) {
                    best = *centre;
                    bestDepth = depth;
                }
            }
        }
    }
    return best;
}

bool discReachesSide(std::span<const Vec2> corners, Vec2 anchor, std::size_t side, double radius) {
    const Segment door = sideOf(corners, side);
    if (legIsClear(corners, {door.middle(), anchor}, side, radius))
        return true;
    // The places where the disc is wholly inside form a convex set, so it may also square up to the door
    // first.
    return holdsDisc(corners, anchor, radius) &&
           legIsClear(corners, {door.middle(), door.middle() + inwardNormal(door) * radius}, side, radius);
}

} // namespace roulis
