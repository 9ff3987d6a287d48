// Binary STL, in millimetres. A lid is a second shell beside the board.
#include "core/formats/formats.h"
#include "core/formats/workshop/little_endian.h"
#include "core/formats/workshop/printed_board.h"

namespace roulis {
namespace {

Result<std::string> encodeStl(const BoardSolids& solids) {
    const auto count =
        static_cast<std::uint32_t>(solids.board.triangles.size() + solids.lid.triangles.size());
    // Never the level's title: readers take a header that starts with "solid" for the text form.
    std::string bytes = fmt::format("{:<80}", "Roulis marble maze, in millimetres");
    bytes.reserve(84 + 50 * std::size_t{count});
    appendRaw(bytes, count);
    for (const Solid* solid : {&solids.board, &solids.lid})
        for (const Solid::Triangle& triangle : solid->triangles)
            appendRaw(bytes, glm::vec3(normalize(solid->areaNormal(triangle))), solid->vertices[triangle[0]],
                      solid->vertices[triangle[1]], solid->vertices[triangle[2]], std::uint16_t{0});
    return bytes;
}

Result<Exported> writeStl(const Level& level, const ExportOptions& options) {
    return printExport(level, options, encodeStl);
}

} // namespace

const Format stlFormat{
    .name = "stl", .label = "STL solid", .extension = ".stl", .write = writeStl, .medium = Medium::print};

} // namespace roulis
