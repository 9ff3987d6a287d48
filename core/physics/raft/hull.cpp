#include "core/physics/raft/hull.h"

#include "core/math/portable.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// A smaller or narrower hull would be thrown about by a storm, so a small board rides on a larger raft.
constexpr double leastHalfMetres = 2.5;
constexpr double leastBeamShare = 0.6;
constexpr double depthShare = 0.1;
constexpr double deepestMetres = 4;
constexpr double submergedShare = 0.45;
constexpr double openWaterMetres = 45;
constexpr double glassKilogramsPerCubicMetre = 2500;

} // namespace

Vec3 Hull::inertia() const {
    const Vec3 squares = halfSize * halfSize;
    return Vec3(squares.y + squares.z, squares.x + squares.z, squares.x + squares.y) * (kilograms / 3);
}

Hull hullOf(const Level& level) {
    const Parameters& parameters = level.parameters;
    const double metres = parameters.metresPerUnit;
    const Vec2 board = level.graph().bounds().size() / 2.0 + frameWidth(parameters);
    Vec2 half = (board * 1.04 + Vec2(0.95, 1.7)) * metres;
    half = glm::max(half, std::max(leastHalfMetres, leastBeamShare * std::max(half.x, half.y)));
    const double depth = std::min(depthShare * 2 * std::sqrt(half.x * half.y), deepestMetres);
    const double dip = length(board) * portable::sin(parameters.maxTiltDegrees * radiansPerDegree);
    const double deckOverHull = (dip + floorDepth) * metres;
    return {.halfSize = {half, depth / 2},
            .deckHeight = depth / 2 + deckOverHull,
            .mastFoot = {0, (half.y + board.y * metres) / 2, depth / 2},
            .mastHeight = deckOverHull + 0.75 * half.y,
            .mastRadius = std::min(0.02 * half.y, (half.y - board.y * metres) / 4),
            .kilograms = seaWaterKilogramsPerCubicMetre * 4 * half.x * half.y * depth * submergedShare};
}

Ocean oceanOf(const Level& level) {
    return {level.parameters.windMetresPerSecond, level.parameters.seaSeed,
            length(Vec2(hullOf(level).halfSize)) + openWaterMetres};
}

double frameWidth(const Parameters& parameters) {
    return 0.36 + parameters.wallThickness / 2;
}

double marbleKilograms(const Parameters& parameters, double mass) {
    const double radius = Parameters{}.ballRadius * parameters.metresPerUnit;
    return mass * glassKilogramsPerCubicMetre * (4 * pi / 3) * radius * radius * radius;
}

} // namespace roulis
