#include "app/print/book.h"

#include "app/files/user_files.h"
#include "app/print/all_formats.h"
#include "app/print/book_pages.h"
#include "core/base/text.h"
#include "core/formats/export_option_table.h"
#include "core/game/modes/pack.h"
#include "core/level/items/item_table.h"
#include "core/level/making/share_code.h"
#include "core/level/reach/way.h"
#include "core/math/hash.h"
#include "core/maze/statistics.h"

#include <algorithm>
#include <set>
#include <utility>

namespace roulis {
namespace {

/// A pencil needs about this much.
constexpr double smallestCellMm = 2;

Result<void> checkBookSize(std::size_t mazes, std::size_t cells) {
    if (mazes == 0 || mazes > maxBookMazes)
        return fail("book.mazes"_id, "a book holds from 1 to {} mazes, not {}", maxBookMazes, mazes);
    if (cells > maxBookCells)
        return fail("book.cells"_id, "a book holds at most {} cells in all, not {}", maxBookCells, cells);
    return {};
}

Result<std::vector<Level>> levelsIn(const std::string& path, Phrases& warnings, const ReadOptions& options) {
    std::vector<Level> levels;
    if (extensionOf(path) != packExtension) {
        Result<LoadedLevel> loaded = openLevelFile(path, options);
        if (!loaded)
            return loaded.failure();
        for (const Phrase& warning : loaded->warnings)
            warnings.push_back(warning.at(path));
        levels.push_back(std::move(loaded->level));
        return levels;
    }
    Result<Pack> pack = readInput(path, parsePack, packKind);
    if (!pack)
        return pack.failure();
    for (PackLevel& entry : pack->levels)
        levels.push_back(std::move(entry.level));
    return levels;
}

/// One warning for the first maze that has the fault, with a count of the others.
template <class Fault>
void warnOf(Book& book, Fault faultOf) {
    std::size_t count = 0;
    for (std::size_t at = 0; at < book.puzzles.size(); ++at)
        if (const Phrase fault = faultOf(book.puzzles[at], at + 1); !fault.isEmpty() && ++count == 1)
            book.warnings.push_back(fault);
    if (count > 1)
        book.warnings.back() = say("book.more"_id, "{} (and {} more)", book.warnings.back(), count - 1);
}

/// Holes and standing bumpers are printed, and can change the solution.
std::uint64_t hashPuzzle(const Level& level) {
    Hash hash;
    hash.add(hashMaze(level.maze));
    for (const Item& item : level.items)
        if (isObstacle(item))
            hash.add(item.kind, item.position, item.radius);
    return hash.value();
}

} // namespace

std::span<const Paper> papers() {
    static const std::array table{Paper{"a4", "A4", {210, 297}}, Paper{"a5", "A5", {148, 210}},
                                  Paper{"letter", "Letter", {215.9, 279.4}}};
    return table;
}

Result<Vec2> parsePaper(std::string_view text) {
    if (const auto paper = findNamed(papers(), lowerCase(text), "paper"))
        return (*paper)->sizeMm;
    if (lowerCase(text).find('x') == std::string::npos)
        return fail("book.paper"_id,
                    "unknown paper {}; choose from a4, a5, letter, or give WxH in millimetres",
                    inQuotes(text));
    return parseSizeMm(text, 70, 5000);
}

Result<std::size_t> mazesToFill(std::uint64_t pages, const BookOptions& options) {
    const int mostPages = options.pagesFor(maxBookMazes);
    if (pages < 2 || std::cmp_greater(pages, mostPages))
        return fail("book.pages"_id, "a book with {} mazes a page has from 2 to {} pages, not {}",
                    options.perPage, mostPages, pages);
    int mazes = maxBookMazes;
    while (std::cmp_greater(options.pagesFor(mazes), pages))
        --mazes;
    return mazes;
}

Result<std::vector<Level>> differentMazes(std::size_t count, const std::function<Result<Level>()>& next,
                                          Progress* progress) {
    if (const Result<void> checked = checkBookSize(count, 0); !checked)
        return checked.failure();
    std::vector<Level> levels;
    std::set<std::uint64_t> seen;
    // The last of n equally likely mazes stays hidden for 20 n draws only once in e^20 times.
    for (std::size_t repeats = 0; levels.size() < count; ++repeats) {
        if (repeats > 20 * (levels.size() + 1))
            return fail("book.few-mazes"_id,
                        "this recipe gives only {} different mazes, not {}: try a larger size", levels.size(),
                        count);
        Result<Level> level = next();
        if (!level)
            return level.failure();
        if (const Result<void> checked = checkBookSize(count, count * level->graph().cellCount()); !checked)
            return checked.failure();
        if (seen.insert(hashMaze(level->maze)).second) {
            levels.push_back(std::move(*level));
            repeats = 0;
        }
        if (!keepGoing(progress, 0.4 * static_cast<double>(levels.size()) / static_cast<double>(count)))
            return cancelled();
    }
    return levels;
}

Result<std::vector<Level>> loadBookLevels(std::span<const std::string> paths, Phrases& warnings,
                                          const ReadOptions& options) {
    std::vector<Level> levels;
    std::size_t cells = 0;
    for (const std::string& path : paths) {
        Result<std::vector<Level>> more = levelsIn(path, warnings, options);
        if (!more)
            return more.failure();
        for (Level& level : *more) {
            cells += level.graph().cellCount();
            levels.push_back(std::move(level));
        }
        if (cells > maxBookCells) // Now, or the files to come could use up the memory first.
            return checkBookSize(1, cells).failure(path);
    }
    return levels;
}

Result<Book> makeBook(std::vector<Level> levels, const BookOptions& options, Progress* progress) {
    Book book{options};
    std::set<std::uint64_t> seen;
    if (const auto repeats =
            std::erase_if(levels, [&](const Level& level) { return !seen.insert(hashPuzzle(level)).second; }))
        book.warnings.push_back(say(
            "book.repeats"_id, "mazes that were given more than once appear once; left out: {}", repeats));
    std::size_t cells = 0;
    for (const Level& level : levels)
        cells += level.graph().cellCount();
    if (const Result<void> checked = checkBookSize(levels.size(), cells); !checked)
        return checked.failure();

    for (Level& level : levels) {
        const double difficulty = level.drawn ? measureLevel(level, findWay(level)).difficulty
                                              : measureMaze(level.maze, level.start, level.goals).difficulty;
        book.puzzles.push_back({std::move(level), difficulty});
    }
    std::ranges::stable_sort(book.puzzles, {}, &Puzzle::difficulty);
    const Vec2 room = mazeRoomMm(book);
    if (std::min(room.x, room.y) < 10)
        return fail("book.small-page"_id, "{} mazes do not fit on a page of this size, with its margins",
                    options.perPage);

    warnOf(book, [](const Puzzle& puzzle, std::size_t number) {
        return solution(puzzle.level).empty() ? say("book.no-solution"_id, "maze {} has no solution", number)
                                              : Phrase();
    });
    warnOf(book, [&](const Puzzle& puzzle, std::size_t number) {
        const Vec2 scale = room / puzzle.level.graph().bounds().size();
        return std::min(scale.x, scale.y) < smallestCellMm
                   ? say("book.too-fine"_id, "maze {} is too fine for a pencil: put fewer on a page", number)
                   : Phrase();
    });
    if (options.shareCodes) {
        warnOf(book, [&](Puzzle& puzzle, std::size_t number) {
            const Result<std::string> code =
                keepGoing(progress, 0.45) ? shareCode(puzzle.level) : cancelled();
            puzzle.code = code.value_or("");
            return code ? Phrase()
                        : say("book.no-code"_id, "maze {} has no share code: {}", number, code.error());
        });
    }
    if (!keepGoing(progress, 0.5))
        return cancelled();
    return book;
}

} // namespace roulis
