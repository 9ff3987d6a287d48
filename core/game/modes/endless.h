// Levels that are generated for play. None is offered until the autopilot has finished it.
#pragma once

#include "core/game/pilot/proof.h"

namespace roulis {

struct ProvenLevel {
    Level level;
    Proof proof;       ///< For the medal times.
    Phrase title = {}; ///< The level's, in parts.
};

/// Stages count from 1 and grow harder. Each seed gives another series.
Result<ProvenLevel> endlessLevel(std::uint64_t seed, int stage, Progress* progress = nullptr);

/// The series that the game plays. Two stages in three, from the third on, also have locks and keys or
/// machines.
Result<ProvenLevel> endlessPuzzleLevel(std::uint64_t seed, int stage, Progress* progress = nullptr);

/// A harder maze with other constants, after any level: generated, drawn or imported.
Result<ProvenLevel> nextLevel(const Level& finished, Progress* progress = nullptr);

/// In UTC, so that everyone has the same maze at the same moment.
struct Date {
    int year;
    int month; ///< From 1.
    int day;
};

Result<ProvenLevel> dailyLevel(Date date, Progress* progress = nullptr);
/// The one that the game plays. It is the same until 2026 ends, and has locks and keys from then on.
Result<ProvenLevel> dailyPuzzleLevel(Date date, Progress* progress = nullptr);

} // namespace roulis
