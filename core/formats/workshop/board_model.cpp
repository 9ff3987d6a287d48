#include "core/formats/workshop/board_model.h"

#include "core/formats/workshop/board_size.h"
#include "core/shape/board_solid.h"
#include "core/shape/mark_plan.h"

#include <algorithm>
#include <map>
#include <span>

namespace roulis {
namespace {

/// For each vertex, the normal that its upright faces share. It is zero where they make a corner.
std::vector<Vec3> curvedWallNormals(const Solid& solid) {
    constexpr double cosineOfGentlestCorner = 0.85;
    std::vector<Vec3> sums(solid.vertices.size(), Vec3(0));
    std::vector<bool> isCorner(solid.vertices.size());
    for (const Solid::Triangle& triangle : solid.triangles) {
        const Vec3 normal = solid.areaNormal(triangle);
        if (normal.z != 0)
            continue;
        for (const std::uint32_t vertex : triangle) {
            if (dot(sums[vertex], normal) < cosineOfGentlestCorner * length(sums[vertex]) * length(normal))
                isCorner[vertex] = true;
            sums[vertex] += normal;
        }
    }
    for (std::size_t vertex = 0; vertex < sums.size(); ++vertex)
        sums[vertex] = isCorner[vertex] || sums[vertex] == Vec3(0) ? Vec3(0) : normalize(sums[vertex]);
    return sums;
}

/// Faces share a vertex where they lie in one plane, so that edges stay crisp, and along curved walls.
MeshPart shadedPart(const Solid& solid, MeshPart part, float floorHeight, bool above,
                    std::span<const Vec3> curved) {
    constexpr std::uint32_t none = UINT32_MAX;
    std::vector<std::array<std::uint32_t, 2>> latest(solid.vertices.size(), {none, none});
    for (Solid::Triangle triangle : solid.triangles) {
        const auto isAbove = [&](std::uint32_t vertex) { return solid.vertices[vertex].z > floorHeight; };
        if (std::ranges::any_of(triangle, isAbove) != above)
            continue;
        const Vec3 flat = normalize(solid.areaNormal(triangle));
        for (std::uint32_t& vertex : triangle) {
            const Vec3 normal =
                flat.z == 0 && !curved.empty() && curved[vertex] != Vec3(0) ? curved[vertex] : flat;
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

/// Flat, and a hair above the floor, so that an engine's marble has a smooth floor to roll on.
Result<MeshPart> marksPart(const Level& level, const BoardSize& size, double unitsPerMm) {
    const Result<BoardPlan> plan = planSolids(level, size, unitsPerMm);
    if (!plan)
        return plan.failure();
    const Result<Terraces> marks = layMarks(*plan, plan->holes());
    if (!marks)
        return marks.failure();
    const Triangulation& flat = marks->mesh();
    MeshPart part{"marks", {{0.03, 0.02, 0.015}, 0, 0.7}};
    std::map<std::uint32_t, std::uint32_t> numbers;
    const auto vertexAt = [&](std::uint32_t point) {
        const auto [number, isNew] = numbers.try_emplace(point, static_cast<std::uint32_t>(numbers.size()));
        if (isNew) {
            part.positions.push_back(Vec3(marks->position(point), 0.002 * size.mmPerUnit) * unitsPerMm);
            part.normals.emplace_back(0, 0, 1);
        }
        return number->second;
    };
    for (HalfEdge edge = 0; edge < flat.halfEdgeCount(); ++edge)
        if (marks->level(edge) > 0 && flat.leadsTriangle(edge))
            part.triangles.push_back(
                {vertexAt(flat.from(edge)), vertexAt(flat.to(edge)), vertexAt(flat.apex(edge))});
    return part;
}

} // namespace

Result<BoardModel> modelBoard(const Level& level, ExportOptions options, double unitsPerMm) {
    options.clearanceMm.reset();
    Result<BoardSize> size = measureBoard(level, options, Fastening::none);
    if (!size)
        return size.failure();
    size->clearanceMm = 0;
    size->grooveMm = 0;
    Result<BoardSolids> solids = buildSolids(level, *size, unitsPerMm, options.progress);
    if (!solids)
        return solids.failure();
    const auto solid = std::make_shared<Solid>(std::move(solids->board));
    const auto floorHeight = static_cast<float>(size->floorMm * unitsPerMm);
    const std::vector<Vec3> curved = level.drawn ? curvedWallNormals(*solid) : std::vector<Vec3>();
    BoardModel model{{}, solid, *size};
    model.mesh.parts.push_back(
        shadedPart(*solid, {"floor", {{0.72, 0.55, 0.33}, 0, 0.55}}, floorHeight, false, curved));
    model.mesh.parts.push_back(
        shadedPart(*solid, {"walls", {{0.3, 0.15, 0.06}, 0, 0.45}}, floorHeight, true, curved));
    if (hasFloorMarks(level)) {
        Result<MeshPart> marks = marksPart(level, *size, unitsPerMm);
        if (!marks)
            return marks.failure();
        if (!marks->triangles.empty())
            model.mesh.parts.push_back(std::move(*marks));
    }
    if (!keepGoing(options.progress, 0.85))
        return cancelled();
    return model;
}

} // namespace roulis
