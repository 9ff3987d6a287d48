#include "core/shape/test_piece.h"

#include "core/level/model/stroke_digits.h"
#include "core/shape/drawn_rings.h"

#include <algorithm>
#include <string>

namespace roulis {

TestPiece buildTestPiece(const BoardSize& size) {
    constexpr int trials = 5;
    constexpr double pegMm = 6;
    constexpr double digitMm = 4.5;
    constexpr double plateMm = 2.4;
    constexpr double tolerance = 0.005;
    const double step = size.ballMm < 100 ? 1.0 / 1024 : 1.0 / 64;
    enum Region { plate, holes, digits, wall };
    std::vector<Rings> regions(4);
    const auto label = [&](int tenths, Vec2 centre) {
        const FloorMark mark = digitsMark(std::to_string(tenths), centre, digitMm);
        for (const Chain& stroke : mark.chains) {
            Ring band = bandRing(flattened(stroke, Closure::open, 4 * tolerance), 0.4, 4 * tolerance);
            regions[digits].emplace_back(band.rbegin(), band.rend());
        }
    };

    // From the south: the sockets' numbers, the sockets, the holes' numbers, the holes and the wall.
    const double pitchMm = std::max(size.ballMm, pegMm) + 3.5;
    const double holesY = 26 + size.ballMm / 2;
    for (int trial = 0; trial < trials; ++trial) {
        const double x = 1 + pitchMm * (trial + 0.5);
        label(trial + 1, {x, 4.2});
        regions[holes].push_back(boxRing(Box{{x, 11.5}, {x, 11.5}}.grown(pegMm / 2 + 0.1 * (trial + 1))));
        label(2 * trial + 1, {x, 21.5});
        regions[holes].push_back(
            circleRing({x, holesY}, (size.ballMm + 0.1 * (2 * trial + 1)) / 2, tolerance));
    }
    const Vec2 corner(2 + trials * pitchMm, holesY + size.ballMm / 2 + 3 + size.wallMm);
    regions[plate] = offsetRings({boxRing({Vec2(2), corner - Vec2(2, 0)})}, -2, 4 * tolerance);
    regions[wall] = {boxRing({{3, corner.y - size.wallMm}, corner - Vec2(3, 0)})};
    const auto rule = [](const Terraces::Inside& inside) {
        if (!inside[plate] || inside[holes])
            return 0;
        return inside[wall] ? 3 : inside[digits] ? 2 : 1;
    };
    const auto whole = [](const Terraces::Inside& inside) { return inside[0] ? 1 : 0; };
    const std::vector<double> heights{0, plateMm, plateMm + 0.6, plateMm + std::max(1.0, size.wallHeightMm)};
    return {
        raiseSolid(*Terraces::lay(regions, rule, step), heights, {}, 1),
        raiseSolid(*Terraces::lay({{boxRing({Vec2(0), Vec2(pegMm)})}}, whole, step), {0, 2 * pegMm}, {}, 1)};
}

} // namespace roulis
