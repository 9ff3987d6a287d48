#include "app/reading/picture/pixels.h"

#include <cmath>

namespace roulis {

double quantileOf(std::vector<double> values, double share) {
    if (values.empty())
        return 0;
    const auto wanted = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::nth_element(values.begin(), wanted, values.end());
    return *wanted;
}

int quantileOf(const cv::Mat1b& picture, const cv::Mat1b& mask, double share) {
    std::array<double, 256> counts{};
    double total = 0;
    for (int y = 0; y < picture.rows; ++y) {
        for (int x = 0; x < picture.cols; ++x) {
            if (mask(y, x) != 0) {
                ++counts[picture(y, x)];
                ++total;
            }
        }
    }
    int level = 0;
    for (double below = counts[0]; level < 255 && below < share * total;)
        below += counts[++level];
    return level;
}

cv::Mat1f depthsIn(const cv::Mat1b& mask) {
    cv::Mat padded;
    cv::copyMakeBorder(mask, padded, 1, 1, 1, 1, cv::BORDER_CONSTANT | cv::BORDER_ISOLATED, 0);
    cv::Mat depths;
    cv::distanceTransform(padded, depths, cv::DIST_L2, cv::DIST_MASK_5);
    return depths(cv::Rect(1, 1, mask.cols, mask.rows));
}

cv::Mat1b grownBy(const cv::Mat1b& mask, double radius) {
    cv::Mat distances;
    cv::distanceTransform(mask == 0, distances, cv::DIST_L2, cv::DIST_MASK_5);
    return distances <= radius;
}

cv::Mat1b largestPieceOf(const cv::Mat1b& mask) {
    cv::Mat1i labels;
    std::vector<int> areas(cv::connectedComponents(mask, labels, 4) + 1);
    for (int y = 0; y < labels.rows; ++y)
        for (int x = 0; x < labels.cols; ++x)
            ++areas[labels(y, x)];
    return labels == static_cast<int>(std::max_element(areas.begin() + 1, areas.end()) - areas.begin());
}

std::vector<InkBlob> blobsOf(const cv::Mat1b& mask, cv::Mat1i& labels) {
    cv::Mat1i stats;
    cv::Mat1d centres;
    std::vector<InkBlob> blobs;
    const int count = cv::connectedComponentsWithStats(mask, labels, stats, centres);
    for (int label = 1; label < count; ++label) {
        const cv::Rect box(stats(label, cv::CC_STAT_LEFT), stats(label, cv::CC_STAT_TOP),
                           stats(label, cv::CC_STAT_WIDTH), stats(label, cv::CC_STAT_HEIGHT));
        blobs.push_back({{centres(label, 0), centres(label, 1)},
                         1.0 * std::max(box.width, box.height),
                         stats(label, cv::CC_STAT_AREA),
                         box,
                         label});
    }
    return blobs;
}

double greatestDepthIn(const cv::Mat1b& mask) {
    return cv::norm(depthsIn(mask), cv::NORM_INF);
}

std::pair<cv::Point, int> farthestWalk(const cv::Mat1b& mask, cv::Point from) {
    cv::Mat1b left = mask.clone();
    PixelPath front{from};
    left(from) = 0;
    for (int steps = 0;; ++steps) {
        PixelPath next;
        for (const cv::Point pixel : front) {
            for (int around = 0; around < 9; ++around) {
                const cv::Point beside = pixel + cv::Point(around % 3 - 1, around / 3 - 1);
                if (isInPicture(left, beside) && left(beside) != 0) {
                    left(beside) = 0;
                    next.push_back(beside);
                }
            }
        }
        if (next.empty())
            return {front[front.size() / 2], steps};
        front = std::move(next);
    }
}

glm::dmat3 homographyBetween(const std::array<Vec2, 4>& from, const std::array<Vec2, 4>& to) {
    std::array<cv::Point2f, 4> before;
    std::array<cv::Point2f, 4> after;
    for (std::size_t corner = 0; corner < 4; ++corner) {
        before[corner] = cv::Point2d(from[corner].x, from[corner].y);
        after[corner] = cv::Point2d(to[corner].x, to[corner].y);
    }
    const cv::Mat1d found = cv::getPerspectiveTransform(before.data(), after.data());
    glm::dmat3 matrix;
    for (int entry = 0; entry < 9; ++entry)
        matrix[entry % 3][entry / 3] = found(entry / 3, entry % 3);
    return matrix;
}

} // namespace roulis
