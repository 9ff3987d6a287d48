#include "app/reading/lattice/redraw_check.h"

namespace roulis {
namespace {

PixelPath pathInPicture(const LaidCells& laid, const Segment& edge) {
    const Curve curve = laid.curveOf(edge);
    const int pieces = curve.isStraight() ? 1 : 8;
    PixelPath path;
    for (int piece = 0; piece <= pieces; ++piece)
        path.push_back(pixelAt(laid.toPicture(curve.at(1.0 * piece / pieces))));
    return path;
}

} // namespace

RedrawCheck redrawOver(const InkFigure& figure, const LaidCells& laid, const EdgeSet& walls,
                       const CellSet& cells) {
    const CellGraph& graph = laid.graph;
    cv::Mat1b drawn(figure.lines.size(), 0);
    for (const EdgeId wall : walls.members())
        if (isAmong(cells, graph.edge(wall).left) || isAmong(cells, graph.edge(wall).right))
            cv::polylines(drawn, pathInPicture(laid, graph.segment(wall)), false, 255);
    cv::Mat1b left = figure.lines.clone();
    left.setTo(0, figure.solid | grownBy(drawn, std::max(0.2 * figure.spacing, figure.thickness / 2 + 1)));

    RedrawCheck check{cv::countNonZero(left) / std::max(1.0, 1.0 * cv::countNonZero(figure.lines))};
    if (check.unexplained == 0)
        return check;
    for (const CellId cell : cells.members()) {
        PixelPath outline;
        for (const Vec2 corner : graph.polygon(cell))
            outline.push_back(pixelAt(laid.toPicture(corner)));
        const cv::Rect box = cv::boundingRect(outline) & cv::Rect({}, left.size());
        if (box.empty() || cv::countNonZero(left(box)) == 0)
            continue;
        cv::Mat1b inside(box.size(), 0);
        cv::fillPoly(inside, std::vector{outline}, 255, cv::LINE_8, 0, -box.tl());
        if (cv::countNonZero(inside & left(box)) > 0.45 * figure.spacing)
            check.crossed.push_back(cell);
    }
    return check;
}

} // namespace roulis
