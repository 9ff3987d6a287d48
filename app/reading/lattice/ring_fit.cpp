#include "app/reading/lattice/ring_fit.h"

#include "core/formats/reading/maze_reading.h"

#include <glm/matrix.hpp>

#include <cmath>
#include <complex>
#include <numbers>
#include <utility>

namespace roulis {
namespace {

constexpr double wholeTurn = 2 * std::numbers::pi;

Vec2 onCircleAt(double radius, double angle) {
    return Vec2(std::cos(angle), std::sin(angle)) * radius;
}

/// From the picture to a plane in which the hull is the unit circle, with y up.
std::optional<glm::dmat3> discOfHull(const PixelPath& hull) {
    std::vector<cv::Point2f> rim;
    const double step = cv::arcLength(hull, true) / 400;
    for (std::size_t at = 0; at < hull.size(); ++at) {
        const cv::Point2f from = hull[at];
        const cv::Point2f side = cv::Point2f(hull[(at + 1) % hull.size()]) - from;
        for (double along = 0; along < cv::norm(side); along += step)
            rim.push_back(from + side * (along / cv::norm(side)));
    }
    const double fewest = 0.7 * static_cast<double>(rim.size());
    glm::dmat3 toDisc(1);
    for (const double tolerance : {0.04, 0.02, 0.015}) {
        const cv::RotatedRect ellipse = cv::fitEllipse(rim);
        const Vec2 axis = onCircleAt(1, ellipse.angle * wholeTurn / 360);
        const glm::dmat3 turn(Vec3(axis, 0), Vec3(leftOf(axis), 0), Vec3(0, 0, 1));
        toDisc = scaleAndShift({1, -1}, Vec2(0)) * turn *
                 scaleAndShift(2.0 / Vec2(ellipse.size.width, ellipse.size.height), Vec2(0)) *
                 transpose(turn) * scaleAndShift(Vec2(1), -vecOf(ellipse.center));
        std::erase_if(rim, [&](cv::Point2f point) {
            return !(std::abs(length(sourcePoint(toDisc, vecOf(point))) - 1) < tolerance);
        });
        if (static_cast<double>(rim.size()) < std::max(fewest, 6.0))
            return std::nullopt;
    }
    return toDisc;
}

/// The homography that keeps the unit circle, and brings this point to its middle. It undoes perspective.
glm::dmat3 recentring(Vec2 hub) {
    const double gamma = 1 / std::sqrt(1 - lengthSquared(hub));
    const Vec2 pull = hub * (gamma * gamma / (1 + gamma));
    return {Vec3(Vec2(1, 0) + pull * hub.x, -gamma * hub.x), Vec3(Vec2(0, 1) + pull * hub.y, -gamma * hub.y),
            Vec3(-gamma * hub, gamma)};
}

std::vector<double> radiusHistogram(std::span<const Vec2> points, const glm::dmat3& view, double bin) {
    std::vector<double> counts(static_cast<std::size_t>(1.1 / bin) + 3);
    for (const Vec2 point : points) {
        const double place = std::min(1.1, length(sourcePoint(view, point))) / bin;
        const auto below = static_cast<std::size_t>(place);
        counts[below] += 1 - (place - std::floor(place));
        counts[below + 1] += place - std::floor(place);
    }
    return counts;
}

/// The point about which the arcs fall most sharply into rings.
Vec2 hubOf(std::span<const Vec2> arcs, double spacing) {
    std::vector<Vec2> sample;
    for (std::size_t at = 0; at < arcs.size(); at += arcs.size() / 800 + 1)
        sample.push_back(arcs[at]);
    Vec2 hub(0);
    double step = 0.15 * spacing;
    for (const int reach : {std::min(16, cvCeil(0.18 / step)), 3, 3}) {
        const Vec2 around = hub;
        double sharpest = 0;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const Vec2 tried = limitLength(around + Vec2(x, y) * step, 0.4);
                const std::vector<double> counts =
                    radiusHistogram(sample, recentring(tried), 0.04 * spacing + step);
                double sharpness = 0;
                for (std::size_t bin = 1; bin < counts.size(); ++bin)
                    sharpness += std::pow(counts[bin - 1] + counts[bin], 2);
                if (sharpness > sharpest) {
                    sharpest = sharpness;
                    hub = tried;
                }
            }
        }
        step /= 3;
    }
    return hub;
}

/// So many cells in a ring, one of which starts at this angle.
struct RingCut {
    int count;
    double angle;
};

class RingProbe {
public:
    /// `spacing` and `thickness` are shares of the maze's radius.
    RingProbe(const cv::Mat1b& walls, const glm::dmat3& toPicture, double spacing, double thickness)
        : walls_(walls), toPicture_(toPicture), spacing_(spacing), thickness_(thickness) {}

    /// The radii of the circles, from the hub outwards.
    std::vector<double> circles(std::span<const Vec2> arcs) const {
        const double bin = 0.05 * spacing_;
        std::vector<double> counts = radiusHistogram(arcs, inverse(toPicture_), bin);
        std::vector<double> radii;
        for (;;) {
            const auto peak = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
            if (counts[peak] < 1)
                break;
            Vec2 sum(0);
            for (int at = std::max(0, peak - 9); at <= peak + 9 && at < std::ssize(counts); ++at)
                sum += Vec2(at, 1) * std::exchange(counts[at], 0) * (std::abs(at - peak) <= 3 ? 1.0 : 0.0);
            if (const double radius = bin * sum.x / sum.y;
                radius > 0.3 * spacing_ && wallShareOn(radius) > 0.25)
                radii.push_back(radius);
        }
        std::ranges::sort(radii);
        return withFaintCircles(radii);
    }

    /// The angles at which a ring must be cut: its spokes, and the two sides of each door that leads inwards.
    std::vector<double> cutsBetween(double inner, double outer) const {
        std::vector<double> angles;
        const double middle = (inner + outer) / 2;
        for (const Vec2 run : runsOf(middle, true, [&](double angle) { return isInked(middle, angle); }))
            angles.push_back((run.x + run.y) / 2);
        const double halfWall = 0.4 * thickness_ / inner;
        for (const Vec2 door : runsOf(inner, false, [&](double angle) { return isOnWall(inner, angle); }))
            if ((door.y - door.x) * inner > 0.15 * spacing_)
                angles.insert(angles.end(), {door.x - halfWall, door.y + halfWall});
        return angles;
    }

    /// The cut into this many cells that has a side at each of the angles, if there is one.
    std::optional<RingCut> cutInto(int count, std::span<const double> angles, double radius) const {
        std::complex<double> sum;
        for (const double angle : angles)
            sum += std::polar(1.0, count * angle);
        const RingCut cut{count, arg(sum) / count};
        const double width = wholeTurn / count * radius;
        const double tolerance = std::min(0.22 * width, 0.1 * spacing_ + 0.6 * thickness_);
        const auto misses = std::ranges::count_if(angles, [&](double angle) {
            return std::abs(std::remainder(angle - cut.angle, wholeTurn / count)) * radius > tolerance;
        });
        return !angles.empty() && misses * 20 <= std::ssize(angles) ? std::optional(cut) : std::nullopt;
    }

private:
    bool isInked(double radius, double angle) const {
        return levelAt(walls_, sourcePoint(toPicture_, onCircleAt(radius, angle))) != 0;
    }

    bool isOnWall(double radius, double angle) const {
        for (int step = -5; step <= 5; ++step)
            if (isInked(radius + step * 0.03 * spacing_, angle))
                return true;
        return false;
    }

    double wallShareOn(double radius) const {
        int inked = 0;
        for (int step = 0; step < 360; ++step)
            inked += isOnWall(radius, wholeTurn * step / 360) ? 1 : 0;
        return inked / 360.0;
    }

    /// The first and last angle of each stretch of a circle on which the test gives this answer.
    template <class Test>
    std::vector<Vec2> runsOf(double radius, bool wanted, Test test) const {
        const int steps = cvCeil(wholeTurn * radius / std::min(0.03 * spacing_, thickness_ / 2));
        const double step = wholeTurn / steps;
        int first = 0;
        while (first < steps && test(first * step) == wanted)
            ++first;
        std::vector<Vec2> runs;
        bool inRun = false;
        for (int at = first; first < steps && at < first + steps; ++at) {
            const bool matches = test(at * step) == wanted;
            if (matches && !inRun)
                runs.emplace_back(at * step);
            if (matches)
                runs.back().y = at * step;
            inRun = matches;
        }
        return runs;
    }

    /// A circle that is nearly all doors shows only by the room that it leaves.
    std::vector<double> withFaintCircles(const std::vector<double>& radii) const {
        if (radii.size() < 2)
            return {};
        std::vector<double> widths;
        for (std::size_t at = 1; at < radii.size(); ++at)
            widths.push_back(radii[at] - radii[at - 1]);
        const double width = quantileOf(widths, 0.4);
        std::vector<double> all;
        if (const double inner = radii[0] - width;
            inner > 0.4 * width && wallShareOn(inner + width / 2) > 0.01)
            all.push_back(inner);
        for (std::size_t at = 0; at < widths.size(); ++at)
            for (int parts = std::max(1, cvRound(widths[at] / width)), part = 0; part < parts; ++part)
                all.push_back(radii[at] + widths[at] * part / parts);
        all.push_back(radii.back());
        return all;
    }

    const cv::Mat1b& walls_;
    glm::dmat3 toPicture_;
    double spacing_;
    double thickness_;
};

/// The fewest cells that explain a ring. They must be the next ring's, taken one, two or more at a time.
std::optional<RingCut> cutOfRing(const RingProbe& probe, double inner, double outer,
                                 std::optional<RingCut> next) {
    const std::vector<double> angles = probe.cutsBetween(inner, outer);
    const double squareCells = wholeTurn * inner / (outer - inner);
    for (int count = std::max(3, cvFloor(squareCells / 4.5));
         count <= (next ? next->count : 2.5 * squareCells + 3); ++count) {
        const std::optional<RingCut> cut =
            next && next->count % count != 0 ? std::nullopt : probe.cutInto(count, angles, inner);
        if (!cut)
            continue;
        if (!next)
            return cut;
        const double step = wholeTurn / next->count;
        if (const double off = std::remainder(cut->angle - next->angle, step); std::abs(off) < 0.25 * step)
            return RingCut{count, cut->angle - off};
    }
    return std::nullopt;
}

Polygons polygonsOfCuts(const std::vector<double>& radii, const std::vector<RingCut>& cuts) {
    Polygons polygons;
    std::vector<std::uint32_t> firstOnCircle;
    const auto cutOn = [&](std::size_t circle) { return cuts[std::min(circle, cuts.size() - 1)]; };
    for (std::size_t circle = 0; circle < radii.size(); ++circle) {
        firstOnCircle.push_back(static_cast<std::uint32_t>(polygons.vertices.size()));
        for (int corner = 0; corner < cutOn(circle).count; ++corner)
            polygons.vertices.add(
                onCircleAt(radii[circle], cuts[0].angle + wholeTurn * corner / cutOn(circle).count));
    }
    const auto addCorner = [&](std::size_t circle, int corner) {
        polygons.corners.push_back(VertexId{firstOnCircle[circle] + corner % cutOn(circle).count});
    };
    for (int corner = 0; corner < cuts[0].count; ++corner)
        addCorner(0, corner);
    polygons.closeCell();
    for (std::size_t ring = 0; ring < cuts.size(); ++ring) {
        const int split = cutOn(ring + 1).count / cuts[ring].count;
        for (int cell = 0; cell < cuts[ring].count; ++cell) {
            addCorner(ring, cell);
            for (int part = 0; part <= split; ++part)
                addCorner(ring + 1, cell * split + part);
            addCorner(ring, cell + 1);
            polygons.closeCell();
        }
    }
    return polygons;
}

} // namespace

std::optional<LaidCells> layRings(const PictureInk& ink, const InkFigure& figure,
                                  std::span<const LinePoint> points) {
    const std::optional<glm::dmat3> toDisc =
        figure.hull.size() >= 12 ? discOfHull(figure.hull) : std::nullopt;
    if (!toDisc)
        return std::nullopt;
    const double perPixel = std::sqrt(std::abs(determinant(*toDisc)));
    std::vector<Vec2> arcs;
    std::vector<Vec2> arcsOnDisc;
    for (const LinePoint& point : points) {
        const Vec2 at = sourcePoint(*toDisc, point.at);
        if (std::abs(dot(normalize(sourcePoint(*toDisc, point.at + point.along) - at), at)) <
            0.6 * length(at)) {
            arcs.push_back(point.at);
            arcsOnDisc.push_back(at);
        }
    }
    const double spacing = 0.8 * figure.spacing * perPixel;
    const glm::dmat3 toPicture = inverse(recentring(hubOf(arcsOnDisc, spacing)) * *toDisc);
    const RingProbe probe(ink.walls, toPicture, spacing, figure.thickness * perPixel);
    std::vector<double> radii = probe.circles(arcs);
    if (radii.size() < 2)
        return std::nullopt;

    std::vector<RingCut> cuts(radii.size() - 1);
    std::optional<RingCut> cut;
    double narrowest = infinity;
    for (std::size_t ring = cuts.size(); ring-- > 0;) {
        cut = cutOfRing(probe, radii[ring], radii[ring + 1], cut);
        if (!cut)
            return std::nullopt;
        cuts[ring] = *cut;
        narrowest =
            std::min({narrowest, radii[ring + 1] - radii[ring], 1.1 * wholeTurn * radii[ring] / cut->count});
    }
    for (double& radius : radii)
        radius /= narrowest;
    return LaidCells{GridKind::round, CellGraph(polygonsOfCuts(radii, cuts)),
                     [=](Vec2 point) { return sourcePoint(toPicture, point * narrowest); }, cuts.back().count,
                     static_cast<int>(cuts.size())};
}

} // namespace roulis
