// Where the sheets of a board are: which one a cell is on, and how the plan is folded into space.
// A flat board is its own plan. Floors are stacked over the lowest, a cube runs from the origin to its far
// corner, and a cylinder lies along the y axis. The marble is on the outside of both.
#pragma once

#include "core/math/pose.h"
#include "core/maze/maze.h"

#include <string_view>

namespace roulis {

class CellLocator;

/// From one floor to the next, and from the ground to the top of a bridge's arch, in space.
constexpr double floorSpacing = 1.5;
constexpr double archHeight = 0.8;

constexpr int maxFloors = 16;
constexpr int cubeFaces = 6;

/// In the order of BoardForm.
constexpr std::array<std::string_view, 5> boardFormNames{"flat", "weave", "floors", "cube", "cylinder"};

/// Floors count from 0, the lowest. Faces 0 to 3 are the net's row, 4 is the top and 5 the bottom. The ground
/// of a weave is 0, and each deck is a sheet of its own.
int sheetOf(const CellGraph& graph, CellId cell);
int sheetCount(const CellGraph& graph);

/// The floor that is nearest to a point of the plan, or 0 on any other board.
int floorAt(const CellGraph& graph, Vec2 point);
/// Where the base's origin lies in the plan, for a floor or a face.
Vec2 sheetOrigin(const CellGraph& graph, int sheet);
/// The same for a face, in sides of the cube.
Vec2 facePlaceInNet(int face);
/// From a face's own plane, whose origin is sheetOrigin(), to space.
Pose facePose(int face, double side);

/// The bridge that the cell is a ramp or the deck of, or lies under. Null if there is none.
const WeaveBridge* bridgeAt(const CellGraph& graph, CellId cell);
bool isDeck(const CellGraph& graph, CellId cell);
bool isUnderBridge(const CellGraph& graph, CellId cell);
/// Whether `other` is the tunnel under a bridge that the cell is part of, or the deck of any other. They are
/// near in the plan, but what is in one never meets what is in the other.
bool isAtOtherHeight(const CellGraph& graph, CellId cell, CellId other);
/// Whether the edge bounds the board, so that the frame runs along it. The rails and the piers of a bridge do
/// not.
bool isRim(const CellGraph& graph, EdgeId edge);
/// Of the floor of a ramp or a deck, above the ground; otherwise 0. The marble does not feel it.
double archHeightAt(const CellGraph& graph, CellId cell, Vec2 point);

/// A point of the cell's floor in space, and how the plan's axes and its up are turned there.
Pose surfaceAt(const CellGraph& graph, CellId cell, Vec2 point);
/// The same for a point that is `z` above that floor.
Vec3 inSpace(const CellGraph& graph, CellId cell, Vec3 point);

/// A link from this point of the plan to the floor below. There is none unless both ends are on the board.
std::optional<FloorLink> linkDownFrom(const CellLocator& locator, LinkKind kind, Vec2 top);

} // namespace roulis
