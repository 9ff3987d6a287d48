// Reads a figure of large blocks, in which a wall fills a tile and the tiles keep to no alternation.
#pragma once

#include "app/reading/picture/attempt.h"
#include "app/reading/picture/figure.h"

namespace roulis {

/// Every free tile is a cell. Empty if the edges of the ink follow no grid.
std::optional<PictureAttempt> readAsBlocks(const PictureInk& ink, const InkFigure& figure,
                                           const ReadOptions& options);

/// Blocks on a grid whose lines are all ruled. The lines give its size, so it needs no border.
std::optional<PictureAttempt> readAsRuledBlocks(const PictureInk& ink);

} // namespace roulis
