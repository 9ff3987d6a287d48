// The table of algorithms that open doors until every cell is connected.
#pragma once

#include "core/base/progress.h"
#include "core/maze/cell_graph.h"

#include <string_view>

namespace roulis {

class Carver;
struct Region;

struct Generator {
    std::string_view name;
    std::string_view label;
    std::string_view help;
    void (*carve)(const Region& region, Carver& carver);
    /// A quicker way for a large square grid with no cell missing.
    void (*carveSquares)(int width, int height, Carver& carver) = nullptr;
};

std::span<const Generator> generators();

/// Opens a spanning tree of each group of cells that the `usable` doors connect. Fails only when cancelled.
Result<void> carveDoors(const Generator& generator, const CellGraph& graph, const EdgeSet& usable,
                        Carver& carver);

} // namespace roulis
