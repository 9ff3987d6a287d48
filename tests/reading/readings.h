// Reads a file's bytes as the programs do, and compares the maze with the one that was drawn.
#pragma once

#include "app/print/all_formats.h"
#include "core/level/making/generate.h"
#include "core/level/model/sketched_level.h"
#include "core/maze/cell_locator.h"

#include <gmock/gmock.h>

namespace roulis::scenes {

inline Level mazeToDraw(const std::string& tiling, int width = 9, int height = 7,
                        const std::string& ends = "opposite") {
    return generateLevel({.tiling = tiling, .width = width, .height = height, .seed = 5, .ends = ends})
        .value();
}

inline Result<LoadedLevel> readingOf(const std::string& bytes, const ReadOptions& options = {}) {
    return readMaze(allFormats(), bytes, "", options);
}

/// Empty if the file was read.
inline std::string refusalOf(const std::string& bytes, const ReadOptions& options = {}) {
    const Result<LoadedLevel> read = readingOf(bytes, options);
    return read ? "" : read.error().message;
}

inline std::string warningsOf(const Imported& imported) {
    std::string all;
    for (const Phrase& warning : imported.warnings)
        all += toError(warning).message + '\n';
    return all;
}

/// The same cells in the same places, with the same doors and ends, and no warning. `eitherWay` allows the
/// start and the goal to change places.
inline testing::AssertionResult isSameMaze(const Result<LoadedLevel>& read, const Level& drawn,
                                           bool eitherWay = false) {
    if (!read || !read->warnings.empty())
        return testing::AssertionFailure() << (read ? warningsOf(*read) : read.error().message);
    const Level found = latticeLevel(read->level).value_or(read->level);
    const Level wanted = latticeLevel(drawn).value();
    const CellGraph& graph = wanted.graph();
    if (found.graph().cellCount() != graph.cellCount() ||
        found.maze.doors().count() != wanted.maze.doors().count())
        return testing::AssertionFailure()
               << found.graph().cellCount() << " cells and " << found.maze.doors().count() << " doors";
    const CellLocator locator(found.maze.sharedGraph());
    const auto twinOf = [&](CellId cell) {
        const Box& bounds = found.graph().bounds();
        return locator.cellAt(bounds.min + (graph.anchor(cell) - graph.bounds().min) / graph.bounds().size() *
                                               bounds.size());
    };
    for (const EdgeId door : wanted.maze.doors().members()) {
        const CellId left = twinOf(graph.edge(door).left);
        if (left == outside || std::ranges::none_of(found.graph().borders(left), [&](Border border) {
                return border.across == twinOf(graph.edge(door).right) && found.maze.isOpen(border.edge);
            }))
            return testing::AssertionFailure() << "door " << index(door) << " is missing";
    }
    const auto runs = [&](CellId start, CellId goal) {
        return found.start == twinOf(start) && found.goals == std::vector{twinOf(goal)};
    };
    if (!runs(wanted.start, wanted.goals.front()) && !(eitherWay && runs(wanted.goals.front(), wanted.start)))
        return testing::AssertionFailure() << "the ends are misplaced";
    return testing::AssertionSuccess();
}

} // namespace roulis::scenes
