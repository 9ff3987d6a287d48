#include "core/game/world/world.h"

#include "core/game/world/afloat.h"
#include "core/game/world/item_rules.h"
#include "core/math/hash.h"
#include "core/physics/raft/raft_hash.h"

namespace roulis {

World::World(std::shared_ptr<const Course> playedCourse, Rules playedRules)
    : World(std::move(playedCourse), playedRules, WithoutItems()) {
    createItems(*this);
}

World::World(std::shared_ptr<const Course> playedCourse, Rules playedRules, WithoutItems /*tag*/)
    : course(std::move(playedCourse)), rules(playedRules),
      phase(rules.countdownTicks > 0 ? Phase::ready : Phase::playing),
      countdownTicksLeft(rules.countdownTicks), board(create(Transform{})),
      marble(create(Transform{.parent = board}, Player{})) {
    placeMarble(*this, {.position = level().graph().anchor(level().start), .cell = level().start});
    get<Player>(marble).returnTo = ball();
    if (course->anchorage)
        moorRaft(*this);
}

World::World(Level played, Rules playedRules)
    : World(std::make_shared<Course>(std::move(played)), playedRules) {}

void placeMarble(World& world, const Ball& ball) {
    world.set(world.marble, ball);
    world.remove<Sinking>(world.marble);
    world.remove<Airborne>(world.marble);
    world.remove<Overboard>(world.marble);
    world.get<Transform>(world.marble).local.position = {ball.position, world.level().parameters.ballRadius};
}

std::vector<ItemState> itemStates(const World& world) {
    std::vector<ItemState> states;
    for (const Item& item : world.level().items)
        states.push_back({item.position});
    for (const auto [bonus] : world.view<Bonus>())
        states[bonus.item].present = !bonus.isTakenBy(world.player().seat);
    for (const auto [bumper, transform] : world.view<Bumper, Transform>())
        states[bumper.item] = {transform.local.position, true, world.tick < bumper.litUntilTick};
    if (world.player().checkpoint != noItem)
        states[world.player().checkpoint].lit = true;
    return states;
}

double sunkShare(const World& world) {
    if (!world.has<Sinking>(world.marble))
        return 0;
    return std::min(1.0, static_cast<double>(world.get<Sinking>(world.marble).ticks) / sinkingTicks);
}

std::uint64_t hashWorld(const World& world) {
    Hash hash;
    hash.add(world.phase, world.tick);
    for (const auto [player, ball] : world.view<Player, Ball>()) {
        hash.add(player.seat, ball.position, ball.velocity, ball.cell);
        hash.add(player.extraTicks, player.checkpoint, player.returnTo.position);
        for (const Effect& effect : player.effects)
            if (effect.isActive())
                hash.add(effect.item, effect.ticksLeft);
    }
    for (const auto [sinking] : world.view<Sinking>())
        hash.add(sinking.hole, sinking.ticks);
    for (const auto [bonus] : world.view<Bonus>())
        hash.add(bonus.takenBySeats);
    for (const auto [patrol, transform] : world.view<Patrol, Transform>())
        hash.add(patrol.target, patrol.heading, transform.local.position);
    for (const auto [raft] : world.view<Raft>())
        addRaft(hash, raft);
    for (const auto [airborne] : world.view<Airborne>())
        hash.add(airborne.body.pose.position, airborne.body.velocity, airborne.body.angularMomentum,
                 airborne.ticks, airborne.perchedTicks);
    for (const auto [overboard] : world.view<Overboard>())
        hash.add(overboard.position, overboard.velocity, overboard.ticksInWater, overboard.ticksOnBed);
    return hash.value();
}

} // namespace roulis
