// The whole state of a run, as a value: copy it to look ahead, and assign it to rewind.
#pragma once

#include "core/ecs/registry.h"
#include "core/ecs/transform.h"
#include "core/game/course.h"
#include "core/physics/rolling.h"

namespace roulis {

enum class Phase { ready, playing, won, outOfTime };

/// Marks a marble as steered by one of the inputs.
struct Player {
    std::size_t seat = 0;
    Tilt tilt;
};

/// What sound and the display react to.
struct Event {
    enum class Kind { started, bounced, won, outOfTime };

    Kind kind;
    Vec2 position{0};
    double speed = 0; ///< Into the wall, for a bounce.
};

struct Rules {
    int countdownTicks = 0;
    bool sandbox = false; ///< Neither the goal nor the clock ends the run.
};

struct World : Registry<Transform, Ball, Player> {
    /// The marble starts at rest on the start cell's anchor.
    explicit World(std::shared_ptr<const Course> playedCourse, Rules playedRules = {});
    explicit World(Level played, Rules playedRules = {});

    std::shared_ptr<const Course> course;
    Rules rules;
    Phase phase;
    int countdownTicksLeft;
    std::int64_t tick = 0;     ///< Ticks played since the countdown ended.
    std::vector<Event> events; ///< Those of the last step.
    Entity board;
    Entity marble;

    const Level& level() const { return course->level; }
    const Ball& ball() const { return get<Ball>(marble); }
    bool isOver() const { return phase == Phase::won || phase == Phase::outOfTime; }
    double seconds() const { return static_cast<double>(tick) / ticksPerSecond; }
    double secondsLeft() const { return static_cast<double>(course->timeLimitTicks - tick) / ticksPerSecond; }
};

/// Puts the marble somewhere else. The ball's position must be in its cell.
void placeMarble(World& world, const Ball& ball);

/// A fingerprint of everything that decides how the run goes on.
std::uint64_t hashWorld(const World& world);

} // namespace roulis
