// The open sea as a scenario of World, and what may be asked of such a world. step() takes an input for each
// of the eight seats. A tilt is a direction in the sea's frame; the helm reads the rudder and the sail
// instead.
#pragma once

#include "core/game/isles/archipelago.h"
#include "core/game/world/world.h"
#include "core/physics/raft/crewed_raft.h"

namespace roulis {

constexpr double roamerKilograms = 70;
/// A tilt this steep drives a marble as hard as it can go.
constexpr double roamerTiltDegrees = 15;
constexpr int rescueWaitTicks = 8 * ticksPerSecond;

/// The first `seats` have a marble. Others come and go by Order::join and Order::leave.
World openSeaWorld(std::shared_ptr<const Archipelago> isles, std::size_t seats = 1);

/// Null if the seat is empty.
const Roamer* roamerOf(const World& world, std::size_t seat);
/// The one that this seat called; null if there is none.
const Raft* raftCalledBy(const World& world, std::size_t seat);
/// The seat at the helm of the raft that `owner` called, or nobody.
int helmsmanOf(const World& world, std::size_t owner);
bool isAtHelm(const World& world, std::size_t seat);
/// How many marbles are aboard the raft that `owner` called.
int countAboard(const World& world, std::size_t owner);

struct Berth {
    Vec2 place;
    Vec2 heading;
};

/// Where Order::callRaft would launch this seat's raft now. There is no such place away from a shore, nor
/// while the seat's raft is near or has anybody aboard. One that was left far off, or aground, is fetched.
std::optional<Berth> berthFor(const World& world, std::size_t seat);

std::size_t countLit(const World& world);
/// The first that is dark, or else the last.
std::size_t nextLighthouse(const World& world);
/// How far the walls of a lighthouse's maze have sunk, in metres. They are gone at Lighthouse::rampartHeight.
double sunkMetres(const World& world, std::size_t lighthouse);

Vec2 windOf(const World& world);
/// Of the sea's surface at this place, now.
double waterHeight(const World& world, Vec2 place);

/// "land", "raft", "air", "water" or "maze".
std::string_view nameOf(On on);

} // namespace roulis
