#include "render/tells.h"

#include "core/game/world/world.h"
#include "render/shot.h"

#include <glm/ext/vector_uint3_sized.hpp>

namespace roulis {
namespace {

constexpr double livelyFrom = 0.55;
constexpr double deadUpTo = 0.12;
constexpr double heavyFrom = 1.5;
constexpr double lightUpTo = 0.7;

constexpr MaterialProperties cloth{.textured = true, .reflective = false};

Colour shownColour(Vec3 linear) {
    const glm::u8vec3 bytes(glm::pow(linear, Vec3(1 / 2.2)) * 255.0 + 0.5);
    return {bytes.r, bytes.g, bytes.b};
}

} // namespace

void showRules(MarbleView& marble, SeatView seat) {
    const Level& level = seat.level();
    const RollingConstants constants = constantsUnderEffects(level, seat.player());
    marble.feel = {constants.mass, constants.friction, constants.restitution};
}

Theme withWallsAsTheyPlay(Theme theme, const Frame& frame) {
    const bool isInPlay = !frame.marbles.empty() && frame.marbles.front().feel;
    const double restitution =
        isInPlay ? frame.marbles.front().feel->restitution : frame.level->parameters.restitution;
    if (restitution >= livelyFrom) {
        theme.walls = {.colour = linearColour(0xf2e6d4), .roughness = 0.35};
        theme.wallTops = {
            .properties = {.shadowed = false}, .colour = linearColour(0xc2362a), .roughness = 0.32};
    } else if (restitution <= deadUpTo) {
        theme.walls = {cloth, linearColour(0x3f7d55), linearColour(0x1f4a30), SurfacePattern::stone, 0.6, 1};
        theme.wallTops = theme.walls;
        theme.wallTops.properties.shadowed = false;
    }
    return theme;
}

MarbleSkin skinOf(const MarbleView& marble, const Level& level, const Theme& theme) {
    MarbleSkin skin =
        marble.skin.value_or(MarbleSkin{MarbleDesign::swirl, shownColour(theme.marble.colour),
                                        shownColour(theme.marble.veinColour), theme.marble.metallic});
    if (marble.paint) {
        skin.veins = *marble.paint;
        skin.body = shownColour(mix(linearColour(*marble.paint), Vec3(0.9), 0.4));
    }
    const double mass = marble.feel ? marble.feel->mass : level.parameters.ballMass;
    if (mass >= heavyFrom)
        return {MarbleDesign::rivets, {96, 100, 108}, skin.veins, 0.9};
    return mass <= lightUpTo ? MarbleSkin{MarbleDesign::seam, {255, 250, 232}, skin.veins} : skin;
}

} // namespace roulis
