#include "app/reading/picture/marks.h"

#include <cmath>
#include <utility>

namespace roulis {
namespace {

/// Of two marks, the one whose colour comes first here is the start.
enum class MarkColour { blue, green, yellow, purple, red };

struct ColourMark {
    Vec2 at;
    int area;
    MarkColour colour;
};

/// In steps of two degrees, as OpenCV counts them.
cv::Mat1b huesOf(const cv::Mat3b& colours) {
    cv::Mat3b hsv;
    cv::cvtColor(colours, hsv, cv::COLOR_RGB2HSV);
    cv::Mat1b hues;
    cv::extractChannel(hsv, hues, 0);
    return hues;
}

MarkColour colourOfHue(int hue) {
    constexpr std::array<std::pair<int, MarkColour>, 6> upTo{{{25, MarkColour::red},
                                                              {70, MarkColour::yellow},
                                                              {170, MarkColour::green},
                                                              {260, MarkColour::blue},
                                                              {325, MarkColour::purple},
                                                              {999, MarkColour::red}}};
    return std::ranges::find_if(upTo, [&](const auto& band) { return 2 * hue < band.first; })->second;
}

ColourMark markOf(const InkBlob& blob, const cv::Mat3b& colours, const cv::Mat1i& labels, Vec2 origin) {
    const cv::Scalar mean = cv::mean(colours(blob.box), labels(blob.box) == blob.label);
    return {blob.centre + origin, blob.area,
            colourOfHue(huesOf(cv::Mat3b(1, 1, cv::Vec3b(cv::Vec3d(mean.val))))(0, 0))};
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
        for (const InkBlob& blob : blobsOf(mask, labels))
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

bool reachesOverBorder(const cv::Mat1b& blob, const cv::Rect& box, const InkFigure& figure) {
    cv::Mat1b within(box.size(), 0);
    cv::fillPoly(within, std::vector{figure.hull}, 255, cv::LINE_8, 0, -box.tl());
    return cv::countNonZero(within & blob) > 0.1 * figure.spacing * figure.spacing;
}

std::vector<ColourMark> colourMarksOf(const PictureInk& ink, const InkFigure& figure, PictureMarks& found) {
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
    std::vector<InkBlob> blobs = blobsOf(coloured, labels);
    std::ranges::sort(blobs, std::greater<>(), &InkBlob::area);
    blobs.resize(std::min<std::size_t>(blobs.size(), 200));
    for (const InkBlob& blob : blobs) {
        const double depth = depthInHull(figure.hull, blob.centre);
        if (blob.area < 0.008 * spacing * spacing + 4)
            continue;
        const cv::Mat1b own = labels(blob.box) == blob.label;
        // A thumb or a drawing is far thicker than an arrow.
        if (depth < 0 && greatestDepthIn(own) > 0.9 * spacing) {
            found.isCovered = found.isCovered || reachesOverBorder(own, blob.box, figure);
            continue;
        }
        if (depth < -1.5 * spacing - std::min(blob.extent, 3 * spacing))
            continue;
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
            found.hints = endsOfRoute(own, origin);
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
    for (const InkBlob& blob : blobsOf(grownBy(outer, 0.35 * spacing), labels)) {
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
    for (const InkBlob& blob : blobsOf(ink.walls, labels))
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

/// Writing in the maze marks an end. Beside the maze, it does so only if there are no gaps for it to name.
void placeWrittenEnds(PictureMarks& found) {
    std::vector<EndLabel> named = found.labels;
    std::erase_if(named, [](const EndLabel& label) {
        return label.role == EndLabel::Role::unread || label.kind == EndLabel::Kind::arrow;
    });
    const auto within = std::ranges::count_if(found.labels, &EndLabel::isWithin);
    const bool isPair = named.size() == 2 && named[0].role != named[1].role;
    const bool isLoneWord = named.size() == 1 && named[0].isWithin && named[0].kind == EndLabel::Kind::word;
    if (found.start || within > 2 || !(isPair || (isLoneWord && found.unnamed.empty())))
        return;
    std::vector<Vec2> places(named.size());
    std::ranges::transform(named, places.begin(), [](const EndLabel& label) { return label.box.centre(); });
    if (std::ranges::any_of(named, &EndLabel::isWithin)) {
        found.unnamed = places;
        found.tooMany = false;
    } else if (found.hints.empty()) {
        found.hints = places;
    }
}

} // namespace

PictureMarks findMarks(const PictureInk& ink, const InkFigure& figure) {
    PictureMarks found;
    std::vector<ColourMark> marks = colourMarksOf(ink, figure, found);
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
    found.labels = findEndLabels(ink, figure);
    placeWrittenEnds(found);
    return found;
}

PictureMarks findDots(const PictureInk& ink) {
    PictureMarks found;
    const cv::Rect box = cv::boundingRect(ink.coloured);
    if (box.empty())
        return found;
    cv::Mat1b table(1, 256);
    for (int hue = 0; hue < table.cols; ++hue)
        table(hue) = static_cast<uchar>(colourOfHue(hue));
    cv::Mat1b colours;
    cv::LUT(huesOf(ink.colours(box)), table, colours);
    std::vector<ColourMark> dots;
    for (const MarkColour colour :
         {MarkColour::blue, MarkColour::green, MarkColour::yellow, MarkColour::purple, MarkColour::red}) {
        cv::Mat1i labels;
        for (const InkBlob& blob : blobsOf(ink.coloured(box) & (colours == static_cast<int>(colour)), labels))
            if (blob.area > 40 && std::min(blob.box.width, blob.box.height) > 0.8 * blob.extent &&
                greatestDepthIn(labels(blob.box) == blob.label) > 0.21 * blob.extent)
                dots.push_back({blob.centre + vecOf(box.tl()), blob.area, colour});
    }
    if (dots.empty())
        return found;
    const int largest = std::ranges::max(dots, {}, &ColourMark::area).area;
    std::erase_if(dots, [&](const ColourMark& dot) { return dot.area * 3 < largest; });
    nameTheEnds(dots, found);
    return found;
}

} // namespace roulis
