// All that decides a book's pages, as a plain value: its options, and its mazes in their order.
#pragma once

#include "app/books/art/maze_figure.h"
#include "app/books/settings/book_options.h"
#include "core/base/progress.h"

#include <functional>
#include <mutex>

namespace roulis {

constexpr int defaultWorksheetMazes = 12;
constexpr int defaultBookMazes = 50;
constexpr std::size_t maxBookMazes = 1000;
constexpr std::size_t maxBookCells = 5'000'000;
constexpr std::size_t maxBookChapters = 20;
constexpr int maxBookPages = 2100;
/// As a plan's algorithm, it lets each maze have the one that gives the wanted difficulty.
constexpr std::string_view mixedAlgorithms = "mixed";

Result<void> checkBookSize(std::size_t mazes, std::size_t cells);

/// Its floors, or the faces of its cube, each of which has the recipe's size.
int sheetsOf(const Recipe& recipe);

/// What the mazes were asked to be.
struct MazePlan {
    Recipe recipe{.ends = "opposite"}; ///< With the size of the first maze.
    glm::ivec2 lastSize{8, 8};
    Parameters parameters;
    std::string difficulty;            ///< "MIN..MAX", or empty.
    std::vector<std::string> chapters; ///< Names from chapterKinds(). Empty for the theme's mix.
    std::vector<std::string> pictures; ///< Files for the chapters that are made from pictures.
    std::vector<std::string> files;    ///< Levels and packs, which take the place of all of the above.
    int count = defaultBookMazes;
    int pages = 0; ///< If it is not 0 the book has just so many, and they decide the count.

    bool operator==(const MazePlan&) const = default;
};

/// A level that never changes, so that it is drawn once however often the book is.
class Puzzle {
public:
    /// A generated one is saved as its recipe, and may be turned on the page.
    Puzzle(Level level, bool generated) : level_(std::move(level)), generated_(generated) {}

    const Level& level() const { return level_; }
    bool isGenerated() const { return generated_; }
    /// Any thread may ask.
    const MazeFigure& figure() const;

private:
    Level level_;
    bool generated_;
    mutable std::once_flag drawn_;
    mutable MazeFigure figure_;
};

struct BookMaze {
    std::shared_ptr<const Puzzle> puzzle;
    int stars = 1;
};

struct BookChapter {
    std::string kind;  ///< A name from chapterKinds().
    std::string title; ///< Empty for the usual one.
    std::vector<BookMaze> mazes;
};

struct BookProject {
    BookOptions options;
    MazePlan plan;
    std::vector<BookChapter> chapters;
};

/// Whether mazes that were chosen for one still answer what the other asks.
bool asksForSameMazes(const BookProject& one, const BookProject& other);

/// One step earlier (-1) or later (1). At the end of its chapter it changes places with the nearest maze of
/// the next, so that the book keeps its length. Returns where it is now, as a chapter and a place in it.
std::pair<int, int> moveMaze(std::vector<BookChapter>& chapters, int chapter, int maze, int step);

/// On every core. It stops at a failure, and returns that of the lowest number.
Result<void> forEachMaze(std::size_t count, Progress* progress, Vec2 shares,
                         const std::function<Result<void>(std::size_t)>& work);

/// The mazes of the recipes, which must have passed checkRecipe().
Result<std::vector<std::shared_ptr<const Puzzle>>>
generatePuzzles(std::span<const Recipe> recipes, const Parameters& parameters, Progress* progress);

} // namespace roulis
