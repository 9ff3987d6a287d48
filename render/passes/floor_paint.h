// Shapes that are painted on the floor, cut to the board: a level's marks, and surfaces that have a shape.
#pragma once

#include "core/level/model/level.h"
#include "core/maze/cell_locator.h"
#include "render/gl/geometry.h"
#include "render/stage.h"

namespace roulis {

/// For mark.vert: all that the closed chains enclose, by the even-odd rule, and that is over the board.
void addPaint(Triangles& triangles, std::vector<Chain> outlines, const CellLocator& board, glm::vec4 colour);

class FloorPrint {
public:
    FloorPrint() = default;
    /// In an ink that stands out from this floor, whose colour is linear.
    FloorPrint(const Level& level, const CellLocator& board, Vec3 floorColour, const ReliefMap* relief);

    void draw(const Stage& stage) const;

private:
    Geometry fills_;
    Geometry lines_;
};

} // namespace roulis
