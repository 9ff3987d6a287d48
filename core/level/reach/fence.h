// A patch of floor where a mechanism has a say in where the marble goes next, as a field of distances sees
// it.
#pragma once

#include "core/level/reach/item_map.h"

namespace roulis {

constexpr std::uint32_t noFence = UINT32_MAX;

/// All that is within `reach` of a line, which may be a mere point.
struct Fence {
    Vec2 from;
    Vec2 to;
    double reach;
    /// A plate or a pearl, which is not met through a wall.
    std::optional<std::uint32_t> item = {};
    Vec2 onlyWay{0};      ///< If it is not 0, a marble may come in from behind, heading this way.
    bool isClear = false; ///< It is ordinary floor, and only hides the fences that come after it.

    Vec2 middle() const { return (from + to) / 2.0; }
    Box bounds() const { return Box{glm::min(from, to), glm::max(from, to)}.grown(reach); }
    bool holds(Vec2 point) const;
    /// From the middle of a square that is outside it.
    bool letsIn(Vec2 point, double pitch) const;
    bool isMetFrom(const ItemMap& items, CellId cell) const;

    bool operator==(const Fence&) const = default;
};

/// A square holds no point that is farther from its middle than this many pitches.
constexpr double halfDiagonal = 0.71;

/// For a wall that a mechanism has. It is thin enough that a marble that leans on the wall is in no square of
/// it.
Fence fenceOfWall(const Segment& wall, const Parameters& parameters, double pitch);
Fence fenceOfFlap(const Item& flap, const Parameters& parameters, double pitch);
/// For a plate or a pearl. It is wide enough that a marble that meets the item is in a square of it.
Fence fenceRound(const Level& level, std::uint32_t item, double pitch);

/// Those of a list that reach into a box.
class NearFences {
public:
    NearFences(std::span<const Fence> fences, const Box& box);

    /// The number of the first that holds the point, or noFence.
    std::uint32_t at(Vec2 point) const;

private:
    std::span<const Fence> fences_;
    std::vector<std::uint32_t> near_;
};

} // namespace roulis
