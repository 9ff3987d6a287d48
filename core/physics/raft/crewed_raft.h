// The raft that marbles ride on the open sea: its shape, and what the wind, the helm and its load do to it.
#pragma once

#include "core/physics/contacts/gaps.h"
#include "core/physics/raft/floating.h"

namespace roulis {

/// It draws 0.3 m when it is empty.
constexpr Hull crewedHull{.halfSize = {2.1, 3.2, 0.4},
                          .deckHeight = 0.4,
                          .mastFoot = {0, 1.1, 0.4},
                          .mastHeight = 5.2,
                          .mastRadius = 0.11,
                          .kilograms = 700,
                          .floatShare = 0.085};

/// A low rail runs round the deck. It stops a marble that drifts, and not one that is thrown.
constexpr double railHeight = 0.16;
constexpr double railWidth = 0.14;
/// The middle of the helm's cup, on the deck.
constexpr Vec3 helmCup{0, -2.2, crewedHull.deckHeight};
constexpr double helmCupRadius = 0.42;

/// In the raft's frame: the hull, the mast, and the four rails.
const std::array<Prism, 6>& crewedRaftParts();

/// The hull, in the sea's frame.
Prism hullPrism(const Raft& raft);

/// What lines to a jetty, or a pole on the bottom, do to a raft.
struct Haul {
    Vec2 acceleration{0};
    double swing = 0; ///< Anticlockwise, in radians a second, each second.
};

struct RaftDuty {
    Vec2 wind{0};                ///< The true one, in metres a second.
    const Input* helm = nullptr; ///< With nobody there, the sail is furled and a drogue holds the raft.
    double cargoKilograms = 0;
    bool aground = false;
    Haul haul = {};
};

/// Eases the rudder and the canvas towards the helm's wishes, and gives the forces that follow. The cargo's
/// weight is not among them: it presses on the deck by itself.
Load workCrewedRaft(Raft& raft, const RaftDuty& duty);

/// The sine of the angle by which the raft leans away from the wind. Below 0 it leans into it.
double heelToLeeward(const Raft& raft, Vec2 wind);
/// The share of the wind that the sail holds. A sail that leans spills it.
double sailHold(const Raft& raft, Vec2 wind);

} // namespace roulis
