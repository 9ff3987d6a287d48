#include "app/reading/tiles/block_reading.h"

#include "app/reading/lattice/laid_cells.h"
#include "app/reading/lattice/lattice_fit.h"
#include "app/reading/lattice/picture_ends.h"
#include "app/reading/tiles/pixel_tiles.h"
#include "app/reading/tiles/ruled_grid.h"
#include "core/formats/grid/tile_map.h"
#include "core/maze/disjoint_sets.h"

#include <glm/matrix.hpp>

#include <cmath>

namespace roulis {
namespace {

/// The share of a tile that is ink, away from its sides.
double inkShareOfTile(const LaidCells& laid, Vec2 middle, const cv::Mat1b& walls) {
    const Vec2 centre = laid.toPicture(middle);
    const Vec2 across = (laid.toPicture(middle + Vec2(0.5, 0)) - centre) * 0.3;
    const Vec2 up = (laid.toPicture(middle + Vec2(0, 0.5)) - centre) * 0.3;
    int inked = 0;
    for (const double y : {-2, -1, 0, 1, 2})
        for (const double x : {-2, -1, 0, 1, 2})
            inked += levelAt(walls, centre + across * x + up * y) != 0 ? 1 : 0;
    return inked / 25.0;
}

/// Whether a tile has colours that differ widely, whatever was taken for ink.
bool isPatterned(const LaidCells& laid, Vec2 middle, const cv::Mat3b& colours) {

    const cv::Rect one(pixelAt(laid.toPicture(middle - 0.25)), pixelAt(laid.toPicture(middle + 0.25)));
    const cv::Rect box = (one + cv::Size(1, 1)) & cv::Rect({}, colours.size());
    cv::Scalar mean;
    cv::Scalar spread;
    if (!box.empty())
        cv::meanStdDev(colours(box), mean, spread);
    return std::max({spread[0], spread[1], spread[2]}) > 45;
}

struct SeenBlocks {
    TileMap map;
    Vec2 origin; ///< Of its bottom left corner, among the laid cells.
    std::vector<Vec2> mixed;
    int patterned = 0;
};

/// Within the bounds of the inked tiles, and of those inside the outline if one is known.
std::optional<SeenBlocks> blocksUnder(const LaidCells& laid, const PictureInk& ink, const InkFigure& figure,
                                      const PixelPath& outline) {
    Box bounds;
    for (const CellId cell : laid.graph.cells())
        if (const Vec2 middle = laid.graph.anchor(cell);
            (!outline.empty() && depthInHull(outline, laid.toPicture(middle)) > 0) ||
            (inkShareOfTile(laid, middle, ink.walls) > 0.5 &&
             depthInHull(figure.hull, laid.toPicture(middle)) > -figure.spacing / 2))
            bounds.include(middle);
    if (!(std::min(bounds.size().x, bounds.size().y) > 2.5))
        return std::nullopt;
    SeenBlocks seen{{cvRound(bounds.size().x) + 1, cvRound(bounds.size().y) + 1}, bounds.min - 0.5};
    for (int y = seen.map.height - 1; y >= 0; --y) {
        for (int x = 0; x < seen.map.width; ++x) {
            const double share = inkShareOfTile(laid, bounds.min + Vec2(x, y), ink.walls);
            seen.map.tiles.push_back(share > 0.5 ? MapTile::wall : MapTile::free);
            seen.patterned += isPatterned(laid, bounds.min + Vec2(x, y), ink.colours) ? 1 : 0;
            if (share > 0.15 && share < 0.85)
                seen.mixed.emplace_back(x, y);
        }
    }
    return seen;
}

/// The free tiles on a border that is mostly wall.
std::vector<EdgeId> gapsAmongBlocks(const CellGraph& graph, Vec2 size) {
    std::vector<EdgeId> gaps;
    const Box within = Box{Vec2(0), size}.grown(-0.25);
    for (const EdgeId edge : graph.edges())
        if (const Vec2 middle = graph.segment(edge).middle(); !within.overlaps({middle, middle}))
            gaps.push_back(edge);
    if (static_cast<double>(gaps.size()) > (size.x + size.y) / 2)
        gaps.clear();
    return gaps;
}

cv::Mat1b freeTilesOf(const TileMap& map) {
    cv::Mat1b free(map.height, map.width);
    std::ranges::transform(map.tiles, free.data, [](MapTile tile) { return tile != MapTile::wall; });
    return free;
}

/// If walls and cells alternate once a thick border is pared to one tile, the tiles that are left.
std::optional<cv::Rect> alternatingPartOf(const TileMap& map) {
    const cv::Mat1b free = freeTilesOf(map);
    const cv::Rect all({}, free.size());
    const cv::Rect part = (cv::boundingRect(free) - cv::Point(1, 1) + cv::Size(2, 2)) & all;
    TileMap pared{part.width, part.height};
    for (int at = 0; at < part.area(); ++at)
        pared.tiles.push_back(map.at(part.x + at % part.width, part.y + at / part.width));
    return pared.hasThinWalls() ? std::optional(part) : std::nullopt;
}

struct BlockMaze {
    Maze maze;
    std::vector<EdgeId> gaps;
    glm::dmat3 toTiles; ///< From board units, to tiles from the bottom left.
    std::string_view readAs;
};

BlockMaze thinWallsOfBlocks(const TileMap& map, const cv::Rect& part) {
    BlockMaze found{Maze(std::make_shared<CellGraph>(SquareGrid{part.width / 2, part.height / 2})),
                    {},
                    scaleAndShift(Vec2(2), Vec2(part.x, map.height - part.br().y) + 0.5),
                    asLattice};
    const CellGraph& graph = found.maze.graph();
    for (const EdgeId edge : graph.edges()) {
        const glm::ivec2 tile = sourcePoint(found.toTiles, graph.segment(edge).middle());
        const bool isFree = map.at(tile.x, map.height - 1 - tile.y) != MapTile::wall;
        found.maze.setOpen(edge, isFree);
        if (isFree && graph.edge(edge).onOutline())
            found.gaps.push_back(edge);
    }
    return found;
}

double shareOfLargestPart(const Maze& maze) {
    const CellGraph& graph = maze.graph();
    DisjointSets parts(graph.cellCount());
    for (const EdgeId door : maze.doors().members())
        parts.join(index(graph.edge(door).left), index(graph.edge(door).right));
    std::uint32_t largest = 0;
    for (const CellId cell : graph.cells())
        largest = std::max(largest, parts.sizeOf(index(cell)));
    return 1.0 * largest / graph.cellCount();
}

PixelPath outlineOfCorners(const std::array<Vec2, 4>& corners) {
    PixelPath outline(corners.size());
    std::ranges::transform(corners, outline.begin(), pixelAt);
    return outline;
}

/// Only a wall shows where a map ends. Past an open side, any line or mark may be more of it.
bool mayGoOnOutside(const LaidCells& laid, const SeenBlocks& seen, const PictureInk& ink) {
    const cv::Mat1b free = freeTilesOf(seen.map);
    const auto isOpen = [](const cv::Mat1b& side) {
        return 2.0 * cv::countNonZero(side) > static_cast<double>(side.total());
    };
    if (!isOpen(free.row(0)) && !isOpen(free.row(free.rows - 1)) && !isOpen(free.col(0)) &&
        !isOpen(free.col(free.cols - 1)))
        return false;
    std::array corners = cornersOfBox(Box{seen.origin, seen.origin + Vec2(free.cols, free.rows)}.grown(0.4));
    std::ranges::transform(corners, corners.begin(), laid.toPicture);
    cv::Mat1b beyond = markedPaperOf(ink);
    cv::fillConvexPoly(beyond, outlineOfCorners(corners), 0);
    return cv::countNonZero(beyond) > distance(corners[0], corners[1]) / free.cols;
}

/// Light walls are beyond doubt only on dark paper, which shows all round them.
bool mayBeInverted(const PictureInk& ink) {
    return ink.isLight && cv::countNonZero(ink.walls.row(0)) + cv::countNonZero(ink.walls.col(0)) > 0;
}

/// Tiles that the user has `asked` for may be in any number of parts.
std::optional<PictureAttempt> readBlocksUnder(const LaidCells& laid, const PictureInk& ink,
                                              const InkFigure& figure, const PixelPath& outline,
                                              bool asked = false) {
    const std::optional<SeenBlocks> seen = blocksUnder(laid, ink, figure, outline);
    if (!seen)
        return std::nullopt;
    const TileMap& map = seen->map;
    const auto tiles = static_cast<double>(map.tiles.size());
    const double mixed = static_cast<double>(seen->mixed.size()) / tiles;
    const Result<Imported> plain = importTiles(map);
    if (!plain || mixed > 0.08 || seen->patterned > 0.15 * tiles ||
        plain->level.graph().cellCount() > 0.92 * tiles)
        return std::nullopt;
    const Maze& maze = plain->level.maze;
    const double joined = shareOfLargestPart(maze);
    if ((!asked && joined < (seen->mixed.empty() ? 0.6 : 0.85)) || maze.graph().cellCount() < 12)
        return std::nullopt;

    const Vec2 size(map.width, map.height);
    const std::optional<cv::Rect> alternating = alternatingPartOf(map);
    const BlockMaze found =
        alternating ? thinWallsOfBlocks(map, *alternating)
                    : BlockMaze{maze, gapsAmongBlocks(maze.graph(), size), glm::dmat3(1), asTiles};
    const glm::dmat3 toLaid = scaleAndShift(Vec2(1), seen->origin) * found.toTiles;
    PictureAttempt attempt = withPictureEnds(found.maze, found.gaps, findMarks(ink, figure), [&](Vec2 point) {
        return laid.toPicture(sourcePoint(toLaid, point));
    });
    attempt.misfit = 3 * mixed + (1 - joined) / 2 + 0.02;
    MazeReading& reading = attempt.imported.reading;
    reading.readAs = found.readAs;
    reading.columns = alternating ? alternating->width / 2 : map.width;
    reading.rows = alternating ? alternating->height / 2 : map.height;
    reading.toSource = laid.flatViewOf({seen->origin, seen->origin + size}) * toLaid;
    for (const Vec2 tile : seen->mixed)
        reading.doubtfulWalls.push_back(
            {sourcePoint(inverse(found.toTiles), tile), sourcePoint(inverse(found.toTiles), tile + 1.0)});
    if (!seen->mixed.empty())
        attempt.doubt(say("reading.doubtful-tiles"_id,
                          "tiles that are only partly wall: {}; --threshold or "
                          "--corners may settle them",
                          seen->mixed.size()));
    if (outline.empty() && mayGoOnOutside(laid, *seen, ink))
        attempt.imported.warnings.push_back(
            say("reading.beyond-blocks"_id, "there are lines or marks beyond the outermost blocks, so the "
                                            "map may be larger than was read; --corners says where it ends"));
    if (!alternating && mayBeInverted(ink))
        attempt.doubt(say("reading.light-blocks"_id,
                          "the light blocks were taken for wall; if the dark ones are, "
                          "--read-as tiles with --grid block reads them so"));
    if (!asked && joined < (alternating ? 0.99 : 0.85))
        attempt.doubt(mazeInPieces());
    if (alternating && leavesMoat(freeTilesOf(map)(*alternating + cv::Point(1, 1) - cv::Size(2, 2)) == 0)) {
        attempt.misfit += 0.05;
        attempt.doubt(mazeTooOpen());
    }
    return attempt;
}

} // namespace

std::optional<PictureAttempt> readAsBlocks(const PictureInk& ink, const InkFigure& figure,
                                           const ReadOptions& options) {
    const PixelPath outline = options.corners ? outlineOfCorners(*options.corners) : PixelPath();
    if (options.corners && options.columns && options.rows)
        return readBlocksUnder(laySquares(*options.corners, *options.columns, *options.rows), ink, figure,
                               outline, options.readAs == asTiles);
    cv::Mat1b near(ink.walls.size(), 0);
    cv::fillConvexPoly(near, figure.hull, 255);
    near = grownBy(near, figure.thickness) & ink.walls;
    const std::vector<LinePoint> points = straightPointsOf(near, 0.08 * figure.spacing);
    const std::optional<LatticeView> view =
        fitLattice(points, {.spacing = figure.spacing, .patch = 3.5, .finest = 0.1, .triangles = false});
    if (!view || view->agreement(points) < 0.8)
        return std::nullopt;
    PixelPath reach = figure.hull;
    reach.insert(reach.end(), outline.begin(), outline.end());
    const std::optional<LaidCells> laid = layCells(*view, points, reach, GridKind::square);
    return laid ? readBlocksUnder(*laid, ink, figure, outline, options.readAs == asTiles) : std::nullopt;
}

std::optional<PictureAttempt> readAsRuledBlocks(const PictureInk& ink) {
    const std::optional<RuledGrid> grid = findRuledGrid(ink);
    if (!grid)
        return std::nullopt;
    const InkFigure figure{.lines = cv::Mat1b(ink.walls.size(), 0),
                           .hull = outlineOfCorners(grid->corners),
                           .spacing = distance(grid->corners[0], grid->corners[1]) / grid->columns,
                           .thickness = 1};
    return readBlocksUnder(laySquares(grid->corners, grid->columns, grid->rows), ink, figure, figure.hull);
}

} // namespace roulis
