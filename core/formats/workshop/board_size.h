// From a level and the user's options to the measurements of a real board, and what is wrong with them.
#pragma once

#include "core/formats/format.h"
#include "core/shape/board_plan.h"

namespace roulis {

enum class Fastening { none, screws };

/// Refuses a level that is too large, and a frame too narrow for its screws.
Result<BoardSize> measureBoard(const Level& level, const ExportOptions& options, Fastening fastening);

/// Doors that the marble would not pass, a goal that it cannot reach, and items that cannot be made.
Phrases playWarnings(const Level& level, const BoardSize& size);

bool fitsEitherWay(Vec2 partMm, Vec2 roomMm);

/// "the largest that fits has cells of 12.5 mm, for a marble of 7.5 mm", and for a generated maze, how
/// many cells would fit at the present scale.
Phrase describeLargestFit(const Level& level, ExportOptions options, Fastening fastening, Vec2 roomMm);

} // namespace roulis
