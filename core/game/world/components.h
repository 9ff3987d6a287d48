// What a World's entities are made of. An item's fixed values stay in the level, under its number.
#pragma once

#include "core/ecs/entity.h"
#include "core/physics/marble/rolling.h"
#include "core/physics/raft/raft.h"

#include <array>
#include <optional>

namespace roulis {

enum class Phase { ready, playing, won, outOfTime };

/// Marks an entity as a board, on which one run is played. In a race each player has a board, so that
/// nobody's tilt, bonuses or bumpers reach anybody else.
struct BoardRun {
    std::size_t seat = 0;      ///< Of the player who tilts it.
    Entity marble;             ///< That player's.
    Entity raft;               ///< None on the table.
    std::size_t firstItem = 0; ///< Where its own start, among the world's items.
    std::optional<Phase> outcome;
    std::optional<std::int64_t> endedTick; ///< From then on, nothing on it moves.
};

/// Marks a raft as under sail, and steered by one of the inputs.
struct Steered {
    std::size_t seat = 0;
    std::optional<std::int64_t> arrivedTick; ///< From then on it drifts, and is in nobody's way.
    bool aground = false;                    ///< Whether it touched the bottom in the last half second.
    std::int64_t touchedTick = -ticksPerSecond;
};

/// A timed change that a bonus has made to a marble. A second bonus of the same kind replaces the first.
struct Effect {
    ItemKind kind;
    std::uint32_t item = noItem;
    std::int32_t ticksLeft = 0;

    bool isActive() const { return ticksLeft > 0; }
};

/// One for each kind of item that lasts, in their order. The hop is the fourth.
std::array<Effect, 4> noEffects();

/// What a marble does in this tick. It is worked out once, before anything moves.
struct Motion {
    enum class Kind { resting, sinking, drifting, flying, rolling };

    Kind kind = Kind::resting;
    RollingConstants constants{};
    Ball before; ///< Only at sea, where the raft takes the recoil of what changes.
};

/// Marks a marble as steered by one of the inputs.
struct Player {
    std::size_t seat = 0;
    Tilt tilt;
    Vec2 acceleration{0};              ///< What that tilt gives, in the player's directions.
    std::int64_t extraTicks = 0;       ///< Won from bonuses.
    std::uint32_t checkpoint = noItem; ///< With none, the marble returns to the start.
    Ball returnTo;
    int falls = 0;
    std::array<Effect, 4> effects = noEffects();
    bool wantsHop = false;
    Vec2 sway{0};              ///< What the raft, mechanisms and relief add to `acceleration`.
    Rotation turn{1, 0, 0, 0}; ///< Of the board, by `tilt`.
    Motion motion;

    /// The link that it has just come by. It is not taken again until the marble has rolled clear of it.
    std::uint32_t spentLink = noItem;
    /// Until then the marble is held on the starting grid, where the others pass through it.
    std::int64_t releaseTick = 0;

    const Effect& hop() const { return effects[3]; }
};

constexpr int sinkingTicks = 72;

/// A marble has this from the moment it drops into a hole, or is lost some other way, until it returns.
/// It also has it on its way to another floor.
struct Sinking {
    std::uint32_t hole; ///< With none, it fades where it is.
    int ticks = 0;
    std::uint32_t link = noItem; ///< Among the maze's.
};

/// A marble that is off the floor. Its Ball is then its shadow, in the last cell that it was over.
struct Airborne {
    RigidBody body; ///< In the board's frame.
    int ticks = 0;
    int perchedTicks = 0;            ///< Those in which it touched something.
    std::uint32_t thrownBy = noItem; ///< Only the picture needs it.
};

/// A marble in the water. It is in the sea's frame, and in metres.
struct Overboard {
    Vec3 position;
    Vec3 velocity;
    Vec3 splashAt;
    int ticksInWater = 0;
    int ticksOnBed = 0;
};

/// Each player on its board may take it once; they are counted from that board's own seat. A hop is theirs to
/// take again when it has worn off.
struct Bonus {
    std::uint32_t item;
    std::uint64_t takenBySeats = 0;

    bool isTakenBy(std::size_t seat) const { return (takenBySeats >> seat & 1) != 0; }
};

struct Bumper {
    std::uint32_t item;
    std::int64_t litUntilTick = 0;
};

/// A bumper on its way along its patrol line.
struct Patrol {
    int target = 1;  ///< The point that it is heading for; 0 is the item's own position.
    int heading = 1; ///< 1 on the way out, and -1 on the way back.
    Vec2 velocity{0};
    bool stopped = false; ///< The run on its board has ended.
};

struct Hole {
    std::uint32_t item;
};

struct Checkpoint {
    std::uint32_t item;
};

/// What the tilt and the deck give the marble, in the directions of the plan.
inline Vec2 pullOn(const Player& player, const Ball& ball) {
    return quarterTurned(player.acceleration, ball.quarterTurns) + player.sway;
}

/// The level's constants, as the player's bonuses have changed them.
RollingConstants constantsUnderEffects(const Level& level, const Player& player);

} // namespace roulis
