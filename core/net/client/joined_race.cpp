#include "core/net/client/joined_race.h"

#include <algorithm>

namespace roulis {
namespace {

/// Keeps a window responsive while it catches up with a race that is well under way.
constexpr int catchUpTicksPerCall = 5 * ticksPerSecond;
/// A gap that closes sooner was only one snapshot overtaking another.
constexpr int reorderingTicks = 4;

} // namespace

JoinedRace::JoinedRace(RaceStart start, std::shared_ptr<const Course> course, MemberId self)
    : start_(std::move(start)), confirmed_(Race(std::move(course), start_.kind, start_.seats.size())) {
    const auto own = std::ranges::find(start_.seats, self, &Entrant::member);
    if (own == start_.seats.end())
        return;
    seat_ = own - start_.seats.begin();
    prediction_.emplace(confirmed_.race(), *seat_);
}

std::int64_t JoinedRace::countdownTicksLeft() const {
    const Race& race = confirmed_.race();
    const std::int64_t release =
        seat_ && race.kind() == RaceKind::contact ? race.seat(*seat_).player().releaseTick : 0;
    return results_ ? 0 : std::max<std::int64_t>(release - clock_.dueTick().value_or(serverTick_), 0);
}

Result<void> JoinedRace::receive(const Snapshot& snapshot) {
    if (snapshot.race != start_.race)
        return {};
    if (Result<void> added = confirmed_.add(snapshot); !added)
        return added;
    serverTick_ = std::max(serverTick_, snapshot.tick);
    if (seat_ && snapshot.seats[*seat_].lag)
        clock_.report(*snapshot.seats[*seat_].lag);
    return {};
}

Result<void> JoinedRace::receive(const Results& results) {
    if (results.race != start_.race || results.finishTicks.size() != start_.seats.size())
        return fail("client.bad-results"_id, "the results do not fit the race");
    results_ = results;
    return {};
}

Result<void> JoinedRace::advance(std::int64_t ticks, const Steer& steer) {
    const std::int64_t before = confirmed_.race().tick();
    if (Result<void> played = confirmed_.catchUp(catchUpTicksPerCall); !played)
        return played;
    if (prediction_ && confirmed_.race().tick() > before) {
        const double moved = prediction_->reconcile(confirmed_);
        if (!confirmed_.race().isOver(*seat_)) {
            ++corrections_.count;
            corrections_.noticeable += moved >= confirmed_.race().level().parameters.ballRadius / 10 ? 1 : 0;
            corrections_.largest = std::max(corrections_.largest, moved);
        }
    }
    for (; ticks > 0; --ticks)
        clock_.advance();
    if (prediction_ && !results_ && clock_.dueTick())
        predictTo(*clock_.dueTick(), steer);
    return {};
}

void JoinedRace::predictTo(std::int64_t tick, const Steer& steer) {
    // Cut off from the server, the marble stops rather than run on through a race that is not being had.
    tick = std::min(tick, confirmed_.race().tick() + maxTicksAhead);
    const bool isCatchingUp = confirmed_.race().tick() + maxTicksAhead / 2 < serverTick_;
    while (!isCatchingUp && prediction_->race().tick() < tick)
        prediction_->play(steer(prediction_->race(), prediction_->seat()));
}

std::optional<Inputs> JoinedRace::inputsDue() {
    if (!prediction_ || results_ || clock_.count() < inputsSentAt_ + ticksPerInputs)
        return std::nullopt;
    inputsSentAt_ = clock_.count();
    const std::deque<Input>& unconfirmed = prediction_->unconfirmed();
    return Inputs{start_.race, clock_.count(),
                  static_cast<std::int32_t>(prediction_->race().tick() - std::ssize(unconfirmed)),
                  InputRun(unconfirmed.begin(), unconfirmed.end())};
}

std::optional<Resend> JoinedRace::resendDue() {
    const std::optional<std::int32_t> endOfGap = confirmed_.endOfGap();
    if (!endOfGap || confirmed_.knownTicks() < askedUntil_)
        gapSince_ = clock_.count();
    if (clock_.count() - gapSince_ < reorderingTicks)
        return std::nullopt;
    askedUntil_ = *endOfGap;
    return Resend{start_.race, confirmed_.knownTicks()};
}

} // namespace roulis
