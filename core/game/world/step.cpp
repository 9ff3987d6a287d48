#include "core/game/world/step.h"

#include "core/game/world/afloat.h"
#include "core/game/world/aloft.h"
#include "core/game/world/item_rules.h"

namespace roulis {
namespace {

/// Watches one marble within the tick, so that however fast it goes it passes over nothing unseen.
class Referee final : public RollListener {
public:
    Referee(World& world, Entity marble, std::size_t seat) : world_(world), marble_(marble), seat_(seat) {}

    void bounced(const Ball& /*ball*/, const Impact& impact) override { reportImpact(world_, impact, seat_); }

    bool entered(const Ball& ball) override {
        if (world_.rules.sandbox || !world_.level().isGoal(ball.cell))
            return true;
        world_.phase = Phase::won;
        world_.events.push_back({Event::Kind::won, ball.position, 0, noItem, seat_});
        return false;
    }

    bool touched(const Ball& ball, std::uint32_t item) override {
        return touchItem(world_, marble_, ball, item);
    }
    Cylinder bumper(std::uint32_t item) const override { return bumperCylinder(world_, item); }
    void turnBack(std::uint32_t item, double seconds) override { turnBumperBack(world_, item, seconds); }

private:
    World& world_;
    Entity marble_;
    std::size_t seat_;
};

/// The first player's tilt also turns the board, about its middle.
void readInputs(World& world, std::span<const Input> inputs) {
    const Level& level = world.level();
    for (auto [player] : world.view<Player>()) {
        const Input asked = player.seat < inputs.size() ? inputs[player.seat] : Input{};
        player.wantsHop = asked.hop;
        if (asked.tilt == player.tilt)
            continue;
        player.tilt = limitTilt(asked.tilt, level.parameters.maxTiltDegrees);
        player.acceleration = slopeAcceleration(player.tilt, level.parameters.gravity);
        if (player.seat == 0) {
            const Vec3 pivot{level.graph().bounds().centre(), 0};
            const Rotation rotation = tiltRotation(player.tilt);
            world.get<Transform>(world.board).local = {pivot - rotation * pivot, rotation};
        }
    }
}

void countDown(World& world) {
    if (--world.countdownTicksLeft > 0)
        return;
    world.phase = Phase::playing;
    world.events.push_back({Event::Kind::started, world.ball().position});
}

/// Turns the marble as if it had rolled to its new place without slipping. The spin is only for show.
void followBall(Pose& pose, const Ball& ball, double radius) {
    const Vec2 halfTurn = leftOf(ball.position - Vec2(pose.position)) * (0.5 / radius);
    pose = {{ball.position, radius}, normalize(Rotation(1, halfTurn.x, halfTurn.y, 0) * pose.rotation)};
}

void moveMarble(World& world, Entity marble, const RollDriver* driver) {
    Player& player = world.get<Player>(marble);
    Ball& ball = world.get<Ball>(marble);
    const Level& level = world.level();
    const RollingConstants constants = constantsUnderEffects(level, player);
    wearOffEffects(world, player, ball.position);
    if (world.has<Sinking>(marble)) {
        sinkMarble(world, marble);
        return;
    }
    Referee referee(world, marble, player.seat);
    if (world.tick == 0 && !referee.entered(ball))
        return; // It started on a goal.
    if (world.course->jamsAtStart && ball.position == level.graph().anchor(level.start))
        return;
    const bool mayFly = world.course->airspace != nullptr;
    if (mayFly && !isRolling(world, marble)) {
        if (flyMarble(world, marble, constants))
            referee.entered(ball);
        return;
    }
    const Vec2 before = ball.velocity;
    const Vec3 centre{ball.position, level.parameters.ballRadius};
    if (world.raft)
        player.sway = Vec2(Deck(world, player).gravityAt(centre)) - player.acceleration;
    rollBall(ball, player.acceleration + player.sway, constants, world.course->walls, referee, driver);
    if (world.raft)
        recoil(world, player, centre, {ball.velocity - before, 0});
    followBall(world.get<Transform>(marble).local, ball, level.parameters.ballRadius);
    if (mayFly && isRolling(world, marble) && !world.isOver())
        hopOrStay(world, marble);
}

void runClock(World& world) {
    ++world.tick;
    if (world.phase != Phase::playing || world.rules.sandbox || world.ticksLeft() > 0)
        return;
    world.phase = Phase::outOfTime;
    world.events.push_back({Event::Kind::outOfTime, world.ball().position});
}

} // namespace

void step(World& world, std::span<const Input> inputs, const RollDriver* driver) {
    world.events.clear();
    if (world.isOver())
        return;
    readInputs(world, inputs);
    if (world.raft)
        rideSwell(world);
    if (world.phase == Phase::ready) {
        countDown(world);
        return;
    }
    const bool patrolled = !world.entitiesWith<Patrol>().empty();
    if (patrolled)
        aimBumpers(world);
    for (const Entity marble : world.entitiesWith<Player>())
        moveMarble(world, marble, driver);
    if (patrolled)
        moveBumpers(world);
    runClock(world);
}

World playThrough(std::shared_ptr<const Course> course, std::span<const Input> inputs) {
    World world(std::move(course));
    for (std::size_t tick = 0; tick < inputs.size() && !world.isOver(); ++tick)
        step(world, inputs[tick]);
    return world;
}

} // namespace roulis
