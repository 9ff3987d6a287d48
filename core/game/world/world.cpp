#include "core/game/world/world.h"

#include "core/game/isles/archipelago.h"
#include "core/game/world/crossing.h"
#include "core/game/world/scenarios.h"
#include "core/level/reach/way.h"

namespace roulis {
namespace {

std::shared_ptr<const Course> courseTaking(Level level) {
    const double limitSeconds = timeLimitSeconds(level);
    return std::make_shared<Course>(std::move(level), limitSeconds);
}

/// How far up a ramp's flap is, this long after it has thrown the marble.
double flapPhase(int ticks) {
    constexpr double risingTicks = 7;
    constexpr double fallingTicks = 36;
    return std::max(std::min(ticks / risingTicks, 1 - (ticks - risingTicks) / fallingTicks), 0.0);
}

} // namespace

std::array<Effect, 4> noEffects() {
    std::array<Effect, 4> effects{};
    std::size_t count = 0;
    for (const ItemType& type : itemTypes())
        if (type.traits.lasts)
            effects.at(count++).kind = type.kind;
    return effects;
}

World::World(Rules playedRules)
    : rules(playedRules), phase(rules.countdownTicks > 0 ? Phase::ready : Phase::playing),
      countdownTicksLeft(rules.countdownTicks) {}

World::World(std::shared_ptr<const Course> playedCourse, Rules playedRules) : World(playedRules) {
    course = std::move(playedCourse);
    spawnBoard(*this);
}

World::World(Level played, Rules playedRules) : World(courseTaking(std::move(played)), playedRules) {}

const Level& World::levelAtSea() const {
    return crossing ? crossing->level : sea.isles->islands.front().lighthouse->maze;
}

void placeMarble(World& world, const Ball& ball) {
    world.set(world.marble, ball);
    world.remove<Sinking>(world.marble);
    world.remove<Airborne>(world.marble);
    world.remove<Overboard>(world.marble);
    world.get<Transform>(world.marble).local.position = {ball.position, world.level().parameters.ballRadius};
}

std::vector<ItemState> itemStates(SeatView seat) {
    const World& world = seat.world();
    std::vector<ItemState> states;
    for (const Item& item : seat.level().items) {
        const Entity entity = world.items[seat.run().firstItem + states.size()];
        ItemState& state = states.emplace_back(ItemState{item.position});
        if (world.has<Bonus>(entity))
            state.present = !world.get<Bonus>(entity).isTakenBy(0);
        if (world.has<Bumper>(entity))
            state = {world.get<Transform>(entity).local.position, true,
                     seat.tick() < world.get<Bumper>(entity).litUntilTick};
    }
    if (world.has<Airborne>(seat.marble()))
        if (const Airborne& flight = world.get<Airborne>(seat.marble());
            flight.thrownBy != noItem && traitsOf(seat.level().items[flight.thrownBy]).throws)
            states[flight.thrownBy].phase = flapPhase(flight.ticks);
    if (const Works* works = seat.works())
        for (const Part& part : works->parts)
            states[part.item] = part.shown;
    if (seat.player().checkpoint != noItem)
        states[seat.player().checkpoint].lit = true;
    return states;
}

double sunkShare(SeatView seat) {
    if (!seat.world().has<Sinking>(seat.marble()) || isRiding(seat.world(), seat.marble()))
        return 0;
    return std::min(1.0, static_cast<double>(seat.world().get<Sinking>(seat.marble()).ticks) / sinkingTicks);
}

} // namespace roulis
