// A marble that leaves the floor: its flight, its landing, and its time in the water.
#include "core/game/world/systems.h"
#include "core/level/reach/leaps.h"
#include "core/maze/sheets.h"
#include "core/physics/marble/flight.h"
#include "core/physics/raft/floating.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// A marble may run along the top of a wall for this long, and be in the air for this long in all.
constexpr int longestPerchTicks = 3 * ticksPerSecond;
constexpr int longestFlightTicks = 30 * ticksPerSecond;

constexpr double speedLeftBySplash = 0.25;
constexpr int floatingTicks = 3 * ticksPerSecond / 2;
constexpr int longestSinkingTicks = 3 * ticksPerSecond;
constexpr int ticksOnSeaBed = 30;

void countFall(const MarbleInPlay& marble) {
    Ball& ball = marble.ball;
    ++marble.player.falls;
    marble.tell(Event::Kind::fell, ball.position, length(ball.velocity));
    marble.world.remove<Airborne>(marble.entity);
    ball.velocity = Vec2(0);
}

void lose(const MarbleInPlay& marble) {
    countFall(marble);
    marble.world.set(marble.entity, Sinking{noItem});
}

/// Whether the marble could touch the hull or the mast within this tick. Mostly it is high above the one and
/// far from the other.
bool isNearRaft(const Deck& deck, const Hull& hull, const RigidBody& body, const Parameters& parameters) {
    constexpr double bumpersKick = 60; // More than the fastest patrol can add to its speed.
    const double speed = length(body.velocity) + length(body.angularVelocity()) * parameters.ballRadius +
                         parameters.gravity * tickSeconds + bumpersKick;
    const double reach = (parameters.ballRadius + 2 * speed * tickSeconds) * parameters.metresPerUnit;
    const Vec3 centre = deck.onRaft(body.pose.position);
    return centre.z - hull.halfSize.z < reach ||
           distance(Vec2(centre), Vec2(hull.mastFoot)) < reach + 2 * hull.mastRadius;
}

MovingObstacles movingObstacles(const MarbleInPlay& marble, const RigidBody& body) {
    const Parameters& parameters = marble.parameters();
    MovingObstacles moving;
    const double halfHeight = 0.75 * parameters.ballRadius;
    for (const auto [bumper, transform] : marble.world.view<Bumper, Transform>()) {
        if (transform.parent != marble.transform.parent)
            continue;
        const Cylinder placed = cylinderOfBumper(marble.world, marble.item(bumper.item));
        const double travel = (length(body.velocity) + length(placed.velocity)) * tickSeconds;
        if (distance(placed.centre, Vec2(body.pose.position)) <
            placed.reach + 4 * travel + parameters.ballRadius)
            moving.bumpers.push_back({{{placed.centre, halfHeight},
                                       {placed.velocity, 0},
                                       placed.reach - parameters.ballRadius,
                                       halfHeight},
                                      bumper.item});
    }
    if (!marble.run.raft)
        return moving;
    const Deck deck = marble.deck();
    if (const Hull& hull = marble.course().anchorage->hull; isNearRaft(deck, hull, body, parameters)) {
        moving.triangles = raftTriangles(hull);
        for (Triangle& triangle : moving.triangles)
            for (Vec3& corner : triangle)
                corner = deck.fromRaft(corner);
    }
    return moving;
}

/// A sphere comes nearer to a wall lower than its middle than a rolling marble may. Returns false if there is
/// no room to set it clear.
bool setClearOfWalls(Ball& ball, const Course& course) {
    const double reach = course.walls.contactDistance();
    for (int round = 0; round < 32 && ball.cell != outside; ++round) {
        const Vec2 before = ball.position;
        for (const SweptSegment& wall : course.walls.around(ball.cell).walls)
            if (const double overlap = reach - length(wall.offsetTo(ball.position)); overlap > 1e-9)
                ball.position += wall.normalAt(ball.position) * overlap;
        for (const Barrier& wall : course.walls.around(ball.cell).curves)
            if (const double room = wall.roomAt(ball.position); room < -1e-9 && room > -wall.reach)
                ball.position -= normalize(wall.offsetTo(ball.position)) * room;
        if (ball.position == before)
            return true;
        ball.cell = course.airspace->locator().topCellAt(ball.position);
    }
    return false;
}

bool land(const MarbleInPlay& marble, const FlightTick& flown) {
    Ball& ball = marble.ball;
    Ball landed{ball.position, ball.velocity, flown.landedIn, ball.quarterTurns};
    if (!setClearOfWalls(landed, marble.course())) {
        lose(marble);
        return false;
    }
    ball = landed;
    marble.world.remove<Airborne>(marble.entity);
    marble.transform.local.position = {ball.position, marble.parameters().ballRadius};
    marble.tell(Event::Kind::landed, ball.position, flown.landingSpeed);
    return true;
}

/// For a marble that has dropped below the floor, and so has left the board for good.
void fallPastBoard(const MarbleInPlay& marble, const RigidBody& body) {
    const Parameters& parameters = marble.parameters();
    if (!marble.run.raft) {
        if (body.pose.position.z < -floorDepth)
            lose(marble);
        return;
    }
    const Ocean& ocean = marble.course().anchorage->ocean;
    const Deck deck = marble.deck();
    const Vec3 centre = deck.atSea(body.pose.position);
    const double water = ocean.swell.height(centre, marble.world.get<Raft>(marble.run.raft).seconds());
    if (centre.z - parameters.ballRadius * parameters.metresPerUnit >
        std::max(water, ocean.terrain.height(centre)))
        return;
    marble.tell(Event::Kind::splashed, body.pose.position, length(body.velocity));
    marble.world.set(
        marble.entity,
        Overboard{centre, deck.velocityAtSea(body.velocity) * speedLeftBySplash, {Vec2(centre), water}});
    countFall(marble);
}

} // namespace

void launchMarble(const MarbleInPlay& marble, const Ball& there, Vec2 velocity, std::uint32_t item,
                  Event::Kind kind) {
    const Parameters& parameters = marble.parameters();
    if (isUnderBridge(marble.level().graph(), there.cell)) // It has no headroom.
        return;
    if (marble.course().rulebook.topSpeedHoldsInFlight())
        velocity = limitLength(velocity, parameters.maxSpeed);
    const Vec3 thrown{velocity, launchSpeed(marble.level().items[item], parameters)};
    RigidBody body = takeOff(there, thrown, parameters.ballRadius);
    body.pose.rotation = marble.transform.local.rotation;
    marble.world.set(marble.entity, Airborne{.body = body, .thrownBy = item});
    marble.tell(kind, there.position, thrown.z, item);
    if (marble.run.raft)
        recoil(marble, body.pose.position, thrown - Vec3(there.velocity, 0));
}

void tipOverEdge(const MarbleInPlay& marble, const Ball& there, Vec2 outwards) {
    // However slowly a ball comes to an edge, it pivots on it, and leaves with this share of root (g r).
    constexpr double pivotShare = 0.45;
    constexpr double justBeyond = 1e-3;
    const Parameters& parameters = marble.parameters();
    const double least = pivotShare * std::sqrt(parameters.gravity * parameters.ballRadius);
    const Vec2 velocity =
        limitLength(there.velocity + outwards * std::max(least - dot(there.velocity, outwards), 0.0),
                    parameters.maxSpeed);
    RigidBody body = takeOff(there, {velocity, 0}, parameters.ballRadius);
    body.pose.position +=
        Vec3(outwards * justBeyond, archHeightAt(marble.level().graph(), there.cell, there.position));
    body.pose.rotation = marble.transform.local.rotation;
    marble.world.set(marble.entity, Airborne{body});
}

void hopOrStay(const MarbleInPlay& marble) {
    const Ball& ball = marble.ball;
    if (!marble.player.hop().isActive() && !marble.course().airspace->leadsOn(ball.cell))
        lose(marble);
    else if (marble.player.hop().isActive() && marble.player.wantsHop)
        launchMarble(marble, ball, ball.velocity, marble.player.hop().item, Event::Kind::hopped);
}

bool flyMarble(const MarbleInPlay& marble, const RollingConstants& constants) {
    const Airspace& airspace = *marble.course().airspace;
    Airborne& airborne = marble.world.get<Airborne>(marble.entity);
    RigidBody& body = airborne.body;
    Vec3 gravity = marble.run.raft ? marble.deck().gravityAt(body.pose.position)
                                   : conjugate(marble.player.turn) * Vec3(0, 0, -marble.parameters().gravity);
    gravity = {quarterTurned(gravity, marble.ball.quarterTurns), gravity.z};
    MovingObstacles moving = movingObstacles(marble, body);
    if (marble.course().machinery) {
        gravity = pullInAir(marble, gravity);
        addMechanismWalls(marble, moving.triangles);
    }
    const Vec3 unhindered = body.velocity + gravity * tickSeconds;
    const FlightTick flown = flyBall(body, gravity, constants, airspace, moving);

    for (const Impact& impact : flown.impacts)
        noteImpact(marble, impact);
    if (marble.run.raft && (flown.touched || flown.landedIn != outside))
        recoil(marble, body.pose.position, body.velocity - unhindered);
    const CellGraph& graph = marble.level().graph();
    if (graph.hasSeams())
        flyOverSeams(marble, body);
    marble.transform.local = body.pose;
    Ball& ball = marble.ball;
    if (floorAt(graph, body.pose.position) != floorAt(graph, ball.position)) { // It is far off its own floor.
        lose(marble);
        return false;
    }
    const CellId beneath = airspace.locator().topCellAt(body.pose.position);
    ball = {body.pose.position, body.velocity, beneath == outside ? ball.cell : beneath, ball.quarterTurns};
    if (flown.landedIn != outside)
        return land(marble, flown);

    airborne.perchedTicks += flown.touched ? 1 : 0;
    if (++airborne.ticks > longestFlightTicks || airborne.perchedTicks > longestPerchTicks)
        lose(marble);
    else if (body.pose.position.z < 0)
        fallPastBoard(marble, body);
    return false;
}

void driftMarble(const MarbleInPlay& marble, double mass) {
    const Parameters& parameters = marble.parameters();
    const Ocean& ocean = marble.course().anchorage->ocean;
    const double radius = parameters.ballRadius * parameters.metresPerUnit;
    const double seconds = marble.world.get<Raft>(marble.run.raft).seconds();
    Overboard& overboard = marble.world.get<Overboard>(marble.entity);
    Flotsam ball{overboard.position, overboard.velocity};
    if (driftBall(ball, radius, marbleKilograms(parameters, mass), ocean, seconds))
        ++overboard.ticksOnBed;
    overboard.position = ball.position;
    overboard.velocity = ball.velocity;
    marble.transform.local.position = marble.deck().fromSea(ball.position);

    const bool floats = ball.position.z + radius > ocean.swell.height(ball.position, seconds);
    if (++overboard.ticksInWater >= (floats ? floatingTicks : longestSinkingTicks) ||
        overboard.ticksOnBed >= ticksOnSeaBed)
        returnMarble(marble);
}

} // namespace roulis
