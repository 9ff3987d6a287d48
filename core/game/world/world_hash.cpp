// The order of these fields is part of every stored replay. A new one goes in only where it is in use.
#include "core/game/world/open_sea/sea_state.h"
#include "core/game/world/world.h"
#include "core/math/hash.h"
#include "core/physics/raft/raft_hash.h"

namespace roulis {
namespace {

/// Calls `add` with each such component of a thing on the board.
template <class Component, class Add>
void addEach(SeatView seat, Add add) {
    const World& world = seat.world();
    for (const Entity entity : world.entitiesWith<Component>())
        if (world.get<Transform>(entity).parent == seat.board())
            add(world.get<Component>(entity), entity);
}

void addWorks(Hash& hash, const Works& works) {
    hash.add(works.pearlsWanted, works.isFired);
    for (const Wires& wires : {works.wires, works.wiresAtCheckpoint}) {
        hash.add(wires.toggled, wires.latched);
        for (const int ticks : wires.ticksLeft)
            hash.add(ticks);
    }
    for (const Part& part : works.parts)
        hash.add(part.shown.phase, part.velocity, part.heading, part.ticks, part.blockedTicks,
                 part.holdsMarble);
}

std::uint64_t hashRaftsUnderSail(const World& world) {
    Hash hash;
    hash.add(world.tick);
    for (const auto [steered, raft] : world.view<Steered, Raft>()) {
        addRaft(hash, raft);
        hash.add(steered.arrivedTick.value_or(-1), steered.touchedTick);
    }
    return hash.value();
}

} // namespace

std::uint64_t hashBoard(SeatView seat) {
    const World& world = seat.world();
    Hash hash;
    hash.add(seat.phase(), seat.tick());
    addEach<Player>(seat, [&](const Player& player, Entity marble) {
        const Ball& ball = world.get<Ball>(marble);
        hash.add(player.seat - seat.seat(), ball.position, ball.velocity, ball.cell);
        hash.add(player.extraTicks, player.checkpoint, player.returnTo.position);
        if (!seat.level().graph().isFlat())
            hash.add(ball.quarterTurns, player.spentLink,
                     isRiding(world, marble) ? world.get<Sinking>(marble).link : noItem);
        for (const Effect& effect : player.effects)
            if (effect.isActive())
                hash.add(effect.item, effect.ticksLeft);
    });
    addEach<Sinking>(
        seat, [&](const Sinking& sinking, Entity /*marble*/) { hash.add(sinking.hole, sinking.ticks); });
    const auto items = std::span(world.items).subspan(seat.run().firstItem, seat.level().items.size());
    for (const Entity item : items)
        if (world.has<Bonus>(item))
            hash.add(world.get<Bonus>(item).takenBySeats);
    for (const Entity item : items)
        if (world.has<Patrol>(item))
            hash.add(world.get<Patrol>(item).target, world.get<Patrol>(item).heading,
                     world.get<Transform>(item).local.position);
    if (const Raft* raft = seat.raft())
        addRaft(hash, *raft);
    addEach<Airborne>(seat, [&](const Airborne& airborne, Entity /*marble*/) {
        hash.add(airborne.body.pose.position, airborne.body.velocity, airborne.body.angularMomentum,
                 airborne.ticks, airborne.perchedTicks);
    });
    addEach<Overboard>(seat, [&](const Overboard& overboard, Entity /*marble*/) {
        hash.add(overboard.position, overboard.velocity, overboard.ticksInWater, overboard.ticksOnBed);
    });
    if (const Works* works = seat.works())
        addWorks(hash, *works);
    return hash.value();
}

std::uint64_t hashWorld(const World& world) {
    if (world.sea.isles)
        return hashOpenSea(world);
    const std::size_t boards = world.entitiesWith<BoardRun>().size();
    if (boards == 0)
        return hashRaftsUnderSail(world);
    if (world.seats() == 1)
        return hashBoard(world);
    Hash hash;
    hash.add(hashRaftsUnderSail(world), world.solidPairs.bits());
    for (const bool solid : world.solidPairs.others())
        hash.add(solid);
    for (std::size_t seat = 0; seat < boards; ++seat)
        hash.add(hashBoard({world, seat}));
    return hash.value();
}

} // namespace roulis
