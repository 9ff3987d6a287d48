// The server's race, shown a little late and at an even pace, however unevenly its snapshots come.
#pragma once

#include "core/net/client/confirmed_race.h"

#include <functional>

namespace roulis {

class Playback {
public:
    explicit Playback(const Race& start) : previous_(start), race_(start) {}

    /// Lets this many ticks of real time pass. It never runs past what is confirmed.
    void advance(double ticks, const ConfirmedRace& confirmed,
                 const std::function<void(const Race&)>& stepped = {});

    /// What to show is `share` of the way from the one to the other.
    const Race& previous() const { return previous_; }
    const Race& race() const { return race_; }
    double share() const { return 1 - (static_cast<double>(race_.tick()) - shownTick_); }

private:
    Race previous_;
    Race race_;
    double shownTick_ = 0;
};

} // namespace roulis
