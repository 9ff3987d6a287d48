// The smooth outline of a mask, with bridges wherever the marble could not otherwise get across.
#pragma once

#include "core/math/curve.h"
#include "core/maze/mask.h"

#include <cstdint>
#include <vector>

namespace roulis {

struct TracedMask {
    std::vector<Chain> outline; ///< Closed, with the shape on their left.
    std::uint32_t pieces;       ///< Before they were joined.
};

/// The mask fills the frame, which is in board units.
TracedMask traceMask(const Mask& mask, const Box& frame);

} // namespace roulis
