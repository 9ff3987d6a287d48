// What a drawn line becomes, and what an eraser leaves.
#pragma once

#include "core/level/making/draft.h"
#include "core/level/making/similarity.h"

namespace roulis {

constexpr double guideLineWidth = 0.06;

struct StrokeMedium {
    enum class Kind { wall, guideLine, surface, outline };

    Kind kind = Kind::wall;
    double extra = 0;   ///< Of a wall.
    ItemKind surface{}; ///< One that covers the floor.

    Closure closure() const { return kind >= Kind::surface ? Closure::closed : Closure::open; }
    /// A board has one outline and one guide line, so symmetry leaves those alone.
    bool repeats() const { return kind == Kind::wall || kind == Kind::surface; }
};

/// Adds the open chain at each of its images. A surface or an outline closes it, and refuses one that
/// encloses nothing. An outline replaces the board's, and a piece of guide line is added to its end.
Result<void> addStroke(Draft& draft, Chain chain, const StrokeMedium& medium,
                       std::span<const Similarity> images);

/// Cuts away what is within the radius of the path, from the free walls and the lines on the floor. A wall of
/// the lattice goes whole.
void eraseAlong(Draft& draft, std::span<const Vec2> path, double radius);

} // namespace roulis
