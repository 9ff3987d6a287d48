// The open sea as one client plays in it, for as long as one connection lasts.
#pragma once

#include "core/net/client/lead_clock.h"
#include "core/net/client/open_sea/sea_news.h"
#include "core/net/client/open_sea/sea_prediction.h"

#include <functional>

namespace roulis {

/// Gives the player's input for the world's next tick.
using SeaSteer = std::function<Input(const World& world, std::size_t seat)>;

class JoinedSea {
public:
    /// `earlier` is that of the connection before, if there was one.
    JoinedSea(World state, std::size_t seat, const JoinedSea* earlier = nullptr);

    std::size_t seat() const { return seat_; }
    const World& confirmed() const { return confirmed_.world(); }
    const World& predicted() const { return prediction_.world(); }
    /// The player's inputs have begun to count.
    bool isUnderWay() const { return lead_.has_value(); }
    /// What to draw. It is won only once the server says so.
    World shown() const;
    /// The time of that, on the world's clock.
    double seconds() const { return shownTick_ * tickSeconds; }
    std::vector<Event> takeEvents() { return news_.take(); }
    /// The states that it has had after the first.
    int restarts() const { return restarts_; }

    void receive(World state);
    Result<void> receive(const SeaTicks& ticks);
    /// `share` is of the way from the last of these ticks to the next.
    Result<void> advance(std::int64_t ticks, double share, const SeaSteer& steer);

    /// Each is what should be sent now, if anything.
    std::optional<SeaInputs> inputsDue();
    std::optional<SeaResend> resendDue();

private:
    Result<void> catchUp();
    void keepTime(std::int64_t ticks, double share);

    std::size_t seat_;
    ConfirmedSea confirmed_;
    SeaPrediction prediction_;
    SeaNews news_;

    LeadClock clock_;
    std::optional<double> lead_; ///< It glides after the clock's, which moves in whole ticks.
    double shownTick_;

    std::int32_t inputsSentAt_ = -ticksPerInputs;
    std::int32_t gapSince_ = 0;
    std::int32_t askedUntil_ = 0;
    bool askedForState_ = false;
    Allowance partings_{0.05, 3};
    int restarts_ = 0;
};

} // namespace roulis
