// From a recipe to a level: tiling, shape, doors, then start and goal.
#pragma once

#include "core/base/progress.h"
#include "core/level/model/level.h"

namespace roulis {

class StepLog;

/// What the user should be told about work that succeeded, such as "3 pieces were joined by bridges".
/// Functions add to a `Notices*`, which may be null.
using Notices = std::vector<std::string>;

inline void tell(Notices* notices, std::string message) {
    if (notices != nullptr)
        notices->push_back(std::move(message));
}

/// Refuses unknown names and impossible sizes without building anything.
Result<void> checkRecipe(const Recipe& recipe);

/// Sets the size at which the recipe's mask shows well: for a text mask, one square a character.
void fitSizeToMask(Recipe& recipe);

Result<Level> generateLevel(const Recipe& recipe, const Parameters& parameters = {},
                            Progress* progress = nullptr, Notices* notices = nullptr);

// The stages of generateLevel(), for those who make many mazes on one board, or edit it.

struct Board {
    std::shared_ptr<const CellGraph> graph;
    EdgeSet usableDoors; ///< They connect every cell.
};

/// The recipe's tiling, before it is cut to a shape.
Result<std::shared_ptr<const CellGraph>> uncutTiling(const Recipe& recipe, Progress* progress = nullptr);

/// The kept cells, and the bridges that join them, which are added to `kept`.
Result<Board> cutBoard(const std::shared_ptr<const CellGraph>& uncut, CellSet& kept,
                       Notices* notices = nullptr);

Result<Board> makeBoard(const Recipe& recipe, Progress* progress = nullptr, Notices* notices = nullptr);

/// Whether makeBoard() gives another board for another seed.
bool boardDependsOnSeed(const Recipe& recipe);

/// The board must be the recipe's own.
Result<Level> generateOnBoard(const Board& board, const Recipe& recipe, const Parameters& parameters,
                              Progress* progress = nullptr, StepLog* log = nullptr);

} // namespace roulis
