// For each cell, the few walls and doors that a marble in it can meet. This is why a tick costs the same in
// any size of maze.
#pragma once

#include "core/maze/maze.h"
#include "core/physics/sweeps.h"

#include <atomic>

namespace roulis {

struct Door {
    SweptSegment line; ///< With the cell on its left.
    CellId beyond;
};

struct Surroundings {
    std::vector<SweptSegment> walls;
    std::vector<Door> doors;
};

/// A cell's lists are built when a marble first enters it. Threads may share an index.
class WallIndex {
public:
    WallIndex(Maze maze, double contactDistance);
    ~WallIndex();
    WallIndex(const WallIndex&) = delete;
    WallIndex& operator=(const WallIndex&) = delete;

    /// The marble's radius plus half a wall's thickness.
    double contactDistance() const { return contactDistance_; }

    const Surroundings& around(CellId cell) const {
        const Surroundings* ready = built_[index(cell)].load(std::memory_order_acquire);
        return ready != nullptr ? *ready : build(cell);
    }

private:
    const Surroundings& build(CellId cell) const;

    Maze maze_;
    double contactDistance_;
    mutable std::vector<std::atomic<const Surroundings*>> built_;
};

} // namespace roulis
