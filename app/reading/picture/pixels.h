// Between OpenCV's pictures and Roulis' vectors. A pixel's middle is at whole coordinates, and y runs down.
#pragma once

#include "core/math/vec.h"

#include <glm/mat3x3.hpp>
#include <opencv2/imgproc.hpp>
#if CV_VERSION_MAJOR >= 5
#include <opencv2/geometry.hpp>
#endif

#include <algorithm>
#include <array>
#include <vector>

namespace roulis {

using PixelPath = std::vector<cv::Point>;

inline Vec2 vecOf(cv::Point2d point) {
    return {point.x, point.y};
}

inline cv::Point pixelAt(Vec2 point) {
    const Vec2 near = glm::clamp(point, -1e6, 1e6);
    return {cvRound(near.x), cvRound(near.y)};
}

inline bool isInPicture(const cv::Mat& picture, cv::Point pixel) {
    return pixel.x >= 0 && pixel.y >= 0 && pixel.x < picture.cols && pixel.y < picture.rows;
}

/// 0 beyond the picture.
inline int levelAt(const cv::Mat1b& picture, Vec2 point) {
    const cv::Point pixel = pixelAt(point);
    return isInPicture(picture, pixel) ? picture(pixel) : 0;
}

/// The value that this share of the values do not exceed, or 0 if there are none.
double quantileOf(std::vector<double> values, double share);

/// The same for the pixels under a mask.
int quantileOf(const cv::Mat1b& picture, const cv::Mat1b& mask, double share);

/// For each pixel of the mask, how far the nearest one outside it is.
cv::Mat1f depthsIn(const cv::Mat1b& mask);

/// The mask with all that is within this distance of it.
cv::Mat1b grownBy(const cv::Mat1b& mask, double radius);

/// The pixels of the largest piece of the mask. Pixels that meet only at a corner are not joined.
cv::Mat1b largestPieceOf(const cv::Mat1b& mask);

/// A connected piece of a mask.
struct InkBlob {
    Vec2 centre;
    double extent;
    int area;
    cv::Rect box;
    int label;
};

std::vector<InkBlob> blobsOf(const cv::Mat1b& mask, cv::Mat1i& labels);

/// The radius of the largest disc that fits in the mask.
double greatestDepthIn(const cv::Mat1b& mask);

/// The pixel of the mask that is the longest walk from this one, and the number of steps.
std::pair<cv::Point, int> farthestWalk(const cv::Mat1b& mask, cv::Point from);

/// The homography that takes four points to four others.
glm::dmat3 homographyBetween(const std::array<Vec2, 4>& from, const std::array<Vec2, 4>& to);

inline std::array<Vec2, 4> cornersOfBox(const Box& box) {
    return {box.min, Vec2(box.max.x, box.min.y), box.max, Vec2(box.min.x, box.max.y)};
}

/// Scales about the origin, and then shifts.
inline glm::dmat3 scaleAndShift(Vec2 scale, Vec2 shift) {
    return {Vec3(scale.x, 0, 0), Vec3(0, scale.y, 0), Vec3(shift, 1)};
}

} // namespace roulis
