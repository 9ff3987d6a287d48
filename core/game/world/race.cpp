#include "core/game/world/race.h"

#include "core/base/text.h"
#include "core/game/world/scenarios.h"
#include "core/math/hash.h"

#include <algorithm>
#include <array>

namespace roulis {
namespace {

/// In the order of RaceKind.
constexpr std::array<std::string_view, 3> kindNames{"ghosts", "contact", "regatta"};

} // namespace

std::string_view raceKindName(RaceKind kind) {
    return kindNames[static_cast<std::size_t>(kind)];
}

Result<RaceKind> parseRaceKind(std::string_view name) {
    const auto* const found = std::ranges::find(kindNames, name);
    if (found == kindNames.end())
        return unknownName("kind of race", name, kindNames);
    return static_cast<RaceKind>(found - kindNames.begin());
}

Race::Race(std::shared_ptr<const Course> course, RaceKind kind, std::size_t seats,
           std::shared_ptr<const Crossing> crossing)
    : course_(std::move(course)), kind_(kind),
      world_(kind == RaceKind::regatta
                 ? crossingWorld(crossing ? std::move(crossing) : std::make_shared<Crossing>(level()), seats)
                 : raceWorld(course_, seats, kind == RaceKind::contact)) {}

Race& Race::operator=(const Race& other) {
    return assign(other);
}

Race& Race::operator=(Race&& other) noexcept {
    return assign(std::move(other));
}

template <class Other>
Race& Race::assign(Other&& other) {
    course_ = other.course_;
    kind_ = other.kind_;
    world_ = std::forward<Other>(other).world_;
    if (follower_)
        follower_->follow(*this);
    return *this;
}

void Race::step(std::span<const Input> inputs) {
    roulis::step(world_, inputs);
    if (follower_)
        follower_->follow(*this);
}

Vec3 Race::position(std::size_t seat) const {
    if (kind_ == RaceKind::regatta)
        return RaftUnderSail(world_, seat).raft.body.pose.position;
    return world_.get<Transform>(SeatView(world_, seat).marble()).local.position;
}

std::optional<std::int64_t> Race::finishTicks(std::size_t seat) const {
    if (kind_ == RaceKind::regatta)
        return RaftUnderSail(world_, seat).steered.arrivedTick;
    const BoardRun& run = SeatView(world_, seat).run();
    return run.outcome == Phase::won ? run.endedTick : std::nullopt;
}

bool Race::isOver(std::size_t seat) const {
    if (kind_ == RaceKind::regatta)
        return tick() >= regattaTicks || finishTicks(seat);
    return tick() >= maxRaceTicks || SeatView(world_, seat).isOver();
}

Race Race::alone(std::size_t seat) const {
    World world = soloWorld({world_, seat});
    world.rules.goesOnWhenOver = true;
    world.tick = tick();
    return {RaceKind::ghosts, std::move(world)};
}

std::uint64_t Race::hash() const {
    const bool sailed = kind_ == RaceKind::regatta;
    Hash hash;
    hash.add(kind_, tick(), world_.solidPairs.bits(), sailed ? hashWorld(world_) : 0);
    for (std::size_t seat = 0; seat < seats() && !sailed; ++seat)
        hash.add(hashBoard({world_, seat}));
    return hash.value();
}

} // namespace roulis
