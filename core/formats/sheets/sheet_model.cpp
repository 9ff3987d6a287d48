#include "core/formats/sheets/sheet_model.h"

#include "core/formats/sheets/sheet_print.h"

namespace roulis {
namespace {

/// Each triangle has corners of its own, so that edges stay crisp.
Surface facetedSurface(MeshPart part, const Solid& solid, std::span<const Solid::Triangle> triangles,
                       double unit) {
    for (const Solid::Triangle& triangle : triangles) {
        const Vec3 normal = solid.areaNormal(triangle);
        if (normal == Vec3(0))
            continue;
        const auto first = static_cast<std::uint32_t>(part.positions.size());
        part.triangles.push_back({first, first + 1, first + 2});
        for (const std::uint32_t corner : triangle) {
            part.positions.emplace_back(solid.vertices[corner]);
            part.normals.push_back(normalize(normal));
        }
    }
    return surfaceOfPart(std::move(part), unit);
}

} // namespace

Result<BoardModel> modelSheets(const Level& level, const BoardSize& size, const ExportOptions& options,
                               double unitsPerMm) {
    if (const Result<void> suit = checkOptionsSuit(level.graph().form(), options, Medium::engine); !suit)
        return suit.failure();
    const Level made = withMadeItems(level, false);
    const Result<Pieces> pieces = buildPieces(made, {.size = size, .progress = options.progress});
    if (!pieces)
        return pieces.failure();
    const auto whole = std::make_shared<FlooredSolid>(assemble(*pieces));
    for (glm::vec3& vertex : whole->vertices)
        vertex = Vec3(vertex) * unitsPerMm;
    const std::span<const Solid::Triangle> all = whole->triangles;
    const double unit = size.mmPerUnit * unitsPerMm;
    BoardModel model{
        {facetedSurface({"floor", floorMaterial}, *whole, all.first(whole->floorTriangles), unit),
         facetedSurface({"walls", wallMaterial}, *whole, all.subspan(whole->floorTriangles), unit)},
        whole,
        size,
        leftOutWarnings(level, made)};
    whole->shift({0, 0, size.floorMm * unitsPerMm});
    return model;
}

} // namespace roulis
