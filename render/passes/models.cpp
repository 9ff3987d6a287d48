#include "render/passes/models.h"

#include "core/level/model/mesh.h"
#include "core/math/portable.h"

namespace roulis {
namespace {

constexpr int mostFlatSides = 6;

void addFace(Triangles& triangles, const std::array<Vec3, 3>& corners) {
    const Vec3 normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (normal == Vec3(0))
        return;
    for (const Vec3& corner : corners)
        triangles.vertex({{corner, 1}, {normalize(normal), 0}});
    triangles.closeFan(3);
}

} // namespace

Triangles lathe(const std::vector<Vec2>& profile, int sides) {
    Triangles smooth{2};
    for (std::size_t at = 0; at < profile.size(); ++at) {
        const Vec2 along = profile[std::min(at + 1, profile.size() - 1)] - profile[at > 0 ? at - 1 : 0];
        const Vec2 normal = -leftOf(normalize(along));
        for (int side = 0; side <= sides; ++side) {
            const Vec2 out = portable::direction(2 * pi * side / sides);
            smooth.vertex({{out * profile[at].x, profile[at].y, 1}, {out * normal.x, normal.y, 0}});
        }
    }
    smooth.closeSheet(sides + 1, profile.size());
    if (sides > mostFlatSides)
        return smooth;
    Triangles flat{2};
    const auto corner = [&](std::size_t at) {
        return Vec3(smooth.values[std::size_t{2} * smooth.indices[at]]);
    };
    for (std::size_t first = 0; first < smooth.indices.size(); first += 3)
        addFace(flat, {corner(first), corner(first + 1), corner(first + 2)});
    return flat;
}

Triangles modelOf(const MeshPart& part) {
    Triangles triangles{2};
    for (std::size_t at = 0; at < part.normals.size(); ++at)
        triangles.vertex({{part.positions[at], 1}, {part.normals[at], 0}});
    for (const auto& [a, b, c] : part.triangles)
        if (part.normals.empty())
            addFace(triangles, {part.positions[a], part.positions[b], part.positions[c]});
        else
            triangles.indices.insert(triangles.indices.end(), {a, b, c});
    return triangles;
}

Rotation turnAbout(Vec3 axis, double radians) {
    return {std::cos(radians / 2), axis * std::sin(radians / 2)};
}

} // namespace roulis
