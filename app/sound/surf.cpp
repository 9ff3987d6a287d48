#include "app/sound/surf.h"

#include <cmath>
#include <numbers>

namespace roulis {
namespace {

constexpr double surfTurn = 2 * std::numbers::pi;
/// Longer than a slow frame.
constexpr double holdSeconds = 0.6;
constexpr double inaudibleSurf = 1e-3;

} // namespace

void Surf::blow(double wind, double rush) {
    wantedStrength_ = wind / (wind + 12);
    wantedRush_ = rush;
    secondsLeft_ = holdSeconds;
}

void Surf::ease(double& value, double wanted, double seconds) const {
    value += (wanted - value) * (sampleSeconds_ / seconds);
}

/// Noise through a resonant filter, which rises in pitch with each gust.
double Surf::nextWindSample() {
    const double gust = 1 + 0.22 * std::sin(0.9 * seconds_) + 0.12 * std::sin(2.3 * seconds_);
    const double opening = surfTurn * (180 + 650 * strength_) * gust * sampleSeconds_;
    windLow_ += opening * windBand_;
    windBand_ += opening * (noise_.between(-1, 1) - windLow_ - (0.9 - strength_ * 0.8) * windBand_);
    return windBand_ * 0.4 * strength_ * strength_ * gust;
}

/// A dull wash, which brightens to a hiss as a wave strikes.
double Surf::nextWaterSample() {
    const double surge = rush_ + 0.06 * (1 + std::sin(1.4 * seconds_)); // Even a calm laps.
    water_ += (noise_.between(-1, 1) - water_) * (0.025 + 0.16 * surge);
    return water_ * (0.08 + 0.25 * surge);
}

double Surf::nextSample() {
    if (secondsLeft_ <= 0 && presence_ < inaudibleSurf)
        return 0;
    secondsLeft_ -= sampleSeconds_;
    seconds_ += sampleSeconds_;
    ease(presence_, secondsLeft_ > 0 ? 1 : 0, 0.3);
    ease(strength_, wantedStrength_, 0.3);
    ease(rush_, wantedRush_, 0.2);
    return (nextWindSample() + nextWaterSample()) * presence_;
}

} // namespace roulis
