// The versions of the simulation. A run is played again under the rules that it was played under, for ever,
// so a rule is never changed: it gets a question here, and the one place that applies it asks.
#pragma once

#include "core/base/json.h"

namespace roulis {

/// The newest. It rises whenever some level and inputs would give another run than they did.
constexpr int simulationVersion = 2;

struct Rulebook {
    int version = simulationVersion;

    /// Otherwise a bonus, a checkpoint or a ramp near the end of a wall can be touched from behind the wall.
    bool wallsShieldItems() const { return version >= 2; }
    /// Otherwise a checkpoint can return the marble into a hole or beyond one, and a patrol can keep it away.
    bool returnsAreSafe() const { return version >= 2; }
    /// Otherwise a ramp, an impact in the air or a landing can leave the marble above its top speed.
    bool topSpeedHoldsInFlight() const { return version >= 2; }
    /// Otherwise the time limit comes from the fewest doors, whatever stands in them.
    bool timeAllowsForDetours() const { return version >= 2; }
    /// Otherwise a marble that is too big for the start slides out of it, and one that only just fits its
    /// doors is sent back as if it were shut in.
    bool fitIsExact() const { return version >= 2; }
    /// Otherwise all the marbles of a contact race start in one place, and at once.
    bool contactRacesHaveGrid() const { return version >= 2; }

    /// That a program with these for its newest rules can read.
    int newestLevelFormat() const { return version >= 2 ? 2 : 1; }

    bool operator==(const Rulebook&) const = default;
};

/// Reads a version's number. It refuses only one that is newer than this program.
Rulebook readRulebook(Json version);

} // namespace roulis
