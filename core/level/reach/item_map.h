// Which of a level's items a marble can meet while its centre is in a given cell.
#pragma once

#include "core/level/items/item_table.h"
#include "core/level/model/level.h"
#include "core/maze/box_tree.h"

namespace roulis {

/// The cell under each item, or `outside`. Where a cell has several surfaces, the last one counts.
std::vector<CellId> itemCells(const Level& level);

/// Removes the items that have no cell under them. Call it after an edit that takes cells away.
void dropStrayItems(Level& level);

/// Whether a surface that has a shape lies under the point.
inline bool isPaintedAt(const Item& surface, Vec2 point) {
    return encloses(surface.shape, point - surface.position);
}

/// It refers to the level, which must outlive it.
class ItemMap {
public:
    explicit ItemMap(const Level& level);

    const Level& level() const { return level_; }
    CellId cellOf(std::uint32_t item) const { return cells_[item]; }

    /// In rising order. What lies flat is not reached through a wall; a bumper may stick out of one.
    std::vector<std::uint32_t> near(CellId cell) const;
    /// The same for a box, with no regard for walls. Of surfaces, it gives only those that have a shape.
    std::vector<std::uint32_t> near(const Box& box) const;
    /// What brings one of those to where a marble in the cell meets it, if a seam lies between them.
    PlanMove carryInto(CellId cell, std::uint32_t item) const;
    /// Those that at some time cover a part of this item, if it is a hole. It is then no obstacle.
    std::vector<std::uint32_t> platformsOver(std::uint32_t item) const;

private:
    bool reaches(std::uint32_t item, CellId cell) const;
    void addThoseBeyondSeams(CellId cell, std::vector<std::uint32_t>& found) const;

    const Level& level_;
    std::vector<CellId> cells_;
    BoxTree reach_;
    bool hasPlatforms_;
};

} // namespace roulis
