// The protocol's rates and limits. docs/hosting.md states them for users.
#pragma once

#include "core/game/world/race.h"

namespace roulis {

constexpr std::uint16_t defaultPort = 7685;
constexpr std::string_view defaultRoom = "main";

constexpr int countdownTicks = 3 * ticksPerSecond;
constexpr int ticksPerSnapshot = 4;
constexpr int ticksPerInputs = 2;
constexpr int ticksPerPing = ticksPerSecond / 4;

/// Input for a tick that has been played is dropped, and so is input for one further off than this.
constexpr int maxTicksAhead = 2 * ticksPerSecond;

constexpr int handshakeTicks = 8 * ticksPerSecond;
/// A member who is silent for this long is shown as away, well before the connection is given up.
constexpr int awayTicks = 3 * ticksPerSecond;
constexpr int silenceTicks = 10 * ticksPerSecond;
constexpr int rejoinTicks = 30 * ticksPerSecond;
/// A working client is heard from twice in this time, so a second window on one computer, which has the same
/// stored ticket, cannot take the first one's place.
constexpr int ticketQuietTicks = 2 * ticksPerPing + ticksPerPing / 2;

constexpr std::size_t maxNameLetters = 24;
constexpr std::size_t maxSpectators = 16;

constexpr std::size_t levelPartBytes = 16 * 1024;
constexpr std::size_t maxMessageBytes = 20 * 1024;

constexpr std::size_t maxLevelBytes = 2 * 1024 * 1024;
constexpr std::int64_t maxRacedCells = 16'384;
constexpr std::size_t maxRacedKnots = 10'000; ///< Of a sketch's outlines and free walls.
constexpr std::size_t maxRacedItems = 2'000;
constexpr std::size_t maxRacedTriangles = 100'000;
/// Walls, doors and items that a marble can meet from one cell.
constexpr std::size_t maxThingsNearCell = 256;

/// Allows a steady rate, and a burst after a quiet spell.
class Allowance {
public:
    Allowance(double perSecond, double burst)
        : perTick_(perSecond / ticksPerSecond), burst_(burst), left_(burst) {}

    /// Takes the amount if it is there.
    bool spend(std::int64_t tick, double amount = 1) {
        left_ = leftAt(tick);
        tick_ = tick;
        if (amount > left_)
            return false;
        left_ -= amount;
        return true;
    }

    bool isFull(std::int64_t tick) const { return leftAt(tick) == burst_; }

private:
    double leftAt(std::int64_t tick) const {
        return std::min(burst_, left_ + perTick_ * static_cast<double>(tick - tick_));
    }

    double perTick_;
    double burst_;
    double left_;
    std::int64_t tick_ = 0;
};

} // namespace roulis
