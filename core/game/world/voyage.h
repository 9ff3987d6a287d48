// Sailing to a level's island: one raft between the levels of a pack, or several in a regatta.
#pragma once

#include "core/game/world/chart.h"
#include "core/physics/raft/raft.h"

#include <span>

namespace roulis {

constexpr double usualCrossingMetres = 260;

/// A stretch of a level's sea, made ready to sail. It never changes, so every copy of a Voyage shares one.
struct Crossing {
    /// The level gives the raft, the wind and the islands, even if its own scene is the table.
    explicit Crossing(Level destination, double metres = usualCrossingMetres);

    const Level level;
    const Anchorage anchorage;
    const double arrivalMetres; ///< A raft has arrived once it is this near the mooring, at the origin.
    const Chart chart;
    const Vec2 start;
};

struct Boat {
    Raft raft;
    std::optional<std::int64_t> arrivedTick; ///< From then on it drifts, and is in nobody's way.
    bool aground = false;                    ///< Whether it touched the bottom in the last half second.
    std::int64_t touchedTick = -ticksPerSecond;
};

struct VoyageEvent {
    enum class Kind { grounded, bumped, arrived };

    Kind kind;
    std::size_t seat;
    double speed = 0; ///< Of the impact, in metres a second.
};

/// The whole state, as a value: copy it to look ahead, and assign it to rewind.
struct Voyage {
    /// The rafts lie abreast at the start, in rows of four, pointing along the way.
    explicit Voyage(std::shared_ptr<const Crossing> sailed, std::size_t boatCount = 1);

    std::shared_ptr<const Crossing> crossing;
    std::int64_t tick = 0;
    std::vector<Boat> boats;         ///< By seat.
    std::vector<VoyageEvent> events; ///< Those of the last step.

    bool isOver() const;
};

/// Advances by one tick, with one input for each seat. The same voyage and inputs give the same bits on any
/// build. The rafts go on riding the swell when it is over.
void step(Voyage& voyage, std::span<const Input> inputs);

/// By the way round the shoals; 0 once it has arrived.
double metresToGo(const Voyage& voyage, std::size_t seat);

/// What a fair sailor would do in this seat.
Input helmsman(const Voyage& voyage, std::size_t seat);

std::uint64_t hashVoyage(const Voyage& voyage);

} // namespace roulis
