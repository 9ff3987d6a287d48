// A square of an island's ground, in as few triangles as keep it within a tolerance. It is a
// right-triangulated irregular network: a triangle is halved across its long side for as long as that side is
// too far off.
#pragma once

#include "core/sea/relief.h"
#include "render/gl/geometry.h"

namespace roulis {

/// It leaves out what the sea always hides. A skirt hangs from its edges, which closes the cracks between two
/// levels of detail. A vertex is its place in the sea's frame.
Triangles groundMesh(const Relief& relief, Vec2 corner, double sideMetres, double toleranceMetres);

} // namespace roulis
