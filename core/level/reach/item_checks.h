// What is wrong with a level's items, and what stands between the marble and the goal.
#pragma once

#include "core/level/reach/checks.h"
#include "core/level/reach/distance_field.h"

namespace roulis {

/// Part of checkLevel().
void checkItems(const Level& level, std::vector<Problem>& problems);

/// What stops a field of distances to the goals from reaching the start, if anything does. The level must
/// have a route. It is an error if the field is complete and had the whole board to spread over.
std::optional<Problem> findBlockage(const ItemMap& items, const DistanceField& field);

/// "the hole at (2.5, 1.5)"
Phrase itemPhrase(const Item& item);
std::string describeItem(const Item& item);

} // namespace roulis
