// Endless play as one game: its stages share a clock, and add up to a score.
#pragma once

#include "core/game/modes/endless.h"
#include "core/game/world/world.h"

namespace roulis {

/// As it stands before a stage.
struct EndlessRun {
    std::uint64_t seed = 0;
    int stage = 1;
    std::int64_t ticksLeft = std::int64_t{20} * ticksPerSecond;
    std::int64_t score = 0;
    bool assisted = false; ///< Then its score is no record.
};

/// The stage's maze. Its time limit is what is left on the clock, plus an allowance that is enough by itself
/// for the autopilot. So a replay of a stage needs nothing from the stages before it.
Result<ProvenLevel> endlessStage(const EndlessRun& run, Progress* progress = nullptr);

/// `won` is the world in which the stage was won.
EndlessRun afterStage(EndlessRun run, const World& won);

} // namespace roulis
