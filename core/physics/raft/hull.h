// The raft that carries a level's board, and the sea around it. Lengths are metres.
#pragma once

#include "core/level/model/level.h"
#include "core/sea/ocean.h"

namespace roulis {

/// A box, with the board on a gimbal above it and a mast at the bow. The raft's frame has its origin in the
/// middle of the box, x to starboard and y towards the bow.
struct Hull {
    Vec3 halfSize;
    double deckHeight; ///< Of the middle of the board's floor, about which the player's tilt turns it.
    Vec3 mastFoot;
    double mastHeight;
    double mastRadius;
    double kilograms;
    double floatShare = 1; ///< Of the box that keeps water out. It is less for a deck on floats.

    /// The principal moments, in kg m².
    Vec3 inertia() const;
    /// Of the upright cylinder that it is to other rafts.
    double bumpRadius() const { return (halfSize.x + halfSize.y) * 0.55; }
};

Hull hullOf(const Level& level);
Ocean oceanOf(const Level& level);

/// What never changes about a level at sea.
struct Anchorage {
    explicit Anchorage(const Level& level) : hull(hullOf(level)), ocean(oceanOf(level)) {}

    Hull hull;
    Ocean ocean;
};

/// How far the board's frame reaches beyond its outline, and the depth of its floor, in board units.
double frameWidth(const Parameters& parameters);
constexpr double floorDepth = 0.4;

/// What a marble weighs at sea: one of the default size and mass is solid glass.
double marbleKilograms(const Parameters& parameters, double mass);

} // namespace roulis
