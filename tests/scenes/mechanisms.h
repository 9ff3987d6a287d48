// Levels with mechanisms, for tests and benchmarks.
#pragma once

#include "core/level/model/level.h"

namespace roulis::scenes {

/// A row of rooms, each with one obstacle that a player can pass. Between them the seeds use every mechanism.
Level obstacleCourse(std::uint64_t seed);

/// An obstacle course, or a generated maze with locks, machines and the older items scattered in it. Some are
/// at sea, and some have curved walls.
Level mechanismLevel(std::uint64_t seed);

} // namespace roulis::scenes
