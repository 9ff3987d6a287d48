#include "app/reading/traced/traced_reading.h"

#include "app/reading/lattice/picture_ends.h"
#include "app/reading/traced/traced_floor.h"
#include "core/level/model/sketched_level.h"
#include "core/math/curve_fitting.h"

#include <glm/matrix.hpp>

#include <cmath>

namespace roulis {
namespace {

/// From the middle of a corridor to the middle of its wall, in board units: what is usual, and what will do.
constexpr double usualRoom = 0.5;
constexpr double leastRoom = 0.43;

/// Half the width of the corridors, along their middles.
double roomAlongMiddles(const TracedFloor& floor, double share) {
    PixelPath middles;
    cv::findNonZero(centreLinesOf(floor.room > 2), middles);
    std::vector<double> rooms;
    for (const cv::Point pixel : middles)
        rooms.push_back(floor.room(pixel));
    return quantileOf(rooms, share);
}

/// The nearest pixel of the mask, which must have one.
cv::Point nearestPixelOf(const cv::Mat1b& mask, Vec2 place) {
    PixelPath pixels;
    cv::findNonZero(mask, pixels);
    return std::ranges::min(pixels, {}, [&](cv::Point pixel) { return lengthSquared(vecOf(pixel) - place); });
}

struct TracedEnds {
    std::vector<cv::Point> places; ///< The start, and then the goals.
    EndsFrom from = EndsFrom::marks;
};

TracedEnds tracedEndsOf(const PictureMarks& marks, const TracedFloor& floor, const cv::Mat1b& roomy) {
    const auto byHeight = [](std::vector<Vec2> places) {
        std::ranges::sort(places, {}, [](Vec2 place) { return place.y + 0.5 * place.x; });
        return places;
    };
    std::vector<Vec2> shown = byHeight(marks.unnamed);
    if (marks.start) {
        shown = marks.goals;
        shown.insert(shown.begin(), *marks.start);
    }
    TracedEnds ends;
    if (shown.empty() && floor.gaps.size() != 2)
        shown = byHeight(marks.hints);
    for (Vec2& place : shown)
        place += vecOf(floor.margin);
    if (shown.size() < 2 && floor.gaps.size() <= 2) {
        std::vector<Vec2> gaps = byHeight(floor.gaps);
        if (!shown.empty() && gaps.size() == 2)
            gaps.erase(std::ranges::min_element(gaps, {}, [&](Vec2 gap) { return distance(gap, shown[0]); }));
        shown.insert(shown.end(), gaps.begin(), gaps.end());
        ends.from = EndsFrom::gaps;
    }
    for (const Vec2 place : shown)
        ends.places.push_back(nearestPixelOf(roomy, place));
    return ends;
}

/// The most room that a way between the two can keep all along.
double narrowestBetween(const TracedFloor& floor, cv::Point start, cv::Point goal) {
    double passable = 1;
    double blocked = std::min(floor.room(start), floor.room(goal));
    for (int round = 0; round < 6; ++round) {
        const double tried = round == 0 ? blocked : (passable + blocked) / 2;
        cv::Mat1b open = floor.room >= tried;
        cv::floodFill(open, start, 1, nullptr, {}, {}, 8);
        (open(goal) == 1 ? passable : blocked) = tried;
        if (passable == blocked)
            break;
    }
    return passable;
}

/// The walls within the outline, without the whiskers that thinning leaves on a thick stroke.
std::vector<PixelPath> innerBranchesOf(const TracedFloor& floor, double whisker) {
    cv::Mat1b within;
    cv::erode(floor.board, within, cv::Mat1b(5, 5, 1));
    cv::Mat1b lines = floor.lines & within;
    cv::Mat1b neighbours;
    cv::boxFilter(floor.lines & 1, neighbours, -1, {3, 3}, {-1, -1}, false);
    for (const PixelPath& branch : branchesOf(lines)) {
        const bool firstIsLoose = neighbours(branch.front()) == 2;
        const bool lastIsLoose = neighbours(branch.back()) == 2;
        if (static_cast<double>(branch.size()) < whisker && firstIsLoose != lastIsLoose)
            for (std::size_t at = firstIsLoose ? 0 : 1; at < branch.size() - (lastIsLoose ? 0 : 1); ++at)
                lines(branch[at]) = 0;
    }
    return branchesOf(lines);
}

/// Without the steps of the pixels. The ends stay where they are, so that walls that meet still do.
std::vector<Vec2> smoothedOnBoard(const PixelPath& path, const glm::dmat3& toBoard) {
    std::vector<Vec2> points;
    for (std::size_t at = 0; at < path.size(); ++at) {
        const bool isEnd = at == 0 || at + 1 == path.size();
        points.push_back(sourcePoint(toBoard, isEnd ? vecOf(path[at])
                                                    : vecOf(path[at - 1] + path[at] + path[at + 1]) / 3.0));
    }
    return points;
}

Sketch sketchOfFloor(const TracedFloor& floor, const InkFigure& figure, const glm::dmat3& toBoard) {
    const double perPixel = toBoard[0][0];
    const double tolerance = std::max(1.0 * perPixel, 0.02);
    Sketch sketch{
        .outlines = {fitChain(smoothedOnBoard(floor.outline, toBoard), Closure::closed, tolerance)}};
    const std::vector<Curve> outline = curvesOf(sketch.outlines[0], Closure::closed);
    const cv::Mat1f depths = depthsIn(floor.board);
    // A wall that comes to the outline goes on through it, or a chink would be left between them.
    const auto throughOutline = [&](Vec2 end) {
        const Vec2 nearest =
            nearestOn(*std::ranges::min_element(outline, {},
                                                [&](const Curve& curve) { return distanceTo(curve, end); }),
                      end);
        return nearest + (nearest - end) * 0.5;
    };
    for (const PixelPath& branch :
         innerBranchesOf(floor, std::min(figure.thickness + 1, 0.3 * figure.spacing))) {
        const bool firstMeets = depths(branch.front()) < 4.5;
        const bool lastMeets = depths(branch.back()) < 4.5;
        if (firstMeets && lastMeets && branch.size() < 8)
            continue;
        Chain chain = fitChain(smoothedOnBoard(branch, toBoard), Closure::open, tolerance);
        if (firstMeets)
            chain.insert(chain.begin(), Knot{throughOutline(chain.front().at)});
        if (lastMeets) {
            chain.back().bulge = 0;
            chain.push_back({throughOutline(chain.back().at)});
        }
        sketch.walls.push_back({std::move(chain)});
    }
    return sketch;
}

/// For each column of pixels, how many lines cross it.
std::vector<double> crossingsOfColumns(const cv::Mat1b& lines) {
    const cv::Mat1b tops = lines.rowRange(1, lines.rows) & ~lines.rowRange(0, lines.rows - 1);
    std::vector<double> counts(tops.cols);
    for (int x = 0; x < tops.cols; ++x)
        counts[x] = cv::countNonZero(tops.col(x));
    return counts;
}

/// The curves of a chart cross every column of its box as often as there are curves, and the rows far
/// oftener.
bool isDrawnLikeChart(const TracedFloor& floor, const cv::Rect& bounds) {
    cv::Mat1b within;
    cv::erode(floor.board, within, cv::Mat1b(7, 7, 1));
    const cv::Mat1b inner = cv::Mat1b(floor.lines & within)(bounds);
    const std::vector<double> columns = crossingsOfColumns(inner);
    const double usual = quantileOf(columns, 0.5);
    const double perWidth = quantileOf(crossingsOfColumns(inner.t()), 0.5) / bounds.width;
    return (usual == 1 && std::ranges::count(columns, usual) > 3 * bounds.width / 4) ||
           (usual <= 3 && perWidth > 3 * usual / bounds.height);
}

/// A maze is made of even strokes, is closed but for a few gaps, and has corridors that wind.
bool isDrawnLikeMaze(const PictureInk& ink, const InkFigure& figure, const TracedFloor& floor,
                     int longestWalk) {
    const cv::Rect bounds = cv::boundingRect(floor.outline);
    const double lines = cv::countNonZero(figure.lines);
    const cv::Mat1b board = floor.board(cv::Rect(floor.margin, figure.lines.size()));
    const double inked = cv::countNonZero(ink.walls & board);
    const double smudged = cv::countNonZero((ink.strength > ink.threshold / 2.0) & board);
    return floor.gapShare < 0.2 && floor.gaps.size() <= 8 && floor.floorShare > 0.6 &&
           longestWalk > 1.4 * std::max(bounds.width, bounds.height) &&
           cv::countNonZero(figure.solid & figure.lines) < 0.15 * lines && smudged < 2.2 * inked &&
           figure.spacing < 0.4 * std::max(bounds.width, bounds.height) &&
           cv::countNonZero(board & figure.lines) > 0.8 * lines && figure.thickness < 0.6 * figure.spacing &&
           !isDrawnLikeChart(floor, bounds);
}

} // namespace

std::optional<PictureAttempt> readAsTraced(const PictureInk& ink, const InkFigure& figure, bool asked) {
    const std::optional<TracedFloor> floor = findFloor(figure);
    const double room = floor ? roomAlongMiddles(*floor, 0.4) : 0;
    if (room < 2)
        return std::nullopt;
    const cv::Mat1b passable = largestPieceOf(floor->room > 0.45 * room);
    const cv::Mat1b roomy = passable & (floor->room > 0.85 * room);
    if (cv::countNonZero(roomy) == 0)
        return std::nullopt;
    const cv::Point one = farthestWalk(passable, nearestPixelOf(roomy, Vec2(0))).first;
    const int longestWalk = farthestWalk(passable, one).second;
    if (!asked && !isDrawnLikeMaze(ink, figure, *floor, longestWalk))
        return std::nullopt;

    const PictureMarks marks = findMarks(ink, figure);
    TracedEnds ends = tracedEndsOf(marks, *floor, roomy);
    if (ends.places.empty())
        ends.places = {nearestPixelOf(roomy, vecOf(one))};
    if (ends.places.size() == 1) {
        ends.places.push_back(nearestPixelOf(roomy, vecOf(farthestWalk(passable, ends.places[0]).first)));
        ends.from = EndsFrom::chosen;
    }
    const EndOrder order = orderOfEnds(marks.labels, vecOf(ends.places[0] - floor->margin),
                                       vecOf(ends.places[1] - floor->margin), marks.start.has_value());
    if (order == EndOrder::reversed && ends.places.size() == 2)
        std::swap(ends.places[0], ends.places[1]);
    const double perPixel =
        std::max(usualRoom / room,
                 leastRoom / std::max(1.0, narrowestBetween(*floor, ends.places[0], ends.places[1]) - 0.5));
    const cv::Rect bounds = cv::boundingRect(floor->outline);
    const glm::dmat3 toBoard =
        scaleAndShift({perPixel, -perPixel}, Vec2(-bounds.x, bounds.br().y - 1) * perPixel);
    Sketch sketch = sketchOfFloor(*floor, figure, toBoard);
    sketch.start = sourcePoint(toBoard, vecOf(ends.places[0]));
    for (std::size_t goal = 1; goal < ends.places.size(); ++goal)
        sketch.goals.push_back(sourcePoint(toBoard, vecOf(ends.places[goal])));
    Result<Level> level = levelFromSketch(std::move(sketch));
    if (!level)
        return std::nullopt;

    PictureAttempt attempt{{std::move(*level)}, (1 - floor->floorShare) / 2};
    attempt.imported.reading = {.readAs = std::string(asTraced),
                                .endsFrom = ends.from,
                                .toSource = scaleAndShift(Vec2(1), -vecOf(floor->margin)) * inverse(toBoard)};
    if (order == EndOrder::unclear)
        attempt.imported.warnings.push_back(endsMayBeSwapped());
    addRemarksOnMarks(attempt.imported, marks);
    if (!asked)
        attempt.doubt(say("reading.traced"_id,
                          "no lattice fits the picture, so its lines were traced as free "
                          "walls; --read-as traced accepts that, and --grid names a lattice"));
    return attempt;
}

} // namespace roulis
