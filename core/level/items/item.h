// The things that stand on a board. Each kind has a file in kinds/.
#pragma once

#include "core/math/curve.h"

#include <cstdint>
#include <vector>

namespace roulis {

/// The numbers are hashed, so a new kind goes at the end.
enum class ItemKind {
    time,
    mass,
    friction,
    restitution,
    hole,
    checkpoint,
    bumper,
    ice,
    sand,
    hop,
    ramp,
    pearl,
    switchPlate,
    gate,
    oneWay,
    fan,
    magnet,
    turntable,
    slider,
    crumble,
    portal,
    cannon,
    bowl,
    hump,
    slope
};

constexpr std::size_t maxItems = 100'000;
constexpr std::size_t maxPatrolPoints = 256;
constexpr std::size_t maxShapeKnots = 4096;
constexpr int maxHoleNumber = 999;
/// Each has a colour and a symbol.
constexpr int wireCount = 8;

/// It names no cell, so it stays where it is when cells are renumbered. Fields that a kind does not use are
/// 0.
struct Item {
    ItemKind kind{};
    Vec2 position{0};
    double radius = 0;
    double amount = 0;  ///< Seconds, a factor, a restitution or a height: see ItemTraits.
    double seconds = 0; ///< How long a change lasts.
    double speed = 0;   ///< Of a patrol, or of a ramp's throw.
    /// A bumper goes from its position through these points and back again. They are offsets from the
    /// position, so that moving or copying the item takes them along.
    std::vector<Vec2> patrol;
    double headingDegrees = 0; ///< Which way a ramp throws, anticlockwise from east.
    /// The closed outline of a surface such as ice, in offsets from the position. With none it covers its
    /// cell.
    Chain shape = {};
    int number = 0;        ///< Printed beside a hole, unless it is 0.
    bool onBridge = false; ///< It is on the deck of a bridge, and not on the ground under it.

    double length = 0;   ///< Of a mechanism's wall, a fan's draught or a slope.
    double wire = 0;     ///< From 1 to wireCount, or 0 for none.
    double mode = 0;     ///< One of its kind's choices, counted from 0.
    double inverted = 0; ///< If 1, it does with its wire off what it would do with it on.

    bool operator==(const Item&) const = default;
};

/// An item at one moment of a run, for drawing.
struct ItemState {
    Vec2 position{0};
    bool present = true; ///< False for a bonus that has been taken.
    bool lit = false; ///< The checkpoint that the marble would return to, or a bumper that has just been hit.
    /// How far a mechanism has gone: a gate from 0 when shut to 1 when open, or a turntable in degrees. A
    /// mechanism is `lit` while it has power.
    double phase = 0;
};

/// What scattered items are made from. Each share runs from 0, for none, to 1, for as many as play well.
struct Scatter {
    std::uint64_t seed = 0;
    double bonuses = 0.5;
    double holes = 0.5;
    double checkpoints = 0.5;
    double bumpers = 0.5;
    double ice = 0.5;
    double sand = 0.5;
    double pearls = 0;
    double machines = 0; ///< Mechanisms that need no switch.
    double locks = 0;    ///< Gates, with their switches to find.

    bool operator==(const Scatter&) const = default;
};

} // namespace roulis
