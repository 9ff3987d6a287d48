#include "core/game/world/afloat.h"

#include "core/game/world/item_rules.h"
#include "core/physics/raft/sailing.h"

#include <algorithm>

namespace roulis {
namespace {

/// The raft is launched this long before tick 0, whatever the countdown.
constexpr int settlingTicks = 6 * ticksPerSecond;

/// The parameters allow a marble that outweighs the raft, and speeds to match. These keep it afloat.
constexpr double heaviestShareOfRaft = 0.15;
constexpr double hardestRecoilMetresPerSecond = 0.2;

double loadKilograms(const World& world, const Player& player) {
    const double mass = constantsUnderEffects(world.level(), player).mass;
    return std::min(marbleKilograms(world.level().parameters, mass),
                    heaviestShareOfRaft * world.course->anchorage->hull.kilograms);
}

void addMarbleWeights(Load& load, const World& world, const Raft& raft) {
    for (const Entity marble : world.entitiesWith<Player>()) {
        if (!isRolling(world, marble))
            continue;
        const Player& player = world.get<Player>(marble);
        const Vec3 centre = Deck(world, player).onRaft(world.get<Transform>(marble).local.position);
        load.add({0, 0, -seaGravity * loadKilograms(world, player)}, raft.body.pose.rotation * centre);
    }
}

void advanceRaft(World& world, bool loaded) {
    const auto& [hull, ocean] = *world.course->anchorage;
    Raft& raft = world.get<Raft>(world.raft);
    Load load = lieAtMooring(raft, hull, ocean);
    if (loaded)
        addMarbleWeights(load, world, raft);
    accelerateRaft(raft, hull, ocean.swell, load);
    coast(raft.body, tickSeconds);
}

/// The hierarchy of transforms is in board units, so its root is the sea divided by the size of a unit.
void placeRaft(World& world) {
    const Pose& pose = world.get<Raft>(world.raft).body.pose;
    const Vec3 deck = pose.apply({0, 0, world.course->anchorage->hull.deckHeight});
    const Vec3 middle{world.level().graph().bounds().centre(), 0};
    world.get<Transform>(world.raft).local = {
        deck / world.level().parameters.metresPerUnit - pose.rotation * middle, pose.rotation};
}

} // namespace

void moorRaft(World& world) {
    const auto& [hull, ocean] = *world.course->anchorage;
    world.raft = world.create(Transform{}, launchRaft(hull, ocean.swell, Vec2(0), {0, 1}, -settlingTicks));
    world.get<Transform>(world.board).parent = world.raft;
    for (int tick = world.countdownTicksLeft; tick < settlingTicks; ++tick)
        advanceRaft(world, false);
    placeRaft(world);
}

// Until tick 0 the marble weighs nothing, so that a run is the same after any countdown.
void rideSwell(World& world) {
    if (world.countdownTicksLeft > settlingTicks)
        return;
    advanceRaft(world, world.rules.marblesLoadRaft && world.phase != Phase::ready);
    placeRaft(world);
}

Deck::Deck(const World& world, const Player& player)
    : raft_(world.get<Raft>(world.raft)), tilt_(tiltRotation(player.tilt)),
      middle_(world.level().graph().bounds().centre(), 0), metres_(world.level().parameters.metresPerUnit),
      height_(world.course->anchorage->hull.deckHeight),
      gravityScale_(world.level().parameters.gravity / seaGravity) {}

Vec3 Deck::gravityAt(Vec3 point) const {
    return conjugate(tilt_) * apparentGravity(raft_, onRaft(point)) * gravityScale_;
}

void recoil(World& world, const Player& player, Vec3 point, Vec3 velocityChange) {
    if (!world.rules.marblesLoadRaft)
        return;
    // A marble that falls faster than things do at sea has that much less inertia for its weight.
    const Parameters& parameters = world.level().parameters;
    const double quickness = std::max(parameters.gravity * parameters.metresPerUnit / seaGravity, 1.0);
    const Deck deck(world, player);
    Vec3 impulse = deck.velocityAtSea(velocityChange) * (-loadKilograms(world, player) / quickness);
    const double hardest = hardestRecoilMetresPerSecond * world.course->anchorage->hull.kilograms;
    impulse *= hardest / std::max(length(impulse), hardest);
    applyImpulse(world.get<Raft>(world.raft).body, impulse, deck.atSea(point));
}

} // namespace roulis
