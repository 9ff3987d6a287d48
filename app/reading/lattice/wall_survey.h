// Looks along each edge of the laid cells, and tells a wall from a door.
#pragma once

#include "app/reading/lattice/laid_cells.h"
#include "app/reading/picture/figure.h"

namespace roulis {

struct WallSurvey {
    EdgeSet walls;
    EdgeSet doubtful; ///< Faint, or drawn for only part of their length. Each is a wall or not all the same.
    CellSet filled;   ///< Inked all over.
};

WallSurvey surveyWalls(const LaidCells& laid, const PictureInk& ink, const InkFigure& figure);

} // namespace roulis
