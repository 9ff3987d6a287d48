// The whole state of a run, as a value: copy it to look ahead, and assign it to rewind.
#pragma once

#include "core/ecs/registry.h"
#include "core/ecs/transform.h"
#include "core/game/world/components.h"
#include "core/game/world/course.h"
#include "core/game/world/mechanisms/works.h"
#include "core/game/world/open_sea/expedition.h"
#include "core/physics/marble/contact.h"
#include "core/physics/marble/tilt.h"

namespace roulis {

struct Crossing;

/// What sound and the display react to.
struct Event {
    enum class Kind {
        started,
        bounced,    ///< Off a wall, or off another marble.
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
        grounded, ///< A raft, on a shoal.
        rammed,   ///< A raft, by another.
        arrived,  ///< A raft, at its mooring.
        // Only on the open sea, where `position` is in metres.
        raftLaunched,
        boarded,   ///< `item` is the seat of the raft's owner.
        tookHelm,  ///< So is this one's.
        overboard, ///< Into the water, from wherever.
        ashore,
        enteredMaze,
        lit, ///< `item` is the lighthouse.
        rescued,
        joined,
        left,
        // Only on floors. `landed` follows each.
        dropped,
        lifted, ///< Up or down.
        // Of mechanisms.
        switched,
        ticked, ///< A timed switch, twice a second.
        gateOpened,
        gateShut,
        flapped,
        blown, ///< The marble has come into a fan's draught.
        attracted,
        whirled, ///< The marble has rolled on to a turntable.
        slid,    ///< A slider has set off.
        cracked,
        crumbled,
        teleported,
        loaded, ///< Into a cannon.
        fired,
        goalOpened, ///< By the last pearl that it needed.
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
    bool marblesCollide = false; ///< Though each is on a board of its own.
    bool goesOnWhenOver = false; ///< The clock does, and so do rafts under sail.
};

struct World : Registry<Transform, Ball, Player, Sinking, Bonus, Bumper, Patrol, Hole, Checkpoint, Raft,
                        Airborne, Overboard, BoardRun, Steered, Roamer, Rig, Works> {
    /// A run for one player, whose marble starts at rest on the start cell's anchor. scenarios.h has the
    /// others.
    explicit World(std::shared_ptr<const Course> playedCourse, Rules playedRules = {});
    explicit World(Level played, Rules playedRules = {});
    /// Empty, for a scenario to fill.
    explicit World(Rules playedRules);

    std::shared_ptr<const Course> course;     ///< What every board is a copy of. Null if there are no boards.
    std::shared_ptr<const Crossing> crossing; ///< The sea that rafts are sailed on. Null if none are.
    Expedition sea;                           ///< Of a world on the open sea, which has neither of those.
    Rules rules;
    Phase phase; ///< It is over once it is over for every player, and won if anybody has won.
    int countdownTicksLeft;
    std::int64_t tick = 0;     ///< Ticks played since the countdown ended.
    std::vector<Event> events; ///< Those of the last step.
    MarblePairs solidPairs;    ///< By seat, where marbles collide.

    // These, and the functions below, are the first player's. A SeatView gives the same for any player.
    Entity raft; ///< The board's parent; none on the table.
    Entity board;
    Entity marble;
    std::vector<Entity> items; ///< Board by board, one for each of the level's; none for ice, sand and ramps.
    /// Takes the place of `items` in an excerpt, which has entities for only a few.
    std::shared_ptr<const std::vector<Entity>> excerptItems;

    const Level& level() const { return course ? course->level : levelAtSea(); }
    const Ball& ball() const { return get<Ball>(marble); }
    const Player& player() const { return get<Player>(marble); }
    bool isOver() const { return phase == Phase::won || phase == Phase::outOfTime; }
    double seconds() const { return static_cast<double>(tick) / ticksPerSecond; }
    std::int64_t ticksLeft() const { return course->timeLimitTicks + player().extraTicks - tick; }
    double secondsLeft() const { return static_cast<double>(ticksLeft()) / ticksPerSecond; }
    std::size_t seats() const { return entitiesWith<BoardRun>().size() + entitiesWith<Steered>().size(); }

private:
    const Level& levelAtSea() const;
};

/// Thrown when a marble in an excerpt meets an item that was left out.
struct BeyondExcerpt {};

/// For an item of a kind that has one.
inline Entity entityOfItem(const World& world, const BoardRun& run, std::uint32_t item) {
    if (!world.excerptItems)
        return world.items[run.firstItem + item];
    const Entity entity = (*world.excerptItems)[item];
    return entity ? entity : throw BeyondExcerpt();
}

/// Whether it is on the floor: not in a hole, in the air or in the water.
inline bool isRolling(const World& world, Entity marble) {
    return !world.has<Sinking>(marble) && !world.has<Airborne>(marble) && !world.has<Overboard>(marble);
}

/// Whether it is on its way to another floor.
inline bool isRiding(const World& world, Entity marble) {
    return world.has<Sinking>(marble) && world.get<Sinking>(marble).link != noItem;
}

/// Puts the marble somewhere else. The ball's position must be in its cell.
void placeMarble(World& world, const Ball& ball);

/// One player's board and marble. It refers to the world, which must outlive it.
class SeatView {
public:
    /// The seat must have a board. A world stands for its first seat.
    SeatView(const World& world, std::size_t seat = 0) : world_(&world), board_(boardOf(world, seat)) {}

    const World& world() const { return *world_; }
    const Course& course() const { return *world_->course; }
    const Level& level() const { return course().level; }

    Entity board() const { return board_; }
    const BoardRun& run() const { return world_->get<BoardRun>(board_); }
    std::size_t seat() const { return run().seat; }
    Entity marble() const { return run().marble; }
    const Ball& ball() const { return world_->get<Ball>(marble()); }
    const Player& player() const { return world_->get<Player>(marble()); }
    /// Null on the table.
    const Raft* raft() const { return run().raft ? &world_->get<Raft>(run().raft) : nullptr; }

    /// Null unless the level has mechanisms.
    const Works* works() const { return course().machinery ? &world_->get<Works>(board_) : nullptr; }

    Phase phase() const { return run().outcome.value_or(world_->phase); }
    bool isOver() const { return phase() == Phase::won || phase() == Phase::outOfTime; }
    bool isRolling() const { return roulis::isRolling(*world_, marble()); }
    /// Its own clock, which stops with its run.
    std::int64_t tick() const { return run().endedTick.value_or(world_->tick); }
    std::int64_t ticksLeft() const { return course().timeLimitTicks + player().extraTicks - tick(); }
    double secondsLeft() const { return static_cast<double>(ticksLeft()) / ticksPerSecond; }

    /// For an item that is collected.
    bool hasTaken(std::uint32_t item) const {
        return world_->get<Bonus>(entityOfItem(*world_, run(), item)).isTakenBy(0);
    }

private:
    static Entity boardOf(const World& world, std::size_t seat) {
        assert(seat < world.entitiesWith<BoardRun>().size());
        return world.entitiesWith<BoardRun>()[seat];
    }

    const World* world_;
    Entity board_;
};

/// One for each of the level's items.
std::vector<ItemState> itemStates(SeatView seat);

/// From 0 on the floor to 1 out of sight in a hole.
double sunkShare(SeatView seat);

/// A fingerprint of everything that decides how the world goes on.
std::uint64_t hashWorld(const World& world);
/// The same for one board. It is that of a world in which the board is alone.
std::uint64_t hashBoard(SeatView seat);

} // namespace roulis
