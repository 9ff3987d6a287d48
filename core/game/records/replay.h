// A run as a fact: the level, the inputs, and hashes of the states that they must lead to.
#pragma once

#include "core/base/result.h"
#include "core/game/world/step.h"

namespace roulis {

constexpr std::string_view replayExtension = ".replay";
constexpr int ticksPerStateHash = ticksPerSecond;

/// What sets a run apart from a player's own unbroken one.
struct Marks {
    bool assisted = false;
    bool paused = false;
    bool autopilot = false;

    bool operator==(const Marks&) const = default;
};

struct MarkField {
    std::string_view name;
    bool Marks::* value;
};

constexpr std::array<MarkField, 3> markFields{
    {{"assisted", &Marks::assisted}, {"paused", &Marks::paused}, {"autopilot", &Marks::autopilot}}};

/// Of those that are set.
std::vector<std::string_view> markNames(const Marks& marks);

struct Replay {
    Level level;
    std::vector<Input> inputs; ///< One a tick, with no countdown.
    Marks marks;
    std::vector<std::uint64_t> hashes; ///< After each whole second, and after what is left of one.
    bool cutShort = false;             ///< Its file has lost its end. What is here still plays.
    Rulebook rulebook;

    bool operator==(const Replay&) const = default;
};

/// The world before the first input.
World startOf(const Replay& replay);

/// Plays the inputs for their hashes, and drops any that come after the end of the run.
Replay makeReplay(Level level, std::span<const Input> inputs, const Marks& marks = {});

/// Plays it again, and returns the world at its end. Fails where the states part from the hashes.
Result<World> verifyReplay(const Replay& replay);

/// Whether the replay is of another level than this one now is.
bool isStale(const Replay& replay, const Level& level);

} // namespace roulis
