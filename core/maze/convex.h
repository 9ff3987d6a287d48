// The room that a marble has in one convex, anticlockwise polygon.
#pragma once

#include "core/math/segment.h"

#include <span>

namespace roulis {

/// Boards are built for a disc of this radius: the default marble, half a wall, and some slack.
constexpr double passageRadius = 0.4;

/// The side that starts at this corner.
inline Segment sideOf(std::span<const Vec2> corners, std::size_t at) {
    return {corners[at], corners[at + 1 == corners.size() ? 0 : at + 1]};
}

/// Negative if the corners run clockwise.
double signedArea(std::span<const Vec2> corners);
Vec2 centroid(std::span<const Vec2> corners);

/// How far the point is from the nearest side; negative outside.
double depthInside(std::span<const Vec2> corners, Vec2 point);

/// The centroid, unless a disc of `passageRadius` is cramped there and has more room elsewhere.
Vec2 findAnchor(std::span<const Vec2> corners);

/// Whether a disc can roll from the anchor to the middle of one side while all the others are walls.
bool discReachesSide(std::span<const Vec2> corners, Vec2 anchor, std::size_t side, double radius);

} // namespace roulis
