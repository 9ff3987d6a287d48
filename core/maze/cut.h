// Makes a board of some of a tiling's cells.
#pragma once

#include "core/maze/cell_graph.h"

namespace roulis {

CellSet allCells(const CellGraph& graph);

/// The kept cells, in their old order and at their old places. A square grid stays one.
CellGraph cutGraph(const CellGraph& graph, const CellSet& kept);

/// Drops the cells that hang on by one side or by none, unless that would leave next to nothing.
void trimSpikes(const CellGraph& graph, CellSet& kept);

/// Drops all but the largest group of cells that touch along their sides.
void keepLargestPiece(const CellGraph& graph, CellSet& kept);

/// The largest group of cells that these doors connect.
CellSet largestPart(const CellGraph& graph, const EdgeSet& doors);

/// Adds the fewest cells that it finds to join the pieces into one through `doors`, always by the shortest
/// bridge that is left. Returns how many pieces there were.
std::uint32_t bridgePieces(const CellGraph& graph, const EdgeSet& doors, CellSet& kept);

} // namespace roulis
