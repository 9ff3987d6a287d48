
#include "core/game/world/open_sea/sea_systems.h"
#include "core/math/portable.h"
#include <algorithm>
#include <cmath>

namespace roulis {

namespace {

constexpr double mooringLineMetres = 9;
/// A raft is not turned about under the nose of a marble that may want to board it.
constexpr double elbowRoomMetres = 12;

bool isAnybodyNear(const World& world, Vec2 place) {
    bool near = false;
    for (const auto [roamer] : world.view<Roamer>())
        near = near || distance(Vec2(roamer.position()), place) < elbowRoomMetres;
    return near;
}

/// Then its lines are slacked, so that it hems nobody in.
bool isInSomebodysWay(const World& world, const Raft& moored) {
    constexpr double alongsideMetres = 8;
    bool inTheWay = false;
    for (const auto [raft] : world.view<Raft>())
        inTheWay = inTheWay || (&raft != &moored && raft.canvas > 0.9 &&
                                distance(raft.place(), moored.place()) < alongsideMetres);
    return inTheWay;
}

} // namespace

Haul haulOffGround(const World& world, const Raft& raft) {
    // The harder push is more than the friction under a hull that is high and dry.
    constexpr double gentle = 1.4;
    constexpr double hard = 5;
    Vec2 downhill{1e-9};
    double highest = seaBedMetres;
    for (const Vec3 corner : hullPrism(raft).corners()) {
        const double height = world.sea.isles->groundAt(corner).height;
        downhill -= (Vec2(corner) - raft.place()) * height;
        highest = std::max(highest, height);
    }
    return {normalize(downhill) * glm::mix(gentle, hard, glm::smoothstep(-0.3, 0.0, highest))};
}

Haul haulToJetty(const World& world, const Raft& raft) {
    constexpr Vec3 hull = crewedHull.halfSize;
    const Island* island = world.sea.isles->islandAt(raft.place());
    if (!island || !island->jetty || isInSomebodysWay(world, raft) ||
        gapInPlan(island->fixtures.front().prism, raft.place()).metres > mooringLineMetres)
        return {};
    const Jetty& jetty = *island->jetty;
    const Vec2 out = jetty.outwards();
    const Vec2 heading = raft.heading();
    const bool turnsAbout = !isAnybodyNear(world, raft.place());
    const Vec2 wanted = turnsAbout || dot(heading, out) > 0 ? out : -out;
    const double toPort = portable::atan2(cross(heading, wanted), dot(heading, wanted));

    const double room = turnsAbout ? 2 * glm::smoothstep(0.2, 0.7, std::abs(toPort)) : 0;
    const Vec2 off = raft.place() - jetty.end;
    const Vec2 berth = out * std::clamp(dot(off, out), -3.5 * hull.y, -hull.y) +
                       leftOf(out) * std::copysign(Jetty::halfWidth + hull.x - 0.1 + room, cross(out, off));
    return {limitLength((berth - off) * 3.0, 3.5), std::clamp(1.5 * toPort, -0.8, 0.8)};
}

} // namespace roulis
