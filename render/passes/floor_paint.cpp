#include "render/passes/floor_paint.h"

#include "core/level/model/mark_shapes.h"
#include "core/level/model/paint.h"
#include "render/board/bending.h"
#include "render/passes/marks.h"
#include "render/passes/overlay_pass.h"

namespace roulis {

namespace {

/// The stretches of it that are over the board, to within a tenth of a unit.
void addPrintedLine(Triangles& triangles, const Chain& chain, Overlay::Ribbon ribbon,
                    const CellLocator& board) {
    const std::vector<Vec2> points = flattened(chain, Closure::open);
    for (std::size_t at = 0; at < points.size(); ++at) {
        const Vec2 from = points[at > 0 ? at - 1 : 0];
        const int steps = static_cast<int>(std::min(distance(from, points[at]) * 10, 1000.0)) + 1;
        for (int step = 1; step <= steps; ++step) {
            if (const Vec2 point = glm::mix(from, points[at], static_cast<double>(step) / steps);
                board.cellAt(point) != outside) {
                ribbon.points.push_back(point);
            } else {
                addRibbon(triangles, ribbon);
                ribbon.points.clear();
            }
        }
    }
    addRibbon(triangles, ribbon);
}

} // namespace

void addPaint(Triangles& triangles, std::vector<Chain> outlines, const CellLocator& board, glm::vec4 colour) {
    for (const std::vector<Vec2>& part : paintOnBoard(std::move(outlines), board).parts)
        addPolygon(triangles, part, colour);
}

FloorPrint::FloorPrint(const Level& level, const CellLocator& board, Vec3 floorColour,
                       const ReliefMap* relief) {
    const Colour ink =
        dot(floorColour, Vec3(0.21, 0.72, 0.07)) > 0.12 ? Colour{46, 30, 20} : Colour{205, 194, 172};
    Triangles fills;
    Triangles lines;
    for (FloorMark& mark : markShapes(level)) {
        if (mark.closure() == Closure::closed)
            addPaint(fills, std::move(mark.chains), board, displayColour(ink));
        else
            for (const Chain& chain : mark.chains)
                addPrintedLine(lines, chain, {{}, std::max(mark.width, thinnestMarkLine), ink}, board);
    }
    fills_ = laidOn(&board, overRelief(relief, std::move(fills), MeshLayout::points), MeshLayout::points);
    lines_ = laidOn(&board, overRelief(relief, std::move(lines), MeshLayout::strokes), MeshLayout::strokes);
}

void FloorPrint::draw(const Stage& stage) const {
    drawMarks(stage, tintMark, fills_);
    stage.brush("ribbon.vert ribbon.frag", "").draw(lines_);
}

} // namespace roulis
