#include "app/reading/lattice/dotted_lattice.h"

#include "app/reading/lattice/coloured_walls.h"
#include "app/reading/lattice/enclosure.h"
#include "app/reading/lattice/lattice_reading.h"
#include "app/reading/lattice/redraw_check.h"
#include "app/reading/picture/marks.h"
#include "app/reading/picture/thinning.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace roulis {
namespace {

constexpr double mostDottedCells = 200;

/// Lengths are in apothems, the distance from a cell's middle to its sides.
struct UprightLattice {
    GridKind kind;
    int quarterTurns;
    double pitch;  ///< Between its lines.
    double middle; ///< A cell's, in u and in v.
    double radius; ///< From a cell's middle to its corners.
};

constexpr std::array<UprightLattice, 7> uprightLattices{{{GridKind::square, 0, 2, 0.5, std::numbers::sqrt2},
                                                         {GridKind::hex, 0, 1, 0, 2 / std::numbers::sqrt3},
                                                         {GridKind::hex, 1, 1, 0, 2 / std::numbers::sqrt3},
                                                         {GridKind::triangle, 0, 3, 1 / 3.0, 2},
                                                         {GridKind::triangle, 1, 3, 1 / 3.0, 2},
                                                         {GridKind::triangle, 2, 3, 1 / 3.0, 2},
                                                         {GridKind::triangle, 3, 3, 1 / 3.0, 2}}};

/// From the mask to whichever of the dots is nearest.
double clearanceOfDots(const cv::Mat1b& mask, const std::vector<Vec2>& dots) {
    PixelPath pixels;
    cv::findNonZero(mask, pixels);
    double least = infinity;
    for (const cv::Point pixel : pixels)
        for (const Vec2 dot : dots)
            least = std::min(least, distance(vecOf(pixel), dot));
    return least;
}

/// Where a dot meets a solution, their colours may blend into a grey that passes for ink.
PictureInk withoutSeams(PictureInk ink) {
    cv::Mat1b nearColour;
    cv::dilate(ink.coloured, nearColour, cv::Mat1b(9, 9, 1));
    ink.walls = ink.walls.clone();
    cv::Mat1i labels;
    for (const InkBlob& blob : blobsOf(ink.walls, labels))
        if (const cv::Mat1b own = labels(blob.box) == blob.label;
            cv::countNonZero(own & nearColour(blob.box)) == blob.area)
            ink.walls(blob.box).setTo(0, own);
    return ink;
}

/// The border has gaps only beside the ends, so the outside stops at those.
CellSet cellsBehindEnds(const CellGraph& graph, const EdgeSet& walls, const CellSet& ends) {
    CellSet others(graph.cellCount());
    for (const CellId cell : graph.cells())
        others.set(cell, !ends.contains(cell));
    DisjointSets parts = partsAmong(graph, others, walls);
    CellSet cells(graph.cellCount());
    // Those on the rim are laid well clear of the maze, and the first is one of them.
    for (const EdgeId edge : graph.edges())
        if (graph.edge(edge).onOutline())
            parts.join(index(graph.edge(edge).left), 0);
    for (const CellId cell : graph.cells())
        cells.set(cell, !parts.together(index(cell), 0));
    return cells;
}

/// A lattice that is twice too fine explains the lines as well, but leaves many corners bare.
bool isOneClearMaze(const CellGraph& graph, const WallSurvey& survey, const CellSet& cells) {
    EdgeSet edges(graph.edgeCount());
    for (const CellId cell : cells.members())
        for (const Border border : graph.borders(cell))
            edges.insert(border.edge);
    const IdSet<VertexId> posts = postsOfWalls(graph, survey.walls);
    const std::vector<VertexId> corners = postsOfWalls(graph, edges).members();
    return partsAmong(graph, cells, survey.walls).sizeOf(index(cells.members().front())) == cells.count() &&
           std::ranges::none_of(edges.members(),
                                [&](EdgeId edge) { return survey.doubtful.contains(edge); }) &&
           std::ranges::none_of(cells.members(), [&](CellId cell) { return survey.filled.contains(cell); }) &&
           3 * std::ranges::count_if(corners, [&](VertexId corner) { return !posts.contains(corner); }) <
               std::ssize(corners);
}

class DottedReader {
public:
    /// The start is the last of the dots.
    DottedReader(const PictureInk& ink, PictureMarks marks, std::vector<Vec2> dots)
        : ink_(ink), marks_(std::move(marks)), dots_(std::move(dots)) {
        figure_.lines = centreLinesOf(ink.walls);
        clearance_ = clearanceOfDots(figure_.lines, dots_);
        pieces_ = blobsOf(figure_.lines, labels_);
        std::erase_if(pieces_, [&](const InkBlob& piece) { return piece.extent < 0.6 * clearance_; });
        figure_.lines = linesOf(pieces_);
        figure_.solid = cv::Mat1b(ink.walls.size(), 0);
        figure_.spacing = 2 * clearance_;
        figure_.thickness = std::max(1.0, 2 * (clearance_ - clearanceOfDots(ink.walls, dots_)));
        PixelPath pixels;
        cv::findNonZero(figure_.lines, pixels);
        pixels.push_back(pixelAt(dots_.back()));
        cv::convexHull(pixels, figure_.hull);
        points_ = straightPointsOf(figure_.lines, 0.25 * clearance_);
        std::ranges::sort(points_, {},
                          [&](const LinePoint& point) { return lengthSquared(point.at - dots_.back()); });
    }

    /// If neither end has a wall of its own, what is nearest to its dot is a corner.
    std::optional<PictureAttempt> read(const UprightLattice& lattice, bool fromCorner) const {
        if (points_.empty() || figure_.thickness > 0.7 * clearance_)
            return std::nullopt;
        const double apothem = clearance_ / (fromCorner ? lattice.radius : 1);
        const bool isSquare = lattice.kind == GridKind::square;
        const auto rowAt = [&](double quarters) {
            const double angle = (lattice.quarterTurns + quarters) * std::numbers::pi / 2;
            return Vec3(Vec2(std::cos(angle), std::sin(angle)) / (lattice.pitch * apothem), lattice.middle);
        };
        LatticeView view(dots_.back(), distance(points_.back().at, dots_.back()), rowAt(0),
                         rowAt(isSquare ? 1 : 4 / 3.0), !isSquare);
        view.grow(points_, 6 * apothem, false);
        const std::optional<LaidCells> laid = view.agreement(points_) > 0.6
                                                  ? layCells(view, points_, figure_.hull, lattice.kind)
                                                  : std::nullopt;
        return laid ? readCells(*laid, apothem) : std::nullopt;
    }

private:
    cv::Mat1b linesOf(const std::vector<InkBlob>& pieces) const {
        cv::Mat1b lines(labels_.size(), 0);
        for (const InkBlob& piece : pieces)
            lines(piece.box).setTo(255, labels_(piece.box) == piece.label);
        return lines;
    }

    std::optional<PictureAttempt> readCells(const LaidCells& laid, double apothem) const {
        const CellGraph& graph = laid.graph;
        CellSet ends(graph.cellCount());
        for (const CellId cell : graph.cells())
            for (const Vec2 dot : dots_)
                if (distance(laid.toPicture(graph.anchor(cell)), dot) < 0.25 * apothem)
                    ends.insert(cell);
        if (ends.count() != dots_.size())
            return std::nullopt;
        const WallSurvey survey = surveyWalls(laid, ink_, figure_);
        const CellSet cells = cellsBehindEnds(graph, survey.walls, ends);
        if (cells.count() < 2 || !isOneClearMaze(graph, survey, cells) ||
            !explainsLines(laid, survey.walls, cells) ||
            !colouredWallsAmong(laid, cells, survey.walls, ink_).empty())
            return std::nullopt;
        return mazeOfLaidCells(laid, survey, cells, marks_);
    }

    /// Lines that do not touch the cells must be as small as the letters of a title.
    bool explainsLines(const LaidCells& laid, const EdgeSet& walls, const CellSet& cells) const {
        cv::Mat1b floor(labels_.size(), 0);
        for (const CellId cell : cells.members()) {
            PixelPath outline;
            for (const Vec2 corner : laid.graph.polygon(cell))
                outline.push_back(pixelAt(laid.toPicture(corner)));
            cv::fillConvexPoly(floor, outline, 255);
            cv::polylines(floor, outline, true, 255, cvCeil(figure_.thickness) + 2);
        }
        std::vector<InkBlob> own;
        int longestOther = 0;
        for (const InkBlob& piece : pieces_) {
            if (cv::countNonZero(floor(piece.box) & (labels_(piece.box) == piece.label)) > 0)
                own.push_back(piece);
            else
                longestOther = std::max(longestOther, piece.area);
        }
        InkFigure figure = figure_;
        figure.lines = linesOf(own);
        const double length = cv::countNonZero(figure.lines);
        return longestOther < 0.2 * length &&
               redrawOver(figure, laid, walls, cells).unexplained * length < 0.3 * clearance_;
    }

    const PictureInk& ink_;
    PictureMarks marks_;
    std::vector<Vec2> dots_;
    InkFigure figure_;
    cv::Mat1i labels_;
    std::vector<InkBlob> pieces_;
    std::vector<LinePoint> points_; ///< Outwards from the start.
    double clearance_ = 0;
};

} // namespace

std::optional<PictureAttempt> readAsDottedLattice(const PictureInk& ink, std::optional<GridKind> wanted) {
    PictureMarks marks = ink.crisp && ink.glare.empty() ? findDots(ink) : PictureMarks();
    if (!marks.start || marks.goals.size() > 16)
        return std::nullopt;
    std::vector<Vec2> dots = marks.goals;
    dots.push_back(*marks.start);
    const PictureInk clean = withoutSeams(ink);
    const double room = 2 * clearanceOfDots(clean.walls, dots);
    if (!std::isfinite(room) || cv::boundingRect(ink.walls).area() >= mostDottedCells * room * room)
        return std::nullopt;
    const DottedReader reader(clean, std::move(marks), std::move(dots));
    for (const bool fromCorner : {false, true})
        for (const UprightLattice& lattice : uprightLattices)
            if (std::optional<PictureAttempt> attempt = wanted.value_or(lattice.kind) == lattice.kind
                                                            ? reader.read(lattice, fromCorner)
                                                            : std::nullopt)
                return attempt;
    return std::nullopt;
}

} // namespace roulis
