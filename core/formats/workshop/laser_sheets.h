// The board as flat parts for a laser cutter: a base, a stack of wall layers and a lid, laid out on sheets.
#pragma once

#include "core/formats/drawing.h"
#include "core/formats/format.h"

namespace roulis {

/// Some drivers engrave a wider line, where they should cut it.
constexpr double cutLineMm = 0.01;

/// Fails if the maze has too many cells for a board, or for the layers of wall that its marble needs.
Result<void> admitsLaser(const MazeExtent& extent, const ExportOptions& options);

/// The drawing has the layers engraving, base, walls and lid, in closed rings that never touch. A drawn
/// level has shapes with true arcs in their place. `encode` turns it into the file's bytes.
Result<Exported> laserExport(const Level& level, const ExportOptions& options,
                             std::string (*encode)(const Drawing&));

} // namespace roulis
