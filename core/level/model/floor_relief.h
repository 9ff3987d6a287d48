// The one height function of a level's floor: the sum of its bowls, humps and slopes. The simulation, the
// renderer and the prints all read it. Heights in the plan, such as a flying marble's, are above this floor.
#pragma once

#include "core/level/items/item_type.h"
#include "core/level/model/level.h"
#include "core/maze/box_tree.h"

namespace roulis {

bool hasRelief(const Level& level);

/// For a point or two. It looks at every item.
ReliefPoint reliefAt(const Level& level, Vec2 point);

class FloorRelief {
public:
    /// An item where it lies in the plan. Near a drum's seam, it lies at both ends of the strip.
    struct Patch {
        Item item;
        Box box; ///< It is level outside this.
        std::optional<Box> face =
            {}; ///< Of a cube. It fades towards the edges, so that the faces still meet.

        ReliefPoint at(Vec2 point) const;
    };

    explicit FloorRelief(const Level& level);

    ReliefPoint at(Vec2 point) const;
    const std::vector<Patch>& patches() const { return patches_; }
    /// Whether any of the box may be bent.
    bool touches(const Box& box) const { return !boxes_.touching(box).empty(); }

private:
    std::vector<Patch> patches_;
    BoxTree boxes_;
};

} // namespace roulis
