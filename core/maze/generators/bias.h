// Makes a generator favour the doors that lead one way.
#pragma once

#include "core/maze/cell_graph.h"

namespace roulis {

/// How a generator is to lean. With no bias it has no weights, and the generator draws as it does without.
struct Bias {
    Bias() = default;
    /// From -1, for long runs north and south, to 1, for east and west.
    Bias(const CellGraph& graph, double eastWest);

    explicit operator bool() const { return amount != 0; }

    double amount = 0;
    /// How likely each door is to be chosen, up to 1 for one that leads just the favoured way.
    IdVector<EdgeId, double> weights;
};

} // namespace roulis
