// Lays an outline or a mask over a tiling, to choose its cells.
#pragma once

#include "core/maze/cell_graph.h"
#include "core/maze/mask.h"
#include "core/maze/outlines.h"

#include <memory>

namespace roulis {

/// Words are drawn at a size that reads well at this many pixels to a square cell.
constexpr double wordPixelsPerCell = 8;

/// A shape is as large as fits the tiling's bounds or, if the tiling is `round`, its disc.
CellSet cellsInOutline(const std::shared_ptr<const CellGraph>& board, const Outline& outline, bool round);
CellSet cellsInMask(const CellGraph& graph, const Mask& mask, bool round);

/// Where a shape lies on a tiling with these bounds.
Box frameOfOutline(const Box& bounds, const Outline& outline, bool round);
Box frameOfMask(const Box& bounds, const Mask& mask, bool round);

/// Where the mask's struts lie if it fills the frame.
std::vector<Segment> strutsIn(const Box& frame, const Mask& mask);
std::vector<CellId> cellsOnStruts(const std::shared_ptr<const CellGraph>& board, const Mask& mask,
                                  bool round);

/// The mask for which cellsInMask() gives these cells back, and the same shape on any other tiling.
Mask paintedMask(const CellGraph& graph, const CellSet& cells);

} // namespace roulis
