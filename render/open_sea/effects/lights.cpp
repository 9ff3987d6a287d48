#include "render/open_sea/effects/lights.h"

#include "core/math/portable.h"
#include "render/passes/marble_pass.h"

namespace roulis {
namespace {

constexpr double beamMetres = 210;
constexpr double beamRadiansPerSecond = 0.6;
constexpr double fireSeenMetres = 150;
constexpr double pearlsSeenMetres = 170;

void drawGlares(const Shot& shot, std::span<const Glare> glares) {
    const Brush brush = shot.brush("isles/glare.vert isles/glare.frag", "");
    for (const Glare& glare : glares) {
        const double radius =
            std::max(glare.radius, glare.leastRadians * distance(glare.place, shot.frame.camera.eye()));
        if (glare.strength > 0 && !isCulled(shot.clipFromWorld, glare.place - radius, glare.place + radius))
            brush.draw(shot.device.shaders.square(), {{"source", glm::dvec4(glare.place, radius)},
                                                      {"clearance", glare.clearance},
                                                      {"colour", glare.colour},
                                                      {"strength", glare.strength}});
    }
}

} // namespace

LightPass::LightPass() : cone_(unitGrid(13, 6)), embers_(particles(60)) {}

void LightPass::drawShaft(const Shot& shot, Vec3 source, Vec3 axis, Vec2 radii, double strength) const {
    // Only its far side is drawn, which also shows from within.
    gl().glEnable(GL_CULL_FACE);
    gl().glCullFace(GL_FRONT);
    shot.brush("isles/shaft.vert isles/shaft.frag", "")
        .draw(cone_, {{"source", source},
                      {"axis", axis},
                      {"radii", radii},
                      {"colour", lampColour},
                      {"strength", strength}});
    gl().glCullFace(GL_BACK);
    gl().glDisable(GL_CULL_FACE);
}

void LightPass::drawLighthouse(const Shot& shot, std::size_t number, std::vector<Glare>& glares) const {
    const OpenSeaScene& scene = *shot.frame.openSea;
    const Lighthouse& lighthouse = scene.isles->islands[number].lighthouse.value();
    const std::optional<double> secondsLit = scene.lighthouses[number].secondsLit;
    const Vec3 toEye = shot.frame.camera.eye() - lighthouse.lamp();
    const bool near = length(toEye) < fireSeenMetres;
    if (!secondsLit) {
        const double pulse = 0.6 + 0.15 * std::sin(scene.seconds * 2.5);
        if (near) {
            drawShaft(shot, lighthouse.brazier, {0, 0, 7}, {0.4, 0.4}, pulse);
            glares.push_back({lighthouse.brazier, 1.9 * pulse, 0, {1, 0.55, 0.15}, pulse});
        }
        return;
    }
    const double kindled = std::min(*secondsLit / 1.5, 1.0);
    const double dusk = shot.lighting.lamplight;
    const Vec2 heading = portable::direction(std::fmod(scene.seconds * beamRadiansPerSecond, 2 * pi) +
                                             static_cast<double>(number));
    for (const double side : {-1, 1})
        drawShaft(shot, lighthouse.lamp(),
                  Vec3(heading * side, -0.012) * (beamMetres * (0.1 + 0.9 * kindled)), {0.9, 13},
                  kindled * (0.6 + 0.35 * dusk));
    const double flash = std::pow(std::abs(dot(heading, Vec2(toEye))) / std::max(length(toEye), 1.0), 40);
    glares.push_back({lighthouse.lamp(), 7 + 5 * flash, 0.036 + 0.03 * flash, lampColour,
                      kindled * (1 + 0.4 * dusk + flash), 3.5});
    if (!near)
        return;
    shot.brush("isles/embers.vert spray.frag", "FIRE")
        .draw(embers_, {{"source", lighthouse.brazier},
                        {"age", std::fmod(scene.seconds, 600)},
                        {"size", 0.42 * std::min(*secondsLit * 3, 1.0)}});
    glares.push_back({lighthouse.brazier + Vec3(0, 0, 0.5),
                      1.8,
                      0,
                      {1, 0.6, 0.2},
                      0.5 + 0.06 * std::sin(scene.seconds * 11)});
}

void LightPass::draw(const Shot& shot, std::vector<Glare> glares) const {
    const OpenSeaScene& scene = *shot.frame.openSea;
    const Vec3 eye = shot.frame.camera.eye();
    setLayering(Layering::paint);
    for (std::size_t number = 0; number < scene.lighthouses.size(); ++number)
        drawLighthouse(shot, number, glares);
    if (const std::optional<Jetty>& jetty = scene.isles->islands.front().jetty;
        jetty && scene.isles->goal == Archipelago::Goal::reachJetty) {
        const Vec3 end(jetty->end - jetty->outwards() * Jetty::halfWidth, Jetty::top);
        const double metres = distance(end, eye);
        drawShaft(shot, end, {0, 0, 45}, Vec2(std::max(1.5, metres * 0.012)),
                  0.9 * glm::smoothstep(10.0, 45.0, metres));
    }
    for (const Vec3& pearl : scene.pearls) {
        const double twinkle = 0.75 + 0.25 * std::sin(scene.seconds * 3 + pearl.x);
        const double near =
            1 - glm::smoothstep(pearlsSeenMetres * 0.6, pearlsSeenMetres, distance(pearl, eye));
        glares.push_back({pearl, 0.95 * twinkle, 0.016 * twinkle, {1, 0.85, 0.95}, 0.75 * near, 0});
    }
    drawGlares(shot, glares);
    for (const Burst& sparkle : scene.sparkles)
        shot.brush("isles/embers.vert spray.frag", "")
            .draw(embers_, {{"source", sparkle.place}, {"age", sparkle.ageSeconds}, {"size", sparkle.size}});
}

} // namespace roulis
