// Draws a line that goes from cell to cell, on any form of board.
#pragma once

#include "core/maze/routes.h"
#include "render/frame.h"

namespace roulis {

/// From anchor to anchor, whatever walls stand between the cells.
std::vector<LineRun> runsAlong(const CellGraph& graph, std::span<const CellId> cells);

/// Runs that meet become one ribbon.
void addRuns(Overlay& overlay, std::span<const LineRun> runs, double width, Colour colour);

} // namespace roulis
