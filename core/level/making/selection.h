// Which of a level's walls, items and marks an edit is to act on.
#pragma once

#include "core/level/model/level.h"

namespace roulis {

/// Each list is in rising order.
struct Selection {
    std::vector<EdgeId> edges = {};      ///< Walls of the lattice, never on its outline.
    std::vector<std::size_t> walls = {}; ///< Free ones.
    std::vector<std::size_t> items = {};
    std::vector<std::size_t> marks = {};

    std::size_t size() const { return edges.size() + walls.size() + items.size() + marks.size(); }
    bool operator==(const Selection&) const = default;
};

Selection inEither(const Selection& one, const Selection& other);
Selection inJustOne(const Selection& one, const Selection& other);

Selection selectEverything(const Level& level);
/// All that lies wholly inside the closed chain. An item goes by its position.
Selection selectWithin(const Level& level, const Chain& region);

/// Where a pointer is.
struct Probe {
    Segment sight;              ///< Its line of sight, from the floor up to the walls' tops, seen from above.
    double reach = 0;           ///< By how much it may miss.
    std::optional<EdgeId> edge; ///< The lattice's nearest.
};

/// One thing, or nothing: an item before a wall, a wall before a mark, and a painted surface last.
Selection selectAt(const Level& level, const Probe& probe);

} // namespace roulis
