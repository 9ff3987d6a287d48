// A rigid motion of the plan: whole quarter turns about the origin, and then a shift. Turning is exact, so a
// marble that is carried by one keeps its speed to the bit.
#pragma once

#include "core/math/segment.h"

#include <cstdint>

namespace roulis {

/// Anticlockwise; clockwise if negative.
inline Vec2 quarterTurned(Vec2 v, int quarterTurns) {
    const Vec2 odd = (quarterTurns & 1) != 0 ? leftOf(v) : v;
    return (quarterTurns & 2) != 0 ? -odd : odd;
}

struct PlanMove {
    std::uint8_t quarterTurns = 0; ///< From 0 to 3.
    Vec2 shift{0};

    bool isStill() const { return quarterTurns == 0 && shift == Vec2(0); }

    /// For a direction or a velocity.
    Vec2 turn(Vec2 v) const { return quarterTurned(v, quarterTurns); }
    Vec2 operator()(Vec2 point) const { return isStill() ? point : turn(point) + shift; }
    Segment operator()(const Segment& line) const { return {(*this)(line.from), (*this)(line.to)}; }

    PlanMove inverse() const {
        return {static_cast<std::uint8_t>(-quarterTurns & 3), -quarterTurned(shift, -quarterTurns)};
    }

    /// `first`, and then `second`.
    friend PlanMove operator*(const PlanMove& second, const PlanMove& first) {
        return {static_cast<std::uint8_t>((first.quarterTurns + second.quarterTurns) & 3),
                second(first.shift)};
    }
};

} // namespace roulis
