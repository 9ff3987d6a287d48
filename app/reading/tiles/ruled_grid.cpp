#include "app/reading/tiles/ruled_grid.h"

#include "core/formats/reading/maze_reading.h"

#include <glm/matrix.hpp>

#include <cmath>

namespace roulis {
namespace {

/// The middles of the pieces of paper that the lines enclose, if nearly all are of one size.
std::vector<Vec2> equalHolesIn(const cv::Mat1b& lines, double& side) {
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat1d centres;
    const int count = cv::connectedComponentsWithStats(~lines, labels, stats, centres, 4);
    const cv::Rect box = cv::boundingRect(lines);
    std::vector<int> holes;
    std::vector<double> areas;
    for (int label = 1; label < count; ++label) {
        if (stats(label, cv::CC_STAT_LEFT) > box.x && stats(label, cv::CC_STAT_AREA) >= 25) {
            holes.push_back(label);
            areas.push_back(stats(label, cv::CC_STAT_AREA));
        }
    }
    const double usual = quantileOf(areas, 0.5);
    side = std::sqrt(usual);
    std::vector<Vec2> middles;
    for (const int label : holes)
        if (std::abs(stats(label, cv::CC_STAT_AREA) - usual) < 0.3 * usual)
            middles.emplace_back(centres(label, 0), centres(label, 1));
    if (5 * middles.size() < 4 * holes.size())
        middles.clear();
    return middles;
}

/// How many equal parts of 0 to 1 have the places at their middles. 0 if no count near `most` does.
int countOfParts(const std::vector<Vec2>& places, int axis, double most) {
    int best = 0;
    double bestFit = 0.8;
    for (int count = std::max(3, cvFloor(0.7 * most)); count <= 1.15 * most; ++count) {
        double fit = 0;
        for (const Vec2 place : places)
            fit -= std::cos(2 * CV_PI * count * place[axis]) / static_cast<double>(places.size());
        if (fit > bestFit) {
            bestFit = fit;
            best = count;
        }
    }
    return best;
}

/// Compares the ink that lies between each two blank tiles.
bool isEvenlyRuled(const RuledGrid& grid, const glm::dmat3& toPicture, const std::vector<Vec2>& places,
                   const cv::Mat3b& colours, double side) {
    const Vec2 size(grid.columns, grid.rows);
    cv::Mat1b blank(grid.rows, grid.columns, uchar{0});
    for (const Vec2 place : places)
        if (const cv::Point tile = pixelAt(place * size - 0.5); isInPicture(blank, tile))
            blank(tile) = 1;
    cv::Mat1b darkness;
    cv::cvtColor(~colours, darkness, cv::COLOR_RGB2GRAY);
    const int steps = cvCeil(2 * side);
    std::vector<double> masses;
    for (const Vec2 place : places) {
        for (const Vec2 way : {Vec2(1, 0), Vec2(0, 1)}) {
            if (levelAt(blank, place * size - 0.5 + way) == 0)
                continue;
            double mass = 0;
            for (int step = 0; step < steps; ++step)
                mass += levelAt(darkness, sourcePoint(toPicture, place + way / size * (1.0 * step / steps)));
            masses.push_back(mass);
        }
    }
    return !masses.empty() && quantileOf(masses, 0.98) < 2.5 * quantileOf(masses, 0.2);
}

} // namespace

cv::Mat1b markedPaperOf(const PictureInk& ink) {
    cv::Mat1b blank;
    cv::inRange(ink.colours, cv::Scalar::all(236), cv::Scalar::all(255), blank);
    return ~blank;
}

std::optional<RuledGrid> findRuledGrid(const PictureInk& ink) {
    const cv::Mat1b lines = largestPieceOf(markedPaperOf(ink));
    double side = 0;
    std::vector<Vec2> places = equalHolesIn(lines, side);
    if (places.size() < 12)
        return std::nullopt;
    std::vector<PixelPath> outlines;
    cv::findContours(lines, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    RuledGrid grid{cornersOfBox({Vec2(-1), Vec2(1)})};
    for (Vec2& corner : grid.corners)
        corner = vecOf(std::ranges::max(outlines.front(), {},
                                        [&](cv::Point pixel) { return dot(vecOf(pixel), corner); }));
    const glm::dmat3 toPicture = homographyBetween(cornersOfBox({Vec2(0), Vec2(1)}), grid.corners);
    for (Vec2& place : places)
        place = sourcePoint(inverse(toPicture), place);
    grid.columns = countOfParts(places, 0, distance(grid.corners[0], grid.corners[1]) / side);
    grid.rows = countOfParts(places, 1, distance(grid.corners[0], grid.corners[3]) / side);
    if (grid.columns == 0 || grid.rows == 0 || !isEvenlyRuled(grid, toPicture, places, ink.colours, side))
        return std::nullopt;
    return grid;
}

} // namespace roulis
