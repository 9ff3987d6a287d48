// What the phases of a tick on the open sea are made of. Nothing outside the simulation needs these.
#pragma once

#include "core/game/world/open_sea/open_sea.h"
#include "core/physics/contacts/contact_set.h"

namespace roulis {

using CrewInputs = std::array<Input, maxCrew>;

/// What a marble stands on, or leans against.
struct Footing {
    Vec3 normal{0, 0, -1};     ///< Of the most level thing that it touches.
    RigidBody* body = nullptr; ///< Null for an island, and what is built on one.
    int deck = nobody;

    bool holds() const { return normal.z > 0.05; }
};

struct SeaTouches {
    /// Who hears of a blow, and as what.
    struct Tag {
        Event::Kind kind;
        int seat;
        int otherSeat = nobody;
    };

    std::vector<Touch> touches;
    std::vector<Tag> tags; ///< One for each.
    std::array<Footing, maxCrew> footings;
};

/// Calls `visit(seat, component)` in the order of the seats, which a saved world keeps.
template <class Component, class AnyWorld, class Visit>
void forEachSeat(AnyWorld& world, Visit visit) {
    const auto& entities = std::is_same_v<Component, Roamer> ? world.sea.marbles : world.sea.rafts;
    for (int seat = 0; seat < static_cast<int>(maxCrew); ++seat)
        if (entities[seat])
            visit(seat, world.template get<Component>(entities[seat]));
}

inline void tell(World& world, Event::Kind kind, int seat, Vec2 place, double speed = 0,
                 std::uint32_t item = noItem) {
    world.events.push_back({kind, place, speed, item, static_cast<std::size_t>(seat)});
}

// orders.cpp

/// Returns what each marble then does: nothing, if it is waiting for a rescue.
CrewInputs obeyOrders(World& world, std::span<const Input> given);
/// At the start, or else beside the crew.
void spawnRoamer(World& world, std::size_t seat);
void rescueRoamers(World& world);

// crewed_rafts.cpp

void launchCrewedRaft(World& world, std::size_t owner, const Berth& berth);
void scrapRaft(World& world, std::size_t owner);
void sailCrewedRafts(World& world, const CrewInputs& inputs);
/// Where the centre of a marble in the cup is.
Vec3 helmSeat(const Raft& raft);
/// If the seat has it.
void leaveHelm(World& world, int seat);

// hauling.cpp

/// Towards deeper water.
Haul haulOffGround(const World& world, const Raft& raft);
/// Lines draw a raft alongside a jetty that is near. Once its crew has gone, they turn its bow to the sea.
Haul haulToJetty(const World& world, const Raft& raft);

// sea_touches.cpp

/// It also parts whatever overlaps.
SeaTouches findSeaTouches(World& world);
void moveSeaBodies(World& world, SeaTouches& found);

// roaming.cpp

/// Gravity, the water, the drive and the hop. It notes what each marble is on.
void driveRoamers(World& world, const CrewInputs& inputs, const SeaTouches& found);
/// A marble that another has knocked hard across a deck leaves the planks, and so may clear the rail.
void skipOffDeck(World& world, int seat);

// sea_rules.cpp

void buildWeather(World& world);
/// Boarding, landing, falling in and taking the helm.
void noteWhereabouts(World& world, const CrewInputs& inputs);
/// Flags, pearls, lighthouses and the win.
void rewardRoamers(World& world);

} // namespace roulis
