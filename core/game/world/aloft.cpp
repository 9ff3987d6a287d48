#include "core/game/world/aloft.h"

#include "core/game/world/afloat.h"
#include "core/game/world/item_rules.h"
#include "core/level/reach/leaps.h"
#include "core/physics/marble/flight.h"
#include "core/physics/raft/floating.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr double slowestOnRamp = 0.2;

/// A marble may run along the top of a wall for this long, and be in the air for this long in all.
constexpr int longestPerchTicks = 3 * ticksPerSecond;
constexpr int longestFlightTicks = 30 * ticksPerSecond;

constexpr double speedLeftBySplash = 0.25;
constexpr int floatingTicks = 3 * ticksPerSecond / 2;
constexpr int longestSinkingTicks = 3 * ticksPerSecond;
constexpr int ticksOnSeaBed = 30;

void launch(World& world, Entity marble, const Ball& ball, Vec2 velocity, std::uint32_t item,
            Event::Kind kind) {
    const Parameters& parameters = world.level().parameters;
    const Player& player = world.get<Player>(marble);
    if (world.course->rulebook.topSpeedHoldsInFlight())
        velocity = limitLength(velocity, parameters.maxSpeed);
    const Vec3 thrown{velocity, launchSpeed(world.level().items[item], parameters)};
    RigidBody body = takeOff(ball, thrown, parameters.ballRadius);
    body.pose.rotation = world.get<Transform>(marble).local.rotation;
    world.set(marble, Airborne{body});
    world.events.push_back({kind, ball.position, thrown.z, item, player.seat});
    if (world.raft)
        recoil(world, player, body.pose.position, thrown - Vec3(ball.velocity, 0));
}

void countFall(World& world, Entity marble) {
    Player& player = world.get<Player>(marble);
    Ball& ball = world.get<Ball>(marble);
    ++player.falls;
    world.events.push_back({Event::Kind::fell, ball.position, length(ball.velocity), noItem, player.seat});
    world.remove<Airborne>(marble);
    ball.velocity = Vec2(0);
}

void lose(World& world, Entity marble) {
    countFall(world, marble);
    world.set(marble, Sinking{noItem});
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

MovingObstacles movingObstacles(const World& world, const Player& player, const RigidBody& body) {
    const Parameters& parameters = world.level().parameters;
    MovingObstacles moving;
    const double halfHeight = 0.75 * parameters.ballRadius;
    for (const auto [bumper] : world.view<Bumper>()) {
        const Cylinder placed = bumperCylinder(world, bumper.item);
        const double travel = (length(body.velocity) + length(placed.velocity)) * tickSeconds;
        if (distance(placed.centre, Vec2(body.pose.position)) <
            placed.reach + 4 * travel + parameters.ballRadius)
            moving.bumpers.push_back({{{placed.centre, halfHeight},
                                       {placed.velocity, 0},
                                       placed.reach - parameters.ballRadius,
                                       halfHeight},
                                      bumper.item});
    }
    if (!world.raft)
        return moving;
    const Deck deck(world, player);
    if (const Hull& hull = world.course->anchorage->hull; isNearRaft(deck, hull, body, parameters)) {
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
        if (ball.position == before)
            return true;
        ball.cell = course.airspace->locator().cellAt(ball.position);
    }
    return false;
}

bool land(World& world, Entity marble, const FlightTick& flown) {
    Ball& ball = world.get<Ball>(marble);
    Ball landed{ball.position, ball.velocity, flown.landedIn};
    if (!setClearOfWalls(landed, *world.course)) {
        lose(world, marble);
        return false;
    }
    ball = landed;
    world.remove<Airborne>(marble);
    world.get<Transform>(marble).local.position = {ball.position, world.level().parameters.ballRadius};
    world.events.push_back(
        {Event::Kind::landed, ball.position, flown.landingSpeed, noItem, world.get<Player>(marble).seat});
    return true;
}

/// For a marble that has dropped below the floor, and so has left the board for good.
void fallPastBoard(World& world, Entity marble, const RigidBody& body) {
    const Parameters& parameters = world.level().parameters;
    if (!world.raft) {
        if (body.pose.position.z < -floorDepth)
            lose(world, marble);
        return;
    }
    const Player& player = world.get<Player>(marble);
    const Ocean& ocean = world.course->anchorage->ocean;
    const Deck deck(world, player);
    const Vec3 centre = deck.atSea(body.pose.position);
    const double water = ocean.swell.height(centre, raftOf(world)->seconds());
    if (centre.z - parameters.ballRadius * parameters.metresPerUnit >
        std::max(water, ocean.terrain.height(centre)))
        return;
    world.events.push_back(
        {Event::Kind::splashed, body.pose.position, length(body.velocity), noItem, player.seat});
    world.set(
        marble,
        Overboard{centre, deck.velocityAtSea(body.velocity) * speedLeftBySplash, {Vec2(centre), water}});
    countFall(world, marble);
}

void drift(World& world, Entity marble, double mass) {
    const Parameters& parameters = world.level().parameters;
    const Ocean& ocean = world.course->anchorage->ocean;
    const double radius = parameters.ballRadius * parameters.metresPerUnit;
    const double seconds = raftOf(world)->seconds();
    Overboard& overboard = world.get<Overboard>(marble);
    Flotsam ball{overboard.position, overboard.velocity};
    if (driftBall(ball, radius, marbleKilograms(parameters, mass), ocean, seconds))
        ++overboard.ticksOnBed;
    overboard.position = ball.position;
    overboard.velocity = ball.velocity;
    world.get<Transform>(marble).local.position =
        Deck(world, world.get<Player>(marble)).fromSea(ball.position);

    const bool floats = ball.position.z + radius > ocean.swell.height(ball.position, seconds);
    if (++overboard.ticksInWater >= (floats ? floatingTicks : longestSinkingTicks) ||
        overboard.ticksOnBed >= ticksOnSeaBed)
        returnMarble(world, marble);
}

} // namespace

bool rideRamp(World& world, Entity marble, const Ball& ball, std::uint32_t ramp) {
    const Item& item = world.level().items[ramp];
    const Vec2 ahead = rampDirection(item);
    const double speed = dot(ball.velocity, ahead);
    if (speed < slowestOnRamp)
        return false;
    launch(world, marble, ball, ball.velocity + ahead * (item.speed - speed), ramp, Event::Kind::launched);
    return true;
}

void hopOrStay(World& world, Entity marble) {
    const Player& player = world.get<Player>(marble);
    const Ball& ball = world.get<Ball>(marble);
    if (!player.hop().isActive() && !world.course->airspace->leadsOn(ball.cell))
        lose(world, marble);
    else if (player.hop().isActive() && player.wantsHop)
        launch(world, marble, ball, ball.velocity, player.hop().item, Event::Kind::hopped);
}

bool flyMarble(World& world, Entity marble, const RollingConstants& constants) {
    if (world.has<Overboard>(marble)) {
        drift(world, marble, constants.mass);
        return false;
    }
    const Player& player = world.get<Player>(marble);
    const Airspace& airspace = *world.course->airspace;
    Airborne& airborne = world.get<Airborne>(marble);
    RigidBody& body = airborne.body;
    const Vec3 gravity =
        world.raft ? Deck(world, player).gravityAt(body.pose.position)
                   : conjugate(tiltRotation(player.tilt)) * Vec3(0, 0, -world.level().parameters.gravity);
    const Vec3 unhindered = body.velocity + gravity * tickSeconds;
    const FlightTick flown =
        flyBall(body, gravity, constants, airspace, movingObstacles(world, player, body));

    for (const Impact& impact : flown.impacts)
        reportImpact(world, impact, player.seat);
    if (world.raft && (flown.touched || flown.landedIn != outside))
        recoil(world, player, body.pose.position, body.velocity - unhindered);
    world.get<Transform>(marble).local = body.pose;
    Ball& ball = world.get<Ball>(marble);
    const CellId beneath = airspace.locator().cellAt(body.pose.position);
    ball = {body.pose.position, body.velocity, beneath == outside ? ball.cell : beneath};
    if (flown.landedIn != outside)
        return land(world, marble, flown);

    airborne.perchedTicks += flown.touched ? 1 : 0;
    if (++airborne.ticks > longestFlightTicks || airborne.perchedTicks > longestPerchTicks)
        lose(world, marble);
    else if (body.pose.position.z < 0)
        fallPastBoard(world, marble, body);
    return false;
}

} // namespace roulis
