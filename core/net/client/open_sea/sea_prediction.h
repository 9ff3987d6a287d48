// The open sea as a player sees it: the server's world, played on through the inputs that it has not yet
// confirmed. The others are taken to hold their last inputs.
#pragma once

#include "core/net/client/open_sea/confirmed_sea.h"
#include "core/net/client/open_sea/sea_easing.h"

#include <deque>

namespace roulis {

class SeaPrediction {
public:
    SeaPrediction(const World& confirmed, std::size_t seat);

    const World& world() const { return world_; }
    /// With its corrections eased, and `share` of the way from the tick before. It is not for stepping.
    World shown(double share) const;

    void play(const Input& own);
    /// Call it after each tick that the confirmed world plays.
    void confirm(const ConfirmedSea& confirmed);
    /// Call it when that world is replaced.
    void doubt() { guessedWrong_ = true; }
    /// Starts again from that world, unless every guess was right.
    void reconcile(const ConfirmedSea& confirmed);

    /// The player's own. The last is that of the tick before world()'s.
    SeaRun unconfirmed() const;

private:
    void stepWith(const SeatInputs& inputs);
    void jumpTo(const World& world);

    std::size_t seat_;
    World world_;
    SeaTrail trail_;
    World shownBefore_;
    World shown_;
    SeatInputs held_{};
    std::deque<SeatInputs> guesses_;
    bool guessedWrong_ = false;
};

} // namespace roulis
