#include "core/game/pilot/crew/footwork.h"
#include "core/maze/routes.h"

#include <algorithm>
#include <cmath>

namespace roulis {

namespace {

constexpr double mazeSpeed = 2.6;

Vec2 wayTo(const Roamer& roamer, Vec2 place) {
    return normalize(place - Vec2(roamer.position()) + 1e-9);
}

/// The place, or else one beside the obstacle if that is in the way.
Vec2 steerRound(Vec2 from, Vec2 place, Vec2 obstacle, double clearance) {
    const Vec2 nearest = nearestPoint({from, place + 1e-9}, obstacle);
    if (distance(nearest, obstacle) > clearance || distance(place, obstacle) < clearance ||
        distance(nearest, from) < 1e-3)
        return place;
    const Vec2 left = leftOf(normalize(obstacle - from + 1e-9));
    return obstacle + left * (dot(left, place - obstacle) < 0 ? -1.3 : 1.3) * clearance;
}

} // namespace

Move rollTo(const Roamer& roamer, Vec2 place, double speed) {
    return {limitLength((place - Vec2(roamer.position())) * 2.5, speed)};
}

Input inputFor(const World& world, const Roamer& roamer, const Move& move) {
    const Raft* raft = raftCalledBy(world, roamer.deck);
    const Vec2 velocity = roamer.body.velocity - (raft ? raft->body.velocityAt(roamer.position()) : Vec3(0));
    if (length(move.velocity) < 0.3 && length(velocity) < 0.5)
        return {.hop = move.hop};
    const Vec2 wish =
        limitLength((move.velocity - velocity) * 0.9 + move.velocity * (roamer.on == On::air ? 0 : 0.18), 1);
    // In half degrees, so that a recording of it is short.
    return {quantiseTilt(glm::round(wish * (2 * roamerTiltDegrees)) / 2.0, roamerTiltDegrees), move.hop};
}

std::optional<std::size_t> placeOnTrail(const Island& island, const Roamer& roamer) {
    const Vec3 foot = roamer.position() - Vec3(0, 0, roamerRadius);
    const double highest = roamer.on == On::air ? 1.6 : 0.9;
    std::pair<double, std::size_t> best{2.7 * 2.7, island.trail.size()};
    for (std::size_t at = 0; at < island.trail.size(); ++at) {
        const Vec3 off = foot - island.trail[at].place;
        if (off.z > -0.5 && off.z < highest)
            best = std::min(best, {lengthSquared(Vec2(off)), at});
    }
    return best.second < island.trail.size() ? std::optional(best.second) : std::nullopt;
}

Move climbTrail(const World& world, const Island& island, const Roamer& roamer, std::size_t point) {
    const std::vector<TrailPoint>& trail = island.trail;
    const auto ahead = [&](std::size_t points) -> const TrailPoint& {
        return trail[std::min(point + points, trail.size() - 1)];
    };
    double speed = infinity;
    bool hopping = roamer.on == On::air;
    for (std::size_t points = 0; points < 7; ++points) {
        speed = std::min(speed, ahead(points).speed);
        hopping = hopping || ahead(points).hop;
    }
    const Vec2 way = wayTo(roamer, ahead(speed < 3.3 ? 2 : 3).place);
    for (const auto [other] : world.view<Roamer>()) {
        const Vec3 off = other.position() - roamer.position();
        if (!hopping && length(off) < 6 && std::abs(off.z) < 1.5 && dot(Vec2(off), way) > 0.8 * length(off) &&
            dot(Vec2(other.body.velocity), way) > 0.5)
            speed = std::min(speed, std::max(length(off) - 1.5, 0.0));
    }
    return {way * speed, trail[point].hop};
}

bool isOnSummit(const Island& island, const Roamer& roamer) {
    return island.lighthouse &&
           distance(Vec2(roamer.position()), island.centre()) < island.lighthouse->radius + 4.5 &&
           roamer.position().z > island.lighthouse->brazier.z - 0.5;
}

Move threadMaze(const Island& island, const Roamer& roamer, Vec3 goal) {
    const Lighthouse& lighthouse = *island.lighthouse;
    const Level& level = lighthouse.maze;
    const CellGraph& graph = level.graph();
    const Vec2 local = lighthouse.place.inverse().apply(roamer.position());
    const auto toward = [&](Vec2 point) {
        return Move{wayTo(roamer, lighthouse.place.apply({point, 0})) * mazeSpeed};
    };
    const auto cellAt = [&](Vec2 point) -> std::optional<CellId> {
        for (const CellId cell : graph.cells())
            if (graph.contains(cell, point))
                return cell;
        return std::nullopt;
    };
    if (const std::optional<CellId> here = cellAt(local)) {
        const CellId cell = *here;
        const std::array goals{cellAt(lighthouse.place.inverse().apply(goal)).value()};
        const std::vector<CellId> route = shortestRoute(level.maze, cell, goals);
        if (route.size() < 2)
            return toward(graph.anchor(cell));
        const Vec2 door = graph.segment(doorBetween(level.maze, cell, route[1])).middle();
        return toward(distance(door, local) < 0.2 ? graph.anchor(route[1]) : door);
    }
    const Vec2 place = roamer.position();
    const std::span<const Vec2> route = lighthouse.route;
    if (distanceBetween(Segment{route[1], route[2]}, place) < 0.45)
        return {wayTo(roamer, route[2] + (route[2] - route[1]) * 0.2) * mazeSpeed};
    if (distanceBetween(Segment{route[0], route[1]}, place) < 2)
        return {wayTo(roamer, route[1]) * mazeSpeed};
    // Round the outside, to the front.
    const Vec2 out = normalize(place - island.centre());
    const Vec2 round = leftOf(out) * (cross(out, route[0] - island.centre()) < 0 ? -2.0 : 2.0);
    return {wayTo(roamer, island.centre() + out * (lighthouse.radius + 1.5) + round) * mazeSpeed};
}

Move crossDeck(const Raft& raft, const Roamer& roamer, Vec2 place) {
    const Vec2 from = raft.body.pose.inverse().apply(roamer.position());
    const Vec2 next = steerRound(from, steerRound(from, place, crewedHull.mastFoot, 0.5), helmCup, 0.7);
    return rollTo(roamer, raft.body.pose.apply({next, crewedHull.deckHeight + roamerRadius}), 2.5);
}

Move leapOnTo(const Prism& solid, const Roamer& roamer, Vec2 landing) {
    Move move = rollTo(roamer, landing, 2.2);
    move.hop = gapInPlan(solid, roamer.position()).metres < 0.9;
    return move;
}

} // namespace roulis
