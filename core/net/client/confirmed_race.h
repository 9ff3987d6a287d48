// A client's copy of the race as the server has played it, rebuilt from snapshots in any order.
#pragma once

#include "core/net/wire/messages.h"

#include <map>

namespace roulis {

class ConfirmedRace {
public:
    explicit ConfirmedRace(Race start) : race_(std::move(start)) {}

    const Race& race() const { return race_; }
    /// Everybody's, for a tick that the race has played.
    std::span<const Input> inputsAt(std::int64_t tick) const;

    /// Fails if it cannot be of this race.
    Result<void> add(const Snapshot& snapshot);
    /// Plays what has come, up to this many ticks. Fails if the race parts from the server's hashes.
    Result<void> catchUp(std::int64_t mostTicks);

    /// The first tick that has not come.
    std::int32_t knownTicks() const { return static_cast<std::int32_t>(inputs_.size() / race_.seats()); }
    /// Where the ticks start again, if some are missing.
    std::optional<std::int32_t> endOfGap() const;

private:
    void append(const Snapshot& snapshot);

    Race race_;
    std::vector<Input> inputs_; ///< Tick by tick, and seat by seat.
    std::map<std::int32_t, Snapshot> afterGap_;
    std::map<std::int64_t, std::uint32_t> hashes_;
};

} // namespace roulis
