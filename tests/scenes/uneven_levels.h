// Levels with relief and open edges. Golden hashes depend on every draw here.
#pragma once

#include "core/level/items/item_table.h"
#include "core/level/model/walls.h"
#include "core/math/random.h"
#include "tests/scenes/sheet_levels.h"

namespace roulis::scenes {

/// Opens this share of the edges that can be open.
inline void openSomeEdges(Level& level, double share, Random& random) {
    const Walls walls(level);
    std::vector<Vec2> middles;
    for (const EdgeId edge : level.graph().edges())
        if (const std::optional<Vec2> name = walls.nameOfBrink(edge); name && random.unit() < share)
            middles.push_back(*name);
    level.openEdges = OpenEdges(middles);
}

/// A flat board or one of the other forms, with a bowl, a hump, a slope and some open edges.
inline Level unevenLevel(std::uint64_t seed) {
    const Recipe flat{.tiling = seed % 2 == 0 ? "square" : "hex", .width = 6, .height = 5, .seed = seed};
    Level level = generateLevel(seed % 5 == 4 ? flat : sheetRecipe(sheetForms[seed % 5], seed)).value();
    Random random(seed);
    for (const ItemKind kind : {ItemKind::bowl, ItemKind::hump, ItemKind::slope}) {
        const auto cell = static_cast<CellId>(random.below(level.graph().cellCount()));
        Item& item = level.items.emplace_back(makeItem(kind, level.graph().anchor(cell)));
        item.amount *= 0.6;
        item.headingDegrees = isAimed(item) ? 30.0 * random.below(12) : 0;
    }
    openSomeEdges(level, 0.4, random);
    return level;
}

} // namespace roulis::scenes
