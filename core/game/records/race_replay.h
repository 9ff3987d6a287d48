// A race as a fact: the level, everybody's inputs, and hashes of the states that they must lead to.
#pragma once

#include "core/game/world/race.h"

namespace roulis {

struct RaceReplay {
    struct Racer {
        std::string name;
        bool isBot = false;
        std::vector<Input> inputs; ///< One for each tick of the race.

        bool operator==(const Racer&) const = default;
    };

    Level level;
    RaceKind kind = RaceKind::ghosts;
    std::vector<Racer> racers;
    std::vector<std::uint64_t> hashes; ///< After each whole second, and after what is left of one.
    Rulebook rulebook;

    bool operator==(const RaceReplay&) const = default;
};

std::string raceReplayText(const RaceReplay& replay);

/// Tells a race's .replay file from one player's.
bool isRaceReplay(std::string_view text);
/// Refuses a file that was altered or cut short. It simulates nothing.
Result<RaceReplay> parseRaceReplay(std::string_view text);

/// Plays it again, and returns the race at its end. Fails where the states part from the hashes.
Result<Race> verifyRace(const RaceReplay& replay);

/// The seats of those who finished, quickest first, and then the rest.
std::vector<std::size_t> finishingOrder(const Race& race);

/// "finished after 12.50 s (1500 ticks)"
std::string describeFinish(std::optional<std::int64_t> ticks);

/// [{"name": "…", "ticks": N or null}, …], in finishing order.
std::string raceResultsJson(const RaceReplay& replay, const Race& end);

} // namespace roulis
