// All that there is to know about a kind of item. Each kind fills one in, in its own file under kinds/. The
// rest of the program asks for its traits, and never for its name.
#pragma once

#include "core/level/items/item.h"
#include "core/math/segment.h"

#include <array>
#include <span>
#include <string_view>

namespace roulis {

struct ItemChoice {
    std::string_view name; ///< In files.
    std::string_view label;
};

struct ItemField {
    std::string_view name; ///< The key in files.
    std::string_view label;
    std::string_view unit;
    double Item::* value;
    double least;
    double most;
    double initial;
    bool isWhole = false;
    /// If there are any, the value counts among them from 0, and a file gives the name.
    std::span<const ItemChoice> choices = {};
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

    bool isMechanism = false; ///< It has a state of its own, which the world advances in every tick.
    bool isPlate = false;     ///< A mechanism that the marble works by rolling on to it.
    bool powersWire = false;  ///< In the way that its mode says: see SwitchMode.
    bool shutsWay = false;    ///< Its wall is gone while it has power.
    bool isOneWay = false;    ///< Its wall stops only a marble that is ahead of it.
    bool slides = false;      ///< Along its patrol, as a wall or as a platform.
    bool teleports = false;   ///< To the next of its kind that has the same `wire`.
    bool catches = false;     ///< It throws from its middle, and no tilt bends the flight.

    bool bendsFloor = false; ///< It is relief: the marble never meets it, but rolls over what it makes.

    /// The marble can leave the floor by it, and so reach cells that no door leads to.
    constexpr bool lifts() const { return letsHop || throws; }
    /// The marble cannot roll through it.
    constexpr bool blocks() const { return swallows || isSolid; }
    /// It acts when the marble's centre is over it, and not when the two first touch.
    constexpr bool isUnderfoot() const { return swallows || throws || isPlate; }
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

/// The floor at one point.
struct ReliefPoint {
    double height = 0;
    Vec2 gradient{0}; ///< It points uphill.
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
    /// Appends the centre lines of the walls that a mechanism has in this state.
    void (*addWalls)(const Item& item, const ItemState& state, std::vector<Segment>& walls) = nullptr;
    /// The force on a marble at this point, while it has power.
    Vec2 (*force)(const Item& item, Vec2 point) = nullptr;
    /// What relief adds to the floor at this offset from its position. It and its gradient are continuous.
    ReliefPoint (*reliefAt)(const Item& item, Vec2 offset) = nullptr;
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
constexpr ItemField headingField{"heading", "Heading", "degrees", &Item::headingDegrees, -360, 360, 0};

constexpr ItemField lengthField(std::string_view label, double initial) {
    return {"length", label, "units", &Item::length, 0.1, 20, initial};
}

constexpr ItemField wireField(double least, double initial) {
    return {"wire", "Wire", "", &Item::wire, least, wireCount, initial, true};
}

/// The first is the initial one.
constexpr ItemField choiceField(std::string_view name, std::string_view label, double Item::* value,
                                std::span<const ItemChoice> choices) {
    return {name, label, "", value, 0, static_cast<double>(choices.size() - 1), 0, true, choices};
}

inline constexpr std::array<ItemChoice, 2> powerChoices{{{"starts", "Starts it"}, {"stops", "Stops it"}}};
constexpr ItemField powerField = choiceField("power", "The wire", &Item::inverted, powerChoices);

} // namespace roulis
