// The chains of a level that can be reshaped knot by knot, whatever they are part of.
#pragma once

#include "core/level/making/draft.h"

namespace roulis {

struct Strand {
    enum class Owner { wall, outline, mark, surface };

    Owner owner = Owner::wall;
    std::size_t number = 0; ///< Among the level's owners of that kind.
    std::size_t part = 0;   ///< Among a mark's chains.
    Chain chain;            ///< In the board's frame.

    Closure closure() const {
        return owner == Owner::wall || owner == Owner::mark ? Closure::open : Closure::closed;
    }
    /// The one that leaves this knot.
    Curve curve(std::size_t knot) const {
        return {chain[knot].at, chain[(knot + 1) % chain.size()].at, chain[knot].bulge};
    }
    std::size_t curveCount() const { return chain.size() - (closure() == Closure::open ? 1 : 0); }

    /// Adds a knot to a curve, nearest to the point, and keeps its shape.
    void split(std::size_t knot, Vec2 near);
    /// Its neighbours are joined straight. Returns false if the chain has none to spare.
    bool removeKnot(std::size_t knot);
};

/// The free walls, the outlines, the lines on the floor and the painted shapes. Each has two knots or more.
std::vector<Strand> strandsOf(const Level& level);
/// Puts a changed one back where it came from.
void putStrand(Draft& draft, const Strand& strand);

struct Handle {
    std::size_t strand = 0;
    std::size_t knot = 0;
    bool bends = false; ///< It is the curve that leaves the knot, and not the knot itself.
};

/// The nearest knot within reach, or else the nearest curve.
std::optional<Handle> handleAt(std::span<const Strand> strands, Vec2 point, double reach);

} // namespace roulis
