// The whole state of a run, as a value: copy it to look ahead, and assign it to rewind.
#pragma once

#include "core/ecs/registry.h"
#include "core/ecs/transform.h"
#include "core/game/world/components.h"
#include "core/game/world/course.h"
#include "core/physics/marble/rolling.h"
#include "core/physics/marble/tilt.h"

namespace roulis {

enum class Phase { ready, playing, won, outOfTime };

/// What sound and the display react to.
struct Event {
    enum class Kind {
        started,
        bounced,    ///< Off a wall.
        bumped,     ///< Off a bumper.
        collected,  ///< A bonus.
        checkpoint, ///< A new one was reached.
        fell,       ///< Into a hole; or with no item, off the board or where there is no way on.
        returned,   ///< To the last checkpoint, or to the start.
        effectEnded,
        won,
        outOfTime,
        hopped,
        launched, ///< By a ramp.
        landed,
        splashed,
    };

    Kind kind;
    Vec2 position{0};
    double speed = 0;            ///< Into whatever it hit.
    std::uint32_t item = noItem; ///< In the level's items.
    std::size_t seat = 0;
};

struct Rules {
    int countdownTicks = 0;
    bool sandbox = false;        ///< Neither the goal nor the clock ends the run.
    bool marblesLoadRaft = true; ///< Without it the raft's motion depends on the tick alone, as a race needs.
};

struct World : Registry<Transform, Ball, Player, Sinking, Bonus, Bumper, Patrol, Hole, Checkpoint, Raft,
                        Airborne, Overboard> {
    /// The marble starts at rest on the start cell's anchor.
    explicit World(std::shared_ptr<const Course> playedCourse, Rules playedRules = {});
    explicit World(Level played, Rules playedRules = {});
    struct WithoutItems {};
    World(std::shared_ptr<const Course> playedCourse, Rules playedRules, WithoutItems /*tag*/);

    std::shared_ptr<const Course> course;
    Rules rules;
    Phase phase;
    int countdownTicksLeft;
    std::int64_t tick = 0;     ///< Ticks played since the countdown ended.
    std::vector<Event> events; ///< Those of the last step.
    Entity raft;               ///< The board's parent; none on the table.
    Entity board;
    Entity marble;
    std::vector<Entity> items; ///< One for each of the level's; none for ice, sand and ramps.
    /// Takes the place of `items` in an excerpt, which has entities for only a few.
    std::shared_ptr<const std::vector<Entity>> excerptItems;

    const Level& level() const { return course->level; }
    const Ball& ball() const { return get<Ball>(marble); }
    const Player& player() const { return get<Player>(marble); }
    bool isOver() const { return phase == Phase::won || phase == Phase::outOfTime; }
    double seconds() const { return static_cast<double>(tick) / ticksPerSecond; }
    std::int64_t ticksLeft() const { return course->timeLimitTicks + player().extraTicks - tick; }
    double secondsLeft() const { return static_cast<double>(ticksLeft()) / ticksPerSecond; }
};

/// Thrown when a marble in an excerpt meets an item that was left out.
struct BeyondExcerpt {};

/// For an item of a kind that has one.
inline Entity entityOfItem(const World& world, std::uint32_t item) {
    if (!world.excerptItems)
        return world.items[item];
    const Entity entity = (*world.excerptItems)[item];
    return entity ? entity : throw BeyondExcerpt();
}

/// Whether it is on the floor: not in a hole, in the air or in the water.
inline bool isRolling(const World& world, Entity marble) {
    return !world.has<Sinking>(marble) && !world.has<Airborne>(marble) && !world.has<Overboard>(marble);
}

/// Puts the marble somewhere else. The ball's position must be in its cell.
void placeMarble(World& world, const Ball& ball);

/// One for each of the level's items, as the first player sees it.
std::vector<ItemState> itemStates(const World& world);

/// From 0 on the floor to 1 out of sight in a hole.
double sunkShare(const World& world);

/// A fingerprint of everything that decides how the run goes on.
std::uint64_t hashWorld(const World& world);

} // namespace roulis
