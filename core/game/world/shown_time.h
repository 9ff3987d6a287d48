// A run's time as it is shown, which is the same in the window and on the command line.
#pragma once

#include "core/level/model/input.h"

namespace roulis {

/// Rounded up, so a time that shows as a medal's has won that medal.
constexpr std::int64_t shownHundredths(std::int64_t ticks) {
    return (ticks * 100 + ticksPerSecond - 1) / ticksPerSecond;
}

constexpr double shownSeconds(std::int64_t ticks) {
    return static_cast<double>(shownHundredths(ticks)) / 100;
}

} // namespace roulis
