// The state of one board's mechanisms. It is a component of the board, so whatever copies a board copies it.
#pragma once

#include "core/level/items/mechanisms.h"
#include "core/level/reach/item_map.h"
#include "core/physics/contacts/sweeps.h"

namespace roulis {

/// One mechanism.
struct Part {
    std::uint32_t item;
    ItemState shown;
    Vec2 velocity{0};         ///< In the last tick.
    int heading = 1;          ///< Along its track.
    int ticks = 0;            ///< Of whatever its kind counts.
    int blockedTicks = 0;     ///< For which the marble has stood in its way.
    bool holdsMarble = false; ///< The marble is on it, or within its reach.
};

struct Wires {
    WireSet toggled = 0;
    WireSet latched = 0;
    std::array<int, wireCount> ticksLeft{};

    /// Those that are on for a time only.
    WireSet timed() const;
    WireSet on() const { return toggled | latched | timed(); }
};

/// Only the board of a level with mechanisms has this.
struct Works {
    std::vector<Part> parts;
    Wires wires;
    Wires wiresAtCheckpoint;
    int pearlsWanted = 0; ///< Before the goal opens.
    bool isFired = false; ///< The marble is in the air from a cannon, and has touched nothing yet.

    // These are worked out anew in each tick.
    std::vector<SweptSegment> bars = {};
    std::vector<Segment> walls = {};
};

/// What never changes about a level's mechanisms.
struct Machinery {
    explicit Machinery(const ItemMap& items);

    Works atStart;
    std::vector<std::uint32_t> partOfItem;
    /// For each part, the item on which it sets the marble down, if any.
    std::vector<std::optional<std::uint32_t>> setsDownOn;
    WireSet onlyOpening = 0; ///< The wires that do nothing but open gates.
};

} // namespace roulis
