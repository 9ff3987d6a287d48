// How far a point is from the solid things of the open sea, and which way leads off them.
#pragma once

#include "core/math/pose.h"
#include "core/sea/relief.h"

#include <array>

namespace roulis {

struct Gap {
    double metres; ///< Below 0 inside.
    Vec3 normal;   ///< Of unit length, away from the solid.
};

/// A box that may be rounded in two ways, which also makes it a cylinder, a wall with round ends or a ball.
struct Prism {
    Pose pose;            ///< Of its middle.
    Vec3 halfSize{0};     ///< Before it is rounded.
    double roundness = 0; ///< It is grown by this much, sideways only,
    double bevel = 0;     ///< and then by this much, every way.

    /// All of it lies within this distance of its own z axis.
    double reach() const { return length(Vec2(halfSize)) + roundness + bevel; }
    double top() const { return pose.position.z + halfSize.z + bevel; }
    /// Those of the box, half way up.
    std::array<Vec3, 4> corners() const;
};

/// Level, with its x axis along this unit vector.
Rotation facing(Vec2 along);

/// Upright, along a line and between two heights. With no width but its roundness, it is a wall or a post.
Prism prismAlong(Vec2 from, Vec2 to, double halfWidth, double bottom, double top, double roundness = 0);

Gap gapTo(const Prism& prism, Vec3 point);
/// As if the prism were upright and endlessly tall. The normal is level.
Gap gapInPlan(const Prism& prism, Vec2 point);
/// To the nearest ground, for a point that is within a metre or so of it.
Gap gapTo(const Relief& relief, Vec3 point);

} // namespace roulis
