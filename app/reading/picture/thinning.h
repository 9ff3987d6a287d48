// The centre lines of a drawing, and the way that they run.
#pragma once

#include "app/reading/picture/pixels.h"

namespace roulis {

/// Lines one pixel wide, joined as the mask's pieces are, by Guo and Hall's rule.
cv::Mat1b centreLinesOf(const cv::Mat1b& mask);

/// A place where a line runs straight.
struct LinePoint {
    Vec2 at;
    Vec2 along; ///< Of unit length, either way.
};

/// Along the edges of the mask, which for centre lines are the lines themselves. A line must be straight for
/// `reach` pixels each way.
std::vector<LinePoint> straightPointsOf(const cv::Mat1b& mask, double reach);

/// Each runs from a fork or an end to the next. A ring repeats its first pixel.
std::vector<PixelPath> branchesOf(const cv::Mat1b& centreLines);

} // namespace roulis
