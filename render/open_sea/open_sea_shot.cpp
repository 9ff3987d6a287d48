#include "render/open_sea/open_sea_shot.h"

#include "render/open_sea/ground/cover.h"
#include "render/open_sea/open_sea_scene.h"

namespace roulis {
namespace {

constexpr double trueSunDegreesPerHour = 15;
constexpr double nearestShare = 0.04;
constexpr double furthestSeenMetres = 1e6;

Vec3 greyed(Vec3 colour, double share) {
    return mix(colour, Vec3(dot(colour, Vec3(0.3, 0.55, 0.15))), share);
}

} // namespace

glm::dmat4 openSeaClip(const Camera& camera, double aspect) {
    return camera.projection(aspect, camera.distance * nearestShare, furthestSeenMetres) * camera.view();
}

Vec3 towardIslandLight(const Archipelago& isles) {
    return normalize(Vec3(isles.foul.hour < 12 ? 0.62 : -0.62, 0.36, 0.72));
}

Shot openSeaShot(Device& device, const Frame& frame, Tier tier, glm::ivec2 pixels) {
    const OpenSeaScene& scene = *frame.openSea;
    Lighting light = lightingOf(scene.weather, trueSunDegreesPerHour);
    // The land is never so dark that the way is hard to see.
    const double gloom = glm::smoothstep(0.3, 0.9, light.lamplight);
    const Vec3 sunlight = glm::max(light.sun * Vec3(0.5, 0.5, 0.48),
                                   mix(Vec3(0.42, 0.33, 0.22), Vec3(0.14, 0.19, 0.28), light.night));
    const Vec3 skylight = mix(greyed(mix(light.horizon, light.zenith, 0.4), 0.45) * 0.95,
                              Vec3(0.13, 0.18, 0.31) * (1 - 0.55 * light.night), gloom);
    const Vec3 lampGlow = Vec3(0.36, 0.28, 0.16) * gloom;
    light.towardKey = towardIslandLight(*scene.isles);
    light.key = sunlight + lampGlow;
    light.ambient = skylight * 1.3 + lampGlow * 0.6;
    light.bounce = light.ambient * 0.6 + light.key * sandColour * 0.35;

    Shot shot(device, frame, tier, pixels, light);
    shot.weather = scene.weather;
    // The clouds' place is their speed times the clock, so their speed must not change.
    shot.weather->wind = scene.isles->foul.wind;
    shot.clipFromWorld = openSeaClip(frame.camera, shot.aspect());
    shot.uniforms["sparkle"] = glm::mix(0.3, 0.04, glm::smoothstep(0.5, 0.85, light.clouds));
    shot.uniforms.insert(
        {{"clipFromBoard", shot.clipFromWorld},
         {"towardKey", light.towardKey},
         {"sunlight", sunlight},
         {"skylight", skylight},
         {"lampGlow", lampGlow},
         {"sandColour", sandColour},
         {"bedLight", Vec3(0.42, 0.42, 0.33) * (sunlight * light.towardKey.z + skylight)},
         {"surfStrength", 0.85 + 0.5 * scene.weather.swell * std::min(scene.weather.wind / 12, 1.0)},
         {"breeze", scene.wind * 0.012},
         {"focus", focusOf(frame)},
         {"eyeRight", frame.camera.right()},
         {"eyeUp", frame.camera.up()}});
    return shot;
}

} // namespace roulis
