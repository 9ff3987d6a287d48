#include "core/shape/drawn_rings.h"

#include "core/shape/wall_chains.h"
#include "core/shape/wall_lines.h"

#include <utility>

namespace roulis {
namespace {

/// A side that is shorter has no direction to be offset in.
constexpr double shortestSide = 1e-7;

void addApart(Ring& ring, Vec2 point) {
    if (ring.empty() || distance(ring.back(), point) > shortestSide)
        ring.push_back(point);
}

Vec2 ontoOutline(const FreeBoard& board, Vec2 point) {
    Vec2 nearest = point;
    double least = 2 * curveTolerance;
    for (const std::uint32_t number : board.curveBoxes.touching(Box{point, point}.grown(least))) {
        const WallCurve& wall = board.curves[number];
        if (const Vec2 on = nearestOn(wall.curve, point); wall.onOutline && distance(on, point) < least) {
            least = distance(on, point);
            nearest = on;
        }
    }
    return nearest;
}

/// Adds the points of the outline that come after `side.from`.
void followOutline(const FreeBoard& board, const Segment& side, double tolerance, int halvings, Ring& ring) {
    const Vec2 middle = ontoOutline(board, side.middle());
    if (halvings == 0 || distance(middle, side.middle()) <= tolerance)
        return addApart(ring, side.to);
    followOutline(board, {side.from, middle}, tolerance, halvings - 1, ring);
    followOutline(board, {middle, side.to}, tolerance, halvings - 1, ring);
}

} // namespace

Ring bandRing(std::span<const Vec2> line, double halfWidth, double tolerance) {
    Ring walk;
    for (const Vec2 point : line)
        addApart(walk, point);
    if (walk.empty())
        return {};
    if (walk.size() == 1) {
        const Ring dot = circleRing(walk.front(), halfWidth, tolerance);
        return {dot.rbegin(), dot.rend()};
    }
    for (std::size_t at = walk.size() - 2; at > 0; --at)
        walk.push_back(Vec2(walk[at]));
    return std::move(offsetRings({walk}, halfWidth, tolerance).front());
}

Rings smoothOutlineRings(const FreeBoard& board, double tolerance) {
    constexpr int mostHalvings = 4;
    Rings rings;
    for (const Ring& rough : outlineRings(board.pieces.graph())) {
        Ring ring;
        for (std::size_t at = 0; at < rough.size(); ++at)
            followOutline(board,
                          {ontoOutline(board, rough[at]), ontoOutline(board, rough[(at + 1) % rough.size()])},
                          tolerance, mostHalvings, ring);
        if (ring.size() > 1 && distance(ring.front(), ring.back()) <= shortestSide)
            ring.pop_back();
        if (ring.size() > 2)
            rings.push_back(std::move(ring));
    }
    return rings;
}

Rings wallBands(const FreeBoard& board, double halfWidth, double tolerance) {
    Rings bands;
    for (const FreeWall& wall : wallChains(board.curves))
        bands.push_back(
            bandRing(flattened(wall.chain, Closure::open, tolerance), halfWidth + wall.extra, tolerance));
    return bands;
}

} // namespace roulis
