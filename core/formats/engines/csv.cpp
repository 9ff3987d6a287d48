// Tiles as a table of 1 for a wall and 0 for the floor, with the top row first.
#include "core/formats/engines/flat_map.h"
#include "core/formats/formats.h"
#include "core/formats/grid/wall_grid.h"

#include <algorithm>
#include <iterator>

namespace roulis {
namespace {

Result<Exported> writeCsv(const Level& level, const ExportOptions& options) {
    Result<TiledBoard> board = boardInTiles(level, options);
    if (!board)
        return board.failure();
    std::string text;
    for (int row = 0; row < board->map.height; ++row) {
        for (int column = 0; column < board->map.width; ++column)
            text += board->map.at(column, row) == MapTile::wall ? "1," : "0,";
        text.back() = '\n';
    }
    Exported exported = gridExport(level, std::move(text));
    std::ranges::move(board->warnings, std::back_inserter(exported.warnings));
    return exported;
}

} // namespace

const Format csvFormat{.name = "csv",
                       .label = "Table of 0 and 1",
                       .extension = ".csv",
                       .write = writeCsv,
                       .medium = Medium::map,
                       .admits = admitsSquares};

} // namespace roulis
