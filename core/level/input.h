// What a player does, as whole numbers, so that a run can be stored and sent.
#pragma once

#include "core/math/vec.h"

#include <cstdint>

namespace roulis {

constexpr int ticksPerSecond = 120;
constexpr double tickSeconds = 1.0 / ticksPerSecond;

/// Points downhill, and its length is the slope, in hundredths of a degree.
struct Tilt {
    std::int16_t x = 0;
    std::int16_t y = 0;

    Vec2 degrees() const { return Vec2(x, y) / 100.0; }
    bool operator==(const Tilt&) const = default;
};

/// What one player does during one tick. The default does nothing, and so must that of any new field.
struct Input {
    Tilt tilt;

    bool operator==(const Input&) const = default;
};

} // namespace roulis
