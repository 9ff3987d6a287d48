// The player's only control, and the clock that it is sampled by.
#pragma once

#include "core/math/pose.h"

#include <cstdint>

namespace roulis {

constexpr int ticksPerSecond = 120;
constexpr double tickSeconds = 1.0 / ticksPerSecond;

/// Points downhill, and its length is the slope. Whole hundredths of a degree, so that a run can be stored.
struct Tilt {
    std::int16_t x = 0;
    std::int16_t y = 0;

    Vec2 degrees() const { return Vec2(x, y) / 100.0; }
    bool operator==(const Tilt&) const = default;
};

/// Limits the slope, then rounds each component.
Tilt quantiseTilt(Vec2 degrees, double maxDegrees);

/// Leaves alone any tilt that quantiseTilt() can give, and brings a steeper one down to the limit.
Tilt limitTilt(Tilt tilt, double maxDegrees);

/// g sin θ, downhill.
Vec2 slopeAcceleration(Tilt tilt, double gravity);

/// How the board is turned.
Rotation tiltRotation(Tilt tilt);

} // namespace roulis
