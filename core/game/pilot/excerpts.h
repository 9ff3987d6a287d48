// A world with thousands of items is slow to copy and to step, and the autopilot does little else. So it
// plays in excerpts, which hold only the items near the marble. They give the same run, or throw
// BeyondExcerpt.
#pragma once

#include "core/game/world/world.h"

namespace roulis {

class Excerpts {
public:
    /// The world has one player, whose marble never leaves the floor.
    explicit Excerpts(World whole);

    /// The world as it now is, with the items that can be met from these cells.
    World take(std::span<const CellId> cells);
    /// Takes in what has happened in the last excerpt.
    void giveBack(const World& excerpt);
    World whole() &&;

private:
    void catchUp(std::uint32_t item);

    World shelf_; ///< Its patrols stand still until they are wanted.
    std::vector<std::int64_t> tickOfItem_;
    std::vector<std::uint32_t> lent_;
};

} // namespace roulis
