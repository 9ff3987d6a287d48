#include "core/maze/tilings/patterns.h"

#include "core/math/portable.h"

#include <cmath>

namespace roulis::patterns {
namespace {

constexpr double root2 = std::numbers::sqrt2;
constexpr double root3 = std::numbers::sqrt3;
constexpr double triangleHeight = root3 / 2;

// The sides' lengths on the board. A door must be wider than the marble, and a triangle must also hold it.
constexpr double doorScale = 0.95;
constexpr double triangleScale = 1.5;

Vec2 towards(double degrees) {
    return portable::direction(degrees * radiansPerDegree);
}

double apothem(int sides) {
    const Vec2 halfSide = towards(180.0 / sides);
    return halfSide.x / halfSide.y / 2;
}

/// A regular polygon with sides of 1, one of which faces this way.
Tile regular(int sides, double facingDegrees, Vec2 centre = Vec2(0)) {
    const double radius = 0.5 / towards(180.0 / sides).y;
    Tile tile;
    for (int corner = 0; corner < sides; ++corner)
        tile.push_back(centre + towards(facingDegrees + (corner - 0.5) * 360 / sides) * radius);
    return tile;
}

/// The regular polygon that stands on one side of another, which is centred on the origin.
Tile beside(int centralSides, double degrees, int sides) {
    return regular(sides, degrees + 180, towards(degrees) * (apothem(centralSides) + apothem(sides)));
}

/// The tile, and its copies turned about the origin.
std::vector<Tile> rosette(const Tile& tile, int count) {
    std::vector<Tile> tiles(count);
    for (int copy = 0; copy < count; ++copy) {
        const Vec2 turn = towards(360.0 * copy / count);
        for (const Vec2 corner : tile)
            tiles[copy].push_back(turn * corner.x + leftOf(turn) * corner.y);
    }
    return tiles;
}

/// On a lattice of equilateral triangles, whose rows are staggered.
Pattern staggered(std::vector<Tile> tiles, double period, Vec2 margin, double scale) {
    const Vec2 rowShift = Vec2(0.5, triangleHeight) * period;
    return {std::move(tiles), period, rowShift, rowShift, margin, scale};
}

double snubSquarePeriod() {
    return std::sqrt(2 + root3);
}

} // namespace

Pattern hex() {
    return staggered({regular(6, 0)}, root3, {0, 0}, doorScale);
}

Pattern triangle() {
    return staggered({regular(3, 270, {0.5, apothem(3)}), regular(3, 90, {0, 2 * apothem(3)})}, 1, {0, 0},
                     triangleScale);
}

Pattern octagon() {
    const double period = 1 + root2;
    return {{regular(8, 0), beside(8, 45, 4)}, period, {0, period}, Vec2(period), {0, 0}, doorScale};
}

Pattern kagome() {
    return staggered({regular(6, 30), beside(6, 30, 3), beside(6, 90, 3)}, 2, {0, 0.6}, triangleScale);
}

Pattern rhombitrihex() {
    const double period = 1 + root3;
    const Vec2 gap{period / 2, 0.5 + apothem(3)};
    return staggered({regular(6, 0), beside(6, 0, 4), beside(6, 60, 4), beside(6, 120, 4),
                      regular(3, 270, gap), regular(3, 90, -gap)},
                     period, {0.7, 1.6}, triangleScale);
}

Pattern snubSquare() {
    const double period = snubSquarePeriod();
    std::vector<Tile> tiles = rosette(beside(4, 15, 3), 4);
    tiles.push_back(regular(4, 15));
    tiles.push_back(regular(4, -15, Vec2(period / 2)));
    return {tiles, period, {0, period}, Vec2(period / 2), Vec2(0.3), triangleScale};
}

Pattern snubHex() {
    const double period = std::sqrt(7.0);
    const double turn = -portable::atan2(triangleHeight, 2.5) / radiansPerDegree;
    const Vec2 gap = Vec2(0.5, apothem(3)) * period;
    std::vector<Tile> tiles = rosette(beside(6, turn + 30, 3), 6);
    tiles.insert(tiles.end(),
                 {regular(6, turn + 30), regular(3, turn + 270, gap), regular(3, turn + 90, -gap)});
    return staggered(tiles, period, {0.9, 1.2}, triangleScale);
}

Pattern elongatedTriangle() {
    const Vec2 rowShift{0.5, 1 + triangleHeight};
    return {
        {regular(4, 0), beside(4, 90, 3), beside(4, 270, 3)}, 1, rowShift, rowShift, {0, 0}, triangleScale};
}

Pattern truncatedHex() {
    return staggered({regular(12, 0), beside(12, 30, 3), beside(12, 90, 3)}, 2 + root3, {0, 1.1},
                     triangleScale);
}

Pattern truncatedTrihex() {
    return staggered({regular(12, 0), beside(12, 0, 4), beside(12, 60, 4), beside(12, 120, 4),
                      beside(12, 30, 6), beside(12, 90, 6)},
                     3 + root3, {0, 0.1}, doorScale);
}

/// The dual of the snub square tiling: its corners are the middles of those squares and triangles.
Pattern cairo() {
    const double period = snubSquarePeriod();
    const Vec2 arm = towards(15) * (apothem(4) + apothem(3));
    const Tile pentagon{Vec2(0), arm, Vec2(period / 2), Vec2(0, period) - leftOf(arm), leftOf(arm)};
    return {rosette(pentagon, 4), period, {0, period}, Vec2(period / 2), {0, 0}, doorScale * root3};
}

Pattern rhombille() {
    return staggered(rosette({Vec2(0), towards(30), towards(90), towards(150)}, 3), root3, {0.45, 0.8}, 1.1);
}

} // namespace roulis::patterns
