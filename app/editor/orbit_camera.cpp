#include "app/editor/orbit_camera.h"

#include "app/editor/pen.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr double glideSeconds = 0.09;
constexpr double nearestDistance = 2.5;
constexpr double closeUpDistance = 14;

} // namespace

void OrbitCamera::setLevel(std::shared_ptr<const Level> level, int floor, bool unfolded, bool stay) {
    const BoardSpace old = space_;
    space_ = {std::move(level), {.unfolded = unfolded, .floor = floor, .turn = old.view.turn}};
    const CellGraph& graph = space_.level->graph();
    if (!old.level || old.level->graph().form() != graph.form()) {
        space_.view.turn = Rotation(1, 0, 0, 0);
        space_.view.turn = wantedTurn_ = space_.showing(startPoint(*space_.level));
    }
    const Box bounds = space_.extent();
    const Box before = old.level ? old.extent() : Box();
    if (old.level == space_.level && !unfolded && !old.view.unfolded)
        for (Camera* camera : {&shown_, &wanted_})
            camera->target += Vec3(bounds.centre() - before.centre(), 0);
    const bool sameExtent = (before.min == bounds.min && before.max == bounds.max) ||
                            (old.level == space_.level && old.view.unfolded == unfolded);
    if (sameExtent && old.level->parameters.scene == space_.level->parameters.scene)
        return;
    fitting_ = !stay || old.view.unfolded != unfolded;
    constrain();
    if (!sameExtent)
        settle();
}

void OrbitCamera::setAspect(double aspect) {
    aspect_ = aspect;
    constrain();
    settle();
}

void OrbitCamera::orbit(Vec2 degrees) {
    wanted_.yawDegrees += degrees.x;
    if (!wanted_.orthographic)
        wanted_.pitchDegrees = std::clamp(wanted_.pitchDegrees + degrees.y, 6.0, 89.0);
    // Refitting during a turn would make the board breathe.
    fitting_ = false;
    settle();
}

void OrbitCamera::turnSolid(Vec2 degrees) {
    const Vec2 radians = glm::radians(degrees);
    wantedTurn_ = space_.rolled(space_.view.turn, wanted_.up() * radians.x - wanted_.right() * radians.y);
    settle();
}

bool OrbitCamera::stepSolid(Vec2 screenWay) {
    if (!space_.isSolid())
        return false;
    const Rotation next = space_.stepped(wantedTurn_, alongBoard(screenWay, wanted_.yawDegrees));
    return std::exchange(wantedTurn_, next) != next;
}

void OrbitCamera::pan(Vec2 from, Vec2 to) {
    const Vec2 grabbed = pointAtHeight(wanted_.rayThrough(from, aspect_), 0);
    wanted_.target += Vec3(grabbed - pointAtHeight(wanted_.rayThrough(to, aspect_), 0), 0);
    fitting_ = false;
    constrain();
    settle();
}

void OrbitCamera::zoom(Vec2 screenPoint, double factor) {
    const double farthest = 3 * space_.framed(wanted_, aspect_).distance;
    const double nearest = nearestDistance + (space_.isSolid() ? space_.extent().max.x : 0);
    const double distance = std::clamp(wanted_.distance * factor, nearest, std::max(farthest, nearest));
    const Vec3 pivot{pointAtHeight(wanted_.rayThrough(screenPoint, aspect_), 0), 0};
    wanted_.target = glm::mix(pivot, wanted_.target, distance / wanted_.distance);
    wanted_.distance = distance;
    fitting_ = false;
    constrain();
    settle();
}

void OrbitCamera::fit() {
    fitting_ = true;
    constrain();
}

void OrbitCamera::setTopView(bool top) {
    if (top)
        beforeTopView_ = wanted_;
    // The turn goes the short way round.
    shown_.yawDegrees = std::remainder(shown_.yawDegrees, 360);
    wanted_.yawDegrees = top ? 0 : std::remainder(beforeTopView_.yawDegrees, 360);
    wanted_.pitchDegrees = top ? 90 : beforeTopView_.pitchDegrees;
    wanted_.orthographic = top;
    shown_.orthographic = false;
    constrain();
}

void OrbitCamera::flyTo(Vec2 place) {
    wantedTurn_ = space_.showing(place);
    if (space_.isSolid())
        return fit();
    wanted_.target = {place, 0};
    wanted_.distance = std::min(wanted_.distance, closeUpDistance);
    fitting_ = false;
}

void OrbitCamera::keepInView(Vec3 point) {
    if (fitting_ || space_.isSolid())
        return;
    const Vec3 offset = point - wanted_.target;
    wanted_.target += offset - Vec3(limitLength(offset, 0.4 * wanted_.halfHeight()), 0);
}

void OrbitCamera::settle() {
    shown_ = wanted_;
    space_.view.turn = wantedTurn_;
}

bool OrbitCamera::advance(double seconds) {
    const double share = 1 - std::exp(-seconds / glideSeconds);
    shown_.target = glm::mix(shown_.target, wanted_.target, share);
    shown_.distance *= std::pow(wanted_.distance / shown_.distance, share);
    shown_.yawDegrees = glm::mix(shown_.yawDegrees, wanted_.yawDegrees, share);
    shown_.pitchDegrees = glm::mix(shown_.pitchDegrees, wanted_.pitchDegrees, share);
    shown_.fieldOfViewDegrees = glm::mix(shown_.fieldOfViewDegrees, wanted_.fieldOfViewDegrees, share);
    Rotation& turn = space_.view.turn;
    if (turn != wantedTurn_)
        turn = blend({.rotation = turn}, {.rotation = wantedTurn_}, share).rotation;
    if (std::abs(dot(turn, wantedTurn_)) > 1 - 1e-6 &&
        distance(shown_.eye(), wanted_.eye()) < 0.002 * wanted_.distance &&
        std::abs(shown_.yawDegrees - wanted_.yawDegrees) < 0.2)
        settle();
    return shown_ != wanted_ || turn != wantedTurn_;
}

void OrbitCamera::constrain() {
    const Box reach = space_.extent().grown(space_.isSolid() ? 0 : closeUpDistance / 2);
    if (fitting_)
        wanted_ = space_.framed(wanted_, aspect_);
    else
        wanted_.target = {glm::clamp(Vec2(wanted_.target), reach.min, reach.max), 0};
}

} // namespace roulis
