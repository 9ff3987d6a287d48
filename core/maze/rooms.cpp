#include "core/maze/rooms.h"

#include "core/math/curve.h"
#include "core/maze/convex.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace roulis {
namespace {

constexpr std::array<glm::ivec2, 8> eightWays{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// A door of exactly twice the radius is wide enough.
constexpr double discRadius = passageRadius - 1e-9;

/// Where a disc can roll from the anchor of one cell.
class RoomFloor {
public:
    RoomFloor(const CellGraph& graph, CellId cell, std::span<const double> bulges)
        : anchor_(graph.anchor(cell)) {
        for (const Border border : graph.borders(cell)) {
            const Segment chord = graph.segment(border.edge);
            const Curve wall{chord.from, chord.to, bulges.empty() ? 0 : bulges[index(border.edge)]};
            walls_.push_back(graph.edge(border.edge).left == cell ? wall : wall.reversed());
        }
    }

    bool reaches(std::size_t side) {
        const Curve& door = walls_[side];
        if (distance(door.from, door.to) < 2 * discRadius)
            return false;
        if (isClear({anchor_, door.middle()}, side))
            return true;
        const Vec2 porch = door.middle() + leftOf(normalize(door.to - door.from)) * passageRadius;
        if (!isClear({porch, door.middle()}, side))
            return false;
        return isClear({anchor_, porch}, side) || std::ranges::any_of(flooded(), [&](Vec2 point) {
                   return distance(point, porch) < 3 * floodStep && isClear({point, porch}, side);
               });
    }

private:
    static constexpr double floodStep = 0.1;
    static constexpr std::size_t mostFlooded = 400'000;

    bool isClear(const Segment& leg, std::size_t door) const {
        for (std::size_t at = 0; at < walls_.size(); ++at)
            if (at != door && distanceTo(walls_[at], leg) < discRadius)
                return false;
        return true;
    }

    const std::vector<Vec2>& flooded() {
        if (flooded_)
            return *flooded_;
        flooded_.emplace();
        Box box{anchor_, anchor_};
        for (const Curve& wall : walls_) {
            box.include(wall.bounds().min);
            box.include(wall.bounds().max);
        }
        const glm::ivec2 low = glm::floor((box.min - anchor_) / floodStep);
        const glm::ivec2 size = glm::ivec2(glm::ceil((box.max - anchor_) / floodStep)) - low + 1;
        std::vector<bool> seen(static_cast<std::size_t>(size.x) * size.y);
        std::vector<glm::ivec2> queue;
        const auto visit = [&](glm::ivec2 square) {
            const glm::ivec2 at = square - low;
            const std::size_t slot = static_cast<std::size_t>(at.y) * size.x + at.x;
            if (at.x < 0 || at.y < 0 || at.x >= size.x || at.y >= size.y || seen[slot])
                return;
            seen[slot] = true;
            queue.push_back(square);
        };
        visit({0, 0});
        for (std::size_t next = 0; next < std::min(queue.size(), mostFlooded); ++next) {
            const glm::ivec2 square = queue[next];
            const Vec2 point = anchor_ + Vec2(square) * floodStep;
            if (std::ranges::any_of(walls_,
                                    [&](const Curve& wall) { return distanceTo(wall, point) < discRadius; }))
                continue;
            flooded_->push_back(point);
            for (const glm::ivec2 way : eightWays)
                visit(square + way);
        }
        return *flooded_;
    }

    Vec2 anchor_;
    std::vector<Curve> walls_; ///< Anticlockwise.
    std::optional<std::vector<Vec2>> flooded_;
};

void keepWidestDoors(const CellGraph& graph, CellId cell, EdgeSet& doors) {
    for (const Border one : graph.borders(cell))
        for (const Border other : graph.borders(cell))
            if (one.across == other.across && one.edge != other.edge && doors.contains(one.edge) &&
                graph.segment(one.edge).length() >= graph.segment(other.edge).length())
                doors.erase(other.edge);
}

} // namespace

double depthInRoom(std::span<const Vec2> corners, Vec2 point) {
    double least = infinity;
    bool inside = false;
    for (std::size_t at = 0; at < corners.size(); ++at) {
        const Segment side = sideOf(corners, at);
        least = std::min(least, distanceBetween(side, point));
        if ((side.from.y > point.y) != (side.to.y > point.y) &&
            (cross(side.to - side.from, point - side.from) > 0) == (side.to.y > side.from.y))
            inside = !inside;
    }
    return inside ? least : -least;
}

Vec2 findRoomAnchor(std::span<const Vec2> corners) {
    constexpr double ampleDepth = 0.49;
    Vec2 best = centroid(corners);
    double bestDepth = depthInRoom(corners, best);
    if (bestDepth >= ampleDepth)
        return best;
    const auto improves = [&](Vec2 point, double gain) {
        const double depth = depthInRoom(corners, point);
        if (depth <= bestDepth + gain)
            return false;
        best = point;
        bestDepth = depth;
        return true;
    };

    Box box;
    for (const Vec2 corner : corners)
        box.include(corner);
    const glm::ivec2 samples(glm::clamp(glm::ceil(box.size() / 0.25), 1.0, 64.0));
    for (int y = 0; y < samples.y; ++y)
        for (int x = 0; x < samples.x; ++x)
            improves(box.min + box.size() * (Vec2(x, y) + 0.5) / Vec2(samples), 0.01);
    // The samples may all miss a long, bent corridor.
    for (std::size_t at = 0; at < corners.size() && bestDepth < ampleDepth; ++at)
        if (const Segment side = sideOf(corners, at); side.length() > 1)
            improves(side.middle() + leftOf(normalize(side.to - side.from)) / 2.0, 0.01);
    for (int halvings = 3; halvings <= 8; ++halvings)
        for (int round = 0; round < 2; ++round)
            for (const glm::ivec2 way : eightWays)
                improves(best + Vec2(way) / static_cast<double>(1 << halvings), 1e-4);
    return best;
}

EdgeSet roomDoors(const CellGraph& graph, std::span<const double> bulges) {
    EdgeSet doors(graph.edgeCount());
    for (const EdgeId edge : graph.edges())
        doors.set(edge, !graph.edge(edge).onOutline());
    for (const CellId cell : graph.cells()) {
        RoomFloor room(graph, cell, bulges);
        const std::span<const Border> borders = graph.borders(cell);
        for (std::size_t at = 0; at < borders.size(); ++at)
            if (doors.contains(borders[at].edge) && !room.reaches(at))
                doors.erase(borders[at].edge);
    }
    for (const CellId cell : graph.cells())
        keepWidestDoors(graph, cell, doors);
    return doors;
}

} // namespace roulis
