// Moves, turns, mirrors and changes of size, which keep an arc an arc, and the symmetries that they make.
#pragma once

#include "core/level/items/item.h"

namespace roulis {

struct Similarity {
    Vec2 east{1, 0}; ///< What a unit step to the east becomes.
    bool mirrors = false;
    Vec2 shift{0};

    static Similarity moveBy(Vec2 offset) { return {.shift = offset}; }
    /// Anticlockwise. Quarter turns are exact.
    static Similarity turnAbout(Vec2 centre, double degrees);
    /// In the line through the centre that runs this way.
    static Similarity mirrorIn(Vec2 centre, Vec2 way);
    static Similarity scaleAbout(Vec2 centre, double factor);

    Vec2 offset(Vec2 step) const { return east * step.x + leftOf(east) * (mirrors ? -step.y : step.y); }
    Vec2 operator()(Vec2 point) const { return offset(point) + shift; }
    Chain operator()(Chain chain) const;
    /// Its shape, its patrol and its heading follow. Its radius stays.
    Item operator()(Item item) const;
};

struct Symmetry {
    enum class Kind { none, leftRight, topBottom, bothMirrors, turns };

    Kind kind = Kind::none;
    int turns = 4;
};

/// What takes a stroke to each of its copies. The first leaves it where it is.
std::vector<Similarity> imagesUnder(Symmetry symmetry, Vec2 centre);

} // namespace roulis
