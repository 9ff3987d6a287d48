// What a player has earned, and the price of what that opens.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace roulis {

struct Earnings {
    int pearls = 0;
    int medals = 0; ///< Levels with a medal of any colour.
    int golds = 0;
    int badges = 0; ///< Levels won without a fall.

    bool operator==(const Earnings&) const = default;
};

struct EarningsCount {
    std::string_view name; ///< The key in files.
    int Earnings::* value;
};

constexpr std::array<EarningsCount, 4> earningsCounts{{{"pearls", &Earnings::pearls},
                                                       {"medals", &Earnings::medals},
                                                       {"golds", &Earnings::golds},
                                                       {"badges", &Earnings::badges}}};

/// Nothing is spent: what earnings cover stays open.
constexpr bool covers(const Earnings& earnings, const Earnings& price) {
    return std::ranges::all_of(earningsCounts, [&](const EarningsCount& count) {
        return earnings.*count.value >= price.*count.value;
    });
}

} // namespace roulis
