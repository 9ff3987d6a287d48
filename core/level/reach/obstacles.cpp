#include "core/level/reach/obstacles.h"

#include "core/level/model/walls.h"
#include "core/level/reach/tight_gaps.h"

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
    if (level.drawn)
        for (const WallCurve& wall : Walls(level).curvesNear(cell, contactDistance + mostRoom))
            curves.emplace_back(wall.curve, contactDistance + wall.extra);
    else
        for (const Stretch& wall : Walls(level).near(cell, contactDistance + mostRoom))
            walls.push_back(wall.line);
    for (const Segment& brink : Walls(level).brinksNear(cell, std::max(clearOfBrink, mostRoom)))
        brinks.emplace_back(Curve{brink.from, brink.to}, 0);
    addItems(items, items.near(cell));
    for (Disc& disc : discs)
        disc.centre = items.carryInto(cell, disc.item)(disc.centre);
}

Obstacles::Obstacles(const ItemMap& items, const Box& box, double roomOfInterest)
    : mostRoom(roomOfInterest), contactDistance(items.level().parameters.contactDistance()) {
    const FreeBoard& board = *items.level().drawn;
    constexpr double brinkReach = 0.15;
    const Walls standing(items.level());
    for (const std::uint32_t wall : board.curveBoxes.touching(box.grown(contactDistance + mostRoom)))
        if (standing.isBrink(board.curves[wall]))
            brinks.emplace_back(board.curves[wall].curve, std::min(brinkReach, contactDistance));
        else if (const Barrier barrier(board.curves[wall].curve, contactDistance + board.curves[wall].extra);
                 barrier.roomAt(box.centre()) < length(box.size()) / 2 + mostRoom)
            curves.push_back(barrier);
    addItems(items, items.near(box.grown(mostRoom)));
}

void Obstacles::plugTightGaps() {
    constexpr double plainlyShut = -0.06;
    constexpr double plugRadius = 0.15;
    constexpr std::size_t mostCompared = 200;
    std::vector<Barrier> all = curves;
    for (const Disc& disc : discs)
        all.emplace_back(Curve{disc.centre, disc.centre}, disc.reach);
    for (std::size_t one = 0; one < std::min(all.size(), mostCompared); ++one)
        for (std::size_t other = 0; other < one; ++other)
            for (const Pinch& pinch : pinchesBetween(all[one], all[other]))
                if (pinch.room > plainlyShut)
                    curves.emplace_back(Curve{pinch.middle, pinch.middle}, plugRadius);
}

double Obstacles::frictionFactorAt(Vec2 point) const {
    double factor = frictionFactor;
    for (const Item* surface : painted)
        factor = isPaintedAt(*surface, point) ? surface->amount : factor;
    return factor;
}

void Obstacles::addItems(const ItemMap& items, std::span<const std::uint32_t> numbers) {
    const Level& level = items.level();
    for (const std::uint32_t number : numbers) {
        const Item& item = level.items[number];
        if (!item.shape.empty())
            painted.push_back(&item);
        else if (traitsOf(item).coversCell)
            frictionFactor = item.amount;
        else if (isObstacle(item) && items.platformsOver(number).empty())
            discs.push_back({item.position, reachOf(item, level), number});
    }
}

double Obstacles::roomAt(Vec2 point) const {
    double room = roomFor(*this, point);
    for (const Barrier& barrier : curves)
        room = std::min(room, barrier.roomAt(point));
    for (const Barrier& brink : brinks)
        room = std::min(room, brink.roomAt(point));
    for (const Disc& disc : discs)
        room = std::min(room, distance(disc.centre, point) - disc.reach);
    return room;
}

double Obstacles::roomAlong(const Segment& path) const {
    if (path.from == path.to)
        return roomAt(path.from);
    double room = roomFor(*this, path);
    for (const Barrier& barrier : curves)
        room = std::min(room, distanceTo(barrier.curve, path) - barrier.reach);
    for (const Barrier& brink : brinks)
        room = std::min(room, distanceTo(brink.curve, path) - brink.reach);
    for (const Disc& disc : discs)
        room = std::min(room, distanceBetween(path, disc.centre) - disc.reach);
    return room;
}

} // namespace roulis
