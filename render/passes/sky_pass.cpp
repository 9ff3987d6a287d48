#include "render/passes/sky_pass.h"

namespace roulis {
namespace {

constexpr TextureFormat environmentFormat{{128, 128}, GL_RGBA8, Filter::mipmapped};
/// Reflections of clouds are blurred, so they need not follow every frame.
constexpr double cloudStepSeconds = 0.25;
/// From high up, or from a crest, the sea ends a little under the horizon.
constexpr double slopeUnderHorizon = 0.04;

Vec2 cloudDrift(const Shot& shot, double seconds) {
    return Vec2(0.8, 0.6) * std::fmod(seconds * (0.001 + shot.weather->wind * 0.0003), 20);
}

} // namespace

SkyPass::SkyPass(Device& device)
    : graph_(device), room_(graph_.add({"room map", "room_map.frag", environmentFormat})),
      sky_(graph_.add({"sky map", "sky_map.frag", {environmentFormat.size}})),
      clouds_(graph_.add({"clouds", "clouds.frag", environmentFormat, {{"clearSky", sky_}}})) {}

void SkyPass::update(Shot& shot) {
    Uniforms uniforms = shot.lighting.uniforms();
    if (!shot.weather) {
        uniforms["towardKey"] = shot.lighting.towardKey;
        graph_.set(room_, uniforms);
        shot.uniforms["environment"] = graph_.texture(room_);
        return;
    }
    graph_.set(sky_, uniforms);
    uniforms["noise"] = shot.uniforms.at("noise");
    uniforms["drift"] =
        cloudDrift(shot, std::floor(shot.frame.seconds / cloudStepSeconds) * cloudStepSeconds);
    graph_.set(clouds_, uniforms);
    shot.uniforms["environment"] = graph_.texture(clouds_);
}

void SkyPass::draw(const Shot& shot, const glm::dmat3& skyFromWorld) {
    const Camera& camera = shot.frame.camera;
    const double spread = camera.halfHeight() / camera.distance;
    const glm::dmat3 worldFromScreen(camera.right() * spread * shot.aspect(), camera.up() * spread,
                                     camera.forward());
    setLayering(Layering::opaque);
    // An orthographic camera's sea has no horizon, and may end anywhere.
    const ClipDistances clip(camera.orthographic ? 0 : 1);
    shot.brush("sky.vert sky.frag", shot.lighting.night > 0 ? "STARS" : "")
        .draw(shot.device.shaders.square(), {{"skyFromScreen", skyFromWorld * worldFromScreen},
                                             {"lowestSlope", -slopeUnderHorizon},
                                             {"pixelRadians", 2 * spread / shot.pixels.y},
                                             {"drift", cloudDrift(shot, shot.frame.seconds)}});
}

} // namespace roulis
