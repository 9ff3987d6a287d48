// A player's progress, as a value. Records only ever improve, so two copies merge without loss.
#pragma once

#include "core/game/records/medals.h"

#include <map>

namespace roulis {

struct LevelRecord {
    std::int64_t ticks = 0;
    Medal medal = Medal::none;
    bool assisted = false; ///< Any unassisted run replaces an assisted one.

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

    bool operator==(const Records&) const = default;
};

/// Each returns whether the run is the new best. A medal is never taken back.
bool recordLevel(Records& records, std::uint64_t level, const LevelRecord& run);
bool recordPack(Records& records, std::uint64_t pack, const PackRecord& run);

/// The best of both. Neither their order nor merging again changes the result.
Records merge(Records a, const Records& b);

std::string recordsJson(const Records& records);
Result<Records> parseRecords(std::string_view text);

} // namespace roulis
