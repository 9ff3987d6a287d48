// Reads a figure as thin walls between cells: squares, hexagons, triangles or rings.
#pragma once

#include "app/reading/picture/attempt.h"
#include "app/reading/picture/figure.h"

namespace roulis {

/// Empty if no lattice comes near to explaining the figure. The options' corners are in the ink's own pixels.
std::optional<PictureAttempt> readAsLattice(const PictureInk& ink, const InkFigure& figure,
                                            const ReadOptions& options);

} // namespace roulis
