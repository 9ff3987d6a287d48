#include "app/play/feel/sights.h"

#include "core/game/world/world.h"
#include "render/folding.h"
#include "render/staging.h"

namespace roulis {
namespace {

constexpr std::size_t mostGoalsKeptClear = 32;
constexpr double goalReach = 0.55;

} // namespace

Vec3 marbleInSpace(const World& world) {
    return marbleInSpace(world.level(), placeOfMarble(world)).position;
}

QRect areaOnScreen(const Frame& frame, Vec3 centre, double radius, QSize screen) {
    const Camera& camera = frame.camera;
    const Vec3 place = (frame.board * foldedToScene(frame)).apply(centre);
    if (dot(place - camera.eye(), camera.forward()) < radius || screen.isEmpty())
        return {};
    const Vec2 size(screen.width(), screen.height());
    const auto pixel = [&](Vec3 point) {
        const Vec2 seen = glm::clamp(camera.project(point, size.x / size.y), -9.0, 9.0);
        return QPointF((1 + seen.x) * size.x / 2, (1 - seen.y) * size.y / 2);
    };
    const Vec3 corner = (camera.up() - camera.right()) * radius;
    return QRectF(pixel(place + corner), pixel(place - corner)).toAlignedRect();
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

double standingBack(Frame frame, const QRegion& panels, QSize screen) {
    const double usual = frame.camera.distance;
    for (int step = 0; step <= 10; ++step) {
        frame.camera.distance = usual * (1 + 0.04 * step);
        const QRect start =
            areaOnScreen(frame, inBoardSpace(*frame.level, startPoint(*frame.level)), 0.8, screen);
        if (!(goalsOnScreen(frame, screen) + start).intersects(panels))
            return frame.camera.distance / usual;
    }
    return 1;
}

} // namespace roulis
