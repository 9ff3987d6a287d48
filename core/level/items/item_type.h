// All that there is to know about a kind of item. Each kind fills one in, in its own file under kinds/. The
// rest of the program asks for its traits, and never for its name.
#pragma once

#include "core/level/items/item.h"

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

struct ItemTraits {
    bool isCollected = false; ///< Each player takes it once, by touching it.
    bool isCounted = false; ///< It is collected for its own sake, and the player is shown how many they have.
    bool addsTime = false;  ///< `amount` seconds of it.
    bool lasts = false;     ///< For `seconds` after it is collected. A second of its kind replaces the first.
    bool letsHop = false;   ///< While it lasts, to the height `amount`. It then comes back.
    bool throws = false;    ///< Along its heading at its `speed`, to the height `amount`.
    bool swallows = false;  ///< The marble falls in.
    bool isSolid = false;   ///< An upright cylinder whose restitution is `amount`, and which may patrol.
    bool marksReturn = false; ///< A marble that falls comes back to it.
    bool coversCell = false;  ///< It scales the drag by `amount`, all over the cell that holds it.

    /// The marble can leave the floor by it, and so reach cells that no door leads to.
    constexpr bool lifts() const { return letsHop || throws; }
    /// The marble cannot roll through it.
    constexpr bool blocks() const { return swallows || isSolid; }
    /// It acts when the marble's centre is over it, and not when the two first touch.
    constexpr bool isUnderfoot() const { return swallows || throws; }
};

/// The constants of a marble that an item can change for a while.
struct MarbleFeel {
    double mass;
    double friction;
    double restitution;
};

/// A rolling marble that has met an item, and what can be done to it.
class ItemEncounter {
public:
    virtual ~ItemEncounter() = default;

    virtual Vec2 velocity() const = 0;

    virtual void addSeconds(double seconds) = 0;
    virtual void markReturn() = 0;
    virtual void swallow() = 0;
    /// At this velocity over the floor, and up to the item's height.
    virtual void launch(Vec2 velocity) = 0;
};

struct ItemType {
    ItemKind kind;
    std::string_view name; ///< In files.
    std::string_view label;
    std::string_view help;
    std::vector<ItemField> fields;
    bool patrols = false;
    ItemTraits traits;
    /// Called in every tick in which the marble is within its reach; or if it is collected, just once.
    void (*meet)(const Item& item, ItemEncounter& marble) = nullptr;
    /// Called for as long as it lasts.
    void (*changeFeel)(const Item& item, MarbleFeel& feel) = nullptr;
    int levelFormat = 1; ///< The oldest version of the level's file that can hold it.
};

// Fields that several kinds share.

constexpr ItemField radiusField(double initial) {
    return {"radius", "Radius", "units", &Item::radius, 0.05, 5, initial};
}

constexpr ItemField factorField(std::string_view label, double least, double most, double initial) {
    return {"factor", label, "×", &Item::amount, least, most, initial};
}

constexpr ItemField restitutionField(double initial) {
    return {"restitution", "Restitution", "", &Item::amount, 0, 2, initial};
}

constexpr ItemField durationField{"duration", "Lasts", "s", &Item::seconds, 0.1, 600, 6};
constexpr ItemField heightField{"height", "Height", "units", &Item::amount, 0.05, 20, 0.9};

} // namespace roulis
