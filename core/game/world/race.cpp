#include "core/game/world/race.h"

#include "core/base/text.h"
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
    : course_(std::move(course)), kind_(kind), seats_(seats) {
    if (kind == RaceKind::regatta)
        voyage_.emplace(crossing ? std::move(crossing) : std::make_shared<Crossing>(level()), seats);
    else if (seats > 0)
        worlds_.assign(seats, World(course_, {.marblesLoadRaft = false}));
}

void Race::step(std::span<const Input> inputs) {
    if (voyage_) {
        roulis::step(*voyage_, inputs);
    } else if (kind_ == RaceKind::contact) {
        std::array<RollingBall*, maxRacers> marbles{};
        stepTogether(inputs, marbles, 0);
    } else {
        for (std::size_t seat = 0; seat < seats_; ++seat)
            roulis::step(worlds_[seat], inputs[seat]);
    }
    ++tick_;
}

/// Each world's step waits at the point where its marble rolls, while the next world's comes to the same
/// point.
void Race::stepTogether(std::span<const Input> inputs, std::span<RollingBall*> marbles, std::size_t seat) {
    if (seat == seats_) {
        for (const MarbleImpact& impact :
             rollTogether(marbles.first(seats_), level().parameters.ballRadius, solid_))
            for (const std::size_t hit : {impact.first, impact.second})
                worlds_[hit].events.push_back({Event::Kind::bounced, impact.position, impact.speed});
        return;
    }
    bool rolled = false;
    const RollDriver driver = [&](RollingBall& marble) {
        rolled = true;
        marbles[seat] = &marble;
        stepTogether(inputs, marbles, seat + 1);
    };
    roulis::step(worlds_[seat], inputs.subspan(seat, 1), &driver);
    if (!rolled)
        stepTogether(inputs, marbles, seat + 1);
}

Vec3 Race::position(std::size_t seat) const {
    if (voyage_)
        return voyage_->boats[seat].raft.body.pose.position;
    return worlds_[seat].get<Transform>(worlds_[seat].marble).local.position;
}

std::optional<std::int64_t> Race::finishTicks(std::size_t seat) const {
    if (voyage_)
        return voyage_->boats[seat].arrivedTick;
    return worlds_[seat].phase == Phase::won ? std::optional(worlds_[seat].tick) : std::nullopt;
}

bool Race::isOver(std::size_t seat) const {
    if (voyage_)
        return tick_ >= regattaTicks || finishTicks(seat);
    return tick_ >= maxRaceTicks || worlds_[seat].isOver();
}

Race Race::alone(std::size_t seat) const {
    Race race(course_, RaceKind::ghosts, 0);
    race.seats_ = 1;
    race.tick_ = tick_;
    race.worlds_.push_back(worlds_[seat]);
    return race;
}

std::uint64_t Race::hash() const {
    Hash hash;
    hash.add(kind_, tick_, solid_.bits(), voyage_ ? hashVoyage(*voyage_) : 0);
    for (const World& world : worlds_)
        hash.add(hashWorld(world));
    return hash.value();
}

} // namespace roulis
