// Vectors and boxes in board units: x runs east, y north and z up.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <limits>

namespace roulis {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Positive when b points to the left of a.
inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// A quarter turn anticlockwise.
inline Vec2 leftOf(Vec2 v) {
    return {-v.y, v.x};
}

inline double lengthSquared(Vec2 v) {
    return dot(v, v);
}

inline Vec2 limitLength(Vec2 v, double limit) {
    return lengthSquared(v) > limit * limit ? v * (limit / length(v)) : v;
}

/// Starts empty.
struct Box {
    Vec2 min{infinity};
    Vec2 max{-infinity};

    void include(Vec2 point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    Vec2 size() const { return max - min; }
    Vec2 centre() const { return (min + max) / 2.0; }
    Box grown(double margin) const { return {min - margin, max + margin}; }
    bool overlaps(const Box& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }
};

} // namespace roulis
