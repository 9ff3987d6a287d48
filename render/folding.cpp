#include "render/folding.h"

#include "core/level/model/floor_relief.h"
#include "core/math/portable.h"
#include "core/maze/sheets.h"
#include "render/passes/models.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// This near to the edge of a face, the cube starts to turn, and the marble to hurry round the edge.
constexpr double turningReach = 2.5;
constexpr double roundingReach = 0.5;

/// The least turn that takes straight up to this direction.
Rotation leaningTo(Vec3 direction) {
    const Vec3 up = normalize(direction);
    return normalize(Rotation(1 + up.z, -up.y, up.x, 0));
}

/// A lean by an angle on each axis. Eighths of a turn on both point at the corner of a cube, from any face.
Rotation leaningBy(Vec2 radians) {
    return leaningTo({glm::tan(glm::clamp(radians, -1.4, 1.4)), 1});
}

/// On each axis, from 0 at `reach` inside the box to an eighth of a turn at its side. It starts gently, and
/// ends at the pace that it has on the whole.
Vec2 anglesNearEdges(const Box& face, Vec2 point, double reach) {
    const Vec2 offset = point - face.centre();
    const Vec2 share = glm::max(1.0 - (face.size() / 2.0 - glm::abs(offset)) / reach, 0.0);
    const Vec2 eased = glm::min(share, 1.0);
    return glm::sign(offset) * share * eased * (2.0 - eased) * (pi / 4);
}

Pose surfaceOfFace(const CellGraph& graph, int face, Vec2 point) {
    return facePose(face, graph.sheets().pitch) * Pose{{point - sheetOrigin(graph, face), 0}};
}

Pose surfaceNear(const CellGraph& graph, Vec2 point, CellId cell) {
    const int sheet = sheetAt(graph, point);
    if (graph.form() == BoardForm::cube)
        return surfaceOfFace(graph, sheet, point);
    if (graph.form() == BoardForm::cylinder)
        return surfaceAt(graph, CellId{0}, point);
    return {{point - sheetOrigin(graph, sheet), sheet * floorSpacing + archHeightAt(graph, cell, point)}};
}

/// The marble's centre has an arc to go round at an edge, where the plan has no length for it.
Pose marbleOnCube(const CellGraph& graph, const MarbleView& marble) {
    const int face = sheetUnder(graph, marble);
    const Box bounds = sheetBounds(graph, face);
    const Vec3 centre = marble.pose.position;
    const double height = std::max(centre.z, 1e-6);
    const Vec2 hurried = Vec2(centre) + anglesNearEdges(bounds, centre, roundingReach) * height;
    const Vec2 foot = glm::clamp(hurried, bounds.min, bounds.max);
    return surfaceOfFace(graph, face, foot) * Pose{.rotation = leaningBy((hurried - foot) / height)};
}

Pose marbleOnBridge(const CellGraph& graph, const MarbleView& marble) {
    constexpr double step = 1e-3;
    const Vec2 place(marble.pose.position);
    const auto height = [&](double east, double north) {
        return archHeightAt(graph, marble.cell, place + Vec2(east, north));
    };
    return {{place, height(0, 0)},
            leaningTo({height(-step, 0) - height(step, 0), height(0, -step) - height(0, step), 2 * step})};
}

Pose onRelief(const Level& level, Pose pose) {
    pose.position.z += reliefAt(level, pose.position).height;
    return pose;
}

double floorInHand(const Level& level, const SheetView& view) {
    const int top = level.graph().sheets().floors - 1;
    return view.floor < 0 ? top : std::min(view.floor, top);
}

Pose placeInScene(const Level& level, const SheetView& view, const SheetFocus& focus) {
    if (!isFolded(level, view))
        return {};
    const CellGraph& graph = level.graph();
    const Vec3 middle(graph.bounds().centre(), 0);
    if (graph.form() == BoardForm::floors)
        return {middle - Vec3(graph.sheets().base->bounds().centre(), focus.floor * floorSpacing)};
    const Vec3 own = graph.form() == BoardForm::cube ? Vec3(graph.sheets().pitch / 2) : Vec3(0, middle.y, 0);
    return {middle - focus.turn * own, focus.turn};
}

} // namespace

bool isRound(const Level& level) {
    return level.graph().form() == BoardForm::cube || level.graph().form() == BoardForm::cylinder;
}

bool isFolded(const Level& level, const SheetView& view) {
    return !view.unfolded && (isRound(level) || level.graph().form() == BoardForm::floors);
}

Pose foldedToScene(const Level& level, const SheetView& view) {
    return placeInScene(level, view, {floorInHand(level, view), view.turn});
}

double floorInView(const Frame& frame) {
    return frame.focus && frame.sheets.floor < 0 ? frame.focus->floor
                                                 : floorInHand(*frame.level, frame.sheets);
}

Pose foldedToScene(const Frame& frame) {
    return placeInScene(*frame.level, frame.sheets,
                        {floorInView(frame), frame.focus ? frame.focus->turn : frame.sheets.turn});
}

Bulk bulkOf(const Level& level, const SheetView& view) {
    const CellGraph& graph = level.graph();
    if (!isFolded(level, view))
        return {graph.bounds()};
    const auto around = [&](Vec2 half) {
        return Box{graph.bounds().centre() - half, graph.bounds().centre() + half};
    };
    const Vec2 half = graph.sheets().base->bounds().size() / 2.0;
    if (graph.form() == BoardForm::floors)
        return {around(half), 0, -floorInHand(level, view) * floorSpacing};
    const Vec3 corner =
        graph.form() == BoardForm::cube ? Vec3(half.x) : Vec3(drumRadius(graph), half.y, drumRadius(graph));
    return {around(corner), corner.z, -corner.z,
            graph.form() == BoardForm::cube ? length(corner) : length(Vec2(corner))};
}

Bulk bulkOf(const Frame& frame) {
    Bulk bulk = bulkOf(*frame.level, frame.sheets);
    if (isFolded(*frame.level, frame.sheets) && !isRound(*frame.level))
        bulk.bottom = -floorInView(frame) * floorSpacing;
    if (frame.focus && frame.level->graph().form() == BoardForm::cylinder)
        bulk.sweep = 0; // It turns only on its axis.
    return bulk;
}

int sheetAt(const CellGraph& graph, Vec2 point) {
    if (graph.form() != BoardForm::cube)
        return floorAt(graph, point);
    return std::ranges::min({0, 1, 2, 3, 4, 5}, {},
                            [&](int face) { return distance(sheetBounds(graph, face).centre(), point); });
}

int sheetUnder(const CellGraph& graph, const MarbleView& marble) {
    return graph.form() == BoardForm::cube && marble.cell != outside ? sheetOf(graph, marble.cell)
                                                                     : sheetAt(graph, marble.pose.position);
}

Box sheetBounds(const CellGraph& graph, int sheet) {
    const Box& base = graph.isFlat() ? graph.bounds() : graph.sheets().base->bounds();
    return {base.min + sheetOrigin(graph, sheet), base.max + sheetOrigin(graph, sheet)};
}

double drumRadius(const CellGraph& graph) {
    return graph.sheets().pitch / (2 * pi);
}

Vec3 inBoardSpace(const Level& level, Vec2 plan, double height, CellId cell) {
    height += reliefAt(level, plan).height;
    return level.graph().isFlat() ? Vec3(plan, height)
                                  : surfaceNear(level.graph(), plan, cell).apply({0, 0, height});
}

Pose marbleInSpace(const Level& level, const MarbleView& marble) {
    const CellGraph& graph = level.graph();
    if (graph.isFlat())
        return onRelief(level, marble.pose);
    const Pose overFloor{{0, 0, onRelief(level, marble.pose).position.z}, marble.pose.rotation};
    if (graph.form() == BoardForm::cube)
        return marbleOnCube(graph, marble) * overFloor;
    return (graph.form() == BoardForm::weave ? marbleOnBridge(graph, marble)
                                             : surfaceNear(graph, marble.pose.position, outside)) *
           overFloor;
}

Pose marbleInScene(const Frame& frame, const MarbleView& marble) {
    const Level& level = *frame.level;
    return isFolded(level, frame.sheets) || level.graph().form() == BoardForm::weave
               ? foldedToScene(frame) * marbleInSpace(level, marble)
               : onRelief(level, marble.pose);
}

SheetFocus focusOn(const Level& level, const MarbleView& marble) {
    const CellGraph& graph = level.graph();
    const Vec3 centre = marble.pose.position;
    const int sheet = sheetUnder(graph, marble);
    if (graph.form() == BoardForm::cylinder)
        return {.turn = conjugate(surfaceNear(graph, centre, outside).rotation)};
    if (graph.form() != BoardForm::cube)
        return {sheet + (marble.isRiding ? (centre.z - level.parameters.ballRadius) / floorSpacing : 0)};
    const double side = graph.sheets().pitch;
    const Rotation lean =
        leaningBy(anglesNearEdges(sheetBounds(graph, sheet), centre, std::min(turningReach, side / 2)));
    return {.turn = conjugate(facePose(sheet, side).rotation * lean *
                              turnAbout({0, 0, 1}, marble.quarterTurns * pi / 2))};
}

SheetView displayedView(const Level& level) {
    const bool isCube = level.graph().form() == BoardForm::cube;
    return {.turn = turnAbout({1, 0, 0}, isCube ? -0.45 : 0) * turnAbout({0, 0, 1}, isCube ? -0.6 : -1.05)};
}

bool isInSight(const Frame& frame, Vec2 plan) {
    const Level& level = *frame.level;
    if (!isFolded(level, frame.sheets))
        return true;
    if (!isRound(level))
        return std::abs(floorAt(level.graph(), plan) - floorInView(frame)) < 0.99;
    const Pose surface = frame.board * foldedToScene(frame) * surfaceNear(level.graph(), plan, outside);
    return surface.inverse().apply(frame.camera.eye()).z > 0;
}

} // namespace roulis
