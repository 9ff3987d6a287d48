// What is wrong with a level's wiring, and which of its gates can never be opened.
#pragma once

#include "core/base/progress.h"
#include "core/level/reach/checks.h"
#include "core/level/reach/item_map.h"

namespace roulis {

/// Part of checkLevel().
void checkMechanisms(const ItemMap& items, std::vector<Problem>& problems);

/// Shows that gates and flaps keep the marble from the goal, or from a pearl that it needs. It gives every
/// doubt: a wire counts as both on and off from the moment that one of its switches might be reached.
std::optional<Problem> findLockout(const ItemMap& items, std::span<const std::uint32_t> pearls,
                                   std::size_t maxSquares, const Progress* progress = nullptr);

} // namespace roulis
