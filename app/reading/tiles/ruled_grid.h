// Finds a grid whose every line is ruled, as in a crossword or the field of a path finder.
#pragma once

#include "app/reading/picture/ink.h"

namespace roulis {

struct RuledGrid {
    std::array<Vec2, 4> corners; ///< Clockwise from the top left.
    int columns = 0;
    int rows = 0;
};

/// Whatever is not blank paper, however pale.
cv::Mat1b markedPaperOf(const PictureInk& ink);

/// The lines must be alike, since some that are bolder than the rest may be walls.
std::optional<RuledGrid> findRuledGrid(const PictureInk& ink);

} // namespace roulis
