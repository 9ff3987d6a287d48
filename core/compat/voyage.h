// Rafts under sail as 0.1.0 held them. Today they are a World: see crossingWorld().
#pragma once

#include "core/game/world/crossing.h"

#include <span>

namespace roulis {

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
