// Triangles of one material, handed over one by one so that a large board is never held twice.
#pragma once

#include "core/level/model/mesh.h"
#include "core/shape/solid.h"

#include <functional>

namespace roulis {

/// With z up.
struct SurfaceVertex {
    Vec3 position;
    Vec3 normal;
    Vec2 uv; ///< A texture repeats once a board unit, and v runs north or up.
};

/// A triangle refers to vertices that have come before it, counting from 0.
struct SurfaceSink {
    std::function<void(const SurfaceVertex&)> vertex;
    std::function<void(const Solid::Triangle&)> triangle;
};

struct Surface {
    std::string name;
    MeshMaterial material;
    /// It gives the same each time.
    std::function<void(const SurfaceSink&)> trace;
};

/// `unit` is the length of a board unit in the part. It owns what it traces.
Surface surfaceOfPart(MeshPart part, double unit = 1);
MeshPart partOfSurface(const Surface& surface);

/// As if the texture were thrown onto the surface from the side that it most nearly faces.
Vec2 boxMapped(Vec3 position, Vec3 facing);

/// A quarter turn about x, so that north is -Z and nothing is mirrored.
inline Vec3 yUp(Vec3 point) {
    return Vec3(point.x, point.z, -point.y) + 0.0; // Adding zero turns -0 into 0.
}

} // namespace roulis
