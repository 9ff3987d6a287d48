// What a player does, as whole numbers, so that a run can be stored and sent.
#pragma once

#include "core/math/vec.h"

#include <cstdint>

namespace roulis {

constexpr int ticksPerSecond = 120;
constexpr double tickSeconds = 1.0 / ticksPerSecond;

/// A day. Nothing longer is stored or read.
constexpr std::int64_t maxRunTicks = std::int64_t{24} * 3600 * ticksPerSecond;

/// Points downhill, and its length is the slope, in hundredths of a degree.
struct Tilt {
    std::int16_t x = 0;
    std::int16_t y = 0;

    Vec2 degrees() const { return Vec2(x, y) / 100.0; }
    bool operator==(const Tilt&) const = default;
};

constexpr std::int8_t fullHelm = 100;

/// What a player asks for on the open sea. The rules ignore one that they do not allow at that moment.
enum class Order : std::uint8_t { none, callRaft, rescue, join, leave };

/// What one player does during one tick. The default does nothing, and so must that of any new field.
struct Input {
    Tilt tilt;
    bool hop = false;       ///< Held down, it hops again at each landing.
    std::int8_t rudder = 0; ///< On a voyage, from -fullHelm to port up to fullHelm to starboard.
    std::int8_t sail = 0;   ///< On a voyage, how much of it to set. Below 0, the raft is sculled astern.
    Order order = Order::none;

    bool operator==(const Input&) const = default;
};

} // namespace roulis
