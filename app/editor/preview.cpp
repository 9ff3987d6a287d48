#include "app/editor/preview.h"

#include "core/level/model/walls.h"
#include "core/level/reach/checks.h"
#include "core/level/reach/way.h"

namespace roulis {
namespace {

constexpr Rules sandbox{.sandbox = true};

World sandboxWorld(const Level& level) {
    return World(std::make_shared<Course>(level, shortestTimeLimitSeconds), sandbox);
}

/// A marble that has grown into a wall is eased towards the middle of its cell.
std::optional<Ball> withRoom(const Level& level, Ball ball) {
    const double needed = level.parameters.contactDistance() - 1e-9;
    const Vec2 from = ball.position;
    constexpr int tries = 20;
    for (int tried = 0; tried <= tries; ++tried) {
        ball.position = glm::mix(from, level.graph().anchor(ball.cell), static_cast<double>(tried) / tries);
        if (Walls(level).clearanceAt(ball.cell, ball.position, needed) >= needed)
            return ball;
    }
    return std::nullopt;
}

} // namespace

Preview::Preview(const Level& level) : run_(sandboxWorld(level)) {}

void Preview::setLevel(const Level& level) {
    const World& old = run_.world();
    World next = sandboxWorld(level);
    next.get<Transform>(next.board).local = old.get<Transform>(old.board).local;
    if (&level.graph() == &old.level().graph() && startPoint(level) == startPoint(old.level())) {
        next.get<Transform>(next.marble).local.rotation = old.get<Transform>(old.marble).local.rotation;
        if (const std::optional<Ball> ball = withRoom(level, old.ball()))
            placeMarble(next, *ball);
    }
    run_ = LiveRun(std::move(next));
}

void Preview::restart() {
    run_ = LiveRun(World(run_.world().course, sandbox));
}

void Preview::advance(std::chrono::nanoseconds elapsed, double yawDegrees) {
    run_.advance(elapsed, [&](const World& world) { return control_.nextInput(world, yawDegrees); });
    Frame frame;
    run_.show(frame);
    follower_.follow(frame, std::chrono::duration<double>(elapsed).count());
    focus_ = frame.focus;
}

void Preview::show(Frame& frame) const {
    run_.show(frame);
    if (focus_)
        frame.focus = focus_;
}

} // namespace roulis
