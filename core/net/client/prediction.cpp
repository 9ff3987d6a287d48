#include "core/net/client/prediction.h"

#include <algorithm>

namespace roulis {
namespace {

/// Leaves a twentieth after 100 ms.
constexpr double fadePerTick = 0.78;
/// A marble that is corrected by more has gone another way, and would be seen to slide through walls.
constexpr double longestFade = 1.5;

Race predicted(const Race& confirmed, std::size_t seat) {
    return confirmed.kind() == RaceKind::ghosts ? confirmed.alone(seat) : confirmed;
}

} // namespace

Prediction::Prediction(const Race& confirmed, std::size_t seat)
    : seat_(seat), race_(predicted(confirmed, seat)), previous_(race_), inputs_(race_.seats()) {}

void Prediction::step(const Input& own) {
    inputs_[seat()] = own;
    race_.step(inputs_);
}

void Prediction::play(const Input& input) {
    previous_ = race_;
    step(input);
    unconfirmed_.push_back(input);
    for (Vec3& offset : offsets_)
        offset *= fadePerTick;
}

double Prediction::reconcile(const ConfirmedRace& confirmed) {
    std::array<Vec3, maxRacers> before{};
    for (std::size_t racer = 0; racer < race_.seats(); ++racer)
        before[racer] = race_.position(racer);
    const std::int64_t tick = confirmed.race().tick();
    const std::int64_t kept = std::clamp<std::int64_t>(race_.tick() - tick, 0, std::ssize(unconfirmed_));
    unconfirmed_.erase(unconfirmed_.begin(), unconfirmed_.end() - kept);

    race_ = predicted(confirmed.race(), seat_);
    if (!isAlone() && tick > 0)
        std::ranges::copy(confirmed.inputsAt(tick - 1), inputs_.begin());
    for (std::size_t at = 0; at + 1 < unconfirmed_.size(); ++at)
        step(unconfirmed_[at]);
    previous_ = race_;
    if (!unconfirmed_.empty())
        step(unconfirmed_.back());

    for (std::size_t racer = 0; racer < race_.seats(); ++racer) {
        const Vec3 offset = offsets_[racer] + before[racer] - race_.position(racer);
        offsets_[racer] =
            race_.kind() == RaceKind::regatta || length(offset) < longestFade ? offset : Vec3(0);
    }
    return distance(before[seat()], race_.position(seat()));
}

} // namespace roulis
