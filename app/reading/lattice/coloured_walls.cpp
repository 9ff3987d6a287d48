#include "app/reading/lattice/coloured_walls.h"

namespace roulis {
namespace {

/// A solution crosses an edge, and a dot or a tint spreads to its sides. A wall does neither.
bool hasColouredLine(const LaidCells& laid, EdgeId edge, const cv::Mat1b& coloured) {
    const Curve curve = laid.curveOf(laid.graph.segment(edge));
    const Vec2 across = leftOf(laid.toPicture(curve.to) - laid.toPicture(curve.from));
    const auto isColoured = [&](Vec2 point, double aside) {
        return levelAt(coloured, point + across * aside) != 0;
    };
    int spread = 0;
    for (const double share : {0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8}) {
        const Vec2 point = laid.toPicture(curve.at(share));
        bool isMet = false;
        for (int step = -4; step <= 4 && !isMet; ++step)
            isMet = isColoured(point, 0.02 * step);
        if (!isMet)
            return false;
        spread += isColoured(point, -0.22) || isColoured(point, 0.22) ? 1 : 0;
    }
    return spread <= 2;
}

} // namespace

std::vector<EdgeId> colouredWallsAmong(const LaidCells& laid, const CellSet& cells, const EdgeSet& walls,
                                       const PictureInk& ink) {
    std::vector<EdgeId> found;
    if (cv::countNonZero(ink.coloured) == 0)
        return found;
    std::size_t doors = 0;
    for (const EdgeId id : laid.graph.edges()) {
        if (const Edge& edge = laid.graph.edge(id);
            walls.contains(id) || !isAmong(cells, edge.left) || !isAmong(cells, edge.right))
            continue;
        ++doors;
        if (hasColouredLine(laid, id, ink.coloured))
            found.push_back(id);
    }
    if (2 * found.size() > doors)
        found.clear();
    return found;
}

PictureInk withoutColourAlong(const LaidCells& laid, const std::vector<EdgeId>& edges, PictureInk ink) {
    ink.coloured = ink.coloured.clone();
    for (const EdgeId edge : edges) {
        const Curve curve = laid.curveOf(laid.graph.segment(edge));
        const Vec2 from = laid.toPicture(curve.from);
        const Vec2 to = laid.toPicture(curve.to);
        cv::polylines(ink.coloured,
                      PixelPath{pixelAt(from), pixelAt(laid.toPicture(curve.at(0.5))), pixelAt(to)}, false, 0,
                      std::clamp(cvRound(0.36 * distance(from, to)), 1, 1000));
    }
    return ink;
}

} // namespace roulis
