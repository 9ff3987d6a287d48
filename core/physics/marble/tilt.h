// What a tilt does to the board and to the marble.
#pragma once

#include "core/level/model/input.h"
#include "core/math/pose.h"

namespace roulis {

/// Limits the slope, then rounds each component.
Tilt quantiseTilt(Vec2 degrees, double maxDegrees);

/// Leaves alone any tilt that quantiseTilt() can give, and brings a steeper one down to the limit.
Tilt limitTilt(Tilt tilt, double maxDegrees);

/// The whole ticks that it takes for this long to pass.
std::int64_t ticksIn(double seconds);

/// g sin θ, downhill.
Vec2 slopeAcceleration(Tilt tilt, double gravity);

/// How the board is turned.
Rotation tiltRotation(Tilt tilt);

} // namespace roulis
