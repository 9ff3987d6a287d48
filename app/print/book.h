// A puzzle book: mazes in rising difficulty, several to a page, with their solutions at the back.
#pragma once

#include "core/base/progress.h"
#include "core/formats/reading/read_options.h"
#include "core/level/model/level.h"

#include <algorithm>
#include <functional>

namespace roulis {

constexpr std::size_t defaultBookMazes = 12;
constexpr std::size_t maxBookMazes = 1000;
constexpr std::size_t maxBookCells = 5'000'000;
constexpr int mostMazesPerPage = 36;
constexpr double mostGutterMm = 50;

struct Paper {
    std::string_view name;
    std::string_view label;
    Vec2 sizeMm;
};

std::span<const Paper> papers();
/// One of those by name, or "WxH" in millimetres.
Result<Vec2> parsePaper(std::string_view text);

struct BookOptions {
    std::string title;
    Vec2 paperMm{210, 297};
    int perPage = 4;
    double gutterMm = 8; ///< Added to the margin on the side of the binding.
    bool shareCodes = false;

    /// Solutions are only looked up, so they are printed smaller.
    int keysPerPage() const { return std::max(perPage, 6); }
    int puzzlePagesFor(int mazes) const { return (mazes + perPage - 1) / perPage; }
    int pagesFor(int mazes) const {
        return puzzlePagesFor(mazes) + (mazes + keysPerPage() - 1) / keysPerPage();
    }
};

struct Puzzle {
    Level level;
    double difficulty;
    std::string code; ///< Empty for none.
};

struct Book {
    BookOptions options;
    std::vector<Puzzle> puzzles;
    Phrases warnings;

    int puzzlePages() const { return options.puzzlePagesFor(static_cast<int>(puzzles.size())); }
    int pageCount() const { return options.pagesFor(static_cast<int>(puzzles.size())); }
};

/// The most mazes that go on so many pages, their solutions included.
Result<std::size_t> mazesToFill(std::uint64_t pages, const BookOptions& options);

/// Draws on `next` until it has given `count` different mazes. Fails if it runs out of new ones.
Result<std::vector<Level>> differentMazes(std::size_t count, const std::function<Result<Level>()>& next,
                                          Progress* progress = nullptr);

/// Each file is a pack, or a maze in any readable format.
Result<std::vector<Level>> loadBookLevels(std::span<const std::string> paths, Phrases& warnings,
                                          const ReadOptions& options = {});

/// Leaves out repeated mazes, with a warning.
Result<Book> makeBook(std::vector<Level> levels, const BookOptions& options, Progress* progress = nullptr);

} // namespace roulis
