// The spectrum's strongest waves, as a sum of Gerstner waves. The GPU draws these same waves.
#pragma once

#include "core/sea/spectrum.h"

#include <array>

namespace roulis {

struct GerstnerWave {
    Vec2 waveVector;
    double amplitude;
    double frequency;
    double phase;

    /// The phase at the origin, reduced to one turn so that a float can hold it.
    double phaseAt(double seconds) const;
};

class Swell {
public:
    static constexpr std::size_t waveCount = 12;

    explicit Swell(const Spectrum& spectrum);

    const std::array<GerstnerWave, waveCount>& waves() const { return waves_; }

    /// The same waves, with this share of their height.
    Swell scaled(double share) const;

    /// Where the water is that would rest at this point in a calm.
    Vec3 surfacePoint(Vec2 rest, double seconds) const;
    /// h(x, y, t), to 0.1 mm. The water also moves sideways, so this first finds which of it is here.
    double height(Vec2 point, double seconds) const;

private:
    std::array<GerstnerWave, waveCount> waves_;
};

} // namespace roulis
