#include "app/books/project/book_project.h"

#include "core/level/making/generate.h"

#include <algorithm>
#include <future>
#include <thread>

namespace roulis {

Result<void> checkBookSize(std::size_t mazes, std::size_t cells) {
    if (mazes == 0 || mazes > maxBookMazes)
        return fail("book.mazes"_id, "a book holds from 1 to {} mazes, not {}", maxBookMazes, mazes);
    if (cells > maxBookCells)
        return fail("book.cells"_id, "a book holds at most {} cells in all, not {}", maxBookCells, cells);
    return {};
}

int sheetsOf(const Recipe& recipe) {
    return recipe.surface == "cube" ? 6 : recipe.floors;
}

const MazeFigure& Puzzle::figure() const {
    std::call_once(drawn_, [this] { figure_ = figureOf(level_); });
    return figure_;
}

bool asksForSameMazes(const BookProject& one, const BookProject& other) {
    const auto packing = [](const BookOptions& options) {
        return std::tuple(options.isWorksheets(), options.mazesPerPage(), options.keysPerPage());
    };
    const bool fillsPages = one.plan.pages > 0 && one.plan.files.empty();
    return one.plan == other.plan && (!fillsPages || packing(one.options) == packing(other.options));
}

std::pair<int, int> moveMaze(std::vector<BookChapter>& chapters, int chapter, int maze, int step) {
    std::pair to{chapter, maze + step};
    if (to.second < 0 || to.second >= std::ssize(chapters[chapter].mazes)) {
        to.first += step;
        if (to.first < 0 || to.first >= std::ssize(chapters))
            return {chapter, maze};
        to.second = step > 0 ? 0 : static_cast<int>(chapters[to.first].mazes.size()) - 1;
    }
    std::swap(chapters[chapter].mazes[maze], chapters[to.first].mazes[to.second]);
    return to;
}

Result<void> forEachMaze(std::size_t count, Progress* progress, Vec2 shares,
                         const std::function<Result<void>(std::size_t)>& work) {
    constexpr unsigned mostThreads = 8;
    std::vector<Result<void>> results(count);
    std::atomic<std::size_t> next = 0;
    const auto workThrough = [&] {
        for (std::size_t at = next++; at < count; at = next++) {
            const double share =
                std::lerp(shares.x, shares.y, static_cast<double>(at) / static_cast<double>(count));
            results[at] = keepGoing(progress, share) ? work(at) : cancelled();
            if (!results[at])
                next = count;
        }
    };
    std::vector<std::future<void>> others;
    while (others.size() + 1 <
           std::min<std::size_t>({std::thread::hardware_concurrency(), mostThreads, count}))
        others.push_back(std::async(workThrough));
    workThrough();
    for (std::future<void>& other : others)
        other.get();
    const auto failed =
        std::ranges::find(results, false, [](const Result<void>& result) { return result.has_value(); });
    return failed == results.end() ? Result<void>() : *failed;
}

Result<std::vector<std::shared_ptr<const Puzzle>>>
generatePuzzles(std::span<const Recipe> recipes, const Parameters& parameters, Progress* progress) {
    std::vector<std::shared_ptr<const Puzzle>> puzzles(recipes.size());
    const Result<void> made =
        forEachMaze(recipes.size(), progress, {0.15, 0.4}, [&](std::size_t at) -> Result<void> {
            Result<Level> level = generateLevel(recipes[at], parameters);
            if (!level)
                return level.failure();
            puzzles[at] = std::make_shared<const Puzzle>(std::move(*level), true);
            return {};
        });
    if (!made)
        return made.failure();
    return puzzles;
}

} // namespace roulis
