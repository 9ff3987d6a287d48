// Whether the marble can finish a level. A route through the graph is not enough, so the level is played.
#pragma once

#include "core/base/progress.h"
#include "core/level/model/level.h"

namespace roulis {

enum class Verdict { finished, impossible, unknown };

struct Proof {
    Verdict verdict = Verdict::unknown;
    std::string message;       ///< One sentence for the user, whatever the verdict.
    std::optional<Vec2> place; ///< What makes it impossible, or where the autopilot got stuck.
    std::vector<Input> inputs; ///< The winning run, one input a tick.
    bool byDesigner = false;   ///< The autopilot did not finish, but the level's own proof does.
    Phrase phrase = {};        ///< The message in parts.

    bool isFinished() const { return verdict == Verdict::finished; }
    double seconds() const { return static_cast<double>(inputs.size()) / ticksPerSecond; }
};

/// The same level gives the same answer on any build. Cancelling gives `unknown`.
Proof prove(const Level& level, Progress* progress = nullptr);

/// The numbers of the level's pearls among its items.
std::vector<std::uint32_t> pearlsOf(const Level& level);

/// The same for a run that takes these on its way. Each must be a different one of pearlsOf().
Proof proveWithPearls(const Level& level, const std::vector<std::uint32_t>& pearls,
                      Progress* progress = nullptr);

/// The time limit, with every time bonus taken.
double longestRunSeconds(const Level& level);

/// Makes a run the level's own proof, if it wins that level.
Result<void> attachProof(Level& level, std::span<const Input> inputs);

} // namespace roulis
