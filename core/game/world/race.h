// Several racers on one course, as a value. Each has a World of their own, so that nobody's tilt, bonuses or
// bumpers reach anybody else. With contact on, the marbles of all those worlds roll through each tick
// together.
#pragma once

#include "core/game/world/step.h"
#include "core/game/world/voyage.h"
#include "core/physics/marble/contact.h"

namespace roulis {

constexpr std::size_t maxRacers = maxMarblesInContact;
/// Half an hour, whatever the level's own limit.
constexpr std::int64_t maxRaceTicks = std::int64_t{30} * 60 * ticksPerSecond;
constexpr std::int64_t regattaTicks = std::int64_t{4} * 60 * ticksPerSecond;

enum class RaceKind : std::uint8_t { ghosts, contact, regatta };

std::string_view raceKindName(RaceKind kind);
Result<RaceKind> parseRaceKind(std::string_view name);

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
    std::size_t seats() const { return seats_; }
    std::int64_t tick() const { return tick_; }

    /// Not in a regatta.
    const World& world(std::size_t seat) const { return worlds_[seat]; }
    /// Only in a regatta.
    const Voyage& voyage() const { return *voyage_; }

    /// Of a marble on the board, or of a raft on the sea.
    Vec3 position(std::size_t seat) const;
    std::optional<std::int64_t> finishTicks(std::size_t seat) const;
    /// Finished, or out of time.
    bool isOver(std::size_t seat) const;

    /// One seat as a race of its own. Among ghosts, it goes on exactly as it would have here.
    Race alone(std::size_t seat) const;

    std::uint64_t hash() const;

private:
    void stepTogether(std::span<const Input> inputs, std::span<RollingBall*> marbles, std::size_t seat);

    std::shared_ptr<const Course> course_;
    RaceKind kind_;
    std::size_t seats_;
    std::int64_t tick_ = 0;
    std::vector<World> worlds_;
    MarblePairs solid_;
    std::optional<Voyage> voyage_;
};

} // namespace roulis
