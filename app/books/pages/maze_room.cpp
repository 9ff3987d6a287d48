#include "app/books/pages/maze_room.h"

#include "app/books/pages/puzzle_pages.h"
#include "app/books/pages/worksheets.h"
#include "app/books/project/maze_choice.h"
#include "app/books/settings/printers.h"
#include "core/base/text.h"
#include "core/formats/maze_drawing.h"
#include "core/level/making/generate.h"
#include "core/level/pictures/picture_maze.h"

#include <algorithm>

namespace roulis {
namespace {

/// A pencil needs about this much.
constexpr double smallestCellMm = 2;
/// In a narrower passage, the thinnest walls and route that a press prints would run together.
constexpr double finestPrintedCellMm = 3 * thinnestLineMm;

Vec2 roomOn(const Book& book, PageKind kind) {
    return book.options.isWorksheets() ? worksheetRoomMm(book, kind) : puzzleRoomMm(book, kind);
}

std::string sizeText(glm::ivec2 size) {
    return fmt::format("{}x{}", size.x, size.y);
}

/// Labels, shapes and least sizes keep a maze from shrinking in proportion, so each guess is tried.
/// `shareAt` gives the share of printable that a size has.
template <class ShareAt>
std::optional<glm::ivec2> shrinkToFit(glm::ivec2 size, double share, ShareAt shareAt) {
    constexpr int mostGuesses = 6;
    for (int guess = 0; guess < mostGuesses && share < 1; ++guess) {
        size = Vec2(size) * share;
        const Result<double> tried = std::min(size.x, size.y) >= 2 ? shareAt(size) : cancelled();
        if (!tried)
            return std::nullopt;
        share = *tried;
    }
    return share < 1 ? std::nullopt : std::optional(size);
}

/// As --size takes it, or empty if there is none.
std::string printablePlanSize(const Book& book, const MazePlan& plan, Progress* progress) {
    const glm::ivec2 first(plan.recipe.width, plan.recipe.height);
    const auto shareAt = [&](glm::ivec2 last) -> Result<double> {
        MazePlan smaller = plan;
        smaller.recipe.width = std::min(first.x, last.x);
        smaller.recipe.height = std::min(first.y, last.y);
        smaller.lastSize = last;
        Phrases unheard;
        const Result<std::vector<BookChapter>> chapters =
            chooseMazes(book.options, smaller, unheard, progress);
        if (!chapters)
            return chapters.failure();
        Book trial{book.options, book.pages};
        for (const BookChapter& chapter : *chapters)
            for (const BookMaze& maze : chapter.mazes)
                trial.mazes.push_back({maze});
        return MazeRoom(trial).shareOfPrintable();
    };
    const std::optional<glm::ivec2> last =
        shrinkToFit(plan.lastSize, MazeRoom(book).shareOfPrintable(), shareAt);
    if (!last)
        return "";
    const glm::ivec2 least = glm::min(first, *last);
    return least == *last ? sizeText(least) : sizeText(least) + ".." + sizeText(*last);
}

/// The same for one of the user's levels.
std::string printableLevelSize(const MazeRoom& room, const Level& level) {
    const double share = room.shareOfPrintable(level);
    if (!level.recipe)
        return level.graph().isFlat() ? sizeText(level.graph().bounds().size() * share) : "";
    const auto shareAt = [&](glm::ivec2 size) -> Result<double> {
        Recipe recipe = *level.recipe;
        recipe.width = size.x;
        recipe.height = size.y;
        const Result<Level> smaller = generateLevel(recipe, level.parameters);
        if (!smaller)
            return smaller.failure();
        return room.shareOfPrintable(*smaller);
    };
    const std::optional<glm::ivec2> size =
        shrinkToFit({level.recipe->width, level.recipe->height}, share, shareAt);
    return size ? sizeText(*size) : "";
}

} // namespace

MazeRoom::MazeRoom(const Book& book)
    : book_(book), puzzleMm_(roomOn(book, PageKind::puzzles)), keyMm_(roomOn(book, PageKind::keys)) {}

Result<void> MazeRoom::checkCrowding() const {
    const BookOptions& options = book_.options;
    const double least = options.isWorksheets() ? 10 : 24;
    const auto crowded = [](int mazes) {
        if (mazes == 1)
            return fail("book.tiny-page"_id, "no maze fits on a page of this size, with its margins");
        return fail("book.small-page"_id, "{} mazes do not fit on a page of this size, with its margins",
                    mazes);
    };
    if (std::min(puzzleMm_.x, puzzleMm_.y) < least)
        return crowded(options.mazesPerPage());
    if (std::min(keyMm_.x, keyMm_.y) < least / 2 && (!options.isWorksheets() || options.solutionsPerPage > 0))
        return crowded(options.keysPerPage());
    return {};
}

double MazeRoom::cellMm(const Level& level, Vec2 roomMm) const {
    const bool isPicture = level.recipe && level.recipe->picture;
    Vec2 size = isPicture ? Vec2(passagesOf(*level.recipe)) : sizeOnPaper(level);
    if (!book_.options.isWorksheets() && liesOnItsSide(level.graph().form(), size, puzzleMm_))
        std::swap(size.x, size.y);
    return std::min(roomMm.x / size.x, roomMm.y / size.y);
}

bool MazeRoom::suitsPencil(const Level& level) const {
    return cellMm(level, puzzleMm_) >= smallestCellMm;
}

double MazeRoom::shareOfPrintable(const Level& level) const {
    return cellMm(level, glm::min(puzzleMm_, keyMm_)) / finestPrintedCellMm;
}

double MazeRoom::shareOfPrintable() const {
    return shareOfPrintable(finest().level());
}

const NumberedMaze& MazeRoom::finest() const {
    return *std::ranges::min_element(
        book_.mazes, {}, [&](const NumberedMaze& maze) { return shareOfPrintable(maze.level()); });
}

Phrase MazeRoom::adviseFewer(const Level& level) const {
    if (cellMm(level, puzzleMm_) < finestPrintedCellMm)
        return book_.options.mazesPerPage() > 1 ? say("book.fewer-mazes"_id, "put fewer mazes on a page")
                                                : Phrase();
    return book_.options.keysPerPage() > 1 ? say("book.fewer-solutions"_id, "put fewer solutions on a page")
                                           : Phrase();
}

tl::unexpected<Error> refuseFineMazes(const Book& book, const MazePlan& plan, Progress* progress) {
    const MazeRoom room(book);
    const NumberedMaze& finest = room.finest();
    const std::string size = finest.puzzle->isGenerated() ? printablePlanSize(book, plan, progress)
                                                          : printableLevelSize(room, finest.level());
    Phrase advice = room.adviseFewer(finest.level());
    if (!size.empty()) {
        const Phrase nearest = say("book.nearest-size"_id, "the nearest size is {}", size);
        advice = advice.isEmpty() ? nearest : say("book.either"_id, "{}, or {}", nearest, advice);
    }
    const Phrase rule =
        say("kdp.blot"_id,
            "KDP prints no line thinner than 0.75 points, which would blot maze {} or its solution",
            &finest - book.mazes.data() + 1);
    return fail(advice.isEmpty() ? rule : say("list.semicolon"_id, "{}; {}", rule, advice));
}

} // namespace roulis
