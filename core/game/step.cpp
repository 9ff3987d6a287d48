#include "core/game/step.h"

namespace roulis {
namespace {

void win(World& world, Vec2 position) {
    world.phase = Phase::won;
    world.events.push_back({Event::Kind::won, position});
}

/// Watches each crossing, so that a fast marble cannot pass through the goal between two ticks.
class Referee final : public RollListener {
public:
    explicit Referee(World& world) : world_(world) {}

    void bounced(const Ball& /*ball*/, const Impact& impact) override {
        world_.events.push_back({Event::Kind::bounced, impact.position, impact.speed});
    }

    bool entered(const Ball& ball) override {
        if (world_.rules.sandbox || !world_.level().isGoal(ball.cell))
            return true;
        win(world_, ball.position);
        return false;
    }

private:
    World& world_;
};

void readInputs(World& world, std::span<const Input> inputs) {
    for (auto [player] : world.view<Player>()) {
        const Tilt asked = player.seat < inputs.size() ? inputs[player.seat].tilt : Tilt{};
        player.tilt = limitTilt(asked, world.level().parameters.maxTiltDegrees);
    }
}

/// The board turns about its middle.
void tiltBoard(World& world) {
    const Vec3 pivot{world.level().graph().bounds().centre(), 0};
    const Rotation rotation = tiltRotation(world.get<Player>(world.marble).tilt);
    world.get<Transform>(world.board).local = {pivot - rotation * pivot, rotation};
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

void rollMarbles(World& world) {
    const Parameters& parameters = world.level().parameters;
    Referee referee(world);
    for (auto [player, ball, transform] : world.view<Player, Ball, Transform>()) {
        if (world.tick == 0 && !referee.entered(ball))
            continue; // It started on a goal.
        rollBall(ball, slopeAcceleration(player.tilt, parameters.gravity), rollingConstants(parameters),
                 world.course->walls, referee);
        followBall(transform.local, ball, parameters.ballRadius);
    }
}

void runClock(World& world) {
    ++world.tick;
    if (world.phase != Phase::playing || world.rules.sandbox || world.tick < world.course->timeLimitTicks)
        return;
    world.phase = Phase::outOfTime;
    world.events.push_back({Event::Kind::outOfTime, world.ball().position});
}

} // namespace

void step(World& world, std::span<const Input> inputs) {
    world.events.clear();
    if (world.isOver())
        return;
    readInputs(world, inputs);
    tiltBoard(world);
    if (world.phase == Phase::ready) {
        countDown(world);
        return;
    }
    rollMarbles(world);
    runClock(world);
}

} // namespace roulis
