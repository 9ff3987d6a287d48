// The mechanisms that push and pull from afar.
#include "core/game/world/mechanisms/behaviour.h"

namespace roulis {
namespace {

Vec2 forceOf(const Part& part, const MarbleInPlay& marble) {
    const Item& item = marble.level().items[part.item];
    const Vec2 point = marble.ball.position;
    const auto force = itemType(item.kind).force;
    return force != nullptr && distance(item.position, point) < extentOf(item) + item.radius &&
                   isLevelWith(marble, part)
               ? force(item, point)
               : Vec2(0);
}

template <Event::Kind heard>
void pushMarble(const PartInPlay& play) {
    const MarbleInPlay& marble = play.marble;
    const Vec2 force = play.isPowered ? forceOf(play.part, marble) : Vec2(0);
    play.part.shown.lit = play.isPowered;
    play.noteReach(force != Vec2(0), heard);
    if (play.isMarbleRolling())
        marble.player.sway += force / marble.player.motion.constants.mass;
}

} // namespace

Behaviour fanBehaviour() {
    return {.kind = ItemKind::fan, .act = pushMarble<Event::Kind::blown>};
}

Behaviour magnetBehaviour() {
    return {.kind = ItemKind::magnet, .act = pushMarble<Event::Kind::attracted>};
}

Vec3 pullInAir(const MarbleInPlay& marble, Vec3 gravity) {
    const Works& works = marble.works();
    if (works.isFired)
        gravity = {0, 0, -marble.parameters().gravity};
    for (const Part& part : works.parts)
        if (part.shown.lit)
            gravity += Vec3(forceOf(part, marble) / marble.player.motion.constants.mass, 0);
    return gravity;
}

} // namespace roulis
