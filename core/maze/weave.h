// Bridges over the cells of a flat board.
#pragma once

#include "core/base/result.h"
#include "core/maze/cell_graph.h"

namespace roulis {

/// The bridge over this cell of a flat board, if the cells are of the right shapes: it needs five in a
/// straight line, and a way through underneath.
std::optional<WeaveBridge> bridgeOver(const CellGraph& flat, CellId under, std::uint32_t side);

/// The board with these bridges, of which only `under` and `side` are read. The flat board's cells keep their
/// numbers, and the decks follow. It refuses a bridge that does not fit, or that shares a cell with another.
Result<std::shared_ptr<const CellGraph>> weaveBoard(const std::shared_ptr<const CellGraph>& flat,
                                                    std::span<const WeaveBridge> bridges);

/// This share of as many bridges as fit in a random order, and leave all of the cells joined by `usable`
/// doors.
std::vector<WeaveBridge> scatterBridges(const CellGraph& flat, const EdgeSet& usable, double share,
                                        std::uint64_t seed);

/// The doors of a weave that make each bridge a crossing: those of the decks, and then those that lead on to
/// the ramps and through the tunnels.
std::vector<EdgeId> crossingDoors(const CellGraph& woven);

} // namespace roulis
