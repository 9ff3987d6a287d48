// Where a board that is not flat stands in a picture. A point of the level's plan goes into space by
// inBoardSpace(), from there into the scene by foldedToScene(), and is then tilted by Frame::board.
// Whatever is folded stands over the middle of its plan, so a tilt turns it about the same point.
#pragma once

#include "render/frame.h"

namespace roulis {

/// Whether the scene differs from the plan by more than the arches of its bridges.
bool isFolded(const Level& level, const SheetView& view = {});
/// Whether it is a cube or a drum, of which a part always faces away.
bool isRound(const Level& level);

/// From the coordinates of inSpace() to those of the scene. The floor in hand, or else the top of the stack,
/// is at a height of 0, and so is the middle of a cube or a drum. It moves nothing that is not folded.
Pose foldedToScene(const Level& level, const SheetView& view);
/// The same, with whatever the frame's marble decides.
Pose foldedToScene(const Frame& frame);
/// The floor that is at a height of 0.
double floorInView(const Frame& frame);

/// The room that the board takes in the scene, without its frame or its walls, and before it is turned.
struct Bulk {
    Box footprint;
    double top = 0;
    double bottom = 0; ///< The height of its lowest floor.
    double sweep = 0;  ///< How far from its middle a cube or a drum can reach as it turns.
};
Bulk bulkOf(const Level& level, const SheetView& view = {});
Bulk bulkOf(const Frame& frame);

/// The floor, or the face of a cube, that is nearest to a point of the plan.
int sheetAt(const CellGraph& graph, Vec2 point);
/// The same for a marble, which between two ticks may be just beyond the edge of its face.
int sheetUnder(const CellGraph& graph, const MarbleView& marble);
/// In the plan.
Box sheetBounds(const CellGraph& graph, int sheet);
double drumRadius(const CellGraph& graph);

/// In space, this far above the floor. Only a bridge needs the cell: with none, the point is on the ground.
Vec3 inBoardSpace(const Level& level, Vec2 plan, double height = 0, CellId cell = outside);
/// It rests on the slope of a bridge, and rolls round the edge of a cube.
Pose marbleInSpace(const Level& level, const MarbleView& marble);
Pose marbleInScene(const Frame& frame, const MarbleView& marble);

/// Brings the marble's floor into view, or turns its place to the top with the player's north to the north.
/// Near the edge of a cube, the next face comes up to meet it.
SheetFocus focusOn(const Level& level, const MarbleView& marble);

/// For a level that is only looked at: a cube or a drum is turned so that its shape can be seen.
SheetView displayedView(const Level& level);

/// Whether the floor at a point of the plan is the one in view, and faces the camera.
bool isInSight(const Frame& frame, Vec2 plan);

} // namespace roulis
