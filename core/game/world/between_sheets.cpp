// A marble that leaves its sheet other than by rolling through a door: by a link, or over a seam in the air.
#include "core/game/world/systems.h"
#include "core/maze/sheets.h"

#include <algorithm>
#include <numbers>

namespace roulis {
namespace {

constexpr int droppingTicks = 42;
constexpr int liftingTicks = 72;
/// Past the door of a square cell, and farther than a marble can stray in a hexagon.
constexpr double clearOfLink = 0.6;

Rotation quarterTurnsAboutZ(int quarterTurns) {
    constexpr double root = std::numbers::sqrt2 / 2;
    constexpr std::array<Vec2, 4> halves{{{1, 0}, {root, root}, {0, 1}, {-root, root}}};
    return {halves[quarterTurns].x, 0, 0, halves[quarterTurns].y};
}

/// The end of the link that is on the marble's floor.
CellId nearEnd(const CellGraph& graph, const FloorLink& link, Vec2 position) {
    return floorAt(graph, position) == floorAt(graph, link.top) ? link.upper : link.lower;
}

} // namespace

bool meetLink(const MarbleInPlay& marble, const Ball& there, std::uint32_t link) {
    const Maze& maze = marble.level().maze;
    const FloorLink& met = maze.links()[link];
    const CellId end = nearEnd(maze.graph(), met, there.position);
    if (link == marble.player.spentLink ||
        (end != there.cell &&
         std::ranges::count(cellsAlong(maze, there.cell, {there.position, met.placeIn(end)}), end) == 0))
        return true;
    marble.world.set(marble.entity, Sinking{.hole = noItem, .link = link});
    marble.tell(met.kind == LinkKind::drop ? Event::Kind::dropped : Event::Kind::lifted, there.position,
                length(there.velocity));
    return false;
}

void rideLink(const MarbleInPlay& marble) {
    Sinking& ride = marble.world.get<Sinking>(marble.entity);
    const FloorLink& link = marble.level().maze.links()[ride.link];
    Ball& ball = marble.ball;
    const CellId from = nearEnd(marble.level().graph(), link, ball.position);
    const double radius = marble.parameters().ballRadius;
    const bool drops = link.kind == LinkKind::drop;
    const double share = static_cast<double>(++ride.ticks) / (drops ? droppingTicks : liftingTicks);
    ball.velocity = Vec2(0);
    if (share < 1) {
        const double gone = drops ? share * share : share * share * (3 - 2 * share);
        marble.transform.local.position = {
            glm::mix(ball.position, link.placeIn(from), std::min(1.0, 4 * share)),
            radius + (from == link.upper ? -gone : gone) * floorSpacing};
        return;
    }
    ball = {.position = link.placeIn(link.beyond(from)), .cell = link.beyond(from)};
    marble.transform.local.position = {ball.position, radius};
    marble.player.spentLink = ride.link;
    marble.world.remove<Sinking>(marble.entity);
    marble.tell(Event::Kind::landed, ball.position,
                drops ? 2 * floorSpacing / (droppingTicks * tickSeconds) : 0);
}

void leaveLink(const MarbleInPlay& marble) {
    const FloorLink& link = marble.level().maze.links()[marble.player.spentLink];
    if (std::min(distance(marble.ball.position, link.top), distance(marble.ball.position, link.bottom)) >
        clearOfLink)
        marble.player.spentLink = noItem;
}

Pose carriedBy(const PlanMove& move, const Pose& pose) {
    return {{move(Vec2(pose.position)), pose.position.z},
            quarterTurnsAboutZ(move.quarterTurns) * pose.rotation};
}

void flyOverSeams(const MarbleInPlay& marble, RigidBody& body) {
    constexpr int mostCellsInATick = 16;
    const CellGraph& graph = marble.level().graph();
    Ball& ball = marble.ball;
    for (int crossed = 0; crossed < mostCellsInATick && !graph.contains(ball.cell, body.pose.position);
         ++crossed) {
        const auto beyond = [&](Border border) {
            const Segment side = graph.segment(border.edge, ball.cell);
            const double leftward =
                cross(normalize(side.to - side.from), Vec2(body.pose.position) - side.from);
            return graph.edge(border.edge).left == ball.cell ? -leftward : leftward;
        };
        const Border exit = std::ranges::max(graph.borders(ball.cell), {}, beyond);
        if (exit.across == outside)
            return;
        const PlanMove move = graph.carry(ball.cell, exit.edge);
        ball = carriedBy(move, ball);
        ball.cell = exit.across;
        if (move.isStill())
            continue;
        body.pose = carriedBy(move, body.pose);
        // Beyond the seam, the plan had no floor to stop it.
        body.pose.position.z = std::max(body.pose.position.z, marble.parameters().ballRadius);
        body.velocity = {move.turn(body.velocity), body.velocity.z};
        body.angularMomentum = {move.turn(body.angularMomentum), body.angularMomentum.z};
    }
}

} // namespace roulis
