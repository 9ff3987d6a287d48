// What a World holds on the open sea: its marbles, who has which raft, and how far the crew has got.
// Every field here also has a line in sea_state.cpp, by which it is hashed, saved and sent.
#pragma once

#include "core/ecs/entity.h"
#include "core/physics/contacts/rigid_body.h"

#include <array>
#include <memory>

namespace roulis {

struct Archipelago;

constexpr std::size_t maxCrew = 8;
/// In place of a seat's number.
constexpr int nobody = -1;
/// In place of a tick.
constexpr std::int64_t never = -1;

/// What a marble is on.
enum class On { land, raft, air, water, maze };

/// A marble that roams the open sea, in the sea's frame and in metres.
struct Roamer {
    /// It does not turn: rolling is in its drive and its drag.
    RigidBody body;
    /// These two are only for the eye.
    Rotation turn{1, 0, 0, 0};
    Vec3 spin{0};

    On on = On::air;
    On lastOn = On::land; ///< The same, but it stays as it was while the marble is in the air.
    int deck = nobody;    ///< Whose raft it is aboard. A hop does not end that.
    int ticksAloft = 0;
    int ticksToNextHop = 0;
    bool clearOfCup =
        true; ///< False from leaving the helm until it has rolled away, or it would drop back in.

    /// A rescue puts it on this seat's raft, which it was last on, or else at the last flag that it passed.
    int havenDeck = nobody;
    Vec3 haven{0};
    int ticksToRescue = 0; ///< 0 unless one is coming.

    Vec3 position() const { return body.pose.position; }
};

/// Goes with a Raft that marbles ride.
struct Rig {
    int helmsman = nobody;
    int ticksAground = 0; ///< Those for which it still counts as aground.
};

struct Expedition {
    std::shared_ptr<const Archipelago> isles; ///< Null in any other world.
    std::array<Entity, maxCrew> marbles;      ///< By seat. An empty seat has none.
    std::array<Entity, maxCrew> rafts;        ///< By the seat that called it.
    std::array<std::int64_t, 5> litTicks{never, never, never, never, never};
    std::uint64_t pearlsTaken = 0; ///< A bit for each of the archipelago's. The crew shares them.
    double storm = 0;              ///< From 0, fair, to 1, foul.
    std::int64_t wonTick = never;

    bool isLit(std::size_t lighthouse) const { return litTicks.at(lighthouse) != never; }
    bool hasPearl(std::size_t pearl) const { return (pearlsTaken >> pearl & 1) != 0; }
};

} // namespace roulis
