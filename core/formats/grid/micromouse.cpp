// Posts and walls drawn in text, four characters and two lines a cell, with north at the top.
#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/formats/grid/contest.h"
#include "core/formats/grid/text_rows.h"

#include <algorithm>

namespace roulis {
namespace {

bool isPost(char letter) {
    return letter == 'o' || letter == '+';
}

bool opensMicromouse(std::string_view line) {
    // A row of cells cannot come first, but to skip it as a title would lose it.
    if (trim(line).starts_with('|'))
        return isMostly(line, "|.SG");
    return isMostly(line, "o+-.") && line.find_first_of("o+") != std::string_view::npos &&
           line.find('-') != std::string_view::npos;
}

bool recognisesMicromouse(std::string_view bytes) {
    const std::vector<TextRow> rows = firstRows(bytes, opensMicromouse);
    return std::ranges::any_of(rows, [](const TextRow& row) {
        return std::ranges::any_of(
            std::array{"o---o", "+---+", "o . o", "+ . +", "o...o", "+...+", "o---+", "+---o"},
            [&](std::string_view wall) { return row.text.find(wall) != std::string_view::npos; });
    });
}

class Reader {
public:
    Reader(std::vector<TextRow> rows, std::size_t indent, int width)
        : rows_(std::move(rows)), indent_(indent), grid_(width, static_cast<int>(rows_.size() / 2)) {}

    Result<Imported> read() {
        for (std::size_t at = 0; at < rows_.size(); ++at) {
            const TextRow& row = rows_[at];
            const int y = grid_.squares.height - 1 - static_cast<int>(at / 2);
            // Spaces count as far as the other rows reach, since they may be a gap in the east border.
            const std::size_t length = withoutTrailingBlanks(row.text).size();
            const std::size_t expected = offsetOf(grid_.squares.width) + 1;
            if (length > expected || (at % 2 == 0 ? length : row.text.size()) < expected)
                return raggedRow(row, length, expected);
            if (row.text.find_first_not_of(" \t") < indent_)
                return failAt(row, 0,
                              say("micromouse.indent"_id, "this row starts to the left of the first one"));
            if (const Result<void> done = at % 2 == 0 ? readPosts(row, y) : readCells(row, y); !done)
                return done.failure();
        }
        Result<Imported> imported = importContest(std::move(grid_));
        if (imported && unknown_ > 0)
            imported->warnings.push_back(
                say("micromouse.unknown-walls"_id, "unknown walls ('.') were taken as closed: {}", unknown_));
        return imported;
    }

private:
    std::size_t offsetOf(int x) const { return indent_ + 4 * static_cast<std::size_t>(x); }

    void addWall(Square at, int side) {
        if (grid_.has(at))
            grid_.addWall(at, side);
        if (grid_.has(at + compass[side]))
            grid_.addWall(at + compass[side], oppositeSide(side));
    }

    /// The line to the north of row y.
    Result<void> readPosts(const TextRow& row, int y) {
        for (int x = 0; x <= grid_.squares.width; ++x) {
            if (!isPost(row.text[offsetOf(x)]))
                return unexpectedAt(row, offsetOf(x), say("micromouse.post"_id, "a post, 'o' or '+'"));
            if (x == grid_.squares.width)
                break;
            const std::string_view wall = row.text.substr(offsetOf(x) + 1, 3);
            const bool unknown = wall == " . " || wall == "...";
            if (wall != "---" && wall != "   " && !unknown)
                return failAt(
                    row, offsetOf(x) + 1,
                    say("micromouse.wall"_id, "expected '---' or three spaces, found {}", inQuotes(wall)));
            unknown_ += unknown ? 1 : 0;
            if (wall != "   ")
                addWall({x, y}, north);
        }
        return {};
    }

    Result<void> readCells(const TextRow& row, int y) {
        for (std::size_t offset = indent_; offset <= offsetOf(grid_.squares.width); ++offset) {
            const char letter = row.text[offset];
            const Square at((offset - indent_) / 4, y);
            if (letter == ' ' || (letter == '*' && (offset - indent_) % 4 != 0))
                continue;
            if ((offset - indent_) % 4 == 0) {
                if (letter != '|' && letter != '.')
                    return unexpectedAt(row, offset, say("micromouse.side"_id, "'|' or a space"));
                unknown_ += letter == '.' ? 1 : 0;
                addWall(at, west);
            } else if (letter == 'G' || letter == 'g') {
                grid_.goals.push_back(at);
            } else if (letter != 'S' && letter != 's') {
                return unexpectedAt(row, offset, say("micromouse.mark"_id, "'S', 'G' or a space"));
            } else if (std::exchange(grid_.start, at)) {
                return failAt(row, offset, say("import.second-start"_id, "a second start"));
            }
        }
        return {};
    }

    std::vector<TextRow> rows_;
    std::size_t indent_;
    WallGrid grid_;
    std::size_t unknown_ = 0;
};

Result<Imported> readMicromouse(std::string_view bytes) {
    Result<std::vector<TextRow>> lines = rowsFrom(bytes, opensMicromouse);
    if (!lines)
        return lines.failure();
    std::vector<TextRow>& rows = *lines;
    if (rows.empty())
        return fail("micromouse.no-rows"_id, "no line of posts and walls, such as +---+---+, was found");
    const std::size_t indent = rows[0].text.find_first_not_of(" \t");
    if (rows[0].text[indent] == '|')
        return failAt(rows[0], indent,
                      say("micromouse.first-row"_id, "the maze must start with a line of posts"));
    const std::size_t length = commonestLength(rows);
    if (length < indent + 5 || (length - indent) % 4 != 1)
        return failAt(
            rows[0], length,
            say("micromouse.row-length"_id, "a row has four characters for each cell, and then one more"));
    if (rows.size() % 2 == 0 || rows.size() < 3)
        return failAt(
            rows.back(), indent,
            say("micromouse.last-row"_id, "the maze must end with a line of posts, below a row of cells"));
    const std::size_t width = (length - indent) / 4;
    if (const Result<void> checked = checkGridSize(width, rows.size() / 2); !checked)
        return checked.failure();
    return Reader(std::move(rows), indent, static_cast<int>(width)).read();
}

Result<Exported> writeMicromouse(const Level& level, const ExportOptions& options) {
    const Result<WallGrid> grid = gridOf(level);
    if (!grid)
        return grid.failure();
    const auto [width, height] = std::pair(grid->squares.width, grid->squares.height);
    std::string text;
    const auto addPosts = [&](int y, int side) {
        for (int x = 0; x < grid->squares.width; ++x)
            text += grid->hasWall({x, y}, side) ? "o---" : "o   ";
        text += "o\n";
    };
    for (int y = height - 1; y >= 0; --y) {
        addPosts(y, north);
        for (int x = 0; x < width; ++x)
            text += grid->hasWall({x, y}, west) ? "|   " : "    ";
        text += "|\n";
    }
    addPosts(0, south);

    const std::size_t lineLength = 4 * static_cast<std::size_t>(width) + 2;
    const std::size_t lastRow = 2 * static_cast<std::size_t>(height) - 1;
    const auto mark = [&](Square at, char letter) {
        text[(lastRow - 2 * at.y) * lineLength + 4 * at.x + 2] = letter;
    };
    if (options.solution)
        for (const Square step : routeSquares(level))
            mark(step, '*');
    for (const Square goal : grid->goals)
        mark(goal, 'G');
    mark(*grid->start, 'S');
    return contestExport(level, *grid, std::move(text), true);
}

} // namespace

const Format micromouseFormat{.name = "micromouse",
                              .label = "Micromouse text",
                              .extension = ".maze",
                              .recognises = recognisesMicromouse,
                              .read = readMicromouse,
                              .write = writeMicromouse,
                              .medium = Medium::text,
                              .admits = admitsSquares};

} // namespace roulis
