// The floor of a drawing that follows no lattice: where its corridors are, and where it opens to the outside.
#pragma once

#include "app/reading/picture/figure.h"

namespace roulis {

/// In the pixels of the figure, with a margin round them.
struct TracedFloor {
    cv::Point margin;
    cv::Mat1b lines;
    cv::Mat1b board;     ///< All that the outer wall encloses, once its gaps are bridged.
    PixelPath outline;   ///< Round the board, along the middle of the outer wall.
    cv::Mat1b corridors; ///< The largest part of the board that no line cuts.
    cv::Mat1f room;      ///< How far each pixel of those is from a line or the outline.
    std::vector<Vec2> gaps;
    double gapShare = 0;   ///< Of the outline.
    double floorShare = 0; ///< The corridors' share of all that is enclosed.
};

std::optional<TracedFloor> findFloor(const InkFigure& figure);

} // namespace roulis
