#include "render/open_sea/ground/cover.h"

#include "core/math/random.h"

#include <algorithm>
#include <array>

namespace roulis {

double mottleAt(Vec2 point) {
    const Vec2 corner = glm::floor(point);
    return bilinear(corner + glm::smoothstep(0.0, 1.0, point - corner), [](glm::ivec2 at) {
        const std::uint64_t key =
            std::uint64_t{static_cast<std::uint32_t>(at.x)} << 32 | static_cast<std::uint32_t>(at.y);
        return static_cast<double>(static_cast<std::uint32_t>(mixBits(key))) * 0x1p-31 - 1;
    });
}

double coverAt(Vec2 place, const Ground& ground) {
    const double broad = mottleAt(place / 9.0);
    const double fine = mottleAt(place / 2.3);
    const double steepness = length(ground.slope);
    const double green = glm::smoothstep(0.75, 1.9, ground.height + 0.3 * broad + 0.13 * fine);
    const double lushness = 0.43 + 0.09 * broad + 0.04 * fine + 0.14 * std::min(steepness, 1.0);
    // The sea keeps the foot of a rock bare.
    const double washed = 1 - glm::smoothstep(0.8, 2.2, ground.height);
    const double rocky = glm::smoothstep(0.8, 1.7, steepness * (1 + washed + 0.38 * broad + 0.22 * fine));
    return glm::mix(green * lushness, 1.0, rocky);
}

double pathAt(const Island& island, Vec2 place) {
    const Relief& relief = island.relief;
    if (!relief.covers(place))
        return 0;
    const Vec2 offset = place - relief.centre();
    const double trail = bilinear(offset, [&](glm::ivec2 at) { return double{relief.node(at).path}; });
    // The nodes alone would give the pavement a stepped edge.
    return island.lighthouse
               ? std::max(trail, 1 - glm::smoothstep(2.6, 3.8, length(offset) - island.lighthouse->radius))
               : trail;
}

double sunShareAt(const Relief& relief, Vec3 point, Vec3 towardSun) {
    constexpr std::array steps{0.9, 1.8, 2.8, 4.0, 5.5, 7.5, 10.0, 13.0, 17.0};
    double share = 1;
    for (const double metres : steps) {
        const Vec3 passed = point + towardSun * metres;
        share = std::min(share, 0.6 + (passed.z - relief.height(passed)) / (0.25 + 0.12 * metres));
    }
    return std::max(share, 0.0);
}

Vec2 shadowOf(const Relief& relief, Vec3 point, Vec3 towardSun) {
    constexpr int steps = 10;
    for (int step = 0; step < steps; ++step) {
        const double above = point.z - std::max(relief.height(point), 0.0);
        if (above < 0.05)
            break;
        point -= towardSun * (above * 0.8);
    }
    return point;
}

} // namespace roulis
