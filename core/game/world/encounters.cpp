// What the world does for an item, a wall or a goal that a marble has met. The item's own file says what it
// asks for.
#include "core/game/world/systems.h"
#include "core/level/reach/goals.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr int bumperGlowTicks = 24;

class Encounter final : public ItemEncounter {
public:
    Encounter(const MarbleInPlay& marble, const Ball& there, std::uint32_t item)
        : marble_(marble), there_(there), item_(item) {}

    bool hasLeftFloor() const { return hasLeftFloor_; }

    Vec2 velocity() const override { return there_.velocity; }
    void addSeconds(double seconds) override { marble_.player.extraTicks += ticksIn(seconds); }
    void markReturn() override { reachCheckpoint(marble_, there_, item_); }

    void swallow() override {
        if (marble_.course().machinery && isOnPlatform(marble_, there_.position))
            return;
        swallowMarble(marble_, there_, item_);
        hasLeftFloor_ = true;
    }

    void launch(Vec2 velocity) override {
        launchMarble(marble_, there_, velocity, item_, Event::Kind::launched);
        hasLeftFloor_ = marble_.world.has<Airborne>(marble_.entity);
    }

private:
    const MarbleInPlay& marble_;
    const Ball& there_;
    std::uint32_t item_;
    bool hasLeftFloor_ = false;
};

std::uint64_t bitOf(const MarbleInPlay& marble) {
    return std::uint64_t{1} << (marble.player.seat - marble.run.seat);
}

/// A hop comes back, since the way on may need it.
void endEffect(const MarbleInPlay& marble, const Effect& effect) {
    if (traitsOf(effect.kind).letsHop)
        marble.world.get<Bonus>(marble.item(effect.item)).takenBySeats &= ~bitOf(marble);
}

/// Returns false if the player has it already.
bool collect(const MarbleInPlay& marble, std::uint32_t number) {
    Bonus& bonus = marble.world.get<Bonus>(marble.item(number));
    if ((bonus.takenBySeats & bitOf(marble)) != 0)
        return false;
    bonus.takenBySeats |= bitOf(marble);
    const Item& item = marble.level().items[number];
    for (Effect& effect : marble.player.effects) {
        if (effect.kind != item.kind)
            continue;
        if (effect.isActive())
            endEffect(marble, effect);
        effect = {item.kind, number, static_cast<std::int32_t>(ticksIn(item.seconds))};
    }
    marble.tell(Event::Kind::collected, item.position, 0, number);
    if (opensGoal(item) && --marble.works().pearlsWanted == 0)
        marble.tell(Event::Kind::goalOpened, item.position, 0, number);
    return true;
}

bool isBehindWall(const Course& course, const Ball& there, std::uint32_t item) {
    const CellId cell = course.items.cellOf(item);
    if (cell == there.cell || !course.rulebook.wallsShieldItems())
        return false;
    const Segment sight{there.position,
                        course.items.carryInto(there.cell, item)(course.level.items[item].position)};
    return std::ranges::count(cellsAlong(course.level.maze, there.cell, sight), cell) == 0;
}

} // namespace

bool meetItem(const MarbleInPlay& marble, const Ball& there, std::uint32_t item) {
    const Item& met = marble.level().items[item];
    const ItemType& type = itemType(met.kind);
    // A hole that reaches under a wall is still a hole.
    if (!type.traits.swallows && isBehindWall(marble.course(), there, item))
        return true;
    if (type.traits.isMechanism)
        return meetMechanism(marble, there, item);
    if ((type.traits.isCollected && !collect(marble, item)) || type.meet == nullptr)
        return true;
    Encounter encounter(marble, there, item);
    type.meet(met, encounter);
    return !encounter.hasLeftFloor();
}

void swallowMarble(const MarbleInPlay& marble, const Ball& there, std::uint32_t hole) {
    ++marble.player.falls;
    marble.world.set(marble.entity, Sinking{hole});
    marble.tell(Event::Kind::fell, there.position, length(there.velocity), hole);
}

RollingConstants constantsUnderEffects(const Level& level, const Player& player) {
    const Parameters& usual = level.parameters;
    MarbleFeel feel{usual.ballMass, usual.friction, usual.restitution};
    for (const Effect& effect : player.effects)
        if (const auto change = effect.isActive() ? itemType(effect.kind).changeFeel : nullptr)
            change(level.items[effect.item], feel);
    return {feel.mass, feel.friction, feel.restitution, usual.bounce, usual.maxSpeed};
}

void wearOffEffects(const MarbleInPlay& marble, Vec2 position) {
    for (Effect& effect : marble.player.effects) {
        if (!effect.isActive() || --effect.ticksLeft > 0)
            continue;
        marble.tell(Event::Kind::effectEnded, position, 0, effect.item);
        endEffect(marble, effect);
    }
}

bool winIfOnGoal(const MarbleInPlay& marble, const Ball& there) {
    if (marble.world.rules.sandbox || !isOnGoal(marble.level(), there.cell, there.position))
        return false;
    if (marble.course().machinery && marble.works().pearlsWanted > 0)
        return false;
    marble.run.outcome = Phase::won;
    marble.tell(Event::Kind::won, there.position);
    return true;
}

void noteImpact(const MarbleInPlay& marble, const Impact& impact) {
    const bool offWall = impact.item == noItem;
    marble.tell(offWall ? Event::Kind::bounced : Event::Kind::bumped, impact.position, impact.speed,
                impact.item);
    if (!offWall)
        marble.world.get<Bumper>(marble.item(impact.item)).litUntilTick = marble.world.tick + bumperGlowTicks;
}

} // namespace roulis
