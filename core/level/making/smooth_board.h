// The board of a recipe whose outline is smooth.
#pragma once

#include "core/level/making/generate.h"

namespace roulis {

/// The recipe's tiling, clipped to the true curve of its mask or shape, or else to a rectangle. The shape is
/// as large as fits the bounds or, if the tiling is `round`, the disc.
Result<Board> smoothBoard(const Recipe& recipe, const Box& bounds, bool round, Progress* progress,
                          NoticeSink notices);

} // namespace roulis
