#include "core/formats/engines/surface.h"

#include <cmath>

namespace roulis {
namespace {

void traceFlatFaces(const MeshPart& part, double unit, const SurfaceSink& sink) {
    std::uint32_t count = 0;
    for (const Solid::Triangle& triangle : part.triangles) {
        const Vec3 corner = part.positions[triangle[0]];
        const Vec3 normal =
            glm::cross(part.positions[triangle[1]] - corner, part.positions[triangle[2]] - corner);
        if (length(normal) == 0)
            continue;
        for (const std::uint32_t vertex : triangle)
            sink.vertex({part.positions[vertex], normalize(normal),
                         boxMapped(part.positions[vertex] / unit, normal)});
        sink.triangle({count, count + 1, count + 2});
        count += 3;
    }
}

} // namespace

Vec2 boxMapped(Vec3 position, Vec3 facing) {
    const Vec3 share = glm::abs(facing);
    if (share.z >= share.x && share.z >= share.y)
        return position;
    return {share.x > share.y ? position.y * std::copysign(1, facing.x)
                              : -position.x * std::copysign(1, facing.y),
            position.z};
}

Surface surfaceOfPart(MeshPart part, double unit) {
    Surface surface{part.name, part.material, {}};
    surface.trace = [unit, part = std::move(part)](const SurfaceSink& sink) {
        if (part.normals.empty())
            return traceFlatFaces(part, unit, sink);
        for (std::size_t at = 0; at < part.positions.size(); ++at) {
            const Vec3 normal = length(part.normals[at]) > 0 ? normalize(part.normals[at]) : Vec3(0, 0, 1);
            sink.vertex({part.positions[at], normal, boxMapped(part.positions[at] / unit, normal)});
        }
        for (const Solid::Triangle& triangle : part.triangles)
            sink.triangle(triangle);
    };
    return surface;
}

MeshPart partOfSurface(const Surface& surface) {
    MeshPart part{surface.name, surface.material};
    surface.trace({[&](const SurfaceVertex& vertex) {
                       part.positions.push_back(vertex.position);
                       part.normals.push_back(vertex.normal);
                   },
                   [&](const Solid::Triangle& triangle) { part.triangles.push_back(triangle); }});
    return part;
}

} // namespace roulis
