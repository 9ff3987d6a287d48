// One island's ground, in a quadtree of square chunks that are finest at the player's marble.
#pragma once

#include "core/game/isles/island.h"
#include "render/open_sea/bounds.h"

namespace roulis {

class GroundChunks {
public:
    explicit GroundChunks(const Island& island) : island_(&island) {}

    /// Those in view, nearest first. Each is built when it is first seen.
    std::vector<const Geometry*> seenIn(const Shot& shot);

private:
    /// A level of detail, and a place counted from the island's centre in squares of that level's size.
    using Square = std::array<int, 3>;
    struct Chunk {
        Geometry geometry;
        Bounds bounds;
    };

    void gather(const Shot& shot, const Square& square, std::multimap<double, const Geometry*>& seen);

    const Island* island_;
    std::map<Square, Chunk> chunks_;
};

} // namespace roulis
