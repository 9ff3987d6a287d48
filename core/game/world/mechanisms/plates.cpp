// The mechanisms that the marble works by rolling on to them.
#include "core/game/world/mechanisms/behaviour.h"
#include "core/maze/sheets.h"

#include <algorithm>
#include <utility>

namespace roulis {
namespace {

/// Long enough to get from a plate through the gate beside it.
constexpr int ticksHeldOver = ticksPerSecond / 2;

int wholeTicksIn(double seconds) {
    return static_cast<int>(ticksIn(seconds));
}

void releaseIfLeft(const PartInPlay& play) {
    const Ball& ball = play.marble.ball;
    if (play.part.holdsMarble &&
        distance(ball.position, play.marble.course().items.carryInto(ball.cell, play.part.item)(
                                    play.item.position)) > play.item.radius + plateSlack)
        play.part.holdsMarble = false;
}

std::size_t wireNumberOf(const Item& plate) {
    return static_cast<std::size_t>(std::clamp(static_cast<int>(plate.wire), 1, wireCount) - 1);
}

bool pressSwitch(const PartInPlay& play, const Ball& /*there*/) {
    Wires& wires = play.works.wires;
    const WireSet wire = wireOf(play.item);
    const SwitchMode mode = switchModeOf(play.item);
    const bool isNew = !std::exchange(play.part.holdsMarble, true);
    if (isNew && (mode != SwitchMode::once || (wires.latched & wire) == 0))
        play.tell(Event::Kind::switched);
    if (int& ticksLeft = wires.ticksLeft[wireNumberOf(play.item)]; mode == SwitchMode::once)
        wires.latched |= wire;
    else if (mode == SwitchMode::toggle)
        wires.toggled ^= isNew ? wire : 0;
    else
        ticksLeft =
            std::max(ticksLeft, mode == SwitchMode::timed ? wholeTicksIn(play.item.seconds) : ticksHeldOver);
    return true;
}

/// Its phase is the share of its time that is left.
void showSwitch(const PartInPlay& play) {
    const int ticksLeft = play.works.wires.ticksLeft[wireNumberOf(play.item)];
    const bool isTimed = switchModeOf(play.item) == SwitchMode::timed;
    play.part.shown.lit = play.isPowered;
    play.part.shown.phase = isTimed ? std::min(ticksLeft * tickSeconds / play.item.seconds, 1.0) : 0;
    if (isTimed && ticksLeft > 0 && ticksLeft % (ticksPerSecond / 2) == 0 && !play.part.holdsMarble)
        play.tell(Event::Kind::ticked);
}

bool treadOnCrumble(const PartInPlay& play, const Ball& there) {
    if (play.part.ticks == 0) {
        play.part.ticks = 1;
        play.tell(Event::Kind::cracked);
    }
    if (play.part.shown.phase < 1 || isOnPlatform(play.marble, there.position))
        return true;
    swallowMarble(play.marble, there, play.part.item);
    return false;
}

/// Its phase reaches 1 as it drops, and 2 as it comes back.
void crumble(const PartInPlay& play) {
    Part& part = play.part;
    if (part.ticks == 0)
        return;
    const int dropsAt = 1 + wholeTicksIn(play.item.seconds);
    const int goneFor = std::max(wholeTicksIn(play.item.amount), 1);
    if (++part.ticks == dropsAt)
        play.tell(Event::Kind::crumbled);
    if (part.ticks >= dropsAt + goneFor && !play.marble.world.has<Sinking>(play.marble.entity))
        part.ticks = 0;
    part.shown.phase = part.ticks < dropsAt
                           ? static_cast<double>(part.ticks) / dropsAt
                           : std::min(1 + static_cast<double>(part.ticks - dropsAt) / goneFor, 2.0);
}

std::optional<std::uint32_t> placeToSetDown(const PartInPlay& play) {
    const Machinery& machinery = *play.marble.course().machinery;
    return machinery.setsDownOn[machinery.partOfItem[play.part.item]];
}

/// Among rivals it is a ghost until it is clear of them, as it is after a fall.
void setDownOn(const MarbleInPlay& marble, std::uint32_t item) {
    marble.ball.position = marble.level().items[item].position;
    marble.ball.cell = marble.course().items.cellOf(item);
    const std::size_t seat = marble.player.seat;
    for (std::size_t other = 0; marble.world.rules.marblesCollide && other < marble.world.seats(); ++other)
        if (other != seat)
            marble.world.solidPairs.set(std::min(seat, other), std::max(seat, other), false);
}

bool enterPortal(const PartInPlay& play, const Ball& /*there*/) {
    if (play.part.holdsMarble || !placeToSetDown(play))
        return true;
    play.part.ticks = 1;
    return false;
}

/// Its phase is a flash that fades.
void sendThroughPortal(const PartInPlay& play) {
    const MarbleInPlay& marble = play.marble;
    play.part.shown.phase = std::max(play.part.shown.phase - 2 * tickSeconds, 0.0);
    if (std::exchange(play.part.ticks, 0) == 0 || !isRolling(marble.world, marble.entity))
        return;
    const std::uint32_t exit = *placeToSetDown(play);
    setDownOn(marble, exit);
    marble.transform.local.position = {marble.ball.position, marble.parameters().ballRadius};
    Part& twin = play.works.parts[marble.course().machinery->partOfItem[exit]];
    twin.holdsMarble = true;
    twin.shown.phase = play.part.shown.phase = 1;
    marble.tell(Event::Kind::teleported, marble.ball.position, length(marble.ball.velocity), play.part.item);
}

bool loadCannon(const PartInPlay& play, const Ball& there) {
    if (isUnderBridge(play.marble.level().graph(), there.cell)) // It could never fire.
        return true;
    play.part.holdsMarble = true;
    play.part.ticks = 0;
    play.tell(Event::Kind::loaded);
    return false;
}

void holdInCannon(const PartInPlay& play) {
    if (play.part.holdsMarble && play.isMarbleRolling())
        play.marble.player.motion.kind = Motion::Kind::resting;
}

/// Its phase rises to 1 as the fuse burns, and falls back after the shot.
void fireCannon(const PartInPlay& play) {
    const MarbleInPlay& marble = play.marble;
    Part& part = play.part;
    part.shown.lit = part.holdsMarble = part.holdsMarble && isRolling(marble.world, marble.entity);
    if (!part.holdsMarble) {
        part.shown.phase = std::max(part.shown.phase - 3 * tickSeconds, 0.0);
        return;
    }
    if (const auto seat = placeToSetDown(play); seat && part.ticks == 0)
        setDownOn(marble, *seat);
    marble.ball.velocity = Vec2(0);
    Vec3& drawnAt = marble.transform.local.position;
    drawnAt += (Vec3(marble.ball.position, drawnAt.z) - drawnAt) * 0.2;
    part.shown.phase = std::min(++part.ticks * tickSeconds / play.item.seconds, 1.0);
    if (part.shown.phase < 1)
        return;
    part.holdsMarble = false;
    play.works.isFired = true;
    launchMarble(marble, marble.ball, rampDirection(play.item) * play.item.speed, part.item,
                 Event::Kind::fired);
}

} // namespace

Behaviour switchBehaviour() {
    return {.kind = ItemKind::switchPlate, .act = releaseIfLeft, .meet = pressSwitch, .settle = showSwitch};
}

Behaviour crumbleBehaviour() {
    return {.kind = ItemKind::crumble, .meet = treadOnCrumble, .settle = crumble, .mendsOnReturn = true};
}

Behaviour portalBehaviour() {
    return {.kind = ItemKind::portal, .act = releaseIfLeft, .meet = enterPortal, .settle = sendThroughPortal};
}

Behaviour cannonBehaviour() {
    return {.kind = ItemKind::cannon, .act = holdInCannon, .meet = loadCannon, .settle = fireCannon};
}

} // namespace roulis
