#include "render/lighting.h"

#include "core/game/isles/archipelago.h"
#include "core/math/portable.h"

#include <glm/trigonometric.hpp>

namespace roulis {
namespace {

constexpr double noonDegrees = 64;
constexpr double lowestKeyDegrees = 46;
/// Over a level the sun keeps to the north, where the camera looks, so that it glitters on the water all day.
constexpr double levelSunDegreesPerHour = 3.7;

/// The sky with the sun at one height.
struct SkyColours {
    double sunDegrees;
    Vec3 sun;
    Vec3 zenith;
    Vec3 horizon;
    Vec3 glow;
};

constexpr std::array<SkyColours, 6> skies{{
    {-16, {0.16, 0.21, 0.32}, {0.005, 0.012, 0.04}, {0.022, 0.042, 0.095}, {0.03, 0.045, 0.07}},
    {-6, {0, 0, 0}, {0.016, 0.03, 0.1}, {0.12, 0.085, 0.16}, {0.34, 0.09, 0.04}},
    {0, {1.5, 0.46, 0.12}, {0.035, 0.075, 0.24}, {0.58, 0.19, 0.11}, {1.4, 0.42, 0.02}},
    {9, {1.9, 1.05, 0.45}, {0.045, 0.14, 0.4}, {0.68, 0.38, 0.2}, {1, 0.46, 0.05}},
    {26, {1.9, 1.65, 1.3}, {0.06, 0.2, 0.58}, {0.42, 0.6, 0.8}, {0.3, 0.25, 0.15}},
    {90, {1.9, 1.8, 1.6}, {0.05, 0.19, 0.6}, {0.38, 0.6, 0.85}, {0.16, 0.16, 0.14}},
}};

SkyColours skyAt(double sunDegrees) {
    std::size_t upper = 1;
    while (upper + 1 < skies.size() && skies[upper].sunDegrees < sunDegrees)
        ++upper;
    const SkyColours& a = skies[upper - 1];
    const SkyColours& b = skies[upper];
    const double share = glm::clamp((sunDegrees - a.sunDegrees) / (b.sunDegrees - a.sunDegrees), 0.0, 1.0);
    return {sunDegrees, mix(a.sun, b.sun, share), mix(a.zenith, b.zenith, share),
            mix(a.horizon, b.horizon, share), mix(a.glow, b.glow, share)};
}

/// The bearing is clockwise from north.
Vec3 toward(double bearingDegrees, double heightDegrees) {
    const double bearing = glm::radians(bearingDegrees);
    const double height = glm::radians(heightDegrees);
    return {Vec2(std::sin(bearing), std::cos(bearing)) * std::cos(height), std::sin(height)};
}

double luminance(Vec3 colour) {
    return dot(colour, Vec3(0.3, 0.55, 0.15));
}

} // namespace

Uniforms Lighting::uniforms() const {
    const Vec3 daylight = sun * (0.14 + 0.45 * std::max(towardSun.z, 0.0)) + (zenith + horizon) * 0.5 +
                          Vec3(0.1, 0.08, 0.06) * lamplight + Vec3(0, 0.05, 0.1) * night;
    return {{"overhead", mix(zenith, horizon * 0.8 + sun * 0.1, clouds * 0.4)},
            {"daylight", daylight},
            {"foamLight", mix(daylight, Vec3(luminance(daylight)), 0.4) * (0.85 + 0.7 * lamplight)},
            {"sparkle", glm::mix(0.5, 0.16, glm::smoothstep(0.1, 0.5, towardSun.z))},
            {"towardLandLight", towardLandLight},
            {"keyColour", key},
            {"ambient", ambient},
            {"bounce", bounce},
            {"towardSun", towardSun},
            {"sunColour", sun},
            {"zenith", zenith},
            {"horizon", horizon},
            {"glow", glow},
            {"night", night},
            {"clouds", clouds},
            {"brightest", brightest}};
}

Weather weatherOf(const Parameters& parameters) {
    return {parameters.windMetresPerSecond,
            1,
            parameters.skyHour,
            parameters.clouds,
            parameters.rain,
            parameters.fog};
}

Lighting lightingOf(const Weather& weather, double sunDegreesPerHour) {
    const double bearing = glm::clamp(12 - weather.hour, -6.3, 6.3) * sunDegreesPerHour;
    const double sunDegrees = noonDegrees * std::sin((weather.hour - 6) / 12 * pi) + 1.6;
    const SkyColours sky = skyAt(sunDegrees);
    const bool moonlit = sunDegrees < skies[1].sunDegrees;

    Lighting light{};
    light.night = 1 - glm::smoothstep(-14.0, -2.0, sunDegrees);
    light.clouds = std::max(weather.clouds, std::min(1.0, weather.rain * 1.6));
    const double gloom = std::max(glm::smoothstep(0.55, 1.0, light.clouds), weather.fog * 0.9);
    const auto dulled = [&](Vec3 colour, double level) {
        const Vec3 grey = luminance(sky.horizon) * Vec3(0.86, 0.98, 1.12) * (1 - 0.55 * weather.rain);
        return mix(colour, grey * level, gloom);
    };
    light.towardSun = moonlit ? toward(-21, 4.6) : toward(bearing, sunDegrees);
    light.towardLandLight = toward(bearing > 0 && !moonlit ? 110 : -110, glm::clamp(sunDegrees, 14.0, 50.0));
    light.sun = sky.sun * (1 - 0.96 * gloom);
    light.zenith = dulled(sky.zenith, 0.42);
    light.horizon = dulled(sky.horizon, 0.75);
    light.glow = sky.glow * (1 - 0.9 * gloom);
    light.brightest = luminance(light.horizon + light.glow) * 3 + luminance(light.sun);

    // As daylight fails, a lamp takes over.
    const double daylight = glm::smoothstep(-6.0, 8.0, sunDegrees) * (1 - 0.8 * gloom);
    const Vec3 lamp(1.0, 0.72, 0.42);
    light.lamplight = 1 - daylight;
    // It stays to one side at noon, or half of the walls would cast no shadow.
    const Vec3 fromSun =
        toward(glm::clamp(bearing * 8 - 40, -62.0, 62.0), glm::clamp(sunDegrees, lowestKeyDegrees, 56.0));
    light.towardKey = normalize(mix(toward(-62, 56), fromSun, glm::smoothstep(0.2, 0.9, daylight)));
    light.key = mix(lamp * mix(Vec3(0.8), Vec3(0.66, 0.8, 1.1), gloom),
                    mix(sky.sun, Vec3(1.9, 1.6, 1.25), 0.3) * 0.56, daylight);
    light.ambient = Vec3(0.1, 0.11, 0.16) + mix(light.zenith, light.horizon, 0.6) * 0.36;
    light.bounce = light.ambient * Vec3(0.8, 0.9, 0.9) + light.key * 0.22; // The water throws light back up.
    return light;
}

Lighting lightingOf(const Parameters& parameters) {
    if (parameters.scene == Scene::sea)
        return lightingOf(weatherOf(parameters), levelSunDegreesPerHour);
    return {.towardKey = toward(-58, 49),
            .key = {1.2, 1.02, 0.8},
            .ambient = {0.31, 0.3, 0.33},
            .bounce = {0.32, 0.25, 0.19},
            .brightest = 9};
}

} // namespace roulis
