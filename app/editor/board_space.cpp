#include "app/editor/board_space.h"

#include "core/maze/ends.h"
#include "core/maze/sheets.h"
#include "render/folding.h"
#include "render/staging.h"

#include <glm/ext/quaternion_trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace roulis {
namespace {

constexpr double drumStepRadians = std::numbers::pi / 6;

/// Of a cube or a drum, where inSpace() has it.
Vec3 middleOfSolid(const CellGraph& graph) {
    return graph.form() == BoardForm::cube ? Vec3(graph.sheets().pitch / 2)
                                           : Vec3(0, graph.bounds().centre().y, 0);
}

/// Of a ball that holds it with its walls, however it is turned.
double reachOfSolid(const Level& level) {
    const CellGraph& graph = level.graph();
    const double walls = level.parameters.wallHeight;
    return graph.form() == BoardForm::cube
               ? length(Vec3(graph.sheets().pitch / 2) + Vec3(0, walls, walls))
               : length(Vec2(drumRadius(graph) + walls, graph.bounds().size().y / 2 + 0.5));
}

/// A wall on an edge of the cube leans out as far as it is high, so up there a face is that much wider. This
/// draws its border cells in again.
double uprightAlong(double along, double side, double height) {
    const double inset = std::min(along, side - along);
    // The very edge belongs to the next face of the net too.
    const double upright = inset < 0.5 ? std::max((inset + height) / (1 + 2 * height), 1e-6) : inset;
    return along < side / 2 ? upright : side - upright;
}

std::optional<Vec2> pointOnCube(const CellGraph& graph, const Ray& ray, double height) {
    const double side = graph.sheets().pitch;
    for (int face = 0; face < cubeFaces; ++face) {
        const Pose toFace = facePose(face, side).inverse();
        const Vec3 origin = toFace.apply(ray.origin);
        const Vec3 direction = toFace.rotation * ray.direction;
        if (direction.z >= 0)
            continue;
        const Vec2 point(origin + direction * ((height - origin.z) / direction.z));
        if (glm::clamp(point, -height, side + height) == point)
            return sheetOrigin(graph, face) +
                   Vec2(uprightAlong(point.x, side, height), uprightAlong(point.y, side, height));
    }
    return std::nullopt;
}

std::optional<Vec2> pointOnDrum(const CellLocator& locator, const Ray& ray, double height) {
    const CellGraph& graph = locator.graph();
    const Vec2 origin(ray.origin.x, ray.origin.z);
    const Vec2 across(ray.direction.x, ray.direction.z);
    const double radius = drumRadius(graph) + height;
    const double square = lengthSquared(across) * radius * radius - std::pow(cross(origin, across), 2);
    if (square <= 0)
        return std::nullopt;
    const Vec3 hit =
        ray.origin - ray.direction * ((dot(origin, across) + std::sqrt(square)) / lengthSquared(across));
    const Vec2 point(graph.bounds().centre().x + std::atan2(hit.x, hit.z) * drumRadius(graph), hit.y);
    // The ends of the strip may be ragged, and reach round past each other.
    for (const double laps : {0, 1, -1})
        if (const Vec2 place = point + Vec2(laps * graph.sheets().pitch, 0); locator.cellAt(place) != outside)
            return place;
    return std::nullopt;
}

/// Of the ways to have one of these surfaces facing up and square to the axes, the nearest to `turn`.
Rotation nearestUpright(Rotation turn, std::span<const Rotation> surfaces) {
    Rotation nearest = conjugate(surfaces.front());
    for (const Rotation& surface : surfaces) {
        for (int quarters = 0; quarters < 4; ++quarters) {
            const Rotation upright =
                glm::angleAxis(quarters * std::numbers::pi / 2, Vec3(0, 0, 1)) * conjugate(surface);
            if (std::abs(dot(upright, turn)) > std::abs(dot(nearest, turn)) + 1e-9)
                nearest = upright;
        }
    }
    return nearest;
}

} // namespace

Box boundsOfFloor(const CellGraph& graph, int floor) {
    return graph.form() == BoardForm::floors ? sheetBounds(graph, floor) : graph.bounds();
}

Vec2 pointAtHeight(const Ray& ray, double height) {
    return ray.origin + ray.direction * ((height - ray.origin.z) / std::min(ray.direction.z, -0.02));
}

bool BoardSpace::isSolid() const {
    return isRound(*level) && !view.unfolded;
}

bool BoardSpace::shows(Vec2 point) const {
    return view.unfolded || floorAt(level->graph(), point) == view.floor;
}

Box BoardSpace::extent() const {
    if (isSolid())
        return {Vec2(-reachOfSolid(*level)), Vec2(reachOfSolid(*level))};
    return view.unfolded ? level->graph().bounds() : boundsOfFloor(level->graph(), view.floor);
}

Camera BoardSpace::framed(Camera camera, double aspect) const {
    if (!isFolded(*level))
        return framing(camera, *level, aspect);
    camera.fieldOfViewDegrees = Camera{}.fieldOfViewDegrees;
    if (!isSolid())
        return fitted(camera, extent().grown(1 + length(extent().size()) * 0.025), aspect);
    const double spread = camera.halfHeight() / camera.distance * std::min(aspect, 1.0);
    camera.target = Vec3(0);
    camera.distance = 1.08 * reachOfSolid(*level) / spread;
    return camera;
}

Camera BoardSpace::inScene(Camera camera) const {
    const CellGraph& graph = level->graph();
    if (isSolid())
        camera.target += foldedToScene(*level, view).apply(middleOfSolid(graph));
    else if (graph.form() == BoardForm::floors && !view.unfolded)
        camera.target +=
            foldedToScene(*level, view).apply({-sheetOrigin(graph, view.floor), view.floor * floorSpacing});
    return camera;
}

Vec2 BoardSpace::pointAlong(const CellLocator& locator, const Ray& ray, double height) const {
    if (!isSolid())
        return pointAtHeight(ray, height);
    const CellGraph& graph = level->graph();
    const Rotation back = conjugate(view.turn);
    const Ray folded{middleOfSolid(graph) + back * ray.origin, back * ray.direction};
    return (graph.form() == BoardForm::cube ? pointOnCube(graph, folded, height)
                                            : pointOnDrum(locator, folded, height))
        .value_or(graph.bounds().min - 2.0);
}

Rotation BoardSpace::rolled(Rotation turn, Vec3 radians) const {
    if (level->graph().form() == BoardForm::cylinder)
        radians = {0, radians.y, 0};
    return radians == Vec3(0) ? turn : normalize(glm::angleAxis(length(radians), normalize(radians)) * turn);
}

Rotation BoardSpace::stepped(Rotation turn, Vec2 way) const {
    const Vec3 axis(leftOf(way), 0);
    if (level->graph().form() == BoardForm::cylinder)
        return rolled(turn, axis * drumStepRadians);
    std::vector<Rotation> faces;
    for (int face = 0; face < cubeFaces; ++face)
        faces.push_back(facePose(face, 1).rotation);
    return rolled(nearestUpright(turn, faces), axis * (std::numbers::pi / 2));
}

Rotation BoardSpace::showing(Vec2 point) const {
    const CellGraph& graph = level->graph();
    if (!isRound(*level))
        return view.turn;
    const Rotation surface = surfaceAt(graph, nearestCell(graph, point), point).rotation;
    return graph.form() == BoardForm::cube ? nearestUpright(view.turn, {&surface, 1}) : conjugate(surface);
}

} // namespace roulis
