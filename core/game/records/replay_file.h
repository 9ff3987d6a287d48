// The .replay file: one line of JSON for the level, one for each second, and one to close. Each line is
// sealed to those before it, so a file is good up to wherever it was cut, and an edit shows.
#pragma once

#include "core/game/records/replay.h"

namespace roulis {

std::string replayText(const Replay& replay);

/// Refuses a file that was altered. One that was only cut comes back with `cutShort` set.
/// It simulates nothing: see verifyReplay().
Result<Replay> parseReplay(std::string_view text);

/// Writes a run while it is played. Append each text that it returns to the file, in order.
class ReplayRecorder {
public:
    std::string open(const Level& level, Rulebook rulebook = {});
    /// Call it after each step that advanced `world.tick`. Most calls return nothing.
    std::string record(const World& world, const Input& input, const Marks& marks);
    /// Whether or not the run is over.
    std::string close(const World& world, const Marks& marks);

private:
    std::uint64_t seal_ = 0;
    std::vector<Input> unwritten_;
};

} // namespace roulis
