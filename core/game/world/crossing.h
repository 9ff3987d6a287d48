// Sailing to a level's island: one raft between the levels of a pack, or several in a regatta.
#pragma once

#include "core/game/world/chart.h"
#include "core/game/world/world.h"

namespace roulis {

constexpr double usualCrossingMetres = 260;
/// How far apart the rafts start, in their own radii.
constexpr double berthRadii = 2.6;

/// A stretch of a level's sea, made ready to sail. It never changes, so every copy of a World shares one.
struct Crossing {
    /// The level gives the raft, the wind and the islands, even if its own scene is the table.
    explicit Crossing(Level destination, double metres = usualCrossingMetres);

    const Level level;
    const Anchorage anchorage;
    const double arrivalMetres; ///< A raft has arrived once it is this near the mooring, at the origin.
    const Chart chart;
    const Vec2 start;
};

/// One seat's raft, in a world of rafts under sail. It refers to the world, which must outlive it.
struct RaftUnderSail {
    RaftUnderSail(const World& world, std::size_t seat)
        : RaftUnderSail(*world.crossing, world.get<Raft>(world.entitiesWith<Steered>()[seat]),
                        world.get<Steered>(world.entitiesWith<Steered>()[seat])) {}
    RaftUnderSail(const Crossing& sailed, const Raft& body, const Steered& state)
        : crossing(sailed), raft(body), steered(state) {}

    /// By the way round the shoals; 0 once it has arrived.
    double metresToGo() const;
    /// What a fair sailor would do with it.
    Input helmsman() const;

    const Crossing& crossing;
    const Raft& raft;
    const Steered& steered;
};

} // namespace roulis
