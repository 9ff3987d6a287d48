#include "app/play/feel/sights.h"

#include "core/game/world/world.h"
#include "core/level/items/item_table.h"
#include "core/level/items/mechanisms.h"
#include "core/physics/raft/hull.h"
#include "render/folding.h"
#include "render/staging.h"

#include <QPolygonF>

#include <algorithm>
#include <optional>
#include <span>

namespace roulis {
namespace {

constexpr std::size_t mostGoalsKeptClear = 32;
constexpr double goalReach = 0.55;
constexpr int mostItemsKeptClear = 100;
constexpr int nameTagRoom = 22;

QPointF pixelOnScreen(const Camera& camera, Vec3 point, QSize screen) {
    const Vec2 size(screen.width(), screen.height());
    const Vec2 seen = glm::clamp(camera.project(point, size.x / size.y), -9.0, 9.0);
    return {(1 + seen.x) * size.x / 2, (1 - seen.y) * size.y / 2};
}

QRect boardOnScreen(const Frame& frame, QSize screen) {
    const Camera& camera = frame.camera;
    const Parameters& parameters = frame.level->parameters;
    const Bulk bulk = bulkOf(frame);
    const Box box = bulk.footprint.grown(frameWidth(parameters));
    QPolygonF corners;
    for (const Vec2 corner : {box.min, box.max, Vec2(box.min.x, box.max.y), Vec2(box.max.x, box.min.y)})
        for (const double height : {bulk.bottom - floorDepth, bulk.top + parameters.wallHeight}) {
            const Vec3 place = frame.board.apply({corner, height});
            if (dot(place - camera.eye(), camera.forward()) <= 0)
                return {QPoint(), screen};
            corners += pixelOnScreen(camera, place, screen);
        }
    return corners.boundingRect().toAlignedRect();
}

bool coversAnErrand(const Frame& frame, const QRegion& panels, QSize screen) {
    return std::ranges::any_of(frame.level->items, [&](const Item& item) {
        const ItemTraits& traits = traitsOf(item);
        return (traits.isCounted || traits.powersWire) && isInSight(frame, item.position) &&
               panels.intersects(
                   areaOnScreen(frame, inBoardSpace(*frame.level, item.position), 1.5 * item.radius, screen));
    });
}

} // namespace

Vec3 marbleInSpace(const World& world) {
    return marbleInSpace(world.level(), placeOfMarble(world)).position;
}

QRect areaOnScreen(const Frame& frame, Vec3 centre, double radius, QSize screen) {
    const Camera& camera = frame.camera;
    const Vec3 place = (frame.board * foldedToScene(frame)).apply(centre);
    if (dot(place - camera.eye(), camera.forward()) < radius || screen.isEmpty())
        return {};
    const Vec3 corner = (camera.up() - camera.right()) * radius;
    return QRectF(pixelOnScreen(camera, place + corner, screen),
                  pixelOnScreen(camera, place - corner, screen))
        .toAlignedRect();
}

QRegion goalsOnScreen(const Frame& frame, QSize screen) {
    std::vector<Vec2> goals = goalPoints(*frame.level);
    goals.resize(std::min(goals.size(), mostGoalsKeptClear));
    QRegion area;
    for (const Vec2 goal : goals)
        if (isInSight(frame, goal))
            area += areaOnScreen(frame, inBoardSpace(*frame.level, goal), goalReach, screen);
    return area;
}

QRegion rivalsOnScreen(const Frame& frame, QSize screen) {
    QRegion area;
    for (const MarbleView& rival : std::span(frame.marbles).subspan(1))
        area += areaOnScreen(frame, marbleInSpace(*frame.level, rival).position,
                             frame.level->parameters.ballRadius, screen)
                    .adjusted(0, -nameTagRoom, 0, 0);
    return area;
}

Backdrop backdropOf(const Frame& frame, QSize screen) {
    if (screen.isEmpty())
        return {};
    Backdrop backdrop{boardOnScreen(frame, screen), {}};
    int room = mostItemsKeptClear;
    for (const Item& item : frame.level->items) {
        if (traitsOf(item).bendsFloor || !isInSight(frame, item.position))
            continue;
        const QRect area =
            areaOnScreen(frame, inBoardSpace(*frame.level, item.position), extentOf(item), screen);
        backdrop.things += area & QRect(QPoint(), screen);
        if (--room == 0)
            break;
    }
    return backdrop;
}

double standingBack(Frame frame, const QRegion& panels, QSize screen, bool isBeforeRun) {
    constexpr int stepsForErrands = 5;
    const double usual = frame.camera.distance;
    std::optional<double> enough;
    for (int step = 0; step <= 10; ++step) {
        frame.camera.distance = usual * (1 + 0.04 * step);
        const QRect start =
            areaOnScreen(frame, inBoardSpace(*frame.level, startPoint(*frame.level)), 0.8, screen);
        if ((goalsOnScreen(frame, screen) + start).intersects(panels))
            continue;
        if (!isBeforeRun || !coversAnErrand(frame, panels, screen))
            return frame.camera.distance / usual;
        enough = enough.value_or(frame.camera.distance / usual);
        if (step >= stepsForErrands)
            break;
    }
    return enough.value_or(1);
}

} // namespace roulis
