#include "core/game/world/afloat.h"

#include "core/game/world/systems.h"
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

void addMarbleWeights(Load& load, World& world, const BoardRun& run) {
    for (const Entity entity : world.entitiesWith<Player>()) {
        const MarbleInPlay marble(world, entity);
        if (&marble.run != &run || !isRolling(world, entity))
            continue;
        const Vec3 centre = marble.deck().onRaft(marble.transform.local.position);
        load.add({0, 0, -seaGravity * loadKilograms(world, marble.player)},
                 world.get<Raft>(run.raft).body.pose.rotation * centre);
    }
}

void advanceRaft(World& world, const BoardRun& run, bool loaded) {
    const auto& [hull, ocean] = *world.course->anchorage;
    Raft& raft = world.get<Raft>(run.raft);
    Load load = lieAtMooring(raft, hull, ocean);
    if (loaded)
        addMarbleWeights(load, world, run);
    accelerateRaft(raft, hull, ocean.swell, load);
    coast(raft.body, tickSeconds);
}

/// The hierarchy of transforms is in board units, so its root is the sea divided by the size of a unit.
void placeRaft(World& world, Entity raft) {
    const Pose& pose = world.get<Raft>(raft).body.pose;
    const Vec3 deck = pose.apply({0, 0, world.course->anchorage->hull.deckHeight});
    const Vec3 middle{world.level().graph().bounds().centre(), 0};
    world.get<Transform>(raft).local = {
        deck / world.level().parameters.metresPerUnit - pose.rotation * middle, pose.rotation};
}

/// Until tick 0 the marble weighs nothing, so that a run is the same after any countdown.
void floatRaft(World& world, const BoardRun& run) {
    if (world.countdownTicksLeft > settlingTicks)
        return;
    advanceRaft(world, run, world.rules.marblesLoadRaft && world.phase != Phase::ready);
    placeRaft(world, run.raft);
}

} // namespace

void spawnMooredRaft(World& world, Entity board) {
    const auto& [hull, ocean] = *world.course->anchorage;
    BoardRun& run = world.get<BoardRun>(board);
    run.raft = world.create(Transform{}, launchRaft(hull, ocean.swell, Vec2(0), {0, 1}, -settlingTicks));
    world.get<Transform>(board).parent = run.raft;
    if (board == world.board)
        world.raft = run.raft;
    for (int tick = world.countdownTicksLeft; tick < settlingTicks; ++tick)
        advanceRaft(world, run, false);
    placeRaft(world, run.raft);
}

void floatMooredRafts(World& world) {
    for (const auto [run] : world.view<BoardRun>())
        if (!run.endedTick)
            floatRaft(world, run);
}

void rideSwell(World& world) {
    floatRaft(world, SeatView(world).run());
}

Deck::Deck(const World& world, const Player& player)
    : Deck(world, SeatView(world, std::min(player.seat, world.seats() - 1)).run(),
           tiltRotation(player.tilt)) {}

Deck::Deck(const World& world, const BoardRun& run, const Rotation& tilt)
    : raft_(world.get<Raft>(run.raft)), tilt_(tilt), middle_(world.level().graph().bounds().centre(), 0),
      metres_(world.level().parameters.metresPerUnit), height_(world.course->anchorage->hull.deckHeight),
      gravityScale_(world.level().parameters.gravity / seaGravity) {}

Vec3 Deck::gravityAt(Vec3 point) const {
    return conjugate(tilt_) * apparentGravity(raft_, onRaft(point)) * gravityScale_;
}

void feelDeck(const MarbleInPlay& marble) {
    Player& player = marble.player;
    player.motion.before = marble.ball;
    player.sway = Vec2(marble.deck().gravityAt({marble.ball.position, marble.parameters().ballRadius})) -
                  player.acceleration;
}

void recoil(const MarbleInPlay& marble, Vec3 point, Vec3 velocityChange) {
    World& world = marble.world;
    if (!world.rules.marblesLoadRaft)
        return;
    // A marble that falls faster than things do at sea has that much less inertia for its weight.
    const Parameters& parameters = world.level().parameters;
    const double quickness = std::max(parameters.gravity * parameters.metresPerUnit / seaGravity, 1.0);
    const Deck deck = marble.deck();
    Vec3 impulse = deck.velocityAtSea(velocityChange) * (-loadKilograms(world, marble.player) / quickness);
    const double hardest = hardestRecoilMetresPerSecond * world.course->anchorage->hull.kilograms;
    impulse *= hardest / std::max(length(impulse), hardest);
    applyImpulse(world.get<Raft>(marble.run.raft).body, impulse, deck.atSea(point));
}

} // namespace roulis
