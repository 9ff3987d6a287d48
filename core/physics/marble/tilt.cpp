#include "core/physics/marble/tilt.h"

#include <cmath>

namespace roulis {

Tilt quantiseTilt(Vec2 degrees, double maxDegrees) {
    // Squaring a huge component would overflow, and lose the direction.
    if (const double largest = std::max(std::abs(degrees.x), std::abs(degrees.y)); largest > 1e100)
        degrees *= 1e3 / largest;
    const Vec2 hundredths = limitLength(degrees, maxDegrees) * 100.0;
    return {static_cast<std::int16_t>(std::lround(hundredths.x)),
            static_cast<std::int16_t>(std::lround(hundredths.y))};
}

std::int64_t ticksIn(double seconds) {
    return static_cast<std::int64_t>(std::ceil(seconds * ticksPerSecond - 1e-6));
}

} // namespace roulis
