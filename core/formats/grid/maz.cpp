// The binary micromouse maze: a byte of wall bits for each cell, column by column from the bottom left.
#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/formats/grid/contest.h"

#include <algorithm>

namespace roulis {
namespace {

/// Classic and half-size.
constexpr std::array sides{16, 32};

/// Text has no such bytes but for its tabs and line ends.
bool recognisesMaz(std::string_view bytes) {
    const std::string_view start = bytes.substr(0, 4096);
    const auto wallBits = std::ranges::count_if(start, [](unsigned char byte) { return byte < 16; });
    const auto blanks =
        std::ranges::count_if(start, [](char byte) { return byte == '\t' || byte == '\n' || byte == '\r'; });
    return 10 * wallBits > 9 * std::ssize(start) && blanks < wallBits;
}

Result<Imported> readMaz(std::string_view bytes) {
    const auto fits = [&](int side) { return std::ssize(bytes) == side * side; };
    if (std::ranges::none_of(sides, fits))
        return fail("maz.length"_id,
                    "a binary maz file has 256 bytes for 16x16 cells, or 1024 for 32x32, and this one has {}",
                    bytes.size());
    const int side = *std::ranges::find_if(sides, fits);
    WallGrid grid(side, side);
    for (int at = 0; at < side * side; ++at) {
        const auto byte = static_cast<unsigned char>(bytes[at]);
        if (byte > 15)
            return fail("maz.bits"_id,
                        "byte {}, for cell ({}, {}), is {}, but wall bits add up to at most 15", at,
                        at / side, at % side, byte);
        grid.walls[grid.slot({at / side, at % side})] = byte;
    }
    if (const auto found = findContradiction(grid))
        return fail(found->cause.at(bytePlace(side * found->at.x + found->at.y)));
    return importContest(std::move(grid));
}

Result<void> checkMazSize(glm::ivec2 size) {
    if (size.x != size.y || std::ranges::count(sides, size.x) == 0)
        return fail(
            "maz.size"_id,
            "a binary maz file holds 16x16 or 32x32 cells, not {}x{}; micromouse and num hold any size",
            size.x, size.y);
    return {};
}

Result<void> admitsMaz(const MazeExtent& extent, const ExportOptions& options) {
    return extent.grid ? checkMazSize(*extent.grid) : admitsSquares(extent, options);
}

Result<Exported> writeMaz(const Level& level, const ExportOptions& /*options*/) {
    const Result<WallGrid> grid = gridOf(level);
    if (!grid)
        return grid.failure();
    const int side = grid->squares.width;
    if (const Result<void> sized = checkMazSize({side, grid->squares.height}); !sized)
        return sized.failure();
    std::string bytes;
    for (int at = 0; at < side * side; ++at)
        bytes += static_cast<char>(grid->walls[grid->slot({at / side, at % side})]);
    return contestExport(level, *grid, std::move(bytes), false);
}

} // namespace

const Format mazFormat{.name = "maz",
                       .label = "Micromouse binary",
                       .extension = ".maz",
                       .recognises = recognisesMaz,
                       .read = readMaz,
                       .write = writeMaz,
                       .admits = admitsMaz};

} // namespace roulis
