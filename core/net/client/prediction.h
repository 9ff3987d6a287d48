// The race as a player sees it: the server's, played on through the inputs that it has not yet confirmed.
#pragma once

#include "core/net/client/confirmed_race.h"

#include <deque>

namespace roulis {

class Prediction {
public:
    Prediction(const Race& confirmed, std::size_t seat);

    /// Among ghosts it holds the player alone. Otherwise the others are in it too, holding their last inputs.
    const Race& race() const { return race_; }
    const Race& previous() const { return previous_; }
    /// The player's, in race().
    std::size_t seat() const { return isAlone() ? 0 : seat_; }
    bool isAlone() const { return race_.kind() == RaceKind::ghosts; }

    void play(const Input& input);
    /// Starts again from the server's race. Returns how far that moved the player.
    double reconcile(const ConfirmedRace& confirmed);

    /// To add to where a racer is drawn. It hides each correction, and fades in about a tenth of a second.
    Vec3 offset(std::size_t seat) const { return offsets_[seat]; }

    /// The last is that of the tick before race()'s.
    const std::deque<Input>& unconfirmed() const { return unconfirmed_; }

private:
    void step(const Input& own);

    std::size_t seat_;
    Race race_;
    Race previous_;
    std::vector<Input> inputs_;
    std::deque<Input> unconfirmed_;
    std::array<Vec3, maxRacers> offsets_{};
};

} // namespace roulis
