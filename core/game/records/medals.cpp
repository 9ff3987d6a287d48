#include "core/game/records/medals.h"

#include <algorithm>

namespace roulis {

std::string_view medalName(Medal medal) {
    constexpr std::array<std::string_view, 4> names{"none", "bronze", "silver", "gold"};
    return names[static_cast<std::size_t>(medal)];
}

MedalTimes medalTimes(const Level& level, const Proof& proof) {
    const double longestRun = longestRunSeconds(level);

    // The autopilot knows the way and never hesitates, so even gold allows for a person's reflexes. A
    // designer's run has those in it already. When time is short, the medals share out what there is.
    const auto allowed = [&](double margin, double shareOfSpare) {
        if (!proof.isFinished())
            return 0.0;
        const double extra =
            proof.byDesigner ? proof.seconds() * (margin - 0.35) : proof.seconds() * margin + 0.5;
        const double spare = std::max(longestRun - proof.seconds(), 0.0);
        return std::ceil((proof.seconds() + std::min(extra, spare * shareOfSpare)) * 10) / 10;
    };
    const SetTimes& set = level.times;
    MedalTimes times{set.gold.value_or(allowed(0.35, 0.3)), set.silver.value_or(allowed(0.85, 0.6)),
                     set.bronze.value_or(allowed(1.6, 0.9))};

    // A time that was worked out gives way to one that was set.
    if (!set.silver && set.bronze)
        times.silver = std::min(times.silver, times.bronze);
    if (!set.gold && (set.silver || set.bronze))
        times.gold = std::min(times.gold, times.silver);
    times.silver = std::max(times.silver, times.gold);
    times.bronze = std::max(times.bronze, times.silver);
    return times;
}

Medal medalFor(const MedalTimes& times, std::int64_t ticks) {
    const double seconds = static_cast<double>(ticks) / ticksPerSecond;
    if (seconds <= times.gold)
        return Medal::gold;
    if (seconds <= times.silver)
        return Medal::silver;
    return seconds <= times.bronze ? Medal::bronze : Medal::none;
}

} // namespace roulis
