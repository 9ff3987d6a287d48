// Joins separate letters so that they still read as they did. Each stands on a thin leg above a rail, and
// dots and accents hang from a rail above, so nothing ever crosses the gap between two of them.
#pragma once

#include "core/maze/mask.h"

#include <span>

namespace roulis {

/// One line of text, at wordPixelsPerCell.
struct InkLine {
    Mask ink;
    int baseline; ///< The row of the ink that the letters stand on.
};

/// The lines are equally wide, and come from the top down. Ink that is all one piece is left as it is.
Mask namePlate(std::span<const InkLine> lines);

} // namespace roulis
