// One row for each kind of item. The editor's tools and panel, and the file reader's checks, come from it.
#pragma once

#include "core/level/level.h"

#include <array>
#include <span>
#include <string_view>

namespace roulis {

struct ItemField {
    std::string_view name; ///< The key in files.
    std::string_view label;
    std::string_view unit;
    double Item::* value;
    double least;
    double most;
    double initial;
};

struct ItemType {
    ItemKind kind;
    std::string_view name; ///< In files.
    std::string_view label;
    std::string_view help;
    std::vector<ItemField> fields;
    bool patrols = false;
};

/// In the order of ItemKind.
std::span<const ItemType> itemTypes();
const ItemType& itemType(ItemKind kind);

/// With each field at its initial value.
Item makeItem(ItemKind kind, Vec2 position);

/// One of a Scatter's shares.
struct ScatterShare {
    std::string_view name;
    std::string_view label;
    double Scatter::* value;
};

std::span<const ScatterShare> scatterShares();

/// One of the SetTimes.
struct TimeField {
    std::string_view name;
    std::optional<double> SetTimes::* value;
};

constexpr std::array<TimeField, 4> timeFields{{{"limit", &SetTimes::limit},
                                               {"gold", &SetTimes::gold},
                                               {"silver", &SetTimes::silver},
                                               {"bronze", &SetTimes::bronze}}};

/// The cell under each item, or `outside`. Where a cell has several surfaces, the last one counts.
std::vector<CellId> itemCells(const Level& level);

/// Removes the items that have no cell under them. Call it after an edit that takes cells away.
void dropStrayItems(Level& level);

/// The item's position, then the points of its patrol, in the board's frame.
std::vector<Vec2> patrolLine(const Item& item);

} // namespace roulis
