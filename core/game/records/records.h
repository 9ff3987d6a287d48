// A player's progress, as a value. Records only ever improve, so two copies merge without loss.
#pragma once

#include "core/game/records/earnings.h"
#include "core/game/records/medals.h"

#include <map>
#include <set>
#include <span>

namespace roulis {

struct LevelRecord {
    std::int64_t ticks = 0;
    Medal medal = Medal::none;
    bool assisted = false;               ///< Any unassisted run replaces an assisted one.
    std::set<std::uint32_t> pearls = {}; ///< The items that any winning run has collected.
    bool noFall = false;                 ///< The badge: some winning run had no fall.

    bool operator==(const LevelRecord&) const = default;
};

struct PackRecord {
    std::vector<std::int64_t>
        splits; ///< Ticks on the clock at the end of each level, so the last is the total.
    bool assisted = false;

    bool operator==(const PackRecord&) const = default;
};

struct Records {
    std::map<std::uint64_t, LevelRecord> levels; ///< By levelHash().
    std::map<std::uint64_t, PackRecord> packs;   ///< By packHash().
    int endlessStage = 0;                        ///< The highest that was finished.
    std::int64_t endlessScore = 0;
    std::set<int> dailyDays = {}; ///< Those whose daily maze was won, counted from 1 January 1970.

    bool operator==(const Records&) const = default;
};

/// Each returns whether the run is the new best. A medal, a pearl or a badge is never taken back.
bool recordLevel(Records& records, std::uint64_t level, const LevelRecord& run);
bool recordPack(Records& records, std::uint64_t pack, const PackRecord& run);

/// Over every level, or over these.
Earnings earningsOf(const Records& records);
Earnings earningsOf(const Records& records, std::span<const std::uint64_t> levels);

/// How many days in a row the daily maze has been won. A streak lives until a whole day has been missed.
int dailyStreak(const Records& records, int today);

/// The best of both. Neither their order nor merging again changes the result.
Records merge(Records a, const Records& b);

std::string recordsJson(const Records& records);
Result<Records> parseRecords(std::string_view text);

} // namespace roulis
