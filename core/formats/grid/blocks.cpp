// A picture in text, with # for a wall.
#include "core/formats/formats.h"
#include "core/formats/grid/text_rows.h"
#include "core/formats/grid/tile_map.h"

#include <algorithm>
#include <cctype>

namespace roulis {
namespace {

constexpr std::string_view alphabet = "# .+SEG";

bool opensBlocks(std::string_view line) {
    // Heavy with #, "### Maze ###" is a title all the same. A slip of the finger does not spell a word.
    const auto isStray = [](unsigned char letter) {
        return std::isalnum(letter) != 0 && alphabet.find(letter) == std::string_view::npos;
    };
    return isMostly(line, alphabet) && std::ranges::count_if(line, isStray) < 2;
}

bool recognisesBlocks(std::string_view bytes) {
    const std::vector<TextRow> rows = firstRows(bytes, opensBlocks);
    return std::ranges::any_of(rows, [](const TextRow& row) {
        return opensBlocks(row.text) && row.text.find('#') != std::string_view::npos;
    });
}

Result<Imported> readBlocks(std::string_view bytes) {
    const Result<std::vector<TextRow>> lines = rowsFrom(bytes, opensBlocks);
    if (!lines)
        return lines.failure();
    const std::vector<TextRow>& rows = *lines;
    if (rows.empty())
        return fail("blocks.no-rows"_id, "no row of walls, such as #####, was found");
    const std::size_t width = commonestLength(rows);
    if (const Result<void> checked = checkGridSize(width, rows.size()); !checked)
        return checked.failure();

    TileMap map{static_cast<int>(width), static_cast<int>(rows.size())};
    bool started = false;
    for (const TextRow& row : rows) {
        const std::string_view printed = withoutTrailingBlanks(row.text);
        if (const std::size_t odd = printed.find_first_not_of(alphabet); odd != std::string_view::npos)
            return unexpectedAt(row, odd,
                                say("blocks.letters"_id, "'#', a space, '.', '+', 'S', 'E' or 'G'"));
        // Spaces count as far as the other rows reach, since they may be a gap in the east border.
        if (printed.size() > width || row.text.size() < width)
            return raggedRow(row, printed.size(), width);
        for (std::size_t column = 0; column < width; ++column) {
            const char letter = row.text[column];
            if (letter == 'S' && std::exchange(started, true))
                return failAt(row, column, say("import.second-start"_id, "a second start"));
            const MapTile unmarked = letter == '#' ? MapTile::wall : MapTile::free;
            map.tiles.push_back(letter == 'S'                    ? MapTile::start
                                : letter == 'E' || letter == 'G' ? MapTile::goal
                                                                 : unmarked);
        }
    }
    return importPicture(map);
}

void markSolution(const Level& level, const TileMap& map, std::string& text) {
    const bool hasWallTiles = !level.graph().grid() || map.width != level.graph().grid()->width;
    const auto mark = [&](Square tile) {
        char& letter = text[static_cast<std::size_t>(map.height - 1 - tile.y) * (map.width + 1) + tile.x];
        letter = letter == ' ' || letter == '.' ? '+' : letter;
    };
    const std::vector<Square> route = routeSquares(level);
    for (std::size_t at = 1; at < route.size(); ++at) {
        mark(hasWallTiles ? 2 * route[at] + 1 : route[at]);
        if (hasWallTiles)
            mark(route[at - 1] + route[at] + 1);
    }
}

Result<Exported> writeBlocks(const Level& level, const ExportOptions& options) {
    const Result<TileMap> map = pictureOf(level);
    if (!map)
        return map.failure();
    // A row of a tile map can end in free tiles, and editors trim spaces.
    std::string text = tileRows(*map, map->hasThinWalls() ? "# SE" : "#.SE");
    if (options.solution)
        markSolution(level, *map, text);
    return gridExport(level, std::move(text));
}

} // namespace

const Format blocksFormat{.name = "blocks",
                          .label = "Blocks of text",
                          .extension = ".txt",
                          .recognises = recognisesBlocks,
                          .read = readBlocks,
                          .write = writeBlocks,
                          .medium = Medium::text,
                          .admits = admitsSquares};

} // namespace roulis
