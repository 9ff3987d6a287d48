#include "core/level/reach/obstacles.h"

#include "core/level/model/walls.h"

namespace roulis {
namespace {

template <class Shape>
double roomFor(const Obstacles& obstacles, const Shape& shape) {
    double room = obstacles.mostRoom;
    for (const Segment& wall : obstacles.walls)
        room = std::min(room, distanceBetween(wall, shape) - obstacles.contactDistance);
    return room;
}

/// A marble that starts inside a bumper goes no deeper into it, but is free to leave.
double reachOf(const Item& item, const Level& level) {
    const double reach = meetingDistance(item, level.parameters.ballRadius);
    return traitsOf(item).swallows ? reach : std::min(reach, distance(item.position, startPoint(level)));
}

} // namespace

Obstacles::Obstacles(const ItemMap& items, CellId cell, double roomOfInterest)
    : mostRoom(roomOfInterest), contactDistance(items.level().parameters.contactDistance()) {
    const Level& level = items.level();
    for (const Stretch& wall : Walls(level).near(cell, contactDistance + mostRoom))
        walls.push_back(wall.line);
    for (const std::uint32_t number : items.near(cell)) {
        const Item& item = level.items[number];
        if (traitsOf(item).coversCell)
            frictionFactor = item.amount;
        else if (isObstacle(item))
            discs.push_back({item.position, reachOf(item, level), number});
    }
}

double Obstacles::roomAt(Vec2 point) const {
    double room = roomFor(*this, point);
    for (const Disc& disc : discs)
        room = std::min(room, distance(disc.centre, point) - disc.reach);
    return room;
}

double Obstacles::roomAlong(const Segment& path) const {
    if (path.from == path.to)
        return roomAt(path.from);
    double room = roomFor(*this, path);
    for (const Disc& disc : discs)
        room = std::min(room, distanceBetween(path, disc.centre) - disc.reach);
    return room;
}

} // namespace roulis
