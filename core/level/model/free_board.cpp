#include "core/level/model/free_board.h"

#include "core/level/model/convex_pieces.h"
#include "core/maze/cell_locator.h"
#include "core/maze/sheets.h"
#include <algorithm>
#include <cmath>

namespace roulis {

namespace {

/// A wall that is shorter than this is taken for a slip of the hand.
constexpr double shortestWall = 1e-3;
/// Of the pieces. Curves have many, and so do walls that cross each other often.
constexpr std::size_t mostCorners = 1'500'000;

/// Those that bound the board come first, and then the thickest, since the first stands where two coincide.
/// Here `onOutline` says only that it bounds the board.
std::vector<WallCurve> sourceCurves(const Sketch& sketch) {
    std::vector<WallCurve> curves;
    for (const Chain& outline : sketch.outlines)
        for (const Curve& curve : curvesOf(outline, Closure::closed))
            curves.push_back({curve, 0, true});
    if (sketch.lattice) {
        const CellGraph& graph = sketch.lattice->graph();
        for (const EdgeId edge : graph.edges())
            if (!sketch.lattice->isOpen(edge))
                curves.push_back({sketch.curveOf(edge),
                                  sketch.extras.empty() ? 0 : sketch.extras[index(edge)],
                                  sketch.outlines.empty() && graph.edge(edge).onOutline()});
    }
    for (const FreeWall& wall : sketch.walls)
        for (const Curve& curve : curvesOf(wall.chain, Closure::open))
            if (curve.length() >= shortestWall)
                curves.push_back({curve, wall.extra});
    std::ranges::stable_sort(curves, {},
                             [](const WallCurve& wall) { return std::pair(!wall.onOutline, -wall.extra); });
    return curves;
}

Result<void> checkSketchSize(const Sketch& sketch) {
    std::size_t stretches = 0;
    for (const Chain& outline : sketch.outlines)
        stretches += outline.size();
    for (const FreeWall& wall : sketch.walls)
        stretches += std::max<std::size_t>(wall.chain.size(), 2) - 1;
    if (stretches > maxStretches)
        return fail("sketch.too-many"_id, "a board has at most {} stretches of free wall, not {}",
                    maxStretches, stretches);
    return {};
}

/// The whole numbers that the pieces are cut in. Round coordinates stay exactly as they are.
class SketchLattice {
public:
    explicit SketchLattice(const Box& board) : box_(board.grown(1)), origin_(glm::round(board.centre())) {
        while ((std::max(box_.size().x, box_.size().y) / 2 + 3) / step_ > latticeReach)
            step_ *= 2;
    }

    Vec2 placeOf(Vec2 point) const { return origin_ + point * step_; }

    /// Halves it until each part is straight enough, and either lies on the lattice or misses the board.
    void lay(const Curve& curve, int number, std::vector<Side<LatticePoint>>& sides) const {
        const Box own = curve.bounds();
        if (!own.overlaps(box_) || sides.size() > mostCorners)
            return;
        const Box room = box_.grown(2);
        const bool fits = glm::min(own.min, room.min) == room.min && glm::max(own.max, room.max) == room.max;
        if (!fits ||
            (!curve.isStraight() && curve.radius() > widestSketch && own.size().x + own.size().y > 100)) {
            const auto [first, second] = curve.halves();
            lay(first, number, sides);
            return lay(second, number, sides);
        }
        std::vector<Vec2> points{curve.from};
        flatten(curve, curveTolerance - 2 * step_, points);
        for (std::size_t at = 1; at < points.size(); ++at)
            sides.push_back({pointAt(points[at - 1]), pointAt(points[at]), number});
        // The lines are not closed, so each must mark its own end.
        sides.push_back({sides.back().to, sides.back().to, number});
    }

private:
    LatticePoint pointAt(Vec2 place) const { return glm::round((place - origin_) / step_); }

    Box box_;
    Vec2 origin_;
    double step_ = 1.0 / (1 << 14);
};

/// Joins the sides that are on the board into runs along their curves, and notes each edge's.
class CurveGatherer {
public:
    CurveGatherer(const Maze& pieces, const Untangled& lines, std::span<const std::uint32_t> sideOfEdge)
        : curveOfEdge(pieces.graph().edgeCount(), 0), graph_(pieces.graph()), lines_(lines) {
        for (const EdgeId edge : graph_.edges())
            if (!pieces.isOpen(edge))
                edges_.emplace_back(sideOfEdge[index(edge)], edge);
        std::ranges::sort(edges_);
    }

    void gather(std::span<const WallCurve> sources, const SketchLattice& lattice) {
        for (std::size_t first = 0, end = 1; first < edges_.size(); first = end++) {
            while (end < edges_.size() && carriesOn(end))
                ++end;
            const WallCurve& source = sources[sideAt(first).region];
            const auto onSource = [&](std::uint32_t point, Vec2 ownEnd) {
                const Vec2 place = lattice.placeOf(lines_.points[point]);
                return distance(place, ownEnd) < shortestWall ? ownEnd : nearestOn(source.curve, place);
            };
            const Vec2 from = onSource(sideAt(first).from, source.curve.from);
            const Vec2 to = onSource(sideAt(end - 1).to, source.curve.to);
            Curve run = source.curve.between(from, to);
            // A run of one side is as good as straight, and rounding may even have turned it round.
            if (edges_[first].first == edges_[end - 1].first && run != source.curve)
                run = {lattice.placeOf(lines_.points[sideAt(first).from]),
                       lattice.placeOf(lines_.points[sideAt(first).to])};
            const bool onOutline = isOnOutline(first);
            curves.push_back(
                {onOutline && !runsForwards(first) ? run.reversed() : run, source.extra, onOutline});
            for (std::size_t at = first; at < end; ++at)
                curveOfEdge[edges_[at].second] = static_cast<std::uint32_t>(curves.size() - 1);
        }
    }

    std::vector<WallCurve> curves;
    IdVector<EdgeId, std::uint32_t> curveOfEdge;

private:
    const Side<std::uint32_t>& sideAt(std::size_t at) const { return lines_.sides[edges_[at].first]; }
    bool isOnOutline(std::size_t at) const { return graph_.edge(edges_[at].second).onOutline(); }

    bool runsForwards(std::size_t at) const {
        const Segment edge = graph_.segment(edges_[at].second);
        return dot(edge.to - edge.from, Vec2(lines_.points[sideAt(at).to] - lines_.points[sideAt(at).from])) >
               0;
    }

    bool carriesOn(std::size_t at) const {
        const bool follows =
            edges_[at].first == edges_[at - 1].first ||
            (sideAt(at).region == sideAt(at - 1).region && sideAt(at).from == sideAt(at - 1).to);
        return follows && isOnOutline(at) == isOnOutline(at - 1) &&
               (!isOnOutline(at) || runsForwards(at) == runsForwards(at - 1));
    }

    const CellGraph& graph_;
    const Untangled& lines_;
    std::vector<std::pair<std::uint32_t, EdgeId>> edges_; ///< The closed ones, by the side that each is on.
};

/// With every edge closed. Floors keep their links, which now join pieces.
Maze mazeOfPieces(Polygons polygons, const Sketch& sketch) {
    const auto graph = std::make_shared<CellGraph>(CellGraph::ofPieces(std::move(polygons)));
    Maze pieces(graph);
    if (!sketch.lattice || sketch.lattice->graph().isFlat())
        return pieces;
    graph->setFloors(sketch.lattice->graph().sheets());
    const CellLocator locator(graph);
    std::vector<FloorLink> links;
    for (const FloorLink& link : sketch.lattice->links())
        if (const std::optional<FloorLink> moved = linkDownFrom(locator, link.kind, link.top))
            links.push_back(*moved);
    pieces.setLinks(std::move(links));
    return pieces;
}

Box boundsOfBoard(std::span<const WallCurve> sources) {
    Box board;
    for (const WallCurve& source : sources) {
        if (source.onOutline) {
            board.include(source.curve.bounds().min);
            board.include(source.curve.bounds().max);
        }
    }
    return board;
}

} // namespace

Result<FreeBoard> buildFreeBoard(Sketch sketch) {
    const auto empty = [] { return fail("sketch.empty"_id, "the outline encloses nothing"); };
    if (const Result<void> checked = checkSketchSize(sketch); !checked)
        return checked.failure();
    const BoardForm form = sketch.lattice ? sketch.lattice->graph().form() : BoardForm::flat;
    if (form != BoardForm::flat && form != BoardForm::floors)
        return fail("sketch.not-flat"_id, "free walls cannot be drawn on a weave, a cube or a cylinder");
    const std::vector<WallCurve> sources = sourceCurves(sketch);
    const Box board = boundsOfBoard(sources);
    if (sources.empty() || !sources.front().onOutline)
        return empty();
    if (const bool fits = board.size().x <= widestSketch && board.size().y <= widestSketch; !fits)
        return fail("sketch.too-wide"_id, "a board with free walls is at most {} units across", widestSketch);

    const SketchLattice lattice(board);
    std::vector<Side<LatticePoint>> sides;
    for (int number = 0; number < std::ssize(sources); ++number)
        lattice.lay(sources[number].curve, number, sides);
    const std::optional<Untangled> lines =
        sides.size() > mostCorners ? std::nullopt : snapRound(sides, mostCorners);
    if (!lines)
        return fail("sketch.tangled"_id, "the walls curve or cross each other at more than {} points",
                    mostCorners);
    ConvexPieces cut = cutIntoPieces(*lines, [&](int number) { return sources[number].onOutline; });
    if (cut.polygons.cellCount() == 0)
        return empty();

    for (Vec2& vertex : cut.polygons.vertices)
        vertex = lattice.placeOf(vertex);
    Maze pieces = mazeOfPieces(std::move(cut.polygons), sketch);
    std::vector<std::uint32_t> sideOfEdge(pieces.graph().edgeCount());
    auto side = cut.sides.begin();
    for (const CellId cell : pieces.graph().cells()) {
        for (const Border border : pieces.graph().borders(cell)) {
            sideOfEdge[index(border.edge)] = *side;
            pieces.setOpen(border.edge, *side++ == noSide);
        }
    }

    CurveGatherer gatherer(pieces, *lines, sideOfEdge);
    gatherer.gather(sources, lattice);
    std::vector<Box> boxes;
    for (const WallCurve& wall : gatherer.curves)
        boxes.push_back(wall.curve.bounds().grown(wall.extra));
    return FreeBoard{std::move(sketch), pieces, std::move(gatherer.curves), std::move(gatherer.curveOfEdge),
                     BoxTree(boxes)};
}

} // namespace roulis
