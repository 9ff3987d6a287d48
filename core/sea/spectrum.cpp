#include "core/sea/spectrum.h"

#include "core/math/portable.h"
#include "core/math/random.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr double fetchMetres = 60'000;
/// Below this the waves keep their length and lose their height.
constexpr double lightAirMetresPerSecond = 3;

double power(double base, double exponent) {
    return portable::exp(portable::log(base) * exponent);
}

} // namespace

Spectrum::Spectrum(double windMetresPerSecond, std::uint64_t givenSeed)
    : seed(givenSeed), downwind(portable::direction(Random(givenSeed).between(-0.85 * pi, -0.15 * pi))) {
    const double wind = std::max(windMetresPerSecond, lightAirMetresPerSecond);
    const double calming = windMetresPerSecond / wind;
    strength = 0.076 * power(wind * wind / (fetchMetres * seaGravity), 0.22) * calming * calming;
    const double fullyGrown = 0.877 * seaGravity / wind;
    peakFrequency = std::max(fullyGrown, 22 * power(seaGravity * seaGravity / (wind * fetchMetres), 1.0 / 3));
}

double Spectrum::varianceBelow(double frequency) const {
    const double peak = wavenumberOf(peakFrequency);
    const double ratio = peak / wavenumberOf(frequency);
    return strength / (5 * peak * peak) * portable::exp(-1.25 * ratio * ratio);
}

double Spectrum::density(Vec2 waveVector) const {
    const double squared = lengthSquared(waveVector);
    if (squared == 0)
        return 0;
    const double peak = wavenumberOf(peakFrequency);
    const double along = (1 + dot(normalize(waveVector), downwind)) / 2;
    const double spreading = 4 / (3 * pi) * along * along;
    return strength / (2 * squared * squared) * portable::exp(-1.25 * peak * peak / squared) * spreading;
}

} // namespace roulis
