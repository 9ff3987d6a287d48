#include "core/game/world/step.h"

#include "core/game/world/motion.h"
#include "core/game/world/open_sea/sea_systems.h"
#include "core/game/world/systems.h"

namespace roulis {
namespace {

/// Turns it so that a point of its floor stays in place. The axis must be level, which saves half the work.
[[gnu::always_inline]] inline void turnBoard(Pose& board, Vec2 pivot, const Rotation& turn) {
    const Vec2 axis(turn.x, turn.y);
    const double cosine = turn.w;
    const double lever = cross(axis, pivot);
    const Vec2 moved = pivot - leftOf(axis) * lever * 2.0;
    board.position = Vec3(pivot - moved, 0 - lever * cosine * 2);
    board.rotation = Rotation(cosine, axis.x, axis.y, 0);
}

/// A board's own player also turns it, about its middle.
[[gnu::always_inline]] inline void readTilt(const MarbleInPlay& marble, std::span<const Input> inputs) {
    static constexpr Input idle{};
    Player& player = marble.player;
    if (marble.run.endedTick)
        return;
    const Input& asked = player.seat < inputs.size() ? inputs[player.seat] : idle;
    player.wantsHop = asked.hop;
    if (asked.tilt == player.tilt)
        return;
    player.tilt = limitTilt(asked.tilt, marble.parameters().maxTiltDegrees);
    player.acceleration = slopeAcceleration(player.tilt, marble.parameters().gravity);
    player.turn = tiltRotation(player.tilt);
    if (marble.entity == marble.run.marble)
        turnBoard(marble.world.get<Transform>(marble.transform.parent).local,
                  marble.level().graph().bounds().centre(), player.turn);
}

void countDown(World& world, MarblesInPlay marbles) {
    if (--world.countdownTicksLeft > 0)
        return;
    world.phase = Phase::playing;
    for (const MarbleInPlay& marble : marbles)
        marble.tell(Event::Kind::started, marble.ball.position);
}

inline bool isOutOfTime(const MarbleInPlay& marble) {
    return !marble.world.rules.sandbox && marble.entity == marble.run.marble &&
           marble.world.tick >= marble.course().timeLimitTicks + marble.player.extraTicks;
}

void endRun(const MarbleInPlay& marble) {
    if (!marble.run.outcome) {
        marble.run.outcome = Phase::outOfTime;
        marble.tell(Event::Kind::outOfTime, marble.ball.position);
    }
    marble.run.endedTick = marble.world.tick;
    for (auto [patrol, transform] : marble.world.view<Patrol, Transform>())
        patrol.stopped = patrol.stopped || transform.parent == marble.transform.parent;
}

[[gnu::always_inline]] inline void endRunsThatAreOver(MarblesInPlay marbles) {
    for (const MarbleInPlay& marble : marbles)
        if (!marble.run.endedTick && (marble.run.outcome || isOutOfTime(marble)))
            endRun(marble);
}

[[gnu::always_inline]] inline void endWorldIfAllAreDone(World& world, MarblesInPlay marbles) {
    bool anyWon = false;
    for (const MarbleInPlay& marble : marbles) {
        if (!marble.run.outcome)
            return;
        anyWon = anyWon || marble.run.outcome == Phase::won;
    }
    for (const auto [steered] : world.view<Steered>()) {
        if (!steered.arrivedTick)
            return;
        anyWon = true;
    }
    world.phase = anyWon ? Phase::won : Phase::outOfTime;
}

/// For a program that has set a finished world's phase back, to play on.
void resumeRun(const MarbleInPlay& marble) {
    marble.run.outcome.reset();
    marble.run.endedTick.reset();
    for (auto [patrol] : marble.world.view<Patrol>())
        patrol.stopped = false;
}

/// It is inlined for a lone marble, whose tick then has no loops over marbles.
[[gnu::always_inline]] inline void playTick(World& world, MarblesInPlay marbles,
                                            std::span<const Input> inputs, const RollDriver* driver) {
    const bool patrolled = !world.entitiesWith<Patrol>().empty();
    const bool mechanised = !world.entitiesWith<Works>().empty();

    // Inputs. The sea moves in the countdown too.
    for (const MarbleInPlay& marble : marbles)
        readTilt(marble, inputs);
    if (world.raft)
        floatMooredRafts(world);
    if (world.phase == Phase::ready) {
        countDown(world, marbles);
        return;
    }

    // Forces.
    if (world.crossing)
        workSails(world, inputs);
    if (patrolled)
        aimBumpers(world);
    for (const MarbleInPlay& marble : marbles)
        planMotion(marble);
    if (mechanised)
        startMechanisms(marbles);
    if (world.course && world.course->relief)
        feelRelief(marbles);

    // The event loop, for each group of bodies that can meet.
    for (const MarbleInPlay& marble : marbles)
        moveAlone(marble, driver);
    if (world.rules.marblesCollide)
        rollIntoEachOther(world, marbles);
    if (world.crossing)
        moveRaftsUnderSail(world);
    if (patrolled)
        moveBumpers(world);
    if (mechanised)
        finishMechanisms(marbles);

    // The clock, and the rules that end a run.
    ++world.tick;
    if (world.crossing)
        noteArrivals(world);
    endRunsThatAreOver(marbles);
    endWorldIfAllAreDone(world, marbles);
}

[[gnu::noinline]] void playTickOfSeveral(World& world, std::span<const Entity> entities,
                                         std::span<const Input> inputs, const RollDriver* driver) {
    std::vector<MarbleInPlay> marbles;
    marbles.reserve(entities.size());
    for (const Entity entity : entities)
        marbles.emplace_back(world, entity);
    playTick(world, marbles, inputs, driver);
}

/// The same phases, where the marble is the character and no board is tilted.
[[gnu::noinline]] void playSeaTick(World& world, std::span<const Input> given) {
    // Inputs.
    const CrewInputs inputs = obeyOrders(world, given);

    // Forces. A marble's depend on what it stands on.
    buildWeather(world);
    sailCrewedRafts(world, inputs);
    SeaTouches touches = findSeaTouches(world);
    driveRoamers(world, inputs, touches);

    // The event loop.
    moveSeaBodies(world, touches);

    // The clock, and the rules.
    ++world.tick;
    noteWhereabouts(world, inputs);
    rewardRoamers(world);
    rescueRoamers(world);
}

} // namespace

void step(World& world, std::span<const Input> inputs, const RollDriver* driver) {
    world.events.clear();
    if (world.isOver() && !world.rules.goesOnWhenOver)
        return;
    if (world.sea.isles)
        return playSeaTick(world, inputs);
    const std::span<const Entity> entities = world.entitiesWith<Player>();
    if (entities.size() == 1) { // A lone marble is spared the allocation.
        const MarbleInPlay marble(world, entities[0]);
        if (marble.run.endedTick && !world.isOver())
            resumeRun(marble);
        return playTick(world, {&marble, 1}, inputs, driver);
    }
    playTickOfSeveral(world, entities, inputs, driver);
}

World playThrough(std::shared_ptr<const Course> course, std::span<const Input> inputs) {
    World world(std::move(course));
    for (std::size_t tick = 0; tick < inputs.size() && !world.isOver(); ++tick)
        step(world, inputs[tick]);
    return world;
}

} // namespace roulis
