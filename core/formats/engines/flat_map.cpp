#include "core/formats/engines/flat_map.h"

#include "core/formats/border_gaps.h"
#include "core/formats/maze_drawing.h"
#include "core/formats/workshop/board_size.h"
#include "core/shape/drawn_rings.h"
#include "core/shape/wall_chains.h"
#include "core/shape/wall_lines.h"

#include <algorithm>

namespace roulis {
namespace {

/// In board units.
constexpr double flatTolerance = 0.01;

PixelFrame frameRound(const Box& box, const ExportOptions& options) {
    return {{box.min.x - 0.25, box.max.y + 0.25},
            2 * options.tilePixels,
            glm::ceil(2.0 * box.size() - 1e-6) + 1.0};
}

Phrases gapWarnings(const Level& level, const EdgeSet& gaps) {
    const std::vector<EdgeId> edges = gaps.members();
    const auto atStart = [&](EdgeId edge) { return level.graph().edge(edge).left == level.start; };
    const auto atGoal = [&](EdgeId edge) { return level.isGoal(level.graph().edge(edge).left); };
    return endWarnings(std::ranges::none_of(edges, atStart), std::ranges::none_of(edges, atGoal));
}

void addDrawnWalls(const Level& level, bool opensEnds, PolygonBoard& board) {
    const std::vector<WallCurve> curves = opensEnds ? curvesWithGaps(level) : Walls(level).curves();
    for (const FreeWall& wall : wallChains(curves))
        board.walls.push_back(
            {board.frame(flattened(wall.chain, Closure::open, flatTolerance)),
             (level.parameters.wallThickness + 2 * wall.extra) * board.frame.pixelsPerUnit});
    const auto isSame = [](const WallCurve& one, const WallCurve& other) { return one.curve == other.curve; };
    if (opensEnds && std::ranges::equal(curves, level.drawn->curves, isSame))
        board.warnings.push_back(
            say("ends.none-opened"_id, "the outer wall stays shut, since no end has a place for a gap"));
}

void addLatticeWalls(const Level& level, bool opensEnds, PolygonBoard& board) {
    std::vector<Stretch> stretches = Walls(level).all();
    if (opensEnds) {
        const EdgeSet gaps = borderGaps(level);
        std::erase_if(stretches, [&](const Stretch& wall) { return gaps.contains(wall.edge); });
        board.warnings = gapWarnings(level, gaps);
    }
    for (std::vector<Vec2>& line : wallStrokes(stretches))
        board.walls.push_back(
            {board.frame(std::move(line)), level.parameters.wallThickness * board.frame.pixelsPerUnit});
}

} // namespace

Ring PixelFrame::operator()(Ring points) const {
    for (Vec2& point : points)
        point = (*this)(point);
    return points;
}

Result<TiledBoard> boardInTiles(const Level& level, const ExportOptions& options) {
    Result<TileMap> map = pictureOf(level);
    if (!map)
        return map.failure();
    const CellGraph& graph = level.graph();
    const Box box =
        graph.grid() ? Box{Vec2(0), Vec2(graph.grid()->width, graph.grid()->height)} : graph.bounds();
    TiledBoard board{std::move(*map), frameRound(box, options), {}};
    if (board.map.width != board.frame.tiles.x) {
        board.frame = {{box.min.x, box.max.y}, options.tilePixels, {board.map.width, board.map.height}};
    } else if (options.openEnds) {
        const EdgeSet gaps = borderGaps(level);
        for (const EdgeId gap : gaps.members()) {
            const glm::ivec2 tile = board.frame(graph.segment(gap).middle()) / options.tilePixels;
            board.map.at(tile.x, tile.y) = MapTile::free;
        }
        board.warnings = gapWarnings(level, gaps);
    }
    return board;
}

Rings PolygonBoard::wallPolygons() const {
    Rings polygons;
    for (const WallLine& wall : walls)
        for (std::size_t at = 1; at < wall.points.size(); ++at)
            polygons.push_back(
                bandRing(std::span(wall.points).subspan(at - 1, 2), wall.width / 2, wall.width));
    return polygons;
}

Result<PolygonBoard> boardInPolygons(const Level& level, const ExportOptions& options) {
    if (const Result<void> admitted = admitsBoard(extentOf(level), options); !admitted)
        return admitted.failure();
    PolygonBoard board{frameRound(level.graph().bounds(), options)};
    for (Ring& outline : outlineRings(level.graph())) {
        Rings& rings = signedArea(outline) > 0 ? board.floors : board.courtyards;
        rings.push_back(board.frame(std::move(outline)));
    }
    if (level.drawn)
        addDrawnWalls(level, options.openEnds, board);
    else
        addLatticeWalls(level, options.openEnds, board);
    return board;
}

Exported flatExport(const Level& level, const ExportOptions& options, const PixelFrame& frame,
                    std::string bytes, Phrases warnings) {
    const Vec2 pixels = Vec2(frame.tiles) * options.tilePixels;
    return {.bytes = std::move(bytes),
            .warnings = std::move(warnings),
            .dimensions = say("map.dimensions"_id, "The map is {} x {} pixels, or {} x {} tiles", pixels.x,
                              pixels.y, frame.tiles.x, frame.tiles.y),
            .drawing = std::make_shared<Drawing>(drawMaze(level, {.closedBorder = !options.openEnds}))};
}

} // namespace roulis
