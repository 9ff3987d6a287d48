// Cells laid over a picture, before anything is known of their walls.
#pragma once

#include "app/reading/lattice/lattice_view.h"
#include "core/formats/reading/read_options.h"
#include "core/math/curve.h"
#include "core/maze/cell_graph.h"

#include <functional>

namespace roulis {

struct LaidCells {
    GridKind kind;
    CellGraph graph; ///< In board units. It may reach beyond the maze.
    std::function<Vec2(Vec2)> toPicture;
    int sectors = 0; ///< Of a round maze's outer ring. Its hub is cell 0, at the origin.
    int rings = 0;

    /// Only the edges that run round a hub are arcs.
    Curve curveOf(const Segment& edge) const;
    /// The homography that is nearest to toPicture over these bounds.
    glm::dmat3 flatViewOf(const Box& bounds) const;
};

/// Squares, triangles or hexagons, as the points show, over all of the hull. They are turned as in the
/// picture, and are of the size that Roulis gives them. `wanted` may choose between triangles and hexagons.
std::optional<LaidCells> layCells(const LatticeView& view, std::span<const LinePoint> points,
                                  const PixelPath& hull, std::optional<GridKind> wanted);

/// So many squares, between the four corners of a maze.
LaidCells laySquares(const std::array<Vec2, 4>& corners, int columns, int rows);

} // namespace roulis
