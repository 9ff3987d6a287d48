#include "core/sea/swell.h"

#include "core/math/portable.h"
#include "core/math/random.h"

#include <cmath>

namespace roulis {
namespace {

constexpr double slowestShareOfPeak = 0.8;
constexpr double spreadRadians = 0.9;

/// The waves' slopes add up to well under 1, so each step shrinks the error by at least that factor.
constexpr int mostInversionSteps = 60;
constexpr double inversionMetres = 1e-9;

} // namespace

double GerstnerWave::phaseAt(double seconds) const {
    const double radians = phase - frequency * seconds;
    return radians - 2 * pi * std::floor(radians / (2 * pi));
}

Swell::Swell(const Spectrum& spectrum) {
    Random random(mixBits(spectrum.seed + 1));
    double lower = spectrum.peakFrequency * slowestShareOfPeak;
    const double bandRatio = portable::exp(portable::log(spectrum.splitFrequency() / lower) / waveCount);
    double varianceTaken = 0;
    double side = 1;
    // Each wave carries the variance of one band, and they cross the wind to the left and the right in turn.
    for (GerstnerWave& wave : waves_) {
        const double upper = lower * bandRatio;
        const double variance = spectrum.varianceBelow(upper);
        wave.amplitude = std::sqrt(2 * (variance - varianceTaken));
        wave.frequency = random.between(lower, upper);
        const Vec2 turn = portable::direction(side * random.between(0, spreadRadians));
        wave.waveVector =
            (spectrum.downwind * turn.x + leftOf(spectrum.downwind) * turn.y) * wavenumberOf(wave.frequency);
        wave.phase = random.between(0, 2 * pi);
        varianceTaken = variance;
        lower = upper;
        side = -side;
    }
}

Vec3 Swell::surfacePoint(Vec2 rest, double seconds) const {
    Vec3 point(rest, 0);
    for (const GerstnerWave& wave : waves_) {
        const Vec2 turn = portable::direction(dot(wave.waveVector, rest) + wave.phaseAt(seconds));
        point += Vec3(normalize(wave.waveVector) * -turn.y, turn.x) * wave.amplitude;
    }
    return point;
}

double Swell::height(Vec2 point, double seconds) const {
    Vec2 rest = point;
    for (int step = 1;; ++step) {
        const Vec3 found = surfacePoint(rest, seconds);
        const Vec2 miss = Vec2(found) - point;
        if (length(miss) < inversionMetres || step == mostInversionSteps)
            return found.z;
        rest -= miss;
    }
}

} // namespace roulis
