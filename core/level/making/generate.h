// From a recipe to a level: tiling, shape, doors, then start and goal.
#pragma once

#include "core/base/notices.h"
#include "core/base/progress.h"
#include "core/level/model/level.h"

namespace roulis {

class StepLog;

/// Refuses unknown names and impossible sizes without building anything.
Result<void> checkRecipe(const Recipe& recipe);

/// Sets the size at which the recipe's mask shows well: for a text mask, one square a character.
void fitSizeToMask(Recipe& recipe);

Result<Level> generateLevel(const Recipe& recipe, const Parameters& parameters = {},
                            Progress* progress = nullptr, NoticeSink notices = {});

// The stages of generateLevel(), for those who make many mazes on one board, or edit it.

struct Board {
    std::shared_ptr<const CellGraph> graph;
    EdgeSet usableDoors; ///< They connect every cell.
};

/// The recipe's tiling, before it is cut to a shape.
Result<std::shared_ptr<const CellGraph>> uncutTiling(const Recipe& recipe, Progress* progress = nullptr);

/// The kept cells, and the bridges that join them, which are added to `kept`.
Result<Board> cutBoard(const std::shared_ptr<const CellGraph>& uncut, CellSet& kept, NoticeSink notices = {});

Result<Board> makeBoard(const Recipe& recipe, Progress* progress = nullptr, NoticeSink notices = {});

/// Whether makeBoard() gives another board for another seed.
bool boardDependsOnSeed(const Recipe& recipe);

/// The board must be the recipe's own.
Result<Level> generateOnBoard(const Board& board, const Recipe& recipe, const Parameters& parameters,
                              Progress* progress = nullptr, StepLog* log = nullptr);

} // namespace roulis
