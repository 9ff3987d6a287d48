#include "app/editor/pen.h"

#include "app/editor/tools/tool.h"
#include "core/maze/ends.h"
#include "core/maze/sheets.h"

#include <cmath>

namespace roulis {
namespace {

/// Room enough to paint back the cells beside the outline.
constexpr double reachOffBoard = 2;

bool isWithinReach(const CellGraph& graph, Vec2 place) {
    const Box reach = graph.bounds().grown(reachOffBoard);
    return glm::clamp(place, reach.min, reach.max) == place;
}

} // namespace

Vec2 wayOfKey(int key) {
    return {(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Up) - (key == Qt::Key_Down)};
}

Vec2 alongBoard(Vec2 screenWay, double yawDegrees) {
    for (long turns = std::lround(yawDegrees / 90) & 3; turns > 0; --turns)
        screenWay = leftOf(screenWay);
    return screenWay;
}

Pen::Pen(const CellGraph& graph, const Camera& camera)
    : place_(graph.anchor(nearestCell(graph, camera.target, outside))) {}

bool Pen::isNear(const CellGraph& graph) const {
    return isWithinReach(graph, place_);
}

void Pen::step(Vec2 screenWay, bool fine, const CellGraph& graph, const Camera& camera) {
    const Vec2 way = alongBoard(screenWay, camera.yawDegrees) * (fine ? 1.0 / 3 : 1.0);
    if (isWithinReach(graph, place_ + way))
        place_ += way;
}

void Pen::goToFloor(const CellGraph& graph, int floor) {
    if (graph.form() == BoardForm::floors)
        place_ += sheetOrigin(graph, floor - floorAt(graph, place_));
}

void Pen::draw(bool down, Overlay& overlay) const {
    // White on black shows on any floor. Lifted, it is a ring; put down, a dot.
    for (const auto& [width, colour] : {std::pair{0.13, Colour{20, 20, 20}}, {0.07, Colour{255, 255, 255}}}) {
        overlay.ribbons.push_back(ringAround(place_, down ? 0.05 : 0.15, colour));
        overlay.ribbons.back().width = down ? width + 0.06 : width;
    }
}

} // namespace roulis
