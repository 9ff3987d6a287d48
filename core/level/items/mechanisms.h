// What the simulation, the planner and the pictures all need to know of a mechanism's shape and wiring.
#pragma once

#include "core/level/items/item_type.h"

namespace roulis {

enum class SwitchMode { once, toggle, timed, hold };

/// A bit for each wire that is on.
using WireSet = std::uint32_t;

/// A plate stays down until the marble is this far beyond its rim, so a marble that dithers works it once.
constexpr double plateSlack = 0.15;

inline SwitchMode switchModeOf(const Item& plate) {
    return static_cast<SwitchMode>(static_cast<int>(plate.mode));
}

/// Empty if it has no wire.
inline WireSet wireOf(const Item& item) {
    return item.wire < 1 ? 0 : WireSet{1} << (static_cast<int>(item.wire) - 1);
}

/// One with no wire always has.
inline bool hasPower(const Item& item, WireSet on) {
    return item.wire == 0 || ((on & wireOf(item)) != 0) != (item.inverted != 0);
}

/// Whether a switch works it.
bool isDriven(const Item& item);
/// Whether it is a pearl without which the goal stays shut.
bool opensGoal(const Item& item);
bool isPlatform(const Item& item);
/// Whether any is a mechanism, or opens the goal.
bool hasMechanisms(std::span<const Item> items);

/// As a run starts.
ItemState restingState(const Item& item);

/// A wall of the item's length, square to its heading.
Segment barAcross(const Item& item, Vec2 middle);

/// Makes the line its wall, with its heading to the left of that.
void layAcross(Item& item, const Segment& line);

/// How far the item reaches from wherever its middle is.
double extentOf(const Item& item);

/// The straight pieces of a slider's track. There is one of no length if it never moves.
std::vector<Segment> trackOf(const Item& slider);
/// The point that is this far along the track, or else its end.
Vec2 pointOnTrack(const Item& slider, double along);
double trackLength(const Item& slider);

} // namespace roulis
