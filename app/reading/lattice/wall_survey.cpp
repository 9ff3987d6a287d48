#include "app/reading/lattice/wall_survey.h"

#include <cmath>

namespace roulis {
namespace {

constexpr int cutsPerEdge = 9;

/// The ink that several cuts across an edge meet.
struct EdgeInk {
    double peak = 0; ///< The median of the cuts' darkest points.
    double mass = 0; ///< The median of their means. A thin line keeps it, however it falls on the pixels.
    int inkedCuts = 0;
    bool isCutOff = false; ///< By the edge of the picture.
};

EdgeInk inkAlong(const LaidCells& laid, EdgeId edge, const PictureInk& ink, const InkFigure& figure) {
    const Curve curve = laid.curveOf(laid.graph.segment(edge));
    const Vec2 from = laid.toPicture(curve.from);
    const Vec2 to = laid.toPicture(curve.to);
    const double span = distance(from, to);
    if (std::isnan(span) || span <= 1 || span >= 1e4)
        return {};
    const auto pointAt = [&](double share) {
        return curve.isStraight() ? mix(from, to, share) : laid.toPicture(curve.at(share));
    };
    // The cuts keep clear of the walls that meet at the edge's ends, which among triangles lean over it.
    const bool leans = laid.kind == GridKind::triangle;
    const double reach =
        std::clamp((leans ? 0.1 : 0.2) * std::min(span, figure.spacing) - figure.thickness / 4, 1.0, 40.0);
    const double clear = (leans ? 0.6 * (figure.thickness + reach) : figure.thickness / 2) / span + 0.14;
    const double halfLength = std::clamp(0.5 - clear, 0.03, 0.3);
    const int steps = std::min(cvCeil(reach), 12 + cvCeil(reach / figure.thickness));

    std::array<double, cutsPerEdge> peaks{};
    std::array<double, cutsPerEdge> masses{};
    EdgeInk found;
    for (int cut = 0; cut < cutsPerEdge; ++cut) {
        const double share = 0.5 + halfLength * (2.0 * cut / (cutsPerEdge - 1) - 1);
        const Vec2 middle = pointAt(share);
        const Vec2 across = leftOf(normalize(pointAt(share + 0.01) - middle)) * (reach / steps);
        for (int step = -steps; step <= steps; ++step) {
            const double level = levelAt(ink.strength, middle + across * (1.0 * step));
            peaks[cut] = std::max(peaks[cut], level);
            masses[cut] += level / (2 * steps + 1);
            found.isCutOff =
                found.isCutOff || !isInPicture(ink.strength, pixelAt(middle + across * (1.0 * step)));
        }
        found.inkedCuts += peaks[cut] > ink.threshold ? 1 : 0;
    }
    std::ranges::sort(peaks);
    std::ranges::sort(masses);
    found.peak = peaks[cutsPerEdge / 2];
    found.mass = masses[cutsPerEdge / 2];
    return found;
}

bool isFilledCell(const LaidCells& laid, CellId cell, const cv::Mat1b& walls) {
    const Vec2 middle = laid.graph.anchor(cell);
    const auto isInked = [&](Vec2 point) { return levelAt(walls, laid.toPicture(point)) != 0; };
    return isInked(middle) && std::ranges::all_of(laid.graph.borders(cell), [&](Border border) {
               return isInked(mix(middle, laid.graph.vertex(laid.graph.corner(cell, border)), 0.65));
           });
}

} // namespace

WallSurvey surveyWalls(const LaidCells& laid, const PictureInk& ink, const InkFigure& figure) {
    const CellGraph& graph = laid.graph;
    WallSurvey survey{EdgeSet(graph.edgeCount()), EdgeSet(graph.edgeCount()), CellSet(graph.cellCount())};
    IdVector<EdgeId, EdgeInk> inks;
    std::vector<double> wallPeaks;
    std::vector<double> wallMasses;
    std::vector<double> doorPeaks;
    // Captions and arrows beside the maze must not add walls to it.
    cv::Mat1b near(ink.walls.size(), 0);
    cv::fillConvexPoly(near, figure.hull, 255);
    const Vec2 middle = graph.bounds().centre();
    const double unit = distance(laid.toPicture(middle), laid.toPicture(middle + Vec2(1, 0)));
    cv::polylines(near, figure.hull, true, 255,
                  std::clamp(cvCeil(0.5 * std::min(unit, figure.spacing) + figure.thickness), 1, 1000));
    const Vec2 last = Vec2(near.cols, near.rows) - 1.0;
    for (const EdgeId edge : graph.edges()) {
        const bool isNear =
            levelAt(near, clamp(laid.toPicture(graph.segment(edge).middle()), Vec2(0), last)) != 0;
        const EdgeInk found = inks[inks.add(isNear ? inkAlong(laid, edge, ink, figure) : EdgeInk{})];
        survey.walls.set(edge, found.peak > ink.threshold);
        if (survey.walls.contains(edge)) {
            wallPeaks.push_back(found.peak);
            wallMasses.push_back(found.mass);
        } else if (isNear) {
            doorPeaks.push_back(found.peak);
        }
    }
    // Doors may all be grey, where a grid is printed under the maze.
    const double door = quantileOf(doorPeaks, 0.75);
    const double wall = std::max(door + 1, quantileOf(wallPeaks, 0.5));
    const double mass = std::max(1.0, quantileOf(wallMasses, 0.5));
    for (const EdgeId edge : graph.edges()) {
        const EdgeInk& found = inks[edge];
        const double darkness = (found.peak - door) / (wall - door);
        survey.doubtful.set(edge, survey.walls.contains(edge)
                                      ? found.inkedCuts < cutsPerEdge - 2 ||
                                            std::max(darkness, found.mass / mass) < 0.55 ||
                                            (found.mass < 0.22 * mass && !found.isCutOff)
                                      : found.inkedCuts > 3 || darkness > 0.28);
    }
    for (const CellId cell : graph.cells())
        survey.filled.set(cell, isFilledCell(laid, cell, ink.walls));
    return survey;
}

} // namespace roulis
