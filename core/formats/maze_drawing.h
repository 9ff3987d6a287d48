// A level as a puzzle on paper.
#pragma once

#include "core/formats/drawing.h"
#include "core/formats/format.h"

namespace roulis {

/// The scale that the options ask for: the cell's size, or else the marble's.
double millimetresPerUnit(const Level& level, const ExportOptions& options);

/// In board units, with the tabs and the labels of a board that is not flat.
Vec2 sizeOnPaper(const Level& level);

/// Seen from above, under its title if it has one. The start is a dot and each goal a star.
Drawing drawMaze(const Level& level, const ExportOptions& options);

/// The drawing with its size and warnings, for a writer to add the bytes to.
Exported paperExport(const Level& level, const ExportOptions& options);

} // namespace roulis
