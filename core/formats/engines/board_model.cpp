#include "core/formats/engines/board_model.h"

#include "core/formats/border_gaps.h"
#include "core/formats/drawing.h"
#include "core/formats/sheets/sheet_model.h"
#include "core/formats/workshop/board_size.h"
#include "core/level/model/floor_relief.h"
#include "core/shape/board_solid.h"
#include "core/shape/mark_plan.h"

#include <algorithm>
#include <map>
#include <numbers>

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
struct Shading {
    std::shared_ptr<const Solid> solid;
    float floorHeight;
    double unit;
    bool isCurved;
    bool above; ///< The floor, where the walls are.
    float highestFloor = floorHeight;

    /// A straight wall is mapped along its own length, which stretches nothing.
    Vec2 uvOf(Vec3 position, Vec3 flat) const {
        return flat.z != 0 || isCurved ? boxMapped(position / unit, flat)
                                       : Vec2(dot(Vec2(position), leftOf(Vec2(flat))), position.z) / unit;
    }

    void operator()(const SurfaceSink& sink) const {
        constexpr std::uint32_t none = UINT32_MAX;
        struct Use {
            std::uint32_t number = none;
            std::uint32_t face = 0;
        };
        const std::vector<Vec3> curved = isCurved ? curvedWallNormals(*solid) : std::vector<Vec3>();
        const auto shade = [&](std::uint32_t vertex, std::uint32_t face) {
            const Vec3 flat = normalize(solid->areaNormal(solid->triangles[face]));
            const Vec3 position = Vec3(solid->vertices[vertex]) - Vec3(0, 0, floorHeight);
            const bool isSmooth = flat.z == 0 && isCurved && curved[vertex] != Vec3(0);
            return SurfaceVertex{position, isSmooth ? curved[vertex] : flat, uvOf(position, flat)};
        };
        const auto isAlike = [](const SurfaceVertex& one, const SurfaceVertex& other) {
            return dot(one.normal, other.normal) > 1 - 1e-9 && distance(one.uv, other.uv) < 1e-3;
        };
        const auto isAbove = [&](std::uint32_t vertex) { return solid->vertices[vertex].z > highestFloor; };
        std::vector<std::array<Use, 2>> latest(solid->vertices.size());
        std::uint32_t count = 0;
        for (std::uint32_t face = 0; face < solid->triangles.size(); ++face) {
            Solid::Triangle triangle = solid->triangles[face];
            if (std::ranges::any_of(triangle, isAbove) != above)
                continue;
            for (std::uint32_t& vertex : triangle) {
                const SurfaceVertex wanted = shade(vertex, face);
                Use& use = latest[vertex][wanted.normal.z == 0 ? 0 : 1];
                if (use.number == none || !isAlike(wanted, shade(vertex, use.face))) {
                    use = {count++, face};
                    sink.vertex(wanted);
                }
                vertex = use.number;
            }
            sink.triangle(triangle);
        }
    }
};

MeshPart sphere(std::string name, MeshMaterial material, Vec3 radii) {
    constexpr std::uint32_t around = 32;
    constexpr std::uint32_t up = 16;
    MeshPart part{std::move(name), material};
    for (std::uint32_t ring = 0; ring <= up; ++ring) {
        for (std::uint32_t step = 0; step < around; ++step) {
            const double latitude = std::numbers::pi * (1.0 * ring / up - 0.5);
            const double longitude = 2 * std::numbers::pi * step / around;
            const Vec3 outwards(Vec2(std::cos(longitude), std::sin(longitude)) * std::cos(latitude),
                                std::sin(latitude));
            part.positions.push_back(outwards * radii);
            part.normals.push_back(normalize(outwards / radii));
            const std::uint32_t here = ring * around + step;
            const std::uint32_t beside = ring * around + (step + 1) % around;
            if (ring > 0 && ring < up)
                part.triangles.insert(part.triangles.end(),
                                      {{here, beside, beside + around}, {here, here - around, beside}});
        }
    }
    return part;
}

/// Flat, and a hair above the floor, so that an engine's marble has a smooth floor to roll on.
Result<MeshPart> marksPart(const BoardPlan& plan, double unitsPerMm) {
    const Result<Terraces> marks = layMarks(plan, plan.holes());
    if (!marks)
        return marks.failure();
    const Triangulation& flat = marks->mesh();
    const FloorRelief relief(plan.level());
    MeshPart part{"marks", markMaterial};
    std::map<std::uint32_t, std::uint32_t> numbers;
    const auto vertexAt = [&](std::uint32_t point) {
        const auto [number, isNew] = numbers.try_emplace(point, static_cast<std::uint32_t>(numbers.size()));
        if (isNew) {
            const double scale = plan.size().mmPerUnit;
            const Vec2 place = marks->position(point);
            part.positions.push_back(Vec3(place, (0.002 + relief.at(place / scale).height) * scale) *
                                     unitsPerMm);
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
    if (!level.graph().isFlat())
        return modelSheets(level, *size, options, unitsPerMm);
    const Result<BoardPlan> plan = planSolids(level, *size, unitsPerMm, {.openEnds = options.openEnds});
    if (!plan)
        return plan.failure();
    Result<BoardSolids> solids = buildSolids(*plan, unitsPerMm, options.progress);
    if (!solids)
        return solids.failure();
    const auto solid = std::make_shared<Solid>(std::move(solids->board));
    const double unit = size->mmPerUnit * unitsPerMm;
    size->floorMm += solids->reliefRoom.belowMm;
    const double highestMm = size->floorMm + solids->reliefRoom.aboveMm + (hasRelief(level) ? 1e-3 : 0);
    const auto shading = [&](bool above) {
        return Shading{solid, static_cast<float>(size->floorMm * unitsPerMm), unit, level.drawn != nullptr,
                       above, static_cast<float>(highestMm * unitsPerMm)};
    };
    BoardModel model{
        {{"floor", floorMaterial, shading(false)}, {"walls", wallMaterial, shading(true)}}, solid, *size, {}};
    if (options.openEnds)
        model.warnings = endWarnings(!plan->channels().entrance, !plan->channels().exit);
    if (hasFloorMarks(level)) {
        Result<MeshPart> marks = marksPart(*plan, unitsPerMm);
        if (!marks)
            return marks.failure();
        if (!marks->triangles.empty())
            model.surfaces.push_back(surfaceOfPart(std::move(*marks), unit));
    }
    if (!keepGoing(options.progress, 0.85))
        return cancelled();
    return model;
}

Exported modelExport(const BoardModel& model, std::string bytes) {
    return {.bytes = std::move(bytes),
            .warnings = model.warnings,
            .dimensions = say("glb.dimensions"_id, "The board is {}, in {} triangles",
                              describeMm(model.solid->size() / metresPerMm), model.solid->triangles.size()),
            .solid = model.solid};
}

Surface marbleSurface(double radius) {
    return surfaceOfPart(sphere("marble", marbleMaterial, Vec3(radius)), 2 * radius);
}

Surface goalSurface(double radius) {
    return surfaceOfPart(sphere("goal", goalMaterial, Vec3(1, 1, 0.05) * radius), 2 * radius);
}

glm::dquat turnOfProp(const Prop& prop) {
    return glm::dquat(prop.rotationDegrees * (std::numbers::pi / 180));
}

} // namespace roulis
