#include "core/physics/raft/floating.h"

#include "core/math/portable.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr Vec3 up{0, 0, 1};
constexpr double dampingRatio = 0.35;

// Drag, as the share of a velocity that is lost each second. The hull slips ahead and has a keel.
constexpr double dragAhead = 0.08;
constexpr double dragAheadPerSpeed = 0.008;
constexpr double dragAbeam = 1.5;
constexpr double dragInYaw = 1.5;

constexpr double groundRestitution = 0.1;
constexpr double groundFriction = 0.15;
/// A point of the hull that is this near the bottom shares an impact with the one that struck.
constexpr double groundSkinMetres = 0.05;

/// One of the upright rods that the hull is cut into. They stand at the points of Gauss's quadrature, so in
/// flat water they give a box's buoyancy and its righting moment exactly.
struct Column {
    Vec2 place; ///< From -1 to 1.
    double share;
};

constexpr auto columns = [] {
    constexpr std::array nodes{-0.8611363115940526, -0.3399810435848563, 0.3399810435848563,
                               0.8611363115940526};
    constexpr std::array weights{0.3478548451374538, 0.6521451548625462, 0.6521451548625462,
                                 0.3478548451374538};
    std::array<Column, 16> all{};
    for (std::size_t at = 0; at < all.size(); ++at)
        all[at] = {{nodes[at % 4], nodes[at / 4]}, weights[at % 4] * weights[at / 4] / 4};
    return all;
}();

double draughtOf(const Hull& hull) {
    return hull.kilograms /
           (seaWaterKilogramsPerCubicMetre * 4 * hull.halfSize.x * hull.halfSize.y * hull.floatShare);
}

Vec2 placeOf(const Raft& raft, const Hull& hull, std::size_t column) {
    return raft.body.pose.apply({columns[column].place * Vec2(hull.halfSize), 0});
}

/// The columns take turns to look at the swell, each for the height that it will meet at its next turn. A
/// tick then costs one query, and the water still moves without a jump.
void sampleWater(Raft& raft, const Hull& hull, const Swell& swell) {
    constexpr double ahead = columns.size() * tickSeconds;
    const std::size_t turn = static_cast<std::size_t>(raft.tick) % columns.size();
    const Vec2 place = placeOf(raft, hull, turn) + Vec2(raft.body.velocity) * ahead;
    raft.water[turn].rise = (swell.height(place, raft.seconds() + ahead) - raft.water[turn].height) / ahead;
}

void addBuoyancy(Load& load, const Raft& raft, const Hull& hull, Vec3 spin) {
    const Rotation& rotation = raft.body.pose.rotation;
    const Vec3 abeam = rotation * Vec3(hull.halfSize.x, 0, 0);
    const Vec3 ahead = rotation * Vec3(0, hull.halfSize.y, 0);
    const Vec3 rod = rotation * up * hull.halfSize.z;
    const Vec3 upwards = rod.z < 0 ? -rod : rod;
    const double perMetre = 1 / std::max(2 * upwards.z, 1e-9);
    const double draught = draughtOf(hull);
    const double draughtsDeep = 2 * hull.halfSize.z / draught;
    const double damping = 2 * dampingRatio * std::sqrt(seaGravity / draught);
    for (std::size_t at = 0; at < columns.size(); ++at) {
        const Vec3 foot = abeam * columns[at].place.x + ahead * columns[at].place.y - upwards;
        const double depth = raft.water[at].height - raft.body.pose.position.z - foot.z;
        const double submerged = std::clamp(depth * perMetre, 0.0, 1.0);
        const Vec3 arm = foot + upwards * submerged;
        const double climb = raft.body.velocity.z + spin.x * arm.y - spin.y * arm.x - raft.water[at].rise;
        const double wet = submerged * draughtsDeep;
        const double lift =
            (seaGravity * wet - damping * std::min(wet, 1.0) * climb) * columns[at].share * hull.kilograms;
        load.force.z += lift;
        load.torque += Vec3(arm.y * lift, -arm.x * lift, 0);
    }
}

void addDrag(Load& load, const Raft& raft, const Hull& hull, Vec3 spin) {
    const Vec2 heading = raft.heading();
    const double ahead = dot(Vec2(raft.body.velocity), heading);
    const double abeam = cross(heading, Vec2(raft.body.velocity));
    const Vec2 slowing = heading * (ahead * (dragAhead + dragAheadPerSpeed * std::abs(ahead))) +
                         leftOf(heading) * (abeam * dragAbeam);
    load.force -= Vec3(slowing * hull.kilograms, 0);
    load.torque.z -= dragInYaw * spin.z / raft.body.inverseInertia.z;
}

/// The corners of the hull's bottom, and the middles of its sides.
std::array<Vec3, 8> keelPoints(const Raft& raft, const Hull& hull) {
    std::array<Vec3, 8> points{{{-1, -1, -1},
                                {0, -1, -1},
                                {1, -1, -1},
                                {1, 0, -1},
                                {1, 1, -1},
                                {0, 1, -1},
                                {-1, 1, -1},
                                {-1, 0, -1}}};
    for (Vec3& point : points)
        point = raft.body.pose.apply(point * hull.halfSize);
    return points;
}

/// Stops every point that touches the bottom from going deeper. Each impulse disturbs the other points, so
/// they are gone over a few times.
double strikeGround(Raft& raft, const Hull& hull, const Terrain& terrain) {
    std::vector<BodyContact> contacts;
    for (const Vec3 point : keelPoints(raft, hull))
        if (point.z - terrain.height(point) < groundSkinMetres)
            contacts.push_back({point, terrain.normal(point), groundRestitution, groundFriction});
    double hardest = 0;
    RigidBody ground;
    for (int round = 0; round < 6; ++round)
        for (const BodyContact& contact : contacts)
            hardest = std::max(hardest, collide(raft.body, ground, contact));
    return hardest;
}

} // namespace

Raft launchRaft(const Hull& hull, const Swell& swell, Vec2 place, Vec2 heading, std::int64_t tick) {
    const Vec2 halfTurn = portable::direction(portable::atan2(-heading.x, heading.y) / 2);
    Raft raft{.body = {.pose = {{place, hull.halfSize.z - draughtOf(hull)}, {halfTurn.x, 0, 0, halfTurn.y}},
                       .inverseMass = 1 / hull.kilograms,
                       .inverseInertia = 1.0 / hull.inertia()},
              .tick = tick};
    for (std::size_t at = 0; at < columns.size(); ++at) {
        raft.water[at].height = swell.height(placeOf(raft, hull, at), raft.seconds());
        raft.body.pose.position.z += raft.water[at].height * columns[at].share;
    }
    return raft;
}

void accelerateRaft(Raft& raft, const Hull& hull, const Swell& swell, Load load) {
    sampleWater(raft, hull, swell);
    const Vec3 spin = raft.body.angularVelocity();
    addBuoyancy(load, raft, hull, spin);
    addDrag(load, raft, hull, spin);
    raft.acceleration = load.force * raft.body.inverseMass - up * seaGravity;
    raft.angularAcceleration = raft.body.spinFrom(load.torque - cross(spin, raft.body.angularMomentum));
    raft.body.velocity += raft.acceleration * tickSeconds;
    raft.body.angularMomentum += load.torque * tickSeconds;
    for (Waterline& water : raft.water)
        water.height += water.rise * tickSeconds;
    ++raft.tick;
}

std::optional<double> coastOverGround(Raft& raft, const Hull& hull, const Terrain& terrain, double seconds) {
    double first = infinity;
    for (const Vec3 point : keelPoints(raft, hull))
        first =
            std::min(first, sweepPointAgainstTerrain(point, raft.body.velocityAt(point), terrain, seconds));
    coast(raft.body, std::min(first, seconds));
    if (first > seconds)
        return std::nullopt;
    const double speed = strikeGround(raft, hull, terrain);
    coast(raft.body, seconds - first);

    // The bottom is curved, so a point that slides along it may end a hair beneath it.
    double buried = 0;
    for (const Vec3 point : keelPoints(raft, hull))
        buried = std::max(buried, terrain.height(point) - point.z);
    raft.body.pose.position.z += buried;
    return speed;
}

Vec3 apparentGravity(const Raft& raft, Vec3 point) {
    const Vec3 arm = raft.body.pose.rotation * point;
    const Vec3 spin = raft.body.angularVelocity();
    const Vec3 acceleration =
        raft.acceleration + cross(raft.angularAcceleration, arm) + cross(spin, cross(spin, arm));
    return conjugate(raft.body.pose.rotation) * (-up * seaGravity - acceleration);
}

bool driftBall(Flotsam& ball, double radius, double kilograms, const Ocean& ocean, double seconds) {
    constexpr double dragCoefficient = 0.45;
    constexpr double bobbingDrag = 6;
    const double depth = ocean.swell.height(ball.position, seconds) - ball.position.z;
    const double submerged = std::clamp((depth + radius) / (2 * radius), 0.0, 1.0);
    const double displaced = seaWaterKilogramsPerCubicMetre * (4 * pi / 3) * radius * radius * radius *
                             submerged * submerged * (3 - 2 * submerged);
    // A sphere drags half of the water that it displaces along with it.
    const double moved = kilograms + displaced / 2;
    const double drag =
        displaced / moved *
        (dragCoefficient * 3 / 8 * length(ball.velocity) / radius + (submerged < 1 ? bobbingDrag : 0));
    ball.velocity += up * (seaGravity * (displaced - kilograms) / moved * tickSeconds);
    ball.velocity /= 1 + drag * tickSeconds;

    const double time =
        sweepPointAgainstTerrain(ball.position - up * radius, ball.velocity, ocean.terrain, tickSeconds);
    ball.position += ball.velocity * std::min(time, tickSeconds);
    if (time > tickSeconds)
        return false;
    ball.velocity = Vec3(0);
    return true;
}

} // namespace roulis
