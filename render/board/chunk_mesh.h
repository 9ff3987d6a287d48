// The triangles of one chunk. They hold centre lines and directions, never a thickness or a height: the
// shaders add those, so that changing them rebuilds nothing.
#pragma once

#include "core/level/model/walls.h"
#include "render/gl/geometry.h"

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
};

/// The part of a round end that no other wall hides, anticlockwise.
struct WallArc {
    Vec2 centre;
    double fromRadians;
    double toRadians;
};

struct WallRuns {
    std::vector<Segment> runs; ///< Walls in one straight line are merged.
    std::vector<WallArc> arcs;
};

WallRuns findWallRuns(std::span<const Stretch> stretches);

/// For board.vert.
Triangles wallSides(const WallRuns& walls);
Triangles floorOf(const CellGraph& graph, std::span<const CellId> cells, const Box& bounds);
/// The frame, wherever these cells meet the outside.
Triangles rimOf(const CellGraph& graph, std::span<const CellId> cells);

/// For stroke.glsl: one quad around each segment.
Triangles strokesOf(std::span<const Segment> segments);

} // namespace roulis
