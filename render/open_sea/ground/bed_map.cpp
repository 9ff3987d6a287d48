#include "render/open_sea/ground/bed_map.h"

#include "render/open_sea/ground/cover.h"

namespace roulis {
namespace {

constexpr double mostBedTexels = 2048;

/// Sand, with dark reefs on the shelf and the jetty's shadow.
double bedBrightness(const Island& island, Vec2 place, const Ground& ground, Vec3 towardSun) {
    const double patches = mottleAt(place / 11.0) + 0.55 * mottleAt(place / 3.1);
    const double reef = glm::smoothstep(0.2, 0.6, patches) * glm::smoothstep(0.7, 2.0, -ground.height);
    double brightness = 1 - 0.6 * std::max(reef, glm::smoothstep(0.35, 1.0, length(ground.slope)));
    if (island.jetty) {
        const Vec2 towards = place + Vec2(towardSun) * (Jetty::top / towardSun.z);
        brightness *= glm::mix(
            0.4, 1.0, glm::smoothstep(-0.4, 0.6, gapInPlan(island.fixtures.front().prism, towards).metres));
    }
    return brightness;
}

} // namespace

BedMap::BedMap(const Archipelago& isles, Vec3 towardSun) {
    const auto boxOf = [](const Island& island) {
        return Box{island.centre(), island.centre()}.grown(island.relief.reach());
    };
    Box all;
    for (const Island& island : isles.islands) {
        all.include(boxOf(island).min);
        all.include(boxOf(island).max);
    }
    all = all.grown(8); // Its rim is deep water, as is all beyond it.
    const glm::ivec2 size(glm::min(glm::ceil(all.size()), mostBedTexels));
    const Vec2 texel = all.size() / Vec2(size);
    bedFromSea_ = {1.0 / all.size(), -all.min / all.size()};

    std::vector<glm::vec2> texels(static_cast<std::size_t>(size.x) * size.y, glm::vec2(seaBedMetres, 1));
    for (const Island& island : isles.islands) {
        const glm::ivec2 least((boxOf(island).min - all.min) / texel);
        const glm::ivec2 most((boxOf(island).max - all.min) / texel);
        for (int y = least.y; y <= most.y; ++y)
            for (int x = least.x; x <= most.x; ++x) {
                const Vec2 place = all.min + (Vec2(x, y) + 0.5) * texel;
                if (const Ground ground = island.relief.at(place); ground.height > seaBedMetres + 1e-3)
                    texels[static_cast<std::size_t>(y) * size.x + x] = {
                        ground.height, bedBrightness(island, place, ground, towardSun)};
            }
    }
    texture_ = Texture({size, GL_RG16F});
    texture_.upload(texels.data());
}

} // namespace roulis
