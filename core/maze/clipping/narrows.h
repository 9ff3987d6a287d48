// Finds the walls that crowd a clipped room against its outline.
#pragma once

#include "core/math/segment.h"

#include <cstdint>
#include <span>
#include <vector>

namespace roulis {

struct RoomSide {
    Segment line;
    bool onOutline;
    std::uint32_t neighbour; ///< The room beyond it, unless it is on the outline.
};

/// The neighbours whose walls leave a sliver along the outline, or make a neck in the room that the marble
/// cannot pass. The sides run anticlockwise. A neighbour may be listed more than once.
std::vector<std::uint32_t> crowdingNeighbours(std::span<const RoomSide> sides);

} // namespace roulis
