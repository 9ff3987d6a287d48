#include "core/net/client/open_sea/joined_sea.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace roulis {
namespace {

/// A gap that closes sooner was only one packet overtaking another.
constexpr int seaReorderingTicks = 4;
/// The most by which the world is shown running fast or slow.
constexpr double mostHaste = 0.08;
constexpr double mostDelay = 0.03;
/// A lead that is further out is put right at once.
constexpr double mostGlidedTicks = 30;

} // namespace

JoinedSea::JoinedSea(World state, std::size_t seat, const JoinedSea* earlier)
    : seat_(seat), confirmed_(std::move(state)), prediction_(confirmed(), seat), news_(seat),
      shownTick_(confirmed_.tick()) {
    if (earlier)
        news_.skip(earlier->confirmed(), confirmed());
}

World JoinedSea::shown() const {
    World world =
        prediction_.shown(std::clamp(shownTick_ + 1 - static_cast<double>(predicted().tick), 0.0, 1.0));
    world.phase = confirmed().phase;
    world.sea.wonTick = confirmed().sea.wonTick;
    world.events.clear();
    return world;
}

void JoinedSea::receive(World state) {
    news_.skip(confirmed(), state);
    confirmed_.restartFrom(std::move(state));
    prediction_.doubt();
    askedForState_ = false;
    askedUntil_ = 0;
    ++restarts_;
}

Result<void> JoinedSea::receive(const SeaTicks& ticks) {
    if (ticks.lag)
        clock_.report(*ticks.lag);
    return confirmed_.add(ticks);
}

Result<void> JoinedSea::catchUp() {
    while (confirmed_.playNext()) {
        if (!roamerOf(confirmed(), seat_))
            return fail("client.no-marble"_id, "the player has no marble in the world");
        if (confirmed_.hasParted() && !partings_.spend(clock_.count()))
            return fail("client.sea-differs"_id,
                        "the world keeps turning out differently here and on the server");
        news_.confirm(confirmed());
        prediction_.confirm(confirmed_);
    }
    prediction_.reconcile(confirmed_);
    return {};
}

void JoinedSea::keepTime(std::int64_t ticks, double share) {
    for (std::int64_t tick = 0; tick < ticks; ++tick)
        clock_.advance();
    if (const std::optional<std::int64_t> due = clock_.dueTick()) {
        const auto wanted = static_cast<double>(*due - clock_.count());
        const auto passed = static_cast<double>(ticks);
        lead_ = !lead_ || std::abs(wanted - *lead_) > mostGlidedTicks
                    ? wanted
                    : std::clamp(wanted, *lead_ - mostDelay * passed, *lead_ + mostHaste * passed);
        shownTick_ = std::max(shownTick_, clock_.count() + share + *lead_);
    }
    // Cut off from the server, the world stops rather than run on through a game that is not being had.
    shownTick_ = std::clamp<double>(shownTick_, confirmed_.tick(), confirmed_.tick() + maxTicksAhead);
}

Result<void> JoinedSea::advance(std::int64_t ticks, double share, const SeaSteer& steer) {
    if (Result<void> played = catchUp(); !played)
        return played;
    keepTime(ticks, share);
    while (static_cast<double>(predicted().tick) < shownTick_) {
        prediction_.play(allowedAtSea(steer(predicted(), seat_)));
        news_.foresee(predicted());
    }
    return {};
}

std::optional<SeaInputs> JoinedSea::inputsDue() {
    if (clock_.count() < inputsSentAt_ + ticksPerInputs)
        return std::nullopt;
    inputsSentAt_ = clock_.count();
    SeaRun run = prediction_.unconfirmed();
    const auto first = static_cast<std::int32_t>(predicted().tick - std::ssize(run.inputs));
    return SeaInputs{clock_.count(), first, std::move(run)};
}

std::optional<SeaResend> JoinedSea::resendDue() {
    if (confirmed_.hasParted())
        return std::exchange(askedForState_, true) ? std::nullopt : std::optional(SeaResend{});
    const std::optional<std::int32_t> endOfGap = confirmed_.endOfGap();
    if (!endOfGap || confirmed_.tick() < askedUntil_)
        gapSince_ = clock_.count();
    if (clock_.count() - gapSince_ < seaReorderingTicks)
        return std::nullopt;
    askedUntil_ = *endOfGap;
    return SeaResend{confirmed_.tick()};
}

} // namespace roulis
