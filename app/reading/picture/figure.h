// Picks the maze out from the rest of the ink: captions, dust, and the edge of the page.
#pragma once

#include "app/reading/picture/ink.h"
#include "app/reading/picture/thinning.h"

namespace roulis {

/// Lines that belong together, and may be a maze. Lengths are in pixels.
struct InkFigure {
    cv::Mat1b lines; ///< Their centres, without the dots and letters among them.
    cv::Mat1b solid; ///< Where the ink is far thicker than a line.
    PixelPath hull;
    double spacing = 0; ///< The area for each length of line, which is about the width of a corridor.
    double thickness = 0;
    double prominence = 0; ///< Its share of all the lines in the picture.
    double coverage = 0;   ///< Its share of the picture's area.
    bool hasRival = false; ///< Another figure is about as large.
};

/// The one or two that wind the most. Any frame or dark mass round the first is rubbed out of the ink.
std::vector<InkFigure> findFigures(PictureInk& ink);

/// Positive inside.
double depthInHull(const PixelPath& hull, Vec2 point);

} // namespace roulis
