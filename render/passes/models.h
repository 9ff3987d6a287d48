// Solids for model.vert: those that are turned on a lathe, and the parts of a gmesh.
#pragma once

#include "core/math/pose.h"
#include "render/gl/geometry.h"

namespace roulis {

struct MeshPart;

/// Turns a profile of (radius, height) points, listed from the bottom up, about z. With six sides or fewer
/// the faces are flat. A point that is given twice makes a crease.
Triangles lathe(const std::vector<Vec2>& profile, int sides);

Triangles modelOf(const MeshPart& part);

Rotation turnAbout(Vec3 axis, double radians);

} // namespace roulis
