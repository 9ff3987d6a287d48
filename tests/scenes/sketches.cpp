#include "tests/scenes/sketches.h"

#include "core/math/portable.h"
#include "core/math/random.h"

namespace roulis::scenes {

namespace {

Vec2 randomPlace(Random& random) {
    return {random.between(-0.5, 8.5), random.between(-0.5, 6.5)};
}

FreeWall randomWall(std::span<const FreeWall> earlier, Random& random) {
    const double bulge = random.below(2) == 0 ? 0 : random.between(-1.5, 1.5);
    const Vec2 heading = portable::direction(random.between(0, 2 * pi));
    const Vec2 way = heading * random.between(0.3, 4);
    const std::uint32_t kind = earlier.empty() ? 0 : random.below(7);
    if (kind < 3) {
        const Vec2 from = randomPlace(random);
        return {{{from, bulge}, {from + way}}, random.below(8) == 0 ? random.between(0, 0.3) : 0};
    }
    const Curve other = curvesOf(random.pick(earlier).chain, Closure::open).front();
    const Vec2 on = other.at(random.unit());
    const Vec2 along = other.between(on, other.to).heading();
    const double hair = portable::exp(random.between(-14, -2));
    if (kind == 3) // A thin wedge.
        return {{{other.from, other.bulge}, {other.to + way * random.between(0, 0.1)}}};
    if (kind == 4) // A near tangent.
        return {{{on - along * 1.5 + leftOf(along) * hair}, {on + along * 1.5 + leftOf(along) * hair}}};
    if (kind == 5) // It ends on the other.
        return {{{on, bulge}, {on + way}, {on + way + leftOf(way) * 0.5}}};
    return {{{other.to + way * hair, -other.bulge}, {other.from}}};
}

} // namespace

Sketch sketchWith(std::vector<Chain> walls) {
    Sketch sketch{.outlines = {boxChain({{0, 0}, {8, 6}})}, .start = {1, 1}, .goals = {{7, 1}}};
    for (Chain& chain : walls)
        sketch.walls.push_back({std::move(chain)});
    return sketch;
}

Sketch randomSketch(std::uint64_t seed) {
    Random random(seed);
    while (true) {
        Sketch sketch = sketchWith({});
        if (seed % 4 == 1)
            sketch.outlines = {circleChain({4, 3}, 3.7)};
        else if (seed % 4 == 2)
            sketch.outlines[0][1].bulge = random.between(-0.5, 0.8);
        for (std::uint32_t count = 3 + random.below(16); count > 0; --count)
            sketch.walls.push_back(randomWall(sketch.walls, random));
        // What lies off the board is left out, so a thick wall there would be in the sketch and not in the
        // game.
        for (FreeWall& wall : sketch.walls)
            for (const Vec2 point : flattened(wall.chain, Closure::open))
                wall.extra = encloses(sketch.outlines[0], point) ? wall.extra : 0;
        sketch.start = randomPlace(random);
        sketch.goals = {randomPlace(random)};
        const auto isRoomy = [&](Vec2 end) {
            return encloses(sketch.outlines[0], end) && roomInSketch(sketch, end, 0.4) > 0;
        };
        if (isRoomy(sketch.start) && isRoomy(sketch.goals[0]) && distance(sketch.start, sketch.goals[0]) > 3)
            return sketch;
    }
}

double roomInSketch(const Sketch& sketch, Vec2 point, double contactDistance) {
    double nearest = infinity;
    for (const Chain& outline : sketch.outlines)
        for (const Curve& curve : curvesOf(outline, Closure::closed))
            nearest = std::min(nearest, distanceTo(curve, point));
    for (const FreeWall& wall : sketch.walls)
        for (const Curve& curve : curvesOf(wall.chain, Closure::open))
            nearest = std::min(nearest, distanceTo(curve, point) - wall.extra);
    return nearest - contactDistance;
}

} // namespace roulis::scenes
