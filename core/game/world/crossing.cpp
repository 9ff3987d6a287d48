#include "core/game/world/crossing.h"

#include "core/math/portable.h"

#include <algorithm>

namespace roulis {
namespace {

Level atSea(Level level) {
    level.parameters.scene = Scene::sea;
    return level;
}

} // namespace

Crossing::Crossing(Level destination, double metres)
    : level(atSea(std::move(destination))), anchorage(level), arrivalMetres(20 + anchorage.hull.bumpRadius()),
      chart(anchorage, (metres + arrivalMetres) * 1.3),
      start(chart.departure(metres + arrivalMetres, anchorage.hull.bumpRadius() * (2 * berthRadii + 1))) {}

double RaftUnderSail::metresToGo() const {
    const double way = crossing.chart.metresToMooring(raft.place());
    return steered.arrivedTick ? 0 : std::max(way - crossing.arrivalMetres, 0.0);
}

Input RaftUnderSail::helmsman() const {
    const Vec2 velocity = raft.body.velocity;
    const Vec2 mark = crossing.chart.ahead(raft.place(), 4 * crossing.anchorage.hull.bumpRadius() + 8);
    // Aiming from where the raft will soon be makes up for its leeway.
    const Vec2 leeway = leftOf(raft.heading()) * cross(raft.heading(), velocity);
    const Vec2 wanted = mark - raft.place() - leeway * 3.0;
    const double toPort = portable::atan2(cross(raft.heading(), wanted), dot(raft.heading(), wanted));
    const double rudder = std::clamp(1.2 * raft.body.angularVelocity().z - 2.5 * toPort, -1.0, 1.0);
    // In steps, so that a recording of it is short.
    return {.rudder = static_cast<std::int8_t>(std::lround(rudder * 10) * (fullHelm / 10)),
            .sail = static_cast<std::int8_t>(std::abs(toPort) < 1.2 ? fullHelm : fullHelm / 5)};
}

} // namespace roulis
