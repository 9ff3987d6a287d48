#include "core/level/reach/waypoints.h"

#include "core/math/portable.h"

#include <algorithm>
#include <numbers>

namespace roulis {
namespace {

constexpr int doorSamples = 16;
constexpr int ringPoints = 16;
/// The sides of the polygon through a ring's points then stay outside its circle.
constexpr double ringSpread = 1.02;
constexpr double narrowGap = 0.25;

/// A line through the middle of each narrow gap, square to it. It touches neither side.
std::vector<Segment> gapLines(const Obstacles& obstacles) {
    std::vector<Segment> lines;
    const auto add = [&](Vec2 centre, double reach, Vec2 other, double otherReach) {
        const double apart = distance(centre, other);
        const double width = apart - reach - otherReach;
        if (width < leastRoom || width > narrowGap || apart <= 0)
            return;
        const Vec2 across = (other - centre) / apart;
        const Vec2 middle = centre + across * (reach + width / 2);
        lines.push_back({middle - leftOf(across), middle + leftOf(across)});
    };
    for (const Obstacles::Disc& disc : obstacles.discs) {
        for (const Obstacles::Disc& earlier : std::span(obstacles.discs.data(), &disc))
            add(disc.centre, disc.reach, earlier.centre, earlier.reach);
        for (const Segment& wall : obstacles.walls)
            add(disc.centre, disc.reach, nearestPoint(wall, disc.centre), obstacles.contactDistance);
    }
    return lines;
}

} // namespace

std::vector<Vec2> doorWaypoints(const Obstacles& obstacles, const Segment& door) {
    if (obstacles.discs.empty() && obstacles.roomAt(door.middle()) >= leastRoom)
        return {door.middle()};
    std::vector<double> shares;
    for (int sample = 0; sample <= doorSamples; ++sample)
        shares.push_back(static_cast<double>(sample) / doorSamples);
    const Vec2 along = door.to - door.from;
    for (const Segment& gap : gapLines(obstacles))
        if (const double slant = cross(along, gap.to - gap.from); slant != 0)
            shares.push_back(std::clamp(cross(gap.from - door.from, gap.to - gap.from) / slant, 0.0, 1.0));
    for (const Obstacles::Disc& disc : obstacles.discs) { // Just outside it, where it crosses the door.
        const Vec2 offset = disc.centre - door.from;
        const double aside = cross(along, offset) / door.length();
        if (std::abs(aside) >= disc.reach)
            continue;
        const double half = (std::sqrt(disc.reach * disc.reach - aside * aside) + 1e-4) / door.length();
        for (const double side : {-half, half})
            shares.push_back(std::clamp(dot(along, offset) / lengthSquared(along) + side, 0.0, 1.0));
    }
    std::ranges::sort(shares);

    std::vector<Vec2> points;
    double best = -infinity;
    Vec2 previous = door.from;
    for (const double share : shares) {
        const Vec2 point = door.from + along * share;
        const double room = obstacles.roomAt(point);
        if (room < leastRoom || obstacles.roomAlong({previous, point}) < leastRoom)
            best = -infinity;
        previous = point;
        const double merit = room - 1e-3 * std::abs(share - 0.5);
        if (room < leastRoom || merit <= best)
            continue;
        (best == -infinity ? points.emplace_back() : points.back()) = point;
        best = merit;
    }
    return points;
}

std::vector<Vec2> cellWaypoints(const Obstacles& obstacles, const CellGraph& graph, CellId cell) {
    static const std::array<Vec2, ringPoints> ring = [] {
        std::array<Vec2, ringPoints> directions;
        for (int point = 0; point < ringPoints; ++point)
            directions[point] = portable::direction(2 * std::numbers::pi * point / ringPoints);
        return directions;
    }();
    std::vector<Vec2> points;
    const auto add = [&](Vec2 point) {
        if (graph.contains(cell, point) && std::ranges::count(points, point) == 0 &&
            obstacles.roomAt(point) >= leastRoom)
            points.push_back(point);
    };
    const auto addRing = [&](Vec2 centre, double reach) {
        for (const Vec2 direction : ring)
            add(centre + direction * (reach * ringSpread));
    };
    for (const Obstacles::Disc& disc : obstacles.discs) {
        addRing(disc.centre, disc.reach);
        addRing(disc.centre, disc.reach + obstacles.mostRoom);
    }
    for (const Segment& wall : obstacles.walls)
        for (const Vec2 end : {wall.from, wall.to})
            addRing(end, obstacles.contactDistance);
    for (const Segment& gap : gapLines(obstacles))
        for (const double share : {0.3, 0.42, 0.5, 0.58, 0.7})
            add(gap.from + (gap.to - gap.from) * share);
    return points;
}

} // namespace roulis
