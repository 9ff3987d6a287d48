// A game on the open sea as a fact: the seed, every seat's inputs, and hashes of the states that they must
// lead to.
#pragma once

#include "core/game/world/open_sea/open_sea.h"

namespace roulis {

/// Four hours. Nothing longer is stored or read.
constexpr std::int64_t maxSeaReplayTicks = std::int64_t{4} * 3600 * ticksPerSecond;

struct SeaReplay {
    std::uint64_t seed = 0;
    std::size_t crew = 1;                           ///< The seats that have a marble at the start.
    std::array<std::vector<Input>, maxCrew> inputs; ///< By seat, one for each tick.
    std::vector<std::uint64_t> hashes; ///< After each whole second, and after what is left of one.

    std::int64_t ticks() const { return std::ssize(inputs.front()); }
    /// Call it after each step, with that step's inputs. It ignores what comes after the limit.
    void record(const World& world, std::span<const Input> given);

    bool operator==(const SeaReplay&) const = default;
};

std::string seaReplayText(const SeaReplay& replay);

/// Tells such a .replay file from the others.
bool isSeaReplay(std::string_view text);
/// Refuses a file that was altered or cut short. It simulates nothing.
Result<SeaReplay> parseSeaReplay(std::string_view text);

/// Plays it again, and returns the world at its end. Fails where the states part from the hashes.
Result<World> verifySeaReplay(const SeaReplay& replay);

} // namespace roulis
