// Draws a reading back over the picture, and measures what it leaves unexplained.
#pragma once

#include "app/reading/lattice/enclosure.h"

namespace roulis {

struct RedrawCheck {
    double unexplained = 0;      ///< The share of the figure's lines that no wall of the reading covers.
    std::vector<CellId> crossed; ///< The cells in which such a line is long enough to bar the way.
};

RedrawCheck redrawOver(const InkFigure& figure, const LaidCells& laid, const EdgeSet& walls,
                       const CellSet& cells);

} // namespace roulis
