#include "app/reading/lattice/redraw_check.h"

namespace roulis {
namespace {

/// A border may lie along the very edge of the picture, so the path is kept within it.
PixelPath pathInPicture(const LaidCells& laid, const Segment& edge, cv::Size size) {
    const Curve curve = laid.curveOf(edge);
    const int pieces = curve.isStraight() ? 1 : 8;
    PixelPath path;
    for (int piece = 0; piece <= pieces; ++piece)
        path.push_back(pixelAt(clamp(laid.toPicture(curve.at(1.0 * piece / pieces)), Vec2(0),
                                     Vec2(size.width, size.height) - 1.0)));
    return path;
}

/// Clears the lines within a cell, and gives their length.
int takeLinesIn(const LaidCells& laid, CellId cell, cv::Mat1b& lines) {
    PixelPath outline;
    for (const Vec2 corner : laid.graph.polygon(cell))
        outline.push_back(pixelAt(laid.toPicture(corner)));
    const cv::Rect box = cv::boundingRect(outline) & cv::Rect({}, lines.size());
    const int before = box.empty() ? 0 : cv::countNonZero(lines(box));
    if (before == 0)
        return 0;
    cv::Mat1b part = lines(box);
    cv::fillPoly(part, std::vector{outline}, 0, cv::LINE_8, 0, -box.tl());
    return before - cv::countNonZero(part);
}

/// The cells of a line that goes a long way from door to door. That is a solution, in the walls' own ink.
CellSet cellsOfSolution(const CellGraph& graph, const EdgeSet& walls, const CellSet& inked,
                        std::size_t allCells) {
    DisjointSets chains = partsAmong(graph, inked, walls);
    CellSet solution(graph.cellCount());
    for (const CellId cell : inked.members())
        if (const std::size_t length = chains.sizeOf(index(cell)); length >= 6 && 4 * length < 3 * allCells)
            solution.insert(cell);
    return solution;
}

} // namespace

RedrawCheck redrawOver(const InkFigure& figure, const LaidCells& laid, const EdgeSet& walls,
                       const CellSet& cells) {
    const CellGraph& graph = laid.graph;
    cv::Mat1b drawn(figure.lines.size(), 0);
    for (const EdgeId wall : walls.members())
        if (isAmong(cells, graph.edge(wall).left) || isAmong(cells, graph.edge(wall).right))
            cv::polylines(drawn, pathInPicture(laid, graph.segment(wall), drawn.size()), false, 255);
    cv::Mat1b left = figure.lines.clone();
    left.setTo(0, figure.solid | grownBy(drawn, std::max(0.2 * figure.spacing, figure.thickness / 2 + 1)));

    IdVector<CellId, int> lengths(graph.cellCount(), 0);
    CellSet inked(graph.cellCount());
    for (const CellId cell : cells.members()) {
        lengths[cell] = takeLinesIn(laid, cell, left);
        inked.set(cell, lengths[cell] > 0.15 * figure.spacing);
    }
    const CellSet solution = cellsOfSolution(graph, walls, inked, cells.count());
    RedrawCheck check{1.0 * cv::countNonZero(left)};
    for (const CellId cell : (cells ^ solution).members()) {
        check.unexplained += lengths[cell];
        if (lengths[cell] > 0.45 * figure.spacing)
            check.crossed.push_back(cell);
    }
    check.unexplained /= std::max(1, cv::countNonZero(figure.lines));
    return check;
}

} // namespace roulis
