// Binary STL, in millimetres. A lid or a tray is another shell beside the board.
#include "core/formats/formats.h"
#include "core/formats/workshop/little_endian.h"
#include "core/formats/workshop/printed_board.h"

namespace roulis {
namespace {

Result<std::string> encodeStl(std::span<const PrintedPiece> pieces) {
    std::size_t count = 0;
    for (const PrintedPiece& piece : pieces)
        count += piece.parts.front().solid.triangles.size();
    // Never the level's title: readers take a header that starts with "solid" for the text form.
    std::string bytes = fmt::format("{:<80}", "Roulis marble maze, in millimetres");
    bytes.reserve(84 + 50 * count);
    appendRaw(bytes, static_cast<std::uint32_t>(count));
    for (const PrintedPiece& piece : pieces) {
        const Solid& solid = piece.parts.front().solid;
        for (const Solid::Triangle& triangle : solid.triangles)
            appendRaw(bytes, glm::vec3(normalize(solid.areaNormal(triangle))), solid.vertices[triangle[0]],
                      solid.vertices[triangle[1]], solid.vertices[triangle[2]], std::uint16_t{0});
    }
    return bytes;
}

Result<Exported> writeStl(const Level& level, const ExportOptions& options) {
    ExportOptions plain = options;
    plain.multicolour = false;
    return printExport(level, plain, encodeStl);
}

} // namespace

const Format stlFormat{.name = "stl",
                       .label = "STL solid",
                       .extension = ".stl",
                       .write = writeStl,
                       .medium = Medium::print,
                       .admits = admitsPrint,
                       .forms = everyForm};

} // namespace roulis
