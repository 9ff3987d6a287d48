#include "app/books/project/level_sources.h"

#include "app/books/project/book_project.h"
#include "app/files/user_files.h"
#include "app/print/all_formats.h"
#include "core/game/modes/pack.h"
#include "core/level/items/item_table.h"
#include "core/level/reach/way.h"
#include "core/math/hash.h"
#include "core/maze/statistics.h"

#include <algorithm>
#include <set>

namespace roulis {
namespace {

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

tl::unexpected<Error> tooFewMazes(std::size_t found, std::size_t wanted) {
    return fail("book.few-mazes"_id, "this recipe gives only {} different mazes, not {}: try a larger size",
                found, wanted);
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
            return tooFewMazes(levels.size(), count);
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

std::vector<Level> inRisingDifficulty(std::vector<Level> levels, Phrases& warnings) {
    std::set<std::uint64_t> seen;
    if (const auto repeats =
            std::erase_if(levels, [&](const Level& level) { return !seen.insert(hashPuzzle(level)).second; }))
        warnings.push_back(say("book.repeats"_id,
                               "mazes that were given more than once appear once; left out: {}", repeats));
    std::vector<std::pair<double, std::size_t>> order;
    for (const Level& level : levels)
        order.emplace_back(level.drawn ? measureLevel(level, findWay(level)).difficulty
                                       : measureMaze(level.maze, level.start, level.goals).difficulty,
                           order.size());
    std::ranges::sort(order);
    std::vector<Level> sorted;
    for (const auto& [difficulty, at] : order)
        sorted.push_back(std::move(levels[at]));
    return sorted;
}

} // namespace roulis
