#include "core/formats/workshop/board_model.h"

#include "core/formats/workshop/board_size.h"
#include "core/shape/board_solid.h"

#include <algorithm>

namespace roulis {
namespace {

/// Faces share a vertex where they lie in one plane, so that edges stay crisp.
MeshPart shadedPart(const Solid& solid, MeshPart part, float floorHeight, bool above) {
    constexpr std::uint32_t none = UINT32_MAX;
    std::vector<std::array<std::uint32_t, 2>> latest(solid.vertices.size(), {none, none});
    for (Solid::Triangle triangle : solid.triangles) {
        const auto isAbove = [&](std::uint32_t vertex) { return solid.vertices[vertex].z > floorHeight; };
        if (std::ranges::any_of(triangle, isAbove) != above)
            continue;
        const Vec3 normal = normalize(solid.areaNormal(triangle));
        for (std::uint32_t& vertex : triangle) {
            std::uint32_t& shared = latest[vertex][normal.z == 0 ? 0 : 1];
            if (shared == none || dot(part.normals[shared], normal) < 1 - 1e-9) {
                shared = part.positions.size();
                part.positions.push_back(Vec3(solid.vertices[vertex]) - Vec3(0, 0, floorHeight));
                part.normals.push_back(normal);
            }
            vertex = shared;
        }
        part.triangles.push_back(triangle);
    }
    return part;
}

} // namespace

Result<BoardModel> modelBoard(const Level& level, ExportOptions options, double unitsPerMm) {
    options.clearanceMm.reset();
    Result<BoardSize> size = measureBoard(level, options, Fastening::none);
    if (!size)
        return size.failure();
    size->clearanceMm = 0;
    Result<BoardSolids> solids = buildSolids(level, *size, unitsPerMm, options.progress);
    if (!solids)
        return solids.failure();
    const auto solid = std::make_shared<Solid>(std::move(solids->board));
    const auto floorHeight = static_cast<float>(size->floorMm * unitsPerMm);
    BoardModel model{{}, solid, *size};
    model.mesh.parts.push_back(
        shadedPart(*solid, {"floor", {{0.72, 0.55, 0.33}, 0, 0.55}}, floorHeight, false));
    model.mesh.parts.push_back(
        shadedPart(*solid, {"walls", {{0.3, 0.15, 0.06}, 0, 0.45}}, floorHeight, true));
    if (!keepGoing(options.progress, 0.85))
        return cancelled();
    return model;
}

} // namespace roulis
