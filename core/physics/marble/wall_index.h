// For each cell, the few walls, doors and items that a marble in it can meet. This is why a tick costs the
// same in any size of maze.
#pragma once

#include "core/level/model/walls.h"
#include "core/level/reach/item_map.h"
#include "core/physics/contacts/sweeps.h"

#include "core/level/reach/barrier.h"
#include <atomic>

namespace roulis {

struct Door {
    SweptSegment line; ///< With the cell on its left.
    CellId beyond;
    EdgeId edge{};
};

/// A disc that the marble's centre passes over: a bonus, a checkpoint or a hole.
struct Zone {
    Vec2 centre;
    double reach;
    std::uint32_t item;
};

/// As the item of a zone, it stands for a goal.
constexpr std::uint32_t goalZone = UINT32_MAX - 1;
/// This and those up to there stand for the maze's links, in order.
constexpr std::uint32_t firstLinkZone = goalZone - maxLinks;

struct Surroundings {
    std::vector<SweptSegment> walls;
    std::vector<Door> doors;
    std::vector<Zone> zones;
    std::vector<std::uint32_t> bumpers; ///< Items, wherever they are on their patrols.
    double frictionFactor = 1;          ///< Of the cell's surface.

    // Only a drawn board has these, apart from painted surfaces.
    std::vector<Barrier> curves; ///< Arcs, and thick walls.
    std::vector<Box> curveBoxes; ///< Round all that each of those keeps the marble's centre out of.
    double sharpestTurn =
        0; ///< The most that the inside of one of them bends the marble's path, in radians a unit.
    std::vector<Zone> goals; ///< On floors, the links are among them.
    std::vector<const Item*> painted;

    // Only a weave, a cube or a cylinder has these.
    std::vector<UnfoldedCell> neighbours; ///< Those in which another marble may be touched.
    std::vector<std::pair<std::uint32_t, PlanMove>> carriedBumpers; ///< Those that stand beyond a seam.

    std::vector<SweptSegment> brinks; ///< Its own open edges, with the cell on their left.

    double frictionFactorAt(Vec2 point) const {
        return painted.empty() ? frictionFactor : paintedFrictionAt(point);
    }
    double paintedFrictionAt(Vec2 point) const;
};

/// A cell's lists are built when a marble first enters it. Threads may share an index.
class WallIndex {
public:
    /// The map of items, if there is one, must outlive the index.
    WallIndex(const Walls& walls, double contactDistance, const ItemMap* items = nullptr);
    WallIndex(const Maze& maze, double contactDistance, const ItemMap* items = nullptr);
    ~WallIndex();
    WallIndex(const WallIndex&) = delete;
    WallIndex& operator=(const WallIndex&) = delete;

    /// The marble's radius plus half a wall's thickness.
    double contactDistance() const { return contactDistance_; }
    const CellGraph& graph() const { return walls_.graph(); }
    /// Whether the board has no curves, mechanisms or open edges.
    bool isPlain() const { return isPlain_; }

    const Surroundings& around(CellId cell) const {
        const Surroundings* ready = built_[index(cell)].load(std::memory_order_acquire);
        return ready != nullptr ? *ready : build(cell);
    }

private:
    const Surroundings& build(CellId cell) const;

    Walls walls_;
    double contactDistance_;
    const ItemMap* items_;
    bool isPlain_;
    mutable std::vector<std::atomic<const Surroundings*>> built_;
};

} // namespace roulis
