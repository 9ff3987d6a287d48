// A level's relief and its open edges, on a board that is made.
#pragma once

#include "core/shape/board_plan.h"
#include "core/shape/solid.h"

namespace roulis {

class FloorRelief;

/// Fine squares wherever the floor is bent, except round the dents, so that it has corners to be bent by.
/// They are in millimetres, as the dents are. Relief that is not within the box, in board units, is left out.
Rings reliefMesh(const FloorRelief& relief, const Box& within, double mmPerUnit, std::span<const Dent> dents);

/// What relief adds to a board, in millimetres.
struct ReliefRoom {
    double belowMm = 0; ///< Under the floor, which is then as thick as was asked under the deepest bowl.
    double aboveMm = 0; ///< To the walls, which keep level tops for the lid.
};

/// These two are for a board that is not flat, and is built bent from the first.
ReliefRoom roomForRelief(const Level& level, double mmPerUnit);
/// With a thicker floor and higher walls.
BoardSize withRoomForRelief(const Level& level, BoardSize size);

/// Bends all that is no higher than `floorTopMm`, but for the underside. The solids are the parts of one
/// board.
ReliefRoom bendFloors(const BoardPlan& plan, std::span<Solid* const> solids, double floorTopMm,
                      double unitsPerMm);

/// Where the outer wall and the frame are cut down to the floor, beside each of these open edges.
Rings brinkOpenings(const BoardPlan& plan, std::span<const EdgeId> brinks, double growthMm);

} // namespace roulis
