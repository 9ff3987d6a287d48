// From a recipe to a level: tiling, shape, doors, then start and goal.
#pragma once

#include "core/base/notices.h"
#include "core/base/progress.h"
#include "core/level/model/level.h"

namespace roulis {

class StepLog;

/// Refuses unknown names and impossible sizes without building anything.
Result<void> checkRecipe(const Recipe& recipe);

/// Sets the size at which the recipe's mask or picture shows well: for a text mask, one square a character.
void fitSizeToMask(Recipe& recipe);

Result<Level> generateLevel(const Recipe& recipe, const Parameters& parameters = {},
                            Progress* progress = nullptr, NoticeSink notices = {});

// The stages of generateLevel(), for those who make many mazes on one board, or edit it.

struct Board {
    std::shared_ptr<const CellGraph> graph;
    EdgeSet usableDoors;             ///< They connect every cell.
    std::vector<double> bulges = {}; ///< Empty, or one for each edge.

    /// Whether its cells are curved or concave, so that a level on it is drawn from a sketch.
    bool isDrawn() const { return !bulges.empty() || graph->hasRooms(); }
};

/// Whether the recipe's cells are clipped to a smooth outline.
bool isClipped(const Recipe& recipe);

/// Of the edges of a graph that is cut from the recipe's tiling. Empty if that has no arcs.
std::vector<double> bulgesOf(const Recipe& recipe, const CellGraph& graph);

/// The recipe's tiling, before it is cut to a shape.
Result<std::shared_ptr<const CellGraph>> uncutTiling(const Recipe& recipe, Progress* progress = nullptr);

/// The kept cells, and the bridges that join them, which are added to `kept`.
Result<Board> cutBoard(const std::shared_ptr<const CellGraph>& uncut, CellSet& kept, NoticeSink notices = {});

/// It refuses a recipe that has a picture.
Result<Board> makeBoard(const Recipe& recipe, Progress* progress = nullptr, NoticeSink notices = {});

/// Whether makeBoard() gives another board for another seed.
bool boardDependsOnSeed(const Recipe& recipe);

/// The board must be the recipe's own.
Result<Level> generateOnBoard(const Board& board, const Recipe& recipe, const Parameters& parameters,
                              Progress* progress = nullptr, StepLog* log = nullptr);

/// Its first half, which is all that figures need: the maze as latticeLevel() would give it.
Result<Level> carveOnBoard(const Board& board, const Recipe& recipe, const Parameters& parameters,
                           Progress* progress = nullptr, StepLog* log = nullptr);
/// Its second half. The level's maze must be on the board's graph.
Result<Level> drawnOnBoard(const Board& board, Level lattice);

} // namespace roulis
