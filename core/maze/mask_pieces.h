// The separate pieces of a mask's pixels.
#pragma once

#include "core/maze/mask.h"

#include <vector>

namespace roulis {

struct MaskPiece {
    std::vector<glm::ivec2> pixels;
    glm::ivec2 min;
    glm::ivec2 max;
};

/// Pixels that touch at a corner are of one piece.
std::vector<MaskPiece> piecesOf(const Mask& mask);

/// Fills what thin lines enclose, as in outlined clip art. A stout ring or a bold letter keeps its hole.
void fillOutlines(Mask& mask);

} // namespace roulis
