// A race as one client takes part in it, or watches it.
#pragma once

#include "core/net/client/lead_clock.h"
#include "core/net/client/prediction.h"

#include <functional>

namespace roulis {

/// Gives the player's input for the race's next tick.
using Steer = std::function<Input(const Race& race, std::size_t seat)>;

/// How far each snapshot has moved the player.
struct Corrections {
    std::int64_t count = 0;
    std::int64_t noticeable = 0; ///< By a tenth of the marble's radius, or more.
    double largest = 0;
};

class JoinedRace {
public:
    JoinedRace(RaceStart start, std::shared_ptr<const Course> course, MemberId self);

    const RaceStart& start() const { return start_; }
    /// None for a spectator.
    std::optional<std::size_t> seat() const { return seat_; }
    const ConfirmedRace& confirmed() const { return confirmed_; }
    /// None for a spectator.
    const std::optional<Prediction>& prediction() const { return prediction_; }
    const std::optional<Results>& results() const { return results_; }
    const Corrections& corrections() const { return corrections_; }
    /// Until this player may move; 0 from then on.
    std::int64_t countdownTicksLeft() const;

    Result<void> receive(const Snapshot& snapshot);
    Result<void> receive(const Results& results);
    Result<void> advance(std::int64_t ticks, const Steer& steer);

    /// Each is what should be sent now, if anything.
    std::optional<Inputs> inputsDue();
    std::optional<Resend> resendDue();

private:
    void predictTo(std::int64_t tick, const Steer& steer);

    RaceStart start_;
    std::optional<std::size_t> seat_;
    ConfirmedRace confirmed_;
    std::optional<Prediction> prediction_;
    std::optional<Results> results_;
    Corrections corrections_;
    LeadClock clock_;
    std::int32_t serverTick_ = -countdownTicks;
    std::int32_t inputsSentAt_ = -ticksPerInputs;
    std::int32_t gapSince_ = 0;
    std::int32_t askedUntil_ = 0;
};

} // namespace roulis
