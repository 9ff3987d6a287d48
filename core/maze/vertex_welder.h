// Gives points that coincide one number, so that the cells around them come to share their edges.
#pragma once

#include "core/maze/cell_graph.h"

namespace roulis {

/// Points that are this close are one. It allows for coordinates that were rounded to six decimals.
constexpr double weldTolerance = 2e-6;

class VertexWelder {
public:
    /// New points go into `vertices`, which must start empty and outlive the welder.
    VertexWelder(IdVector<VertexId, Vec2>& vertices, std::size_t expectedCount);

    /// An earlier vertex at this point, or else a new one.
    VertexId weld(Vec2 point);

private:
    std::size_t slotOf(std::int64_t bucketX, std::int64_t bucketY) const;

    IdVector<VertexId, Vec2>& vertices_;
    std::vector<std::uint32_t> firstInSlot_;
    std::vector<std::uint32_t> nextInSlot_;
};

} // namespace roulis
