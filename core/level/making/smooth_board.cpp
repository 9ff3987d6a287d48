#include "core/level/making/smooth_board.h"

#include "core/base/text.h"
#include "core/level/model/sketch.h"
#include "core/maze/clipping/clipped_rooms.h"
#include "core/maze/clipping/traced_mask.h"
#include "core/maze/mirrors.h"
#include "core/maze/stencil.h"

#include <algorithm>

namespace roulis {
namespace {

/// Cells more across and up, so that the tiling's own ragged border is beyond the outline.
constexpr int spareCells = 8;
/// Keeps the outline from running just along a wall of the tiling.
constexpr double outlineInset = 0.02;
/// Less than one square is only a speck or a tip.
constexpr double leastNoticedArea = 1;

std::vector<Chain> shapeOutline(const Recipe& recipe, const Box& bounds, bool round) {
    if (recipe.shape.empty())
        return {round ? circleChain(bounds.centre(), bounds.size().x / 2) : boxChain(bounds)};
    const Outline& outline = **findNamed(outlines(), recipe.shape, "shape");
    const Box frame = frameOfOutline(bounds, outline, round);
    std::vector<Chain> chains = outline.chains();
    for (Chain& chain : chains)
        for (Knot& knot : chain)
            knot.at = frame.centre() + knot.at * frame.size() / 2.0;
    return chains;
}

/// The tiling's edges, moved so that its middle, or the mirrors nearest to that, lie on the point.
std::vector<Curve> wallsAround(Vec2 point, const Recipe& recipe, const CellGraph& tiling) {
    Vec2 middle = tiling.bounds().centre();
    if (!tiling.grid() && !tiling.hasRooms() && recipe.tiling != customTilingName)
        for (const auto [axis, at] : findMirrors(tiling))
            middle[axis] = at;
    const std::vector<double> bulges = bulgesOf(recipe, tiling);
    std::vector<Curve> walls;
    for (const EdgeId edge : tiling.edges())
        walls.push_back({tiling.segment(edge).from + (point - middle),
                         tiling.segment(edge).to + (point - middle),
                         bulges.empty() ? 0 : bulges[index(edge)]});
    return walls;
}

} // namespace

Result<Board> smoothBoard(const Recipe& recipe, const Box& bounds, bool round, Progress* progress,
                          NoticeSink notices) {
    if (std::max(bounds.size().x, bounds.size().y) > widestSketch)
        return fail("sketch.too-wide"_id, "a board with free walls is at most {} units across", widestSketch);
    Recipe larger = recipe;
    larger.width += spareCells;
    larger.height += spareCells;
    const auto tiling = uncutTiling(larger, progress);
    if (!tiling)
        return tiling.failure();

    const Box inset = bounds.grown(-outlineInset);
    const TracedMask traced = recipe.mask ? traceMask(*recipe.mask, frameOfMask(inset, *recipe.mask, round))
                                          : TracedMask{shapeOutline(recipe, inset, round), 1};
    if (!keepGoing(progress, 0))
        return cancelled();
    std::optional<ClippedRooms> rooms =
        roomsOf(facesInside(traced.outline, **tiling, wallsAround(bounds.centre(), recipe, **tiling)));
    if (!rooms || rooms->graph->cellCount() < 2)
        return fail(
            "recipe.too-thin"_id,
            "the shape is empty, or too small or thin for two cells that the marble fits: try a larger size");
    if (traced.pieces > 1)
        notices.add(say("recipe.bridged"_id, "the shape's {} pieces were joined by bridges", traced.pieces));
    if (rooms->areaLeftOut >= leastNoticedArea)
        notices.add(
            say("recipe.left-out"_id,
                "a part of the shape was too thin for the marble, and was left out: try a larger size"));
    return Board{rooms->graph, std::move(rooms->doors), std::move(rooms->bulges)};
}

} // namespace roulis
