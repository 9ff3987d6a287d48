#include "core/net/client/open_sea/sea_prediction.h"

#include "core/game/world/open_sea/sea_blend.h"
#include "core/game/world/step.h"

#include <algorithm>
#include <utility>

namespace roulis {

SeaPrediction::SeaPrediction(const World& confirmed, std::size_t seat)
    : seat_(seat), world_(confirmed), shownBefore_(confirmed), shown_(confirmed) {}

World SeaPrediction::shown(double share) const {
    return blendSea(shownBefore_, shown_, share);
}

void SeaPrediction::jumpTo(const World& world) {
    shownBefore_ = shown_ = world_ = world;
    trail_ = {};
    guesses_.clear();
}

void SeaPrediction::stepWith(const SeatInputs& inputs) {
    step(world_, inputs);
    trail_ = {trail_[1], SeaPoses(world_)};
}

void SeaPrediction::play(const Input& own) {
    const SeaTrail predicted = trail_;
    const SeaTrail shown{SeaPoses(shownBefore_), SeaPoses(shown_)};
    held_[seat_] = own;
    stepWith(guesses_.emplace_back(held_));
    std::swap(shownBefore_, shown_);
    shown_ = world_;
    easeSea(shown_, predicted, shown, seat_);
}

void SeaPrediction::confirm(const ConfirmedSea& confirmed) {
    held_ = confirmed.lastInputs();
    for (Input& input : held_)
        input.order = Order::none;
    const std::int64_t ahead = world_.tick - confirmed.tick();
    guessedWrong_ = guessedWrong_ || ahead < 0 || ahead >= std::ssize(guesses_) ||
                    *(guesses_.end() - ahead - 1) != confirmed.lastInputs();
}

void SeaPrediction::reconcile(const ConfirmedSea& confirmed) {
    const std::int64_t ahead = world_.tick - confirmed.tick();
    const bool mustReplay = std::exchange(guessedWrong_, false);
    if (ahead < 0 || ahead > std::ssize(guesses_) || (ahead == 0 && mustReplay))
        return jumpTo(confirmed.world());
    guesses_.erase(guesses_.begin(), guesses_.end() - ahead);
    if (!mustReplay)
        return;
    world_ = confirmed.world();
    trail_[1] = SeaPoses(world_);
    for (SeatInputs& guess : guesses_) {
        held_[seat_] = guess[seat_];
        stepWith(guess = held_);
    }
}

SeaRun SeaPrediction::unconfirmed() const {
    SeaRun run;
    for (const SeatInputs& guess : guesses_)
        run.inputs.push_back(guess[seat_]);
    return run;
}

} // namespace roulis
