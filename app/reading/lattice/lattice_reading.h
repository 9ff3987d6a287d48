// Reads a figure as thin walls between cells: squares, hexagons, triangles or rings.
#pragma once

#include "app/reading/lattice/wall_survey.h"
#include "app/reading/picture/attempt.h"
#include "app/reading/picture/figure.h"
#include "app/reading/picture/marks.h"

namespace roulis {

/// Empty if no lattice comes near to explaining the figure. The options' corners are in the ink's own pixels.
std::optional<PictureAttempt> readAsLattice(const PictureInk& ink, const InkFigure& figure,
                                            const ReadOptions& options);

/// The maze of these cells, for a reader that has found them in its own way.
std::optional<PictureAttempt> mazeOfLaidCells(const LaidCells& laid, const WallSurvey& survey,
                                              const CellSet& cells, const PictureMarks& marks);

/// Whether the figure has corridors on a lattice, and goes on beyond the picture.
bool seemsCutOffMaze(const PictureInk& ink, const InkFigure& figure);

} // namespace roulis
