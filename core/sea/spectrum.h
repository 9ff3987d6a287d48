// How the wind's energy is shared among waves: the Pierson-Moskowitz shape, with the peak and the strength
// that JONSWAP found for a limited fetch. The sea is in metres and seconds.
#pragma once

#include "core/math/vec.h"

#include <cstdint>

namespace roulis {

constexpr double seaGravity = 9.81;

struct Spectrum {
    Spectrum(double windMetresPerSecond, std::uint64_t givenSeed);

    std::uint64_t seed;
    Vec2 downwind;
    double strength;      ///< Phillips's constant; 0 with no wind.
    double peakFrequency; ///< In radians a second.

    /// The variance of the height, in m², that waves slower than this frequency give.
    double varianceBelow(double frequency) const;
    double variance() const { return varianceBelow(infinity); }
    /// The variance for each unit of area of wave vectors.
    double density(Vec2 waveVector) const;

    /// Slower waves are the swell, which floats things. Faster ones are ripples, which are only drawn.
    double splitFrequency() const { return 2 * peakFrequency; }

    bool operator==(const Spectrum&) const = default;
};

/// In deep water, ω² = g k.
constexpr double wavenumberOf(double frequency) {
    return frequency * frequency / seaGravity;
}

} // namespace roulis
