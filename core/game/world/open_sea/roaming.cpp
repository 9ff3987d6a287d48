#include "core/game/world/open_sea/sea_systems.h"

#include "core/math/portable.h"
#include <algorithm>

namespace roulis {

namespace {

/// How a marble answers its player. The drive is in m/s², and the drag is the share of its speed lost each
/// second.
struct Handling {
    double drive;
    double drag;
    double hopSpeed;
};

/// As on the table, so that a maze plays as it was proven.
constexpr Handling ashore{9.3, 1.5, 4.4};
constexpr Handling inMaze{9.3, 1.5, 2};
constexpr Handling onDeck{6, 2.2, 3.8};
constexpr Handling paddling{3.8, 2, 5.8};
constexpr double driveInAir = 3.5;
/// With no tilt it brakes this hard, and so stays where it is left on any slope under 14 degrees.
constexpr double holdingAcceleration = 2.4;
constexpr double topRoamingSpeed = 30;

/// It still hops this long after it has rolled off an edge.
constexpr int hopGraceTicks = 12;
constexpr int ticksBetweenHops = 30;

constexpr double roamerVolume = 4.0 / 3 * pi * roamerRadius * roamerRadius * roamerRadius;
constexpr double bobbingDrag = 4;
/// No wave reaches this high.
constexpr double aboveAllWaves = 6;

/// From 0 on a cliff to 1 on ground that it can climb.
double tractionOn(Vec3 normal) {
    return glm::smoothstep(0.68, 0.85, normal.z);
}

/// The share of its height that is under water.
double submergedShare(const World& world, Vec3 centre) {
    if (centre.z > aboveAllWaves || world.sea.isles->groundAt(centre).height > 0.6)
        return 0;
    return std::clamp((waterHeight(world, centre) - centre.z + roamerRadius) / (2 * roamerRadius), 0.0, 1.0);
}

/// Whatever it stands on takes the opposite impulse.
void pushOff(Roamer& roamer, const Footing& footing, Vec3 velocityChange) {
    roamer.body.velocity += velocityChange;
    if (footing.body)
        applyImpulse(*footing.body, velocityChange * -roamerKilograms, roamer.position());
}

void roll(Roamer& roamer, const Footing& footing, const Handling& handling, Vec2 wish) {
    const auto alongSurface = [&](Vec3 vector) {
        return vector - footing.normal * dot(vector, footing.normal);
    };
    const Vec3 velocity = alongSurface(
        roamer.body.velocity - (footing.body ? footing.body->velocityAt(roamer.position()) : Vec3(0)));
    const double traction = tractionOn(footing.normal);
    Vec3 acceleration = velocity * (-handling.drag * std::max(traction, 0.3));
    if (wish != Vec2(0)) {
        const Vec3 way(wish * footing.normal.z, -dot(wish, Vec2(footing.normal)));
        acceleration += normalize(way) * (length(wish) * handling.drive * traction);
    } else if (const double speed = length(velocity); speed > 0) {
        acceleration -=
            velocity *
            (std::min(speed / tickSeconds - handling.drag * speed, holdingAcceleration * traction) / speed);
    }
    pushOff(roamer, footing, acceleration * tickSeconds);
    roamer.spin = cross(footing.normal, velocity) / roamerRadius;
}

void swim(Roamer& roamer, double submerged, Vec2 wish) {
    const double wet = std::min(2 * submerged, 1.0);
    const double displaced =
        seaWaterKilogramsPerCubicMetre * roamerVolume * submerged * submerged * (3 - 2 * submerged);
    const Vec3 velocity = roamer.body.velocity;
    const Vec3 drag =
        Vec3(Vec2(velocity) * paddling.drag, velocity.z * bobbingDrag) + velocity * (0.1 * length(velocity));
    roamer.body.velocity +=
        (Vec3(wish * (paddling.drive * wet), seaGravity * displaced / roamerKilograms) - drag * wet) *
        tickSeconds;
    if (roamer.on == On::water)
        roamer.spin = Vec3(leftOf(wish) * 9.0, 0);
}

/// A raft at speed piles the water up, and ships a sea where its deck then dips under it. That water is not
/// moving with the raft, so it lifts a marble and sweeps it astern. The high side of the deck stays dry.
void washDeck(const World& world, Roamer& roamer) {
    constexpr double pileUpPerSpeed = 0.04;
    constexpr double washDrag = 22; // Each second, for each metre of depth.
    constexpr double washLift = 1.3;
    const Vec3 centre = roamer.position();
    const Vec2 velocity = roamer.body.velocity;
    const double depth =
        waterHeight(world, centre) + pileUpPerSpeed * length(velocity) - (centre.z - roamerRadius);
    if (depth > 0)
        roamer.body.velocity -=
            Vec3(velocity, -washLift * length(velocity)) * (washDrag * std::min(depth, 0.07) * tickSeconds);
}

On whereIs(const World& world, const Roamer& roamer, const Footing& footing, double submerged) {
    const bool stands = footing.normal.z > 0.5;
    if (stands && footing.deck != nobody)
        return On::raft;
    if (submerged > (stands ? 0.5 : 0.25))
        return On::water;
    const Island* island = world.sea.isles->islandAt(roamer.position());
    if (island && island->lighthouse && !world.sea.isLit(island - world.sea.isles->islands.data()) &&
        island->lighthouse->holds(roamer.position()))
        return On::maze;
    return footing.holds() && !footing.body ? On::land : On::air;
}

const Handling& handlingOn(On on) {
    if (on == On::raft || on == On::water)
        return on == On::raft ? onDeck : paddling;
    return on == On::maze ? inMaze : ashore;
}

void hop(World& world, int seat, Roamer& roamer, const Footing& footing) {
    // From a cliff it springs outwards, or it could hop up one.
    const bool steep = footing.holds() && roamer.on != On::water && tractionOn(footing.normal) < 0.5;
    const Vec3 way = steep ? footing.normal : Vec3(0, 0, 1);
    const Vec3 beneath = footing.body ? footing.body->velocityAt(roamer.position()) : Vec3(0);
    const double speed = handlingOn(roamer.on == On::air ? roamer.lastOn : roamer.on).hopSpeed;
    const double already = dot(roamer.body.velocity - beneath, way);
    pushOff(roamer, footing, way * std::max(speed - (already > 0 ? already / 2 : already), 0.0));
    roamer.ticksToNextHop = ticksBetweenHops;
    roamer.ticksAloft = hopGraceTicks;
    leaveHelm(world, seat);
    tell(world, Event::Kind::hopped, seat, roamer.position(), speed);
}

void driveRoamer(World& world, int seat, Roamer& roamer, const Input& input, const Footing& footing) {
    const bool atHelm = isAtHelm(world, seat);
    const double submerged = atHelm ? 0 : submergedShare(world, roamer.position());
    roamer.on = atHelm ? On::raft : whereIs(world, roamer, footing, submerged);
    if (roamer.on == On::raft && !atHelm)
        roamer.deck = footing.deck;
    const bool borne = atHelm || footing.holds() || roamer.on == On::water;
    roamer.ticksAloft = borne ? 0 : std::min(roamer.ticksAloft + 1, hopGraceTicks);
    roamer.ticksToNextHop = std::max(roamer.ticksToNextHop - 1, 0);

    const Vec2 wish = atHelm ? Vec2(0) : limitLength(input.tilt.degrees() / roamerTiltDegrees, 1);
    roamer.body.velocity.z -= seaGravity * tickSeconds;
    if (roamer.on == On::raft && !atHelm)
        washDeck(world, roamer);
    else if (submerged > 0)
        swim(roamer, submerged, roamer.on == On::water ? wish : Vec2(0));
    if (footing.holds())
        roll(roamer, footing, handlingOn(roamer.on), wish);
    else if (roamer.on != On::water)
        roamer.body.velocity += Vec3(wish * (driveInAir * tickSeconds), 0);
    if (input.hop && roamer.ticksToNextHop == 0 && roamer.ticksAloft < hopGraceTicks)
        hop(world, seat, roamer, footing);

    if (const double speed = length(roamer.body.velocity); speed > topRoamingSpeed)
        roamer.body.velocity *= topRoamingSpeed / speed;
    const Vec3 halfTurn = roamer.spin * (tickSeconds / 2);
    roamer.turn = normalize(Rotation(1, halfTurn.x, halfTurn.y, halfTurn.z) * roamer.turn);
}

} // namespace

void skipOffDeck(World& world, int seat) {
    constexpr double gentlestKnock = 1.7;
    Roamer& roamer = world.get<Roamer>(world.sea.marbles[seat]);
    if (roamer.on != On::raft || isAtHelm(world, seat))
        return;
    RigidBody& hull = world.get<Raft>(world.sea.rafts[roamer.deck]).body;
    const Vec3 velocity = roamer.body.velocity - hull.velocityAt(roamer.position());
    if (const double speed = length(Vec2(velocity)); speed > gentlestKnock)
        pushOff(roamer, {.body = &hull},
                {0, 0, std::max(std::min(speed, onDeck.hopSpeed) - velocity.z, 0.0)});
}

void driveRoamers(World& world, const CrewInputs& inputs, const SeaTouches& found) {
    forEachSeat<Roamer>(world, [&](int seat, Roamer& roamer) {
        driveRoamer(world, seat, roamer, inputs[seat], found.footings[seat]);
    });
}

} // namespace roulis
