#include "render/passes/sky_pass.h"

namespace roulis {
namespace {

constexpr TextureFormat environmentFormat{{128, 128}, GL_RGBA8, Filter::mipmapped};
/// Reflections of clouds are blurred, so they need not follow every frame.
constexpr double cloudStepSeconds = 0.25;

Vec2 cloudDrift(const Stage& stage, double seconds) {
    return Vec2(0.8, 0.6) *
           std::fmod(seconds * (0.001 + stage.level.parameters.windMetresPerSecond * 0.0003), 20);
}

} // namespace

SkyPass::SkyPass(Device& device)
    : graph_(device), room_(graph_.add({"room map", "room_map.frag", environmentFormat})),
      sky_(graph_.add({"sky map", "sky_map.frag", {environmentFormat.size}})),
      clouds_(graph_.add({"clouds", "clouds.frag", environmentFormat, {{"clearSky", sky_}}})) {}

void SkyPass::update(Stage& stage) {
    Uniforms uniforms = stage.lighting.uniforms();
    if (stage.level.parameters.scene == Scene::table) {
        uniforms["towardKey"] = stage.lighting.towardKey;
        graph_.set(room_, uniforms);
        stage.uniforms["environment"] = graph_.texture(room_);
        return;
    }
    graph_.set(sky_, uniforms);
    uniforms["noise"] = stage.uniforms.at("noise");
    uniforms["drift"] =
        cloudDrift(stage, std::floor(stage.frame.seconds / cloudStepSeconds) * cloudStepSeconds);
    graph_.set(clouds_, uniforms);
    stage.uniforms["environment"] = graph_.texture(clouds_);
}

void SkyPass::draw(const Stage& stage, const glm::dmat3& skyFromWorld) {
    const Camera& camera = stage.frame.camera;
    const double spread = camera.halfHeight() / camera.distance;
    const glm::dmat3 worldFromScreen(camera.right() * spread * stage.aspect(), camera.up() * spread,
                                     camera.forward());
    setLayering(Layering::opaque);
    stage.brush("screen.vert sky.frag", stage.lighting.night > 0 ? "STARS" : "")
        .draw(stage.device.shaders.square(), {{"skyFromScreen", skyFromWorld * worldFromScreen},
                                              {"pixelRadians", 2 * spread / stage.pixels.y},
                                              {"drift", cloudDrift(stage, stage.frame.seconds)}});
}

} // namespace roulis
