// Where the editor's camera finds the board. It works in the plan itself, so that whatever lies flat needs no
// other coordinates, except that a folded cube or drum is a solid with its middle at the origin.
#pragma once

#include "core/maze/cell_locator.h"
#include "render/frame.h"

namespace roulis {

/// In the plan. On a board with no floors it is the whole.
Box boundsOfFloor(const CellGraph& graph, int floor);

/// Where the ray meets the plane at this height. A ray that misses it ends far away.
Vec2 pointAtHeight(const Ray& ray, double height);

struct BoardSpace {
    std::shared_ptr<const Level> level;
    SheetView view;

    bool isSolid() const;
    /// Whether the point of the plan is on a floor that is shown, if the board has floors.
    bool shows(Vec2 point) const;
    /// What there is to look at, seen from above.
    Box extent() const;

    /// The same camera, placed to show all of that.
    Camera framed(Camera camera, double aspect) const;
    /// The camera that gives the same picture in a frame.
    Camera inScene(Camera camera) const;

    /// The point of the plan over which the ray is this high. For a ray that misses, it is off the board.
    Vec2 pointAlong(const CellLocator& locator, const Ray& ray, double height) const;

    /// The turn after the solid is rolled by this much, in radians, about these axes. A drum has only one.
    Rotation rolled(Rotation turn, Vec3 radians) const;
    /// After one press of a key that rolls its top this way. A cube comes to rest with a face up.
    Rotation stepped(Rotation turn, Vec2 way) const;
    /// The least turn from the present one that brings this point of the plan to the top.
    Rotation showing(Vec2 point) const;
};

} // namespace roulis
