// What a learner is asked to do: how its levels vary, when an episode ends, and what is rewarded.
#pragma once

#include "core/base/result.h"
#include "core/level/model/level.h"
#include "core/level/model/parameter_table.h"

#include <cstdint>
#include <string>
#include <vector>

namespace roulis::learning {

/// A number among the level's parameters, which is drawn anew for each episode.
struct Variation {
    const Parameter* parameter;
    NumberRange range;
    bool isFactor = false; ///< The level's own value is multiplied by it.
};

Result<Variation> makeVariation(std::string_view parameter, NumberRange range, bool isFactor);

struct Task {
    int ticks = 4;               ///< For which each action is held.
    bool rewardsProgress = true; ///< A win is always rewarded.
    bool endsOnFall = false;
    std::size_t maxSteps = SIZE_MAX; ///< The level's own clock counts too.

    bool hasFreshMazes = false; ///< Each episode has the level that reseeded() makes.
    /// Unless the count is 0, mazes come from only these seeds.
    std::uint64_t firstMazeSeed = 0;
    std::uint64_t mazeSeedCount = 0;
    std::vector<Variation> variations = {};

    bool variesLevels() const { return hasFreshMazes || !variations.empty(); }
};

/// The level that an episode with this seed is played on.
Result<Level> levelForSeed(const Task& task, Level level, std::uint64_t seed);

/// That of the next episode. It has 63 bits, so that it fits in any language's integers.
std::uint64_t seedAfter(std::uint64_t seed);

} // namespace roulis::learning
