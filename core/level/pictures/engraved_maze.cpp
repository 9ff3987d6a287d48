#include "core/level/pictures/engraved_maze.h"

#include "core/base/text.h"
#include "core/level/model/free_board.h"
#include "core/level/model/sketched_level.h"
#include "core/level/pictures/flowing_traces.h"
#include "core/level/pictures/wall_laying.h"
#include "core/level/pictures/wall_weights.h"
#include "core/level/pictures/web_arcs.h"
#include "core/level/pictures/winding_traces.h"
#include "core/maze/convex.h"
#include "core/maze/ends.h"
#include "core/maze/routes.h"

#include <algorithm>

namespace roulis {
namespace {

struct Engraving {
    std::vector<Trace> (*trace)(const Easel& easel, Random& random);
    ByShade pitch;
    ByShade cover; ///< The share of the floor that is wall.
    double passagesBetweenDoors;
};

constexpr Engraving toneEngraving{windingTraces, {3.0, 2.1}, {0.068, 0.64}, 16};
constexpr Engraving flowEngraving{flowingTraces, {2.1, 1.9}, {0.085, 0.56}, 20};

/// From an end to the nearest post, less its extra width. The wall between two posts is a little nearer.
constexpr double roomAtEnd = passageRadius + 0.06;

/// The middle of the piece nearest to `piece` where the marble has room, and is not already at `other`.
std::optional<Vec2> roomyPlaceNear(const Maze& pieces, CellId piece, const WallWeb& web,
                                   std::span<const double> extras, Vec2 other) {
    const Distances doors = distancesFrom(pieces, piece);
    std::optional<Vec2> best;
    std::uint32_t fewest = unreachable;
    for (const CellId cell : pieces.graph().cells()) {
        const Vec2 place = pieces.graph().anchor(cell);
        if (doors[cell] >= fewest || distance(place, other) < 2)
            continue;
        bool roomy = true;
        web.posts().forEachNear(place, roomAtEnd + mostExtraWidth, [&](Post post) {
            roomy = roomy && distance(place, web.at(post)) >= roomAtEnd + extras[post];
        });
        if (roomy) {
            best = place;
            fewest = doors[cell];
        }
    }
    return best;
}

Result<Level> engrave(const Engraving& engraving, const Recipe& recipe, glm::ivec2 passages,
                      Progress* progress) {
    Random random(recipe.seed);
    const Easel easel = setUpEasel(*recipe.picture, passages, engraving.pitch);
    const std::vector<Trace> traces = engraving.trace(easel, random);
    if (!keepGoing(progress, 0.3))
        return cancelled();
    WallWeb web = layWalls(easel, traces, engraving.passagesBetweenDoors, random);
    const std::vector<double> extras = weighWalls(web, easel, engraving.cover);
    if (!keepGoing(progress, 0.5))
        return cancelled();
    Result<FreeBoard> board =
        buildFreeBoard({.outlines = {boxChain({Vec2(0), easel.size})}, .walls = wallsAsArcs(web, extras)});
    if (!board)
        return board.failure();
    if (!keepGoing(progress, 0.9))
        return cancelled();

    // No wall comes near the frame's corners, so they serve on a board too small to have other places.
    const Ends ends = (*findNamed(endRules(), recipe.ends, "ends"))->place(board->pieces);
    const Vec2 goal = roomyPlaceNear(board->pieces, ends.goal, web, extras, -easel.size)
                          .value_or(easel.size - passageRadius);
    board->sketch.goals = {goal};
    board->sketch.start =
        roomyPlaceNear(board->pieces, ends.start, web, extras, goal).value_or(Vec2(passageRadius));
    return levelOnFreeBoard(std::move(*board));
}

} // namespace

Result<Level> toneMaze(const Recipe& recipe, glm::ivec2 passages, Progress* progress) {
    return engrave(toneEngraving, recipe, passages, progress);
}

Result<Level> flowMaze(const Recipe& recipe, glm::ivec2 passages, Progress* progress) {
    return engrave(flowEngraving, recipe, passages, progress);
}

} // namespace roulis
