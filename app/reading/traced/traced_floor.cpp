#include "app/reading/traced/traced_floor.h"

namespace roulis {
namespace {

/// The outline of the mask's largest piece.
PixelPath outerContourOf(const cv::Mat1b& mask) {
    std::vector<PixelPath> contours;
    cv::findContours(mask, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_NONE);
    if (contours.empty())
        return {};
    return std::ranges::max(contours, {}, [](const PixelPath& contour) { return cv::contourArea(contour); });
}

cv::Mat1b filledWithin(const PixelPath& contour, cv::Size size) {
    cv::Mat1b filled(size, 0);
    if (!contour.empty())
        cv::fillPoly(filled, std::vector{contour}, 255);
    return filled;
}

/// What a disc of this radius cannot reach from outside.
cv::Mat1b shelteredBy(const cv::Mat1b& lines, double radius) {
    return depthsIn(filledWithin(outerContourOf(grownBy(lines, radius)), lines.size())) > radius;
}

void findGaps(TracedFloor& floor, double spacing) {
    const cv::Mat1b walled = grownBy(floor.lines, 2.5);
    PixelPath outline = floor.outline;
    const auto isWalled = [&](cv::Point pixel) { return walled(pixel) != 0; };
    std::ranges::rotate(outline, std::ranges::find_if(outline, isWalled));
    for (auto first = outline.begin(); first != outline.end();) {
        first = std::find_if_not(first, outline.end(), isWalled);
        const auto last = std::find_if(first, outline.end(), isWalled);
        const auto length = static_cast<double>(last - first);
        floor.gapShare += length / static_cast<double>(outline.size());
        if (length > 0.25 * spacing)
            floor.gaps.push_back(vecOf(first[(last - first) / 2]));
        first = last;
    }
}

} // namespace

std::optional<TracedFloor> findFloor(const InkFigure& figure) {
    const double radius =
        std::min(1.2 * figure.spacing, 0.25 * std::max(figure.lines.cols, figure.lines.rows));
    const int margin = cvCeil(radius) + 4;
    TracedFloor floor{{margin, margin}};
    cv::copyMakeBorder(figure.lines, floor.lines, margin, margin, margin, margin, cv::BORDER_CONSTANT, 0);
    const cv::Mat1b sheltered = shelteredBy(floor.lines, radius);
    // Bays in the outer wall are sheltered too, but no door leads to them.
    floor.corridors = largestPieceOf(sheltered & ~floor.lines);
    cv::Mat1b withWalls;
    cv::dilate(floor.corridors, withWalls, cv::Mat1b(3, 3, 1));
    floor.outline = outerContourOf(withWalls);
    if (floor.outline.size() < 16)
        return std::nullopt;
    floor.board = filledWithin(floor.outline, floor.lines.size());
    floor.room = depthsIn(floor.corridors);
    floor.floorShare = 1.0 * cv::countNonZero(withWalls) / std::max(1, cv::countNonZero(sheltered));
    findGaps(floor, figure.spacing);
    return floor;
}

} // namespace roulis
