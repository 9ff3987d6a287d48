// Helps tests and benchmarks of the open sea.
#pragma once

#include "core/game/pilot/crew/crew_bot.h"

namespace roulis::scenes {

/// How far the worst-placed marble is inside something, in metres, and what that is.
struct Overlap {
    double metres = 0;
    std::string_view with = "nothing";
    std::size_t seat = 0;
};

Overlap deepestOverlap(const World& world);

/// A world that bots play.
struct BotVoyage {
    BotVoyage(std::shared_ptr<const Archipelago> isles, std::size_t crew);
    void step();

    World world;
    std::vector<CrewBot> bots;
    std::vector<Input> inputs; ///< Those of the last step.
};

/// That of seed 1. It is made once.
std::shared_ptr<const Archipelago> sampleArchipelago();

/// Steps the world with the same inputs, and returns all that happened.
std::vector<Event> holdAtSea(World& world, const std::vector<Input>& inputs, double seconds);
int countEvents(std::span<const Event> events, Event::Kind kind);
/// A tilt that drives a marble this way as hard as it goes.
Input driving(Vec2 way);

/// Deep water in unchanging weather. Each seat has a raft of its own, 12 m from the last, and a marble on it.
World raftsAtSea(double wind, double swell, std::size_t seats = 1);

Roamer& marbleAt(World& world, std::size_t seat);
Raft& raftOf(World& world, std::size_t owner);
/// At rest on the deck, at this place in the raft's frame. The seat is filled if it is empty.
void putOnDeck(World& world, std::size_t seat, std::size_t owner, Vec2 place);
/// The same, in the cup, and it waits for the marble to take the helm.
void putAtHelm(World& world, std::size_t seat, std::size_t owner);
/// At rest, with its centre here.
void putAt(World& world, std::size_t seat, Vec3 place);
/// Where the marble's centre is, in the frame of the raft.
Vec3 placeOnDeck(const World& world, std::size_t seat, std::size_t owner);

} // namespace roulis::scenes
