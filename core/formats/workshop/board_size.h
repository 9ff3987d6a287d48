// From a level and the user's options to the measurements of a real board, and what is wrong with them.
#pragma once

#include "core/formats/format.h"
#include "core/shape/board_plan.h"

namespace roulis {

/// What holds the lid. `layers` is screws through a stack that a laser has cut.
enum class Fastening { none, screws, snap, sheet, layers };

/// Fails if the maze has more cells than any board can.
Result<void> admitsBoard(const MazeExtent& extent, const ExportOptions& options);
MazeExtent extentOf(const Level& level);
/// Its number of cells, or "more than" that.
Phrase describeCells(const MazeExtent& extent);
/// Only the marble and its clearance, as measureBoard() will have them. None if they depend on the maze.
std::optional<BoardSize> foreseenMarble(const MazeExtent& extent, const ExportOptions& options);

/// The thinnest wall that survives being cut.
double soundCutWallMm(const ExportOptions& options);

/// Refuses a level that is too large, and a frame too narrow for its screws or its rim.
Result<BoardSize> measureBoard(const Level& level, const ExportOptions& options, Fastening fastening);

/// The open ends and the title, which a board has however it is made.
Result<Fittings> commonFittings(const Level& level, const ExportOptions& options);
/// What was asked of those and could not be done, and a board that has outgrown its size.
Phrases fittingWarnings(const BoardPlan& plan, const ExportOptions& options);

/// Doors that the marble would not pass, a goal that it cannot reach, and items that cannot be made.
Phrases playWarnings(const Level& level, const BoardSize& size);

/// Walls that are too thin to print.
Phrases nozzleWarnings(const BoardSize& size, const ExportOptions& options);

bool fitsEitherWay(Vec2 partMm, Vec2 roomMm);

/// "the largest that fits has cells of 12.5 mm, for a marble of 7.5 mm", and for a generated maze, how
/// many cells would fit at the present scale.
Phrase describeLargestFit(const Level& level, ExportOptions options, Fastening fastening, Vec2 roomMm);

} // namespace roulis
