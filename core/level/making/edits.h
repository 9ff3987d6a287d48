// Edits that change a level's doors and keep its cells. Each returns a new level, marked as edited.
#pragma once

#include "core/level/making/generate.h"

namespace roulis {

/// How new passages grow.
struct Growth {
    std::string algorithm = "wilson";
    std::uint64_t seed = 0;
    double braid = 0;
    double bias = 0;
};

/// The algorithm, braid and bias of the level's recipe, if it has one.
Growth growthOf(const Level& level, std::uint64_t seed);

enum class Blank { open, walled };

Level blankBoard(Level level, Blank blank);

/// Grows new passages between the selected cells. Every wall and door of the other cells stays, and a perfect
/// maze stays perfect.
Result<Level> regenerateSelection(Level level, const CellSet& selection, const Growth& growth,
                                  Progress* progress = nullptr, NoticeSink notices = {});

/// The same, for all the cells that are not locked.
Result<Level> regenerateAround(Level level, const CellSet& locked, const Growth& growth,
                               Progress* progress = nullptr, NoticeSink notices = {});

/// Follows the pointer while the user draws a path: a cell that is already on it cuts it back to there, and
/// the gap to one that is a few cells away is filled. `usable` comes from usableDoors().
void extendPath(std::vector<CellId>& path, CellId cell, const CellGraph& graph, const EdgeSet& usable);

/// A new maze in which the path is the only way from its first cell, the start, to its last, the goal. That
/// is why it is never braided.
Result<Level> growAroundPath(Level level, std::span<const CellId> path, const Growth& growth,
                             Progress* progress = nullptr);

/// What the edits share: closes the `free` edges, then opens enough of them to join all that they can.
Result<void> regrow(Maze& maze, const EdgeSet& free, const Growth& growth, Progress* progress);

} // namespace roulis
