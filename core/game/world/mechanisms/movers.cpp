// The mechanisms whose walls and floors move.
#include "core/game/world/mechanisms/behaviour.h"
#include "core/math/portable.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr double swingPerTick = 1.0 / 20;
constexpr int backingTicks = ticksPerSecond;
/// How fast a turntable brings the marble to its own speed, beyond what drag does, in shares a second.
constexpr double turntableGrip = 2;

double swungTowards(double phase, bool open) {
    return std::clamp(phase + (open ? swingPerTick : -swingPerTick), 0.0, 1.0);
}

double dragOn(const MarbleInPlay& marble) {
    const RollingConstants& constants = marble.player.motion.constants;
    return constants.friction *
           marble.course().walls.around(marble.ball.cell).frictionFactorAt(marble.ball.position) /
           constants.mass;
}

Part movedGate(const PartInPlay& play) {
    const Item& gate = play.item;
    const bool byClock = (play.marble.world.tick / std::max<std::int64_t>(ticksIn(gate.seconds), 1) % 2 ==
                          1) != (gate.inverted != 0);
    Part next = play.part;
    next.shown.lit = isDriven(gate) ? play.isPowered : byClock;
    next.shown.phase = swungTowards(next.shown.phase, next.shown.lit);
    // It counts the ticks of each swing, to be heard at the first.
    next.ticks = next.shown.phase == play.part.shown.phase ? 0 : next.ticks + 1;
    return next;
}

void soundGate(const PartInPlay& play) {
    if (play.part.ticks != 1 || play.part.blockedTicks > 0)
        return;
    const Event::Kind kind = play.part.shown.lit ? Event::Kind::gateOpened : Event::Kind::gateShut;
    if (isDriven(play.item))
        play.tell(kind);
    else
        play.tellIfNear(kind);
}

/// It lies down before a marble that comes from behind, and until that has passed.
void swingFlap(const PartInPlay& play) {
    const Vec2 marble = play.marble.ball.position;
    const double reach = play.marble.parameters().contactDistance();
    const bool isNear = play.distanceToMarble() < extentOf(play.item) + 2 * reach;
    const bool isBehind = isNear && dot(marble - play.item.position, rampDirection(play.item)) <= 0;
    play.noteReach(isNear &&
                       distanceBetween(barAcross(play.item, play.item.position), marble) <
                           reach + (isBehind ? 0.15 : -1e-3) &&
                       isRolling(play.marble.world, play.marble.entity),
                   Event::Kind::flapped);
    for (int swing = 0; swing < 2; ++swing)
        play.part.shown.phase = swungTowards(play.part.shown.phase, play.part.holdsMarble);
}

double turningSpeed(const PartInPlay& play) {
    return play.part.ticks > 0 ? -play.item.speed : play.isPowered ? play.item.speed : 0;
}

Part movedTurntable(const PartInPlay& play) {
    Part next = play.part;
    next.shown.phase = std::fmod(next.shown.phase + turningSpeed(play) * tickSeconds, 360);
    next.shown.lit = play.isPowered;
    next.ticks = std::max(next.ticks - 1, 0);
    return next;
}

void dragRound(const PartInPlay& play) {
    const MarbleInPlay& marble = play.marble;
    play.noteReach(play.isMarbleRolling() && play.distanceToMarble() < play.item.radius,
                   Event::Kind::whirled);
    if (!play.part.holdsMarble)
        return;
    const Vec2 floor =
        leftOf(marble.ball.position - play.item.position) * (turningSpeed(play) * radiansPerDegree);
    marble.player.sway += floor * dragOn(marble) + (floor - marble.ball.velocity) * turntableGrip;
}

/// Its phase is how far along its track it is. It counts a pause at an end, or if wired a retreat.
Part movedSlider(const PartInPlay& play) {
    const Item& slider = play.item;
    Part next = play.part;
    const bool isCounting = next.ticks > 0;
    next.ticks = std::max(next.ticks - 1, 0);
    if (isDriven(slider))
        next.heading = play.isPowered != isCounting ? 1 : -1;
    const double end = trackLength(slider);
    if (isDriven(slider) || !isCounting) {
        next.shown.phase = std::clamp(next.shown.phase + next.heading * slider.speed * tickSeconds, 0.0, end);
        if (!isDriven(slider) && next.shown.phase == (next.heading > 0 ? end : 0)) {
            next.heading = -next.heading;
            next.ticks = static_cast<int>(ticksIn(slider.seconds));
        }
    }
    next.shown.position = pointOnTrack(slider, next.shown.phase);
    next.shown.lit = play.isPowered;
    next.velocity = (next.shown.position - play.part.shown.position) / tickSeconds;
    return next;
}

/// A platform's marble rolls as if on a floor at rest, so it shares each change of the platform's velocity.
void carryAlong(const PartInPlay& play) {
    const Vec2 velocity = movedSlider(play).velocity;
    if (velocity != Vec2(0) && play.part.velocity == Vec2(0))
        play.tellIfNear(Event::Kind::slid);
    if (!isPlatform(play.item) || !play.isMarbleRolling() || play.distanceToMarble() >= extentOf(play.item))
        return;
    play.marble.ball.velocity += velocity - play.part.velocity;
    play.marble.player.sway += velocity * dragOn(play.marble);
}

void backOff(Part& part, const Item& /*item*/) {
    part.ticks = part.ticks > 0 ? 0 : backingTicks;
}

void turnSliderBack(Part& part, const Item& slider) {
    if (isDriven(slider))
        backOff(part, slider);
    else
        part.heading = -part.heading;
}

} // namespace

Behaviour gateBehaviour() {
    return {.kind = ItemKind::gate, .moved = movedGate, .settle = soundGate};
}

Behaviour flapBehaviour() {
    return {.kind = ItemKind::oneWay, .settle = swingFlap};
}

Behaviour turntableBehaviour() {
    return {.kind = ItemKind::turntable, .act = dragRound, .moved = movedTurntable, .yield = backOff};
}

Behaviour sliderBehaviour() {
    return {.kind = ItemKind::slider, .act = carryAlong, .moved = movedSlider, .yield = turnSliderBack};
}

} // namespace roulis
