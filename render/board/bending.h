// Makes a flat mesh ready for fold.glsl, which can move only its vertices: it is sliced wherever it will be
// bent, and the parts that lie on a bridge are given its arch.
#pragma once

#include "core/maze/cell_locator.h"
#include "render/gl/geometry.h"

namespace roulis {

class ReliefMap;

/// Where a mesh's vertices say that they are in the plan.
enum class MeshLayout {
    points,  ///< In their first two numbers.
    strokes, ///< Along a segment, as for stroke.glsl.
};

/// How far a slice may stray from the true curve. Paint lies this much higher.
constexpr double bendingError = 0.008;

/// The bridge of which the cell is a ramp or the deck. Null for any other cell.
const WeaveBridge* bridgeCarrying(const CellGraph& graph, CellId cell);
/// For fold.glsl, on this point's side of the crown.
glm::vec4 archOf(const WeaveBridge& bridge, Vec2 point);

/// Sliced wherever there is relief, which may be null. What is opaque can have its slices overlap a little,
/// so that no pixel slips between a large one and its small neighbours.
Triangles overRelief(const ReliefMap* relief, Triangles triangles, MeshLayout layout, bool overlaps = false);

/// Sliced if the board is a drum.
Geometry rolled(const CellGraph& graph, const Triangles& triangles, MeshLayout layout);
/// All of it goes on the bridge.
void addArched(Triangles& into, const Triangles& triangles, MeshLayout layout, const WeaveBridge& bridge);

/// Paint, for any board. It goes over each bridge that it meets, except for a stroke that comes in from the
/// side, and for what is `grounded`, which only a weave may have. A board that bends nothing may be null.
Geometry laidOn(const CellLocator* board, const Triangles& triangles, MeshLayout layout,
                const Triangles& grounded = {});

} // namespace roulis
