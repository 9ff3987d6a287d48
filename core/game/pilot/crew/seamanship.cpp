#include "core/game/pilot/crew/seamanship.h"
#include "core/math/portable.h"

#include <algorithm>
#include <cmath>

namespace roulis {

namespace {

constexpr double seaRoomMetres = 12;

/// x is metres out from the jetty's end, and y to its left.
Vec2 offJetty(const Jetty& jetty, Vec2 place) {
    return {dot(jetty.outwards(), place - jetty.end), cross(jetty.outwards(), place - jetty.end)};
}

bool isOffHarbour(const Island& island, Vec2 place) {
    return island.jetty && dot(normalize(place - island.centre() + 1e-9), island.jetty->outwards()) > 0.85;
}

/// The mark, or else one that passes the island on the side that the mark is on.
Vec2 roundIsland(const Island& island, Vec2 place, Vec2 mark) {
    const double radius = island.shoreRadius + seaRoomMetres;
    const Vec2 out = place - island.centre() + 1e-9;
    const double metres = length(out);
    if (metres > radius + 120 ||
        distanceBetween(Segment{place, mark}, island.centre()) >= std::min(radius, metres - 1))
        return mark;
    const Vec2 round = leftOf(out / metres) * (cross(out, mark - place) < 0 ? -1.0 : 1.0);
    const double sine = std::min(radius / metres, 1.0);
    const double outwards = metres < radius ? (radius - metres) / 8 : -std::sqrt(1 - sine * sine);
    return place + normalize(round * sine + out / metres * outwards) * 30.0;
}

/// In steps, so that a recording of it is short.
std::int8_t inHelmSteps(double share) {
    return static_cast<std::int8_t>(std::lround(std::clamp(share, -1.0, 1.0) * 10) * (fullHelm / 10));
}

} // namespace

double metresOffJetty(const Raft& raft, const Island& island) {
    return gapInPlan(island.fixtures.front().prism, raft.place()).metres;
}

bool isAlongside(const Raft& raft, const Island& island) {
    return metresOffJetty(raft, island) < 4.2 && offJetty(*island.jetty, raft.place()).x < -2;
}

bool isMoored(const Raft& raft, const Island& island) {
    return metresOffJetty(raft, island) < crewedHull.halfSize.x + 0.35 &&
           offJetty(*island.jetty, raft.place()).x < -2;
}

Vec2 nextMark(const Archipelago& isles, Vec2 place, const Island& destination) {
    const Jetty& jetty = *destination.jetty;
    Vec2 mark = destination.centre() + jetty.outwards() * (destination.shoreRadius + 2 * seaRoomMetres);
    const bool approaching = isOffHarbour(destination, place) &&
                             distance(place, destination.centre()) < destination.shoreRadius + 70;
    if (approaching) {
        const Vec2 off = offJetty(jetty, place);
        return jetty.berth(off.y < 0 ? 1 : 0) + jetty.outwards() * std::max(0.55 * off.x - 5, -4.0);
    }
    for (const Island& island : isles.islands) {
        if (&island != &destination && isOffHarbour(island, place))
            if (const Vec2 off = offJetty(*island.jetty, place); off.x < 6)
                return place + island.jetty->outwards() * 20.0 +
                       leftOf(island.jetty->outwards()) * (off.y < 0 ? -4.0 : 4.0);
        mark = roundIsland(island, place, mark);
    }
    return mark;
}

Input steerForJetty(const World& world, const Raft& raft, const Island& destination) {
    const Vec2 velocity = raft.body.velocity;
    const Vec2 heading = raft.heading();
    const Vec2 way = normalize(nextMark(*world.sea.isles, raft.place(), destination) - raft.place() + 1e-9);
    const Island* here = world.sea.isles->islandAt(raft.place());
    const bool backing = here && here != &destination && here->jetty && metresOffJetty(raft, *here) < 5 &&
                         dot(heading, here->jetty->outwards()) < -0.3;
    // Aiming to windward makes up for the leeway.
    const Vec2 leeway = leftOf(heading) * cross(heading, velocity);
    const Vec2 wanted = backing ? -way : way * std::max(length(velocity), 2.0) - leeway;
    const double toPort = portable::atan2(cross(heading, wanted), dot(heading, wanted));
    const double fastest = 1.6 + 0.2 * std::max(metresOffJetty(raft, destination) - 2, 0.0);
    const double sail = std::min(std::abs(toPort) < 1.2 ? 1 : 0.1, fastest - dot(velocity, heading));
    return {.rudder = inHelmSteps(1.5 * raft.body.angularVelocity().z - 3 * toPort),
            .sail = inHelmSteps(backing ? -1 : sail)};
}

} // namespace roulis
