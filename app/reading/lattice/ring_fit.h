// Finds the rings of a round maze, and the cells that each is cut into.
#pragma once

#include "app/reading/lattice/laid_cells.h"
#include "app/reading/picture/figure.h"

namespace roulis {

/// Empty unless the figure is round, and each ring has a whole multiple of the even cells of the one within.
std::optional<LaidCells> layRings(const PictureInk& ink, const InkFigure& figure,
                                  std::span<const LinePoint> points);

} // namespace roulis
