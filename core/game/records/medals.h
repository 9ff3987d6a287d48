// The times to beat.
#pragma once

#include "core/game/pilot/proof.h"

namespace roulis {

enum class Medal { none, bronze, silver, gold };

std::string_view medalName(Medal medal);

/// In seconds, and never in the wrong order. A medal of 0 cannot be won.
struct MedalTimes {
    double gold = 0;
    double silver = 0;
    double bronze = 0;
};

/// The designer's times where they are set, and otherwise from the proof's, if it finished.
MedalTimes medalTimes(const Level& level, const Proof& proof);

Medal medalFor(const MedalTimes& times, std::int64_t ticks);

} // namespace roulis
