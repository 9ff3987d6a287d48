// Which edges a generator may open. It depends on the cells' polygons alone, so it holds for any level.
#pragma once

#include "core/maze/cell_graph.h"
#include "core/maze/disjoint_sets.h"

namespace roulis {

/// The inner edges through which a disc of `passageRadius` can roll from one anchor to the other while every
/// other wall is closed.
EdgeSet passableDoors(const CellGraph& graph);

/// The groups of cells that these doors connect.
DisjointSets connectedParts(const CellGraph& graph, const EdgeSet& doors);

struct UsableDoors {
    EdgeSet doors;
    /// A cell that only doors too tight for the marble lead to. No built-in tiling has one.
    std::optional<CellId> cramped;
    /// A cell that no doors at all could join to the first.
    std::optional<CellId> stranded;
};

/// The passable doors, and tight ones only between parts that no passable doors connect.
UsableDoors usableDoors(const CellGraph& graph);

} // namespace roulis
