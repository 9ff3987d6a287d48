#include "core/level/model/paint.h"

#include "core/level/model/free_board.h"
#include "core/maze/convex.h"

#include <utility>

namespace roulis {
namespace {

/// Both are convex and anticlockwise.
std::vector<Vec2> clippedTo(std::vector<Vec2> polygon, std::span<const Vec2> window) {
    std::vector<Vec2> kept;
    Vec2 corner = window.back();
    for (const Vec2 next : window) {
        kept.clear();
        for (std::size_t at = 0; at < polygon.size(); ++at) {
            const Vec2 from = polygon[at];
            const Vec2 to = polygon[(at + 1) % polygon.size()];
            const double before = cross(next - corner, from - corner);
            const double after = cross(next - corner, to - corner);
            if (before >= 0)
                kept.push_back(from);
            if (before * after < 0)
                kept.push_back(glm::mix(from, to, before / (before - after)));
        }
        std::swap(polygon, kept);
        corner = next;
    }
    return polygon;
}

} // namespace

PaintOnBoard paintOnBoard(std::vector<Chain> outlines, const CellLocator& board) {
    // What cuts a board into convex pieces does the same for a shape. One that it refuses has no area to
    // paint.
    const Result<FreeBoard> shape = buildFreeBoard({.outlines = std::move(outlines)});
    PaintOnBoard paint;
    if (!shape)
        return paint;
    const CellGraph& pieces = shape->pieces.graph();
    double areaLeft = 0;
    for (const CellId piece : pieces.cells()) {
        const std::vector<Vec2> polygon = pieces.polygon(piece);
        const Box box = cellBounds(pieces, piece);
        areaLeft += signedArea(polygon);
        for (const CellId cell : board.cellsNear(box)) {
            if (!cellBounds(board.graph(), cell).overlaps(box))
                continue;
            if (std::vector<Vec2> part = clippedTo(polygon, board.graph().polygon(cell)); part.size() > 2) {
                areaLeft -= signedArea(part);
                paint.parts.push_back(std::move(part));
            }
        }
    }
    paint.spills = areaLeft > 1e-4;
    return paint;
}

} // namespace roulis
