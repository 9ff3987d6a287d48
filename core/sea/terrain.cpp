#include "core/sea/terrain.h"

#include "core/math/random.h"

namespace roulis {
namespace {

constexpr int octaves = 7;
constexpr double islandMetres = 170;
constexpr double shoreLevel = 0.3;
constexpr double clearingRampMetres = 110;
constexpr double homeIslandMetres = 100;

/// No ground is steeper, even with every octave at its worst together.
constexpr double steepestSlope = 25;
constexpr double shortestStrideMetres = 0.02;

/// From -1 to 1.
double latticeValue(glm::ivec2 point, std::uint32_t seed) {
    std::uint32_t bits = static_cast<std::uint32_t>(point.x) * 0x9E3779B1U ^
                         static_cast<std::uint32_t>(point.y) * 0x85EBCA77U ^ seed * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 12) * 0x297A2D39U;
    return (bits >> 8) * 0x1p-23 - 1;
}

double valueNoise(Vec2 point, std::uint32_t seed) {
    const glm::ivec2 corner(glm::floor(point));
    const Vec2 within = point - Vec2(corner);
    const Vec2 share = within * within * (3.0 - 2.0 * within);
    const auto row = [&](int y) {
        return glm::mix(latticeValue(corner + glm::ivec2(0, y), seed),
                        latticeValue(corner + glm::ivec2(1, y), seed), share.x);
    };
    return glm::mix(row(0), row(1), share.y);
}

} // namespace

std::uint32_t Terrain::shortSeed() const {
    return static_cast<std::uint32_t>(mixBits(seed + 2) >> 41);
}

double Terrain::height(Vec2 point) const {
    double land = -shoreLevel;
    double weight = 0.6;
    Vec2 place = point / islandMetres;
    for (int octave = 0; octave < octaves; ++octave) {
        land += weight * valueNoise(place, shortSeed() + octave);
        // Each octave is turned, so that the lattices do not line up.
        place = Vec2(1.6 * place.x - 1.2 * place.y, 1.2 * place.x + 1.6 * place.y) + 7.3;
        weight *= 0.48;
    }
    const double noise = land + shoreLevel;
    const double open = glm::smoothstep(clearingMetres, clearingMetres + clearingRampMetres, length(point));
    land = glm::mix(land * 0.12 - 0.3, land, open);
    land = glm::mix(0.3 + 0.25 * noise, land,
                    glm::smoothstep(0.0, homeIslandMetres, distance(point, islandCentre())));
    // Beaches are gentle and peaks are steep.
    return land * (24 + glm::max(land, 0.0) * 75);
}

Vec3 Terrain::normal(Vec2 point) const {
    constexpr double reach = 0.05;
    const auto drop = [&](Vec2 offset) { return height(point - offset) - height(point + offset); };
    return normalize(Vec3(drop({reach, 0}), drop({0, reach}), 2 * reach));
}

Vec2 Terrain::islandCentre() const {
    return Vec2(0.64, 0.77) * (clearingMetres + homeIslandMetres + 1);
}

// Conservative advancement: each stride is too short for even the steepest ground to rise to the point.
double sweepPointAgainstTerrain(Vec3 point, Vec3 velocity, const Terrain& terrain, double seconds) {
    const auto clearanceAt = [&](double time) {
        const Vec3 there = point + velocity * time;
        return there.z - terrain.height(there);
    };
    double clearance = clearanceAt(0);
    if (clearance <= 0)
        return 0;
    const double fastestApproach = steepestSlope * length(Vec2(velocity)) + glm::max(-velocity.z, 0.0);
    double above = 0;
    double below = 0;
    while (clearance > 0) {
        above = below;
        if (clearance >= fastestApproach * (seconds - above))
            return infinity;
        below = glm::min(
            seconds, above + glm::max(clearance / fastestApproach, shortestStrideMetres / length(velocity)));
        clearance = clearanceAt(below);
    }
    for (int halving = 0; halving < 24; ++halving) {
        const double middle = (above + below) / 2;
        (clearanceAt(middle) > 0 ? above : below) = middle;
    }
    return above;
}

} // namespace roulis
