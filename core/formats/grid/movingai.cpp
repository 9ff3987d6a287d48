// The maps of the Moving AI pathfinding benchmarks: a header, then a character for each tile.
#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/formats/grid/text_rows.h"
#include "core/formats/grid/tile_map.h"

namespace roulis {
namespace {

constexpr std::size_t headerRows = 4;

bool opensMovingai(std::string_view line) {
    return lowerCase(trim(line)).starts_with("type ") && lowerCase(line).find("octile") != std::string::npos;
}

bool recognisesMovingai(std::string_view bytes) {
    return !firstRows(bytes, opensMovingai).empty();
}

/// The two lines come in either order.
Result<std::uint64_t> readSide(const std::vector<TextRow>& rows, std::string_view name) {
    for (const TextRow& row : {rows[1], rows[2]}) {
        const std::size_t at = lowerCase(row.text).find(name);
        if (at == std::string::npos)
            continue;
        const Result<std::uint64_t> side = parseUnsigned(row.text.substr(at + name.size()));
        if (!side)
            return failAt(row, at + name.size() + 1, side.error());
        return *side;
    }
    return failAt(rows[name == "height" ? 1 : 2], 0,
                  say("movingai.side"_id, "expected '{}' and a number", name));
}

Result<Imported> readMovingai(std::string_view bytes) {
    const Result<std::vector<TextRow>> lines = rowsFrom(bytes, opensMovingai);
    if (!lines)
        return lines.failure();
    const std::vector<TextRow>& rows = *lines;
    if (rows.size() < headerRows)
        return fail(
            say("movingai.header"_id, "expected the lines 'type octile', 'height H', 'width W' and 'map'")
                .at(linePlace(1, 1)));
    const Result<std::uint64_t> height = readSide(rows, "height");
    const Result<std::uint64_t> width = readSide(rows, "width");
    if (!height || !width)
        return (height ? width : height).failure();
    if (lowerCase(trim(rows[3].text)) != "map")
        return failAt(rows[3], 0, say("movingai.map"_id, "expected 'map'"));
    if (const Result<void> checked = checkGridSize(*width, *height); !checked)
        return failAt(rows[1], 0, checked.error());
    if (const std::size_t found = rows.size() - headerRows; found != *height)
        return failAt(found > *height ? rows[headerRows + *height] : rows.back(), 0,
                      say("movingai.height"_id, "the height is {}, but the map has {} rows", *height, found));

    TileMap map{static_cast<int>(*width), static_cast<int>(*height)};
    for (const TextRow& row : std::span(rows).subspan(headerRows)) {
        const std::string_view text = withoutTrailingBlanks(row.text);
        if (const std::size_t odd = text.find_first_not_of(".GS@OTW"); odd != std::string_view::npos)
            return unexpectedAt(row, odd, say("movingai.letters"_id, "one of . G S @ O T W"));
        if (text.size() != *width)
            return raggedRow(row, text.size(), *width);
        for (const char terrain : text) // G is ground and S is swamp.
            map.tiles.push_back(terrain == '.' || terrain == 'G' || terrain == 'S' ? MapTile::free
                                                                                   : MapTile::wall);
    }
    return importTiles(map);
}

Result<Exported> writeMovingai(const Level& level, const ExportOptions& /*options*/) {
    const Result<TileMap> map = tilesOf(level);
    if (!map)
        return map.failure();
    Exported exported = gridExport(level, fmt::format("type octile\nheight {}\nwidth {}\nmap\n{}",
                                                      map->height, map->width, tileRows(*map, "@...")));
    exported.warnings.push_back(
        say("movingai.no-marks"_id, "this format has no marks, so the start and the goals are left out"));
    return exported;
}

} // namespace

const Format movingAiFormat{.name = "movingai",
                            .label = "Moving AI map",
                            .extension = ".map",
                            .recognises = recognisesMovingai,
                            .read = readMovingai,
                            .write = writeMovingai,
                            .admits = admitsSquares};

} // namespace roulis
