// A line for each cell: X Y N E S W, with 1 for a wall and the origin at the bottom left.
#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/formats/grid/contest.h"
#include "core/formats/grid/text_rows.h"

#include <algorithm>
#include <set>

namespace roulis {
namespace {

constexpr std::string_view separators = " \t,;";

/// Stops at one too many.
std::vector<std::string_view> fieldsOf(std::string_view line) {
    std::vector<std::string_view> fields;
    for (std::size_t at = 0;
         fields.size() < 7 && (at = line.find_first_not_of(separators, at)) != std::string_view::npos;) {
        fields.push_back(line.substr(at, line.find_first_of(separators, at) - at));
        at += fields.back().size();
    }
    return fields;
}

std::size_t offsetIn(const TextRow& row, std::string_view field) {
    return field.data() - row.text.data();
}

bool opensNum(std::string_view line) {
    const std::vector<std::string_view> fields = fieldsOf(line);
    return fields.size() >= 4 && isMostly(line, "0123456789,;") && parseUnsigned(fields[0]);
}

/// Unlike the rows of a grid, most of its lines have six numbers, and open with a pair of their own.
bool recognisesNum(std::string_view bytes) {
    const std::vector<TextRow> rows = firstRows(bytes, opensNum);
    const std::size_t sampled = std::min<std::size_t>(rows.size(), 64);
    std::set<std::pair<std::string_view, std::string_view>> places;
    for (const TextRow& row : std::span(rows).first(sampled))
        if (const std::vector<std::string_view> fields = fieldsOf(row.text);
            fields.size() == 6 &&
            std::ranges::all_of(std::span(fields).subspan(2),
                                [](std::string_view flag) { return flag == "0" || flag == "1"; }))
            places.emplace(fields[0], fields[1]);
    return 4 * places.size() > 3 * sampled;
}

struct Listed {
    Square at;
    std::uint8_t walls;
    const TextRow* row;
};

Result<Listed> readNumRow(const TextRow& row) {
    const std::vector<std::string_view> fields = fieldsOf(row.text);
    if (fields.size() != 6)
        return failAt(row,
                      fields.size() > 6 ? offsetIn(row, fields[6]) : withoutTrailingBlanks(row.text).size(),
                      say("num.fields"_id, "expected the 6 numbers X Y N E S W, found {}",
                          fields.size() > 6 ? "more" : std::to_string(fields.size())));
    Listed listed{{}, 0, &row};
    for (int at = 0; at < 6; ++at) {
        const std::uint64_t most = at < 2 ? maxCells - 1 : 1;
        const Result<std::uint64_t> number = parseUnsigned(fields[at]);
        if (!number || *number > most)
            return failAt(row, offsetIn(row, fields[at]),
                          say("num.number"_id, "expected a whole number from 0 to {}, found {}", most,
                              inQuotes(fields[at])));
        if (at < 2)
            listed.at[at] = static_cast<int>(*number);
        else
            listed.walls |= *number << (at - 2);
    }
    return listed;
}

Result<Imported> readNum(std::string_view bytes) {
    const Result<std::vector<TextRow>> lines = rowsFrom(bytes, opensNum);
    if (!lines)
        return lines.failure();
    const std::vector<TextRow>& rows = *lines;
    if (rows.empty())
        return fail("num.no-rows"_id, "no line of the form X Y N E S W was found");
    std::vector<Listed> cells;
    Square size(0);
    for (const TextRow& row : rows) {
        const Result<Listed> listed = readNumRow(row);
        if (!listed)
            return listed.failure();
        cells.push_back(*listed);
        size = glm::max(size, listed->at + 1);
        if (const Result<void> checked = checkGridSize(size.x, size.y); !checked)
            return failAt(row, 0, checked.error());
    }

    WallGrid grid(size.x, size.y);
    std::vector<const TextRow*> rowOf(grid.walls.size());
    for (const Listed& cell : cells) {
        if (const TextRow* earlier = std::exchange(rowOf[grid.slot(cell.at)], cell.row))
            return failAt(*cell.row, 0,
                          say("num.twice"_id, "cell ({}, {}) is already on line {}", cell.at.x, cell.at.y,
                              earlier->line));
        grid.walls[grid.slot(cell.at)] = cell.walls;
    }
    if (const auto missing = std::ranges::find(rowOf, nullptr); missing != rowOf.end()) {
        const Square at = grid.squareAt(missing - rowOf.begin());
        return failAt(rows.back(), withoutTrailingBlanks(rows.back().text).size(),
                      say("num.missing"_id, "the file ends without cell ({}, {}) of its {}x{}", at.x, at.y,
                          size.x, size.y));
    }
    if (const auto found = findContradiction(grid)) {
        const TextRow& row = *rowOf[grid.slot(found->at)];
        return failAt(row, offsetIn(row, fieldsOf(row.text)[2 + found->side]),
                      say("num.on-line"_id, "{}, on line {}", found->cause,
                          rowOf[grid.slot(found->at + compass[found->side])]->line));
    }
    return importContest(std::move(grid));
}

Result<Exported> writeNum(const Level& level, const ExportOptions& /*options*/) {
    const Result<WallGrid> grid = gridOf(level);
    if (!grid)
        return grid.failure();
    std::string text;
    for (int x = 0; x < grid->squares.width; ++x)
        for (int y = 0; y < grid->squares.height; ++y)
            text += fmt::format("{} {} {:d} {:d} {:d} {:d}\n", x, y, grid->hasWall({x, y}, north),
                                grid->hasWall({x, y}, east), grid->hasWall({x, y}, south),
                                grid->hasWall({x, y}, west));
    return contestExport(level, *grid, std::move(text), false);
}

} // namespace

const Format numFormat{.name = "num",
                       .label = "Micromouse numbers",
                       .extension = ".num",
                       .recognises = recognisesNum,
                       .read = readNum,
                       .write = writeNum,
                       .admits = admitsSquares};

} // namespace roulis
