// A race: one World with a seat for each racer, and the rules by which a racer is done.
#pragma once

#include "core/game/world/crossing.h"
#include "core/game/world/step.h"

namespace roulis {

constexpr std::size_t maxRacers = maxMarblesInContact;
/// Half an hour, whatever the level's own limit.
constexpr std::int64_t maxRaceTicks = std::int64_t{30} * 60 * ticksPerSecond;
constexpr std::int64_t regattaTicks = std::int64_t{4} * 60 * ticksPerSecond;

enum class RaceKind : std::uint8_t { ghosts, contact, regatta };

std::string_view raceKindName(RaceKind kind);
Result<RaceKind> parseRaceKind(std::string_view name);

struct Voyage;

class Race {
public:
    /// A regatta sails to the level's island. It works out the crossing, unless it is given it.
    Race(std::shared_ptr<const Course> course, RaceKind kind, std::size_t seats,
         std::shared_ptr<const Crossing> crossing = nullptr);

    /// Advances by one tick, with one input for each seat.
    void step(std::span<const Input> inputs);

    const std::shared_ptr<const Course>& course() const { return course_; }
    const Level& level() const { return course_->level; }
    RaceKind kind() const { return kind_; }
    std::size_t seats() const { return world_.seats(); }
    std::int64_t tick() const { return world_.tick; }

    const World& world() const { return world_; }
    /// Not in a regatta.
    SeatView seat(std::size_t seat) const { return {world_, seat}; }

    /// Of a marble on the board, or of a raft on the sea.
    Vec3 position(std::size_t seat) const;
    std::optional<std::int64_t> finishTicks(std::size_t seat) const;
    /// Finished, or out of time.
    bool isOver(std::size_t seat) const;

    /// One seat as a race of its own. Among ghosts, it goes on exactly as it would have here.
    Race alone(std::size_t seat) const;

    std::uint64_t hash() const;

    // For programs that were written against 0.1.0. core/compat defines them, as copies that follow the race.
    const World& world(std::size_t seat) const;
    const Voyage& voyage() const;

    Race(const Race& other) : course_(other.course_), kind_(other.kind_), world_(other.world_) {}
    Race(Race&&) = default;
    Race& operator=(const Race& other);
    Race& operator=(Race&& other) noexcept;
    ~Race() = default;

private:
    struct Follower {
        virtual ~Follower() = default;
        virtual void follow(const Race& race) = 0;
    };
    struct ReleasedViews;

    Race(RaceKind kind, World world) : course_(world.course), kind_(kind), world_(std::move(world)) {}

    template <class Other>
    Race& assign(Other&& other);

    std::shared_ptr<const Course> course_;
    RaceKind kind_;
    World world_;
    mutable std::unique_ptr<Follower> follower_;
};

} // namespace roulis
