// Gymnasium-Robotics' maze_map: a list of rows, the top one first. It is JSON, but is as often pasted from
// Python, with single quotes and trailing commas, so it is read tile by tile.
#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/formats/grid/text_rows.h"
#include "core/formats/grid/tile_map.h"

#include <algorithm>
#include <utility>

namespace roulis {
namespace {

bool opensPointmaze(std::string_view line) {
    return trim(line).starts_with('[') && isMostly(line, "[],01\"'rgcRGC");
}

bool recognisesPointmaze(std::string_view bytes) {
    return !trim(bytes).starts_with('{') && !firstRows(bytes, opensPointmaze).empty();
}

/// Always stands on something printed, or at the end of the last line.
class Cursor {
public:
    explicit Cursor(std::span<const TextRow> rows) : rows_(rows) { skipBlanks(); }

    bool atEnd() const { return offset_ >= rows_[0].text.size(); }
    bool take(std::string_view word) {
        if (!rows_[0].text.substr(offset_).starts_with(word))
            return false;
        offset_ += word.size();
        skipBlanks();
        return true;
    }
    /// In either kind of quotes, or as Gymnasium's constant.
    bool takeMark(char letter) {
        return take(std::string{'"', letter, '"'}) || take(std::string{'\'', letter, '\''}) ||
               take(std::string{static_cast<char>(letter - 'a' + 'A')});
    }
    tl::unexpected<Error> refuse(const Phrase& cause) const { return failAt(rows_[0], offset_, cause); }
    tl::unexpected<Error> expected(const Phrase& wanted) const {
        return unexpectedAt(rows_[0], offset_, wanted);
    }

private:
    void skipBlanks() {
        const std::size_t next = rows_[0].text.find_first_not_of(" \t", offset_);
        if (next == std::string_view::npos && rows_.size() > 1) {
            rows_ = rows_.subspan(1);
            offset_ = rows_[0].text.find_first_not_of(" \t");
        } else {
            offset_ = std::min(next, rows_[0].text.size());
        }
    }

    std::span<const TextRow> rows_;
    std::size_t offset_ = 0;
};

/// `either` gathers the places of the tiles that may be a start or a goal.
Result<void> readPointmazeRow(Cursor& cursor, std::vector<MapTile>& tiles, std::vector<std::size_t>& either) {
    if (!cursor.take("["))
        return cursor.expected(say("pointmaze.opening"_id, "'['"));
    while (!cursor.take("]")) {
        if (cursor.take("1")) {
            tiles.push_back(MapTile::wall);
        } else if (cursor.take("0")) {
            tiles.push_back(MapTile::free);
        } else if (cursor.takeMark('r')) {
            tiles.push_back(MapTile::start);
        } else if (cursor.takeMark('g')) {
            tiles.push_back(MapTile::goal);
        } else if (cursor.takeMark('c')) {
            either.push_back(tiles.size());
            tiles.push_back(MapTile::free);
        } else {
            return cursor.expected(say("pointmaze.tile"_id, "1, 0, \"r\", \"g\" or \"c\""));
        }
        if (!cursor.take(",") && !Cursor(cursor).take("]"))
            return cursor.expected(say("pointmaze.separator"_id, "',' or ']'"));
    }
    return {};
}

/// Gymnasium draws one start and one goal for each episode. Here the first candidate starts.
void settleEither(std::vector<MapTile>& tiles, std::span<const std::size_t> either) {
    if (!either.empty() && std::ranges::count(tiles, MapTile::start) == 0) {
        tiles[either[0]] = MapTile::start;
        either = either.subspan(1);
    }
    for (const std::size_t at : either)
        tiles[at] = MapTile::goal;
}

Result<Imported> readPointmaze(std::string_view bytes) {
    const Result<std::vector<TextRow>> lines = rowsFrom(bytes, opensPointmaze);
    if (!lines)
        return lines.failure();
    const std::vector<TextRow>& rows = *lines;
    if (rows.empty())
        return fail("pointmaze.no-rows"_id, "no list of rows, such as [[1, 1], [1, 0]], was found");
    if (std::cmp_greater(std::ranges::count(bytes, ','), mostSquares))
        return fail("pointmaze.too-long"_id, "the list is too long: a map has at most {} tiles", mostSquares);
    Cursor cursor(rows);
    cursor.take("[");
    TileMap map;
    std::vector<std::size_t> either;
    for (; !cursor.take("]"); ++map.height) {
        const Cursor opening = cursor;
        const std::size_t before = map.tiles.size();
        if (const Result<void> done = readPointmazeRow(cursor, map.tiles, either); !done)
            return done.failure();
        const int length = static_cast<int>(map.tiles.size() - before);
        if (map.height > 0 && length != map.width)
            return opening.refuse(
                say("pointmaze.ragged"_id, "this row has {} tiles, and the first has {}", length, map.width));
        map.width = length;
        if (const Result<void> checked = checkGridSize(map.width, map.height + 1); !checked)
            return opening.refuse(checked.error());
        if (!cursor.take(",") && !Cursor(cursor).take("]"))
            return cursor.expected(say("pointmaze.separator"_id, "',' or ']'"));
    }
    if (!cursor.atEnd())
        return cursor.expected(say("pointmaze.end"_id, "the end of the file"));

    settleEither(map.tiles, either);
    Result<Imported> imported = importTiles(map);
    if (const auto starts = std::ranges::count(map.tiles, MapTile::start); imported && starts > 1)
        imported->warnings.push_back(
            say("pointmaze.starts"_id, "of {} possible starts, the lowest was taken", starts));
    return imported;
}

Result<Exported> writePointmaze(const Level& level, const ExportOptions& /*options*/) {
    const Result<TileMap> map = tilesOf(level);
    if (!map)
        return map.failure();
    constexpr std::array words{"1", "0", "\"r\"", "\"g\""};
    std::string text = "[";
    for (int row = 0; row < map->height; ++row) {
        text += row == 0 ? "[" : ",\n [";
        for (int column = 0; column < map->width; ++column)
            (text += column == 0 ? "" : ", ") += words[static_cast<std::size_t>(map->at(column, row))];
        text += ']';
    }
    return gridExport(level, text + "]\n");
}

} // namespace

const Format pointMazeFormat{.name = "pointmaze",
                             .label = "Gymnasium PointMaze",
                             .extension = ".json",
                             .recognises = recognisesPointmaze,
                             .read = readPointmaze,
                             .write = writePointmaze,
                             .admits = admitsSquares};

} // namespace roulis
