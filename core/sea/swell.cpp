#include "core/sea/swell.h"

#include "core/math/portable.h"
#include "core/math/random.h"

#include <cmath>

namespace roulis {
namespace {

constexpr double slowestShareOfPeak = 0.8;
constexpr double spreadRadians = 0.9;

/// The waves' slopes add up to well under 1, so the surface never folds over, and two steps are usually
/// enough.
constexpr int mostInversionSteps = 20;
constexpr double lastStepMetres = 0.01;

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

Swell Swell::scaled(double share) const {
    Swell swell = *this;
    for (GerstnerWave& wave : swell.waves_)
        wave.amplitude *= share;
    return swell;
}

Vec3 Swell::surfacePoint(Vec2 rest, double seconds) const {
    Vec3 point(rest, 0);
    for (const GerstnerWave& wave : waves_) {
        const Vec2 turn = portable::direction(dot(wave.waveVector, rest) + wave.phaseAt(seconds));
        point += Vec3(normalize(wave.waveVector) * -turn.y, turn.x) * wave.amplitude;
    }
    return point;
}

// Newton's method. Its last step is taken along the slope, which spares a further sum of the waves.
double Swell::height(Vec2 point, double seconds) const {
    Vec2 rest = point;
    for (int step = 1;; ++step) {
        Vec3 found(rest, 0);
        Vec3 perX(1, 0, 0);
        Vec3 perY(0, 1, 0);
        for (const GerstnerWave& wave : waves_) {
            const Vec2 turn = portable::direction(dot(wave.waveVector, rest) + wave.phaseAt(seconds));
            const Vec2 sideways = wave.waveVector * (wave.amplitude / wavenumberOf(wave.frequency));
            found += Vec3(sideways * -turn.y, wave.amplitude * turn.x);
            const Vec3 perRadian(sideways * -turn.x, wave.amplitude * -turn.y);
            perX += perRadian * wave.waveVector.x;
            perY += perRadian * wave.waveVector.y;
        }
        const Vec2 miss = point - Vec2(found);
        const Vec2 move =
            Vec2(cross(miss, Vec2(perY)), cross(Vec2(perX), miss)) / cross(Vec2(perX), Vec2(perY));
        if (lengthSquared(move) < lastStepMetres * lastStepMetres || step == mostInversionSteps)
            return found.z + perX.z * move.x + perY.z * move.y;
        rest += move;
    }
}

} // namespace roulis
