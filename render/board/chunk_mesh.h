// The triangles of one chunk. They hold centre lines and directions, never a thickness or a height: the
// shaders add those, so that changing them rebuilds nothing.
#pragma once

#include "core/level/model/walls.h"
#include "render/gl/geometry.h"

#include <functional>
#include <map>

namespace roulis {

/// The rows of board.vert's `profile`: the places on a cross-section of the board.
enum ProfilePoint {
    floorPoint,
    wallFoot,
    wallHead,
    rimInnerFoot,
    rimInnerTop,
    rimOuterTop,
    rimShoulder,
    rimFoot,
    ledgeFoot, ///< These two are on the outline itself, where it is open.
    ledgeTop,
};

/// The part of a round end that no other wall hides, anticlockwise.
struct WallArc {
    Vec2 centre;
    double fromRadians;
    double toRadians;
    double extra = 0;
};

/// A straight piece of wall.
struct WallRun {
    Segment line;
    double extra = 0;
    /// Where it is part of a curve, the curve's own normals at its ends, to the right. Otherwise 0.
    Vec2 fromNormal{0};
    Vec2 toNormal{0};

    bool isCurved() const { return fromNormal != Vec2(0) || toNormal != Vec2(0); }
};

struct WallRuns {
    std::vector<WallRun> runs; ///< Walls in one straight line are merged.
    std::vector<WallArc> arcs;
};

/// Whether walls that meet at a slight angle are pieces of a curve, as on a drawn board, or have a corner.
enum class Joints { sharp, smooth };

WallRuns findWallRuns(std::span<const Stretch> stretches, Joints joints = Joints::sharp);

/// Where cells touch only at a corner, the frame must turn back along the other cell, and not round its own.
/// This gives the outline's edge after such a corner, by the one before it, and the other way about.
struct Pinches {
    explicit Pinches(const CellGraph& graph);

    std::map<EdgeId, EdgeId> after;
    std::map<EdgeId, EdgeId> before;
};

/// For board.vert.
Triangles wallSides(const WallRuns& walls);
Triangles floorOf(const CellGraph& graph, std::span<const CellId> cells, const Box& bounds);
/// The frame, wherever these cells meet the outside. An open edge has only the side of the floor.
Triangles rimOf(
    const CellGraph& graph, std::span<const CellId> cells, Joints joints, const Pinches& pinches,
    const std::function<bool(EdgeId)>& isOpen = [](EdgeId) { return false; });

/// For stroke.glsl: one quad around each run.
Triangles strokesOf(std::span<const WallRun> runs);

} // namespace roulis
