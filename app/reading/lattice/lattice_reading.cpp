#include "app/reading/lattice/lattice_reading.h"

#include "app/reading/lattice/coloured_walls.h"
#include "app/reading/lattice/glared_doors.h"
#include "app/reading/lattice/joined_triangles.h"
#include "app/reading/lattice/lattice_fit.h"
#include "app/reading/lattice/picture_ends.h"
#include "app/reading/lattice/redraw_check.h"
#include "app/reading/lattice/ring_fit.h"
#include "core/level/model/sketched_level.h"

#include <cmath>
#include <set>

namespace roulis {
namespace {

/// How like a maze the enclosed cells are. All but the counts are shares.
struct MazeLikeness {
    int innerWalls = 0;
    int innerEdges = 0;
    double joined = 0;    ///< Of the cells, those in the largest part.
    double barePosts = 0; ///< Of the corners, those that no wall comes to.
    double bordered = 0;  ///< Of the outline, what is wall.
    double moat = 0;      ///< Of the edges that meet the outline, those that are doors.
};

MazeLikeness likenessOf(const CellGraph& graph, const EdgeSet& walls, const CellSet& cells) {
    MazeLikeness likeness;
    DisjointSets parts = partsAmong(graph, cells, walls);
    const auto cellCount = static_cast<double>(cells.count());
    EdgeSet outline(graph.edgeCount());
    EdgeSet inner(graph.edgeCount());
    for (const CellId cell : cells.members()) {
        likeness.joined = std::max(likeness.joined, parts.sizeOf(index(cell)) / cellCount);
        for (const Border border : graph.borders(cell))
            (isAmong(cells, border.across) ? inner : outline).insert(border.edge);
    }
    const auto shareOf = [](const auto& members, auto test) {
        return static_cast<double>(std::ranges::count_if(members, test)) /
               std::max<double>(1, members.size());
    };
    const auto isWall = [&](EdgeId edge) { return walls.contains(edge); };
    const IdSet<VertexId> posts = postsOfWalls(graph, walls);
    const IdSet<VertexId> rim = postsOfWalls(graph, outline);
    std::vector<EdgeId> edges = inner.members();
    likeness.innerEdges = static_cast<int>(edges.size());
    likeness.innerWalls = static_cast<int>(std::ranges::count_if(edges, isWall));
    likeness.bordered = shareOf(outline.members(), isWall);
    likeness.barePosts =
        shareOf(postsOfWalls(graph, inner).members(), [&](VertexId post) { return !posts.contains(post); });
    std::erase_if(edges, [&](EdgeId edge) {
        return !rim.contains(graph.edge(edge).from) && !rim.contains(graph.edge(edge).to);
    });
    likeness.moat = edges.size() < 16 || graph.borders(CellId{}).size() == 3 ? 0 : 1 - shareOf(edges, isWall);
    return likeness;
}

/// The enclosed cells alone, as a maze.
struct CutOutMaze {
    Maze maze;
    Vec2 origin; ///< Where its own origin is among the laid cells.
    std::vector<EdgeId> gaps;
    std::vector<Segment> doubtful;
};

CutOutMaze cutOut(const LaidCells& laid, const WallSurvey& survey, const CellSet& cells) {
    const CellGraph& graph = laid.graph;
    const std::vector<CellId> kept = cells.members();
    Polygons polygons;
    IdVector<VertexId, std::optional<VertexId>> renamed(graph.vertexCount(), std::nullopt);
    Box bounds;
    for (const CellId cell : kept) {
        for (const Border border : graph.borders(cell)) {
            const VertexId corner = graph.corner(cell, border);
            if (!renamed[corner])
                renamed[corner] = polygons.vertices.add(graph.vertex(corner));
            polygons.corners.push_back(*renamed[corner]);
            bounds.include(graph.vertex(corner));
        }
        polygons.closeCell();
    }
    const Vec2 origin = laid.kind == GridKind::round ? Vec2(0) : bounds.min;
    for (Vec2& vertex : polygons.vertices)
        vertex -= origin;
    CutOutMaze cut{Maze(std::make_shared<CellGraph>(std::move(polygons))), origin};
    const CellGraph& own = cut.maze.graph();
    for (const CellId cell : own.cells()) {
        for (std::size_t side = 0; side < own.borders(cell).size(); ++side) {
            const EdgeId before = graph.borders(kept[index(cell)])[side].edge;
            const Border border = own.borders(cell)[side];
            cut.maze.setOpen(border.edge, !survey.walls.contains(before));
            if (border.across == outside && !survey.walls.contains(before))
                cut.gaps.push_back(border.edge);
            if (survey.doubtful.contains(before) && own.edge(border.edge).left == cell)
                cut.doubtful.push_back(own.segment(border.edge));
        }
    }
    return cut;
}

/// The most cells in a row, and the number of rows. Where hexagons or triangles stand in columns, likewise.
void countRowsOf(const CellGraph& graph, MazeReading& reading) {
    std::array<std::set<long>, 2> places;
    for (const CellId cell : graph.cells()) {
        Box box;
        for (const Vec2 corner : graph.polygon(cell))
            box.include(corner);
        for (int axis = 0; axis < 2; ++axis)
            places[axis].insert(std::lround(box.centre()[axis] * 16 + 0.123));
    }
    const Vec2 side = graph.segment(EdgeId{}).to - graph.segment(EdgeId{}).from;
    const bool hasUprightSides = std::abs(std::remainder(std::atan2(side.x, side.y), std::acos(0.5))) < 0.1;
    const bool inRows = hasUprightSides == (graph.borders(CellId{}).size() == 6);
    const auto bands = static_cast<int>(places[inRows ? 1 : 0].size());
    const int inBand = (static_cast<int>(graph.cellCount()) + bands - 1) / bands;
    reading.columns = inRows ? inBand : bands;
    reading.rows = inRows ? bands : inBand;
}

/// Gives a round maze its true arcs. With one way in and no marks, its goal is the hub.
bool bendRings(const LaidCells& laid, const CutOutMaze& cut, Imported& imported) {
    Level& level = imported.level;
    if (imported.reading.endsFrom == EndsFrom::chosen && cut.gaps.size() == 1 &&
        level.start == level.graph().edge(cut.gaps[0]).left && level.maze.doorCount(CellId{}) > 0 &&
        level.graph().contains(CellId{}, Vec2(0))) {
        level.goals = {CellId{}};
        imported.reading.endsFrom = EndsFrom::convention;
        imported.warnings.clear();
    }
    Sketch sketch = sketchOf(level);
    sketch.bulges.clear();
    for (const EdgeId edge : level.graph().edges())
        sketch.bulges.push_back(laid.curveOf(level.graph().segment(edge)).bulge);
    Result<Level> drawn = levelFromSketch(std::move(sketch));
    if (drawn)
        level = std::move(*drawn);
    imported.reading.columns = laid.sectors;
    imported.reading.rows = laid.rings;
    return drawn.has_value();
}

/// Whether several lines end on one of the picture's edges.
bool runsOffPicture(const PictureInk& ink, const InkFigure& figure) {
    const cv::Mat1b& walls = ink.walls;
    const std::array<cv::Mat1b, 4> sides{walls.row(0), walls.row(walls.rows - 1), walls.col(0),
                                         walls.col(walls.cols - 1)};
    return std::ranges::any_of(sides, [&](const cv::Mat1b& side) {
        cv::Mat1i labels;
        return std::ranges::count_if(blobsOf(side.clone(), labels), [&](const InkBlob& end) {
                   return end.extent < 3 * figure.thickness + 2;
               }) >= 3;
    });
}

/// A side with no border is in order only where the picture ends along it.
bool endsWithPicture(const LaidCells& laid, const std::vector<EdgeId>& unbordered, const InkFigure& figure) {
    const Box inner = Box{Vec2(0), Vec2(figure.lines.cols, figure.lines.rows)}.grown(-0.25 * figure.spacing);
    const Box outer = inner.grown(0.45 * figure.spacing);
    return std::ranges::all_of(unbordered, [&](EdgeId edge) {
        const Vec2 middle = laid.toPicture(laid.graph.segment(edge).middle());
        return !inner.overlaps({middle, middle}) && outer.overlaps({middle, middle});
    });
}

std::optional<PictureAttempt> attemptOfCut(const LaidCells& laid, const CutOutMaze& cut,
                                           const PictureMarks& ends) {
    PictureAttempt attempt = withPictureEnds(cut.maze, cut.gaps, ends,
                                             [&](Vec2 point) { return laid.toPicture(point + cut.origin); });
    MazeReading& reading = attempt.imported.reading;
    const Box& bounds = cut.maze.graph().bounds();
    reading.readAs = asLattice;
    reading.doubtfulWalls = cut.doubtful;
    reading.toSource = laid.flatViewOf({bounds.min + cut.origin, bounds.max + cut.origin}) *
                       scaleAndShift(Vec2(1), cut.origin);
    if (laid.kind == GridKind::round)
        return bendRings(laid, cut, attempt.imported) ? std::optional(std::move(attempt)) : std::nullopt;
    if (laid.kind == GridKind::square) {
        reading.columns = cvRound(bounds.size().x);
        reading.rows = cvRound(bounds.size().y);
    } else {
        countRowsOf(cut.maze.graph(), reading);
    }
    return attempt;
}

/// These leave the search settled, since another guess at the ink could only hide them.
void addLatticeRemarks(Imported& found, const LaidCells& laid, const CutOutMaze& cut,
                       const std::vector<EdgeId>& coloured, const std::vector<EdgeId>& glared) {
    std::vector<Segment>& doubtful = found.reading.doubtfulWalls;
    for (const std::vector<EdgeId>& edges : {coloured, glared}) {
        for (const EdgeId edge : edges) {
            const Segment side{laid.graph.segment(edge).from - cut.origin,
                               laid.graph.segment(edge).to - cut.origin};
            if (std::ranges::count(doubtful, side.middle(), &Segment::middle) == 0)
                doubtful.push_back(side);
        }
    }
    if (!glared.empty())
        found.warnings.push_back(say("reading.glare"_id,
                                     "places where glare may hide a wall: {}; a photograph "
                                     "from another angle would settle them",
                                     glared.size()));
    if (!coloured.empty())
        found.warnings.push_back(say("reading.coloured-walls"_id,
                                     "lines of another colour that were taken for walls: {}",
                                     coloured.size()));
    if (laid.kind == GridKind::triangle && seemsOfJoinedTriangles(cut.maze))
        found.warnings.push_back(
            say("reading.joined-triangles"_id,
                "the cells seem to be rhombuses or hexagons, and were read as triangles; the walls are "
                "the same, but the counts of cells, dead ends and loops are not"));
}

class LatticeReader {
public:
    LatticeReader(const PictureInk& ink, const InkFigure& figure, const ReadOptions& options)
        : ink_(ink), figure_(figure), options_(options) {}

    std::optional<PictureAttempt> read(const LaidCells& laid) {
        WallSurvey survey = surveyWalls(laid, ink_, figure_);
        const MazeEnclosure enclosure = findEnclosure(laid, survey, markedAmong(laid));
        if (enclosure.cells.count() < 2)
            return std::nullopt;
        const RedrawCheck check = redrawOver(figure_, laid, survey.walls, enclosure.cells);
        for (const EdgeId edge : enclosure.unbordered)
            survey.walls.insert(edge);
        for (const CellId cell : check.crossed)
            for (const Border border : laid.graph.borders(cell))
                if (!survey.walls.contains(border.edge))
                    survey.doubtful.insert(border.edge);
        const MazeLikeness likeness = likenessOf(laid.graph, survey.walls, enclosure.cells);
        const std::vector<EdgeId> coloured = colouredWallsAmong(laid, enclosure.cells, survey.walls, ink_);
        for (const EdgeId edge : coloured)
            survey.walls.insert(edge);
        const CutOutMaze cut = cutOut(laid, survey, enclosure.cells);
        const double doubtful = static_cast<double>(cut.doubtful.size()) / cut.maze.graph().edgeCount();
        const bool isLikeMaze = likeness.innerWalls > 0 && likeness.joined > 0.3 && likeness.bordered > 0.6 &&
                                likeness.innerWalls < 0.85 * likeness.innerEdges &&
                                likeness.barePosts < 0.7 && check.unexplained < 0.3 && doubtful < 0.25;
        if (!isLikeMaze && !(options_.columns && options_.rows))
            return std::nullopt;

        std::optional<PictureAttempt> attempt = attemptOfCut(
            laid, cut,
            coloured.empty() ? marks() : findMarks(withoutColourAlong(laid, coloured, ink_), figure_));
        if (!attempt)
            return std::nullopt;
        attempt->misfit = check.unexplained + doubtful + (1 - likeness.joined) / 2 + likeness.barePosts / 2 +
                          (1 - likeness.bordered) / 2 + (likeness.moat > 0.97 ? 0.05 : 0);
        addDoubts(*attempt, laid.kind, check, likeness);
        addLatticeRemarks(attempt->imported, laid, cut, coloured,
                          glaredDoorsAmong(laid, enclosure.cells, survey.walls, ink_));
        if (options_.columns && (!isLikeMaze || attempt->misfit > 0.15))
            attempt->doubt(say("reading.counts-misfit"_id,
                               "the columns and rows that were given do not fit the picture; "
                               "without --grid, Roulis counts them itself"));
        if (cut.gaps.size() > 3 && runsOffPicture(ink_, figure_))
            attempt->doubt(mazeCutOff());
        if (!endsWithPicture(laid, enclosure.unbordered, figure_))
            attempt->doubt(say("reading.no-border"_id,
                               "a side of the maze has no border, so part of it may be "
                               "missing; --corners says where it ends"));
        return attempt;
    }

private:
    const PictureMarks& marks() {
        if (!marks_)
            marks_ = findMarks(ink_, figure_);
        return *marks_;
    }

    CellSet markedAmong(const LaidCells& laid) {
        CellSet marked(laid.graph.cellCount());
        if (!marks().start)
            return marked;
        std::vector<Vec2> ends = marks().goals;
        ends.push_back(*marks().start);
        for (const CellId cell : laid.graph.cells()) {
            const Vec2 middle = laid.toPicture(laid.graph.anchor(cell));
            marked.set(cell, std::ranges::any_of(ends, [&](Vec2 end) {
                           return distance(end, middle) < 0.3 * figure_.spacing;
                       }));
        }
        return marked;
    }

    void addDoubts(PictureAttempt& attempt, GridKind kind, const RedrawCheck& check,
                   const MazeLikeness& likeness) const {
        if (const std::size_t count = attempt.imported.reading.doubtfulWalls.size(); count > 0)
            attempt.doubt(say("reading.doubtful-walls"_id,
                              "places where the picture shows neither a clear wall nor a clear door: {}; "
                              "--threshold or --corners may settle them",
                              count));
        if (check.unexplained > 0.04)
            attempt.doubt(say("reading.unexplained"_id,
                              "{:.0f}% of the lines in the picture are not walls of the maze that was read; "
                              "--crop or --read-as traced may settle it",
                              100 * check.unexplained));
        if (likeness.joined < (ink_.crisp && likeness.moat < 0.85 ? 0.9 : 0.999))
            attempt.doubt(mazeInPieces());
        // A ring that is cut too finely has bare posts, and each would count as a loop.
        if (likeness.barePosts > (kind == GridKind::round ? 0.08 : 0.3) || likeness.bordered < 0.75 ||
            likeness.moat > 0.97)
            attempt.doubt(mazeTooOpen());
    }

    const PictureInk& ink_;
    const InkFigure& figure_;
    const ReadOptions& options_;
    std::optional<PictureMarks> marks_;
};

/// The user's, or else those of the smallest rectangle round the figure.
std::array<Vec2, 4> cornersToCountFrom(const InkFigure& figure, const ReadOptions& options) {
    if (options.corners)
        return *options.corners;
    std::array<Vec2, 4> corners = cornersOfBox({Vec2(-1), Vec2(1)});
    for (Vec2& corner : corners)
        corner = vecOf(
            std::ranges::max(figure.hull, {}, [&](cv::Point pixel) { return dot(vecOf(pixel), corner); }));
    return corners;
}

} // namespace

std::optional<PictureAttempt> readAsLattice(const PictureInk& ink, const InkFigure& figure,
                                            const ReadOptions& options) {
    const auto allows = [&](GridKind kind) { return options.grid.value_or(kind) == kind; };
    LatticeReader reader(ink, figure, options);
    if (options.columns && options.rows && allows(GridKind::square))
        return reader.read(laySquares(cornersToCountFrom(figure, options), *options.columns, *options.rows));

    const std::vector<LinePoint> points =
        straightPointsOf(figure.lines & ~figure.solid, 0.17 * figure.spacing);
    std::optional<PictureAttempt> best;
    if (allows(GridKind::round))
        if (const std::optional<LaidCells> rings = layRings(ink, figure, points))
            best = reader.read(*rings);
    const auto isGood = [&] { return best && best->misfit < (best->isSure() ? 0.05 : 0.02); };
    const auto tryView = [&](const LatticeView& view) {
        if (const std::optional<LaidCells> laid = layCells(view, points, figure.hull, options.grid))
            keepBetter(best, reader.read(*laid));
    };
    const double spacing = figure.spacing;
    for (LatticeSearch search : {LatticeSearch{spacing}, LatticeSearch{spacing, 3, {0.15, -0.15}, 0.8},
                                 LatticeSearch{spacing, 7, {-0.15, 0.15}, 0.7}}) {
        if (isGood() || options.grid == GridKind::round)
            break;
        search.squares = allows(GridKind::square);
        search.triangles = allows(GridKind::hex) || allows(GridKind::triangle);
        const std::optional<LatticeView> view = fitLattice(points, search);
        if (view)
            tryView(*view);
        // A solution in the walls' own ink runs midway between them, and so halves the pitch.
        if (view && !view->isTriangular() && !isGood())
            tryView(view->withEveryOtherLine(glm::round(view->boundsOf(figure.hull).min)));
    }
    return best;
}

std::optional<PictureAttempt> mazeOfLaidCells(const LaidCells& laid, const WallSurvey& survey,
                                              const CellSet& cells, const PictureMarks& marks) {
    const CutOutMaze cut = cutOut(laid, survey, cells);
    std::optional<PictureAttempt> attempt = attemptOfCut(laid, cut, marks);
    if (attempt)
        addLatticeRemarks(attempt->imported, laid, cut, {}, {});
    return attempt;
}

bool seemsCutOffMaze(const PictureInk& ink, const InkFigure& figure) {
    // Squared paper and tiled floors run off the picture too, but have no corridors.
    if (!runsOffPicture(ink, figure) ||
        cv::countNonZero(largestPieceOf(~ink.walls)) < 8 * figure.spacing * figure.spacing)
        return false;
    const std::vector<LinePoint> points = straightPointsOf(figure.lines, 0.17 * figure.spacing);
    const std::optional<LatticeView> view = fitLattice(points, {figure.spacing});
    return view && view->agreement(points) > 0.85;
}

} // namespace roulis
