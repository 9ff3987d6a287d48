#include "app/reading/picture/marks.h"

#include <cmath>
#include <utility>

namespace roulis {
namespace {

/// Of two marks, the one whose colour comes first here is the start.
enum class MarkColour { blue, green, yellow, purple, red };

struct ColourBlob {
    Vec2 centre;
    double extent;
    int area;
    cv::Rect box;
    int label;
};

struct ColourMark {
    Vec2 at;
    int area;
    MarkColour colour;
};

std::vector<ColourBlob> blobsOf(const cv::Mat1b& mask, cv::Mat1i& labels) {
    cv::Mat1i stats;
    cv::Mat1d centres;
    std::vector<ColourBlob> blobs;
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

/// In steps of two degrees, as OpenCV counts them.
cv::Mat1b huesOf(const cv::Mat3b& colours) {
    cv::Mat3b hsv;
    cv::cvtColor(colours, hsv, cv::COLOR_RGB2HSV);
    cv::Mat1b hues;
    cv::extractChannel(hsv, hues, 0);
    return hues;
}

ColourMark markOf(const ColourBlob& blob, const cv::Mat3b& colours, const cv::Mat1i& labels, Vec2 origin) {
    const cv::Scalar mean = cv::mean(colours(blob.box), labels(blob.box) == blob.label);
    const int degrees = 2 * huesOf(cv::Mat3b(1, 1, cv::Vec3b(cv::Vec3d(mean.val))))(0, 0);
    constexpr std::array<std::pair<int, MarkColour>, 6> upTo{{{25, MarkColour::red},
                                                              {70, MarkColour::yellow},
                                                              {170, MarkColour::green},
                                                              {260, MarkColour::blue},
                                                              {325, MarkColour::purple},
                                                              {999, MarkColour::red}}};
    return {blob.centre + origin, blob.area,
            std::ranges::find_if(upTo, [&](const auto& band) { return degrees < band.first; })->second};
}

/// The parts of a drawn solution that are thicker than the rest, or else of quite another colour.
std::vector<ColourMark> marksOnRoute(const cv::Mat1b& route, const cv::Mat3b& colours, Vec2 origin,
                                     double spacing) {
    const cv::Mat1b line = centreLinesOf(route);
    cv::Mat1b depths; // In quarter pixels.
    depthsIn(route).convertTo(depths, CV_8U, 4);
    const double halfWidth = quantileOf(depths, line, 0.35) / 4.0;
    const auto compactIn = [&](const cv::Mat1b& mask) {
        cv::Mat1i labels;
        std::vector<ColourMark> marks;
        for (const ColourBlob& blob : blobsOf(mask, labels))
            if (blob.extent < 1.3 * spacing && blob.area > 1.5 * halfWidth * halfWidth + 4)
                marks.push_back(markOf(blob, colours, labels, origin));
        return marks;
    };
    const cv::Mat1b hues = huesOf(colours);
    cv::Mat1b turn;
    cv::absdiff(hues, quantileOf(hues, line, 0.5), turn);
    cv::Mat1b other = route & (turn > 25) & (turn < 155);
    cv::morphologyEx(other, other, cv::MORPH_OPEN, cv::Mat1b(3, 3, 1));
    std::vector<ColourMark> marks = compactIn(other);
    if (marks.size() >= 2)
        return marks;
    // A sharp turn is half as thick again as the line.

    for (const ColourMark& thick : compactIn(grownBy(depths > 4 * (1.7 * halfWidth + 0.5), halfWidth)))
        if (std::ranges::none_of(
                marks, [&](const ColourMark& mark) { return distance(mark.at, thick.at) < 0.6 * spacing; }))
            marks.push_back(thick);
    return marks;
}

std::vector<Vec2> endsOfRoute(const cv::Mat1b& route, Vec2 origin) {
    const cv::Mat1b line = centreLinesOf(route);
    PixelPath pixels;
    cv::findNonZero(line, pixels);
    if (pixels.empty())
        return {};
    const cv::Point one = farthestWalk(line, pixels.front()).first;
    return {vecOf(one) + origin, vecOf(farthestWalk(line, one).first) + origin};
}

std::vector<ColourMark> colourMarksOf(const PictureInk& ink, const InkFigure& figure,
                                      std::vector<Vec2>& hints) {
    const double spacing = figure.spacing;
    cv::Mat1i labels;
    std::vector<ColourMark> marks;
    int longest = 0;
    // A solution is often drawn cell by cell, with a crack between each piece and the next.
    const int crack = cvRound(0.04 * spacing) * 2 + 1;
    cv::Mat1b coloured;
    cv::morphologyEx(ink.coloured, coloured, cv::MORPH_CLOSE, cv::Mat1b(crack, crack, 1));
    // JPEG leaves fringes of colour along the walls.
    cv::Mat1b fringes;
    cv::dilate(ink.walls, fringes, cv::Mat1b(crack, crack, 1));
    coloured.setTo(0, fringes);
    std::vector<ColourBlob> blobs = blobsOf(coloured, labels);
    std::ranges::sort(blobs, std::greater<>(), &ColourBlob::area);
    blobs.resize(std::min<std::size_t>(blobs.size(), 200));
    for (const ColourBlob& blob : blobs) {
        const double depth = depthInHull(figure.hull, blob.centre);
        if (blob.area < 0.008 * spacing * spacing + 4 ||
            depth < -1.5 * spacing - std::min(blob.extent, 3 * spacing))
            continue;
        const cv::Mat1b own = labels(blob.box) == blob.label;
        const Vec2 origin = vecOf(blob.box.tl());
        if (blob.extent < 1.15 * spacing || (depth < 0 && blob.extent < 6 * spacing)) {
            marks.push_back(markOf(blob, ink.colours, labels, Vec2(0)));
            continue;
        }
        const std::vector<ColourMark> onRoute =
            marksOnRoute(own & ink.coloured(blob.box), ink.colours(blob.box), origin, spacing);
        marks.insert(marks.end(), onRoute.begin(), onRoute.end());
        if (onRoute.empty() && blob.extent < 2.2 * spacing)
            marks.push_back(markOf(blob, ink.colours, labels, Vec2(0)));
        else if (std::exchange(longest, blob.area) == 0)
            hints = endsOfRoute(own, origin);
    }
    return marks;
}

/// Small things that stand alone just outside the maze.
std::vector<Vec2> pointersBeside(const PictureInk& ink, const InkFigure& figure) {
    const double spacing = figure.spacing;
    cv::Mat1b outer = ink.walls.clone();
    cv::fillConvexPoly(outer, figure.hull, 0);
    cv::polylines(outer, figure.hull, true, 0, std::min(cvCeil(figure.thickness + 0.6 * spacing), 1000));
    cv::Mat1i labels;
    std::vector<Vec2> pointers;
    for (const ColourBlob& blob : blobsOf(grownBy(outer, 0.35 * spacing), labels)) {
        const double extent = blob.extent - 0.7 * spacing;
        if (extent > 0.6 * spacing && extent < 4.5 * spacing &&
            -depthInHull(figure.hull, blob.centre) < 1.5 * spacing + extent / 2)
            pointers.push_back(blob.centre);
    }
    return pointers;
}

/// Dots or letters in the walls' own ink, which stand free in a corridor.
std::vector<Vec2> dotsWithin(const PictureInk& ink, const InkFigure& figure) {
    cv::Mat1i labels;
    std::vector<Vec2> dots;
    for (const ColourBlob& blob : blobsOf(ink.walls, labels))
        if (blob.extent > std::max(0.25 * figure.spacing, 2 * figure.thickness) &&
            blob.extent < 0.8 * figure.spacing &&
            std::min(blob.box.width, blob.box.height) > 0.4 * blob.extent &&
            depthInHull(figure.hull, blob.centre) > 0 && cv::countNonZero(figure.lines(blob.box)) == 0)
            dots.push_back(blob.centre);
    return dots;
}

std::vector<Vec2> placesOf(const std::vector<ColourMark>& marks, MarkColour colour) {
    std::vector<Vec2> places;
    for (const ColourMark& mark : marks)
        if (mark.colour == colour)
            places.push_back(mark.at);
    return places;
}

void nameTheEnds(const std::vector<ColourMark>& marks, PictureMarks& found) {
    if (marks.size() == 1 || (marks.size() == 2 && marks[0].colour == marks[1].colour)) {
        found.unnamed = placesOf(marks, marks[0].colour);
        return;
    }
    const auto take = [&](MarkColour start, MarkColour goal) {
        if (found.start || placesOf(marks, start).size() != 1 || placesOf(marks, goal).empty())
            return;
        found.start = placesOf(marks, start).front();
        found.goals = placesOf(marks, goal);
    };
    take(MarkColour::green, MarkColour::red);
    const auto [first, last] = std::ranges::minmax(marks, {}, &ColourMark::colour);
    if (placesOf(marks, first.colour).size() + placesOf(marks, last.colour).size() == marks.size() &&
        first.colour != last.colour)
        take(first.colour, last.colour);
    found.tooMany = !found.start;
}

} // namespace

PictureMarks findMarks(const PictureInk& ink, const InkFigure& figure) {
    PictureMarks found;
    std::vector<ColourMark> marks = colourMarksOf(ink, figure, found.hints);
    const auto isOutside = [&](const ColourMark& mark) {
        return depthInHull(figure.hull, mark.at) < -figure.thickness;
    };
    // Coloured letters and pictures round a maze are not its ends.
    if (const auto outer = std::ranges::count_if(marks, isOutside);
        outer > 2 || std::ssize(marks) - outer >= 2)
        std::erase_if(marks, isOutside);
    if (!marks.empty()) {
        const int largest = std::ranges::max(marks, {}, &ColourMark::area).area;
        std::erase_if(marks, [&](const ColourMark& mark) { return mark.area * 10 < largest; });
        nameTheEnds(marks, found);
    }
    // Marks of one colour beside a solution are most often scraps of it.
    if (!found.hints.empty())
        found.unnamed.clear();
    if (found.hints.empty() && marks.empty())
        found.hints = pointersBeside(ink, figure);
    if (found.hints.size() != 2 && marks.empty())
        found.hints = dotsWithin(ink, figure);
    if (found.hints.size() != 2)
        found.hints.clear();
    return found;
}

} // namespace roulis
