// A level in the middle of an edit. Any number of changes to its sketch cost one rebuild, at the end.
#pragma once

#include "core/base/result.h"
#include "core/level/model/level.h"

namespace roulis {

struct Draft {
    explicit Draft(Level from);

    Level level; ///< Change its items and marks here. Its board is the old one until the draft is finished.
    Sketch sketch;
};

/// It refuses whatever a level's file could not hold. Ends that a new outline leaves off the board move onto
/// it, and a sketch that draws nothing but its lattice gives a plain level.
Result<Level> finishDraft(Draft draft);

/// The start, and then the goals.
std::vector<Vec2> endsOf(const Draft& draft);
/// Moves each of them that would still be on the board. In a plain maze it goes to the middle of its cell.
void moveEnds(Draft& draft, std::span<const Vec2> ends);

/// A board with no lattice and no walls inside this closed outline, and its ends far apart.
Result<Level> blankLevel(Chain outline, const Parameters& parameters);

/// A point that an odd number of the closed chains enclose, near the wanted one, and if it can be, `room`
/// from them all. There is none if they enclose next to nothing.
std::optional<Vec2> pointWithin(std::span<const Chain> outlines, Vec2 wanted, double room);

} // namespace roulis
