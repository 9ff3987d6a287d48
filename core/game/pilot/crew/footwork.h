// How the autopilot rolls a marble on the open sea: up a trail, through a maze, and on and off a deck.
#pragma once

#include "core/game/world/open_sea/open_sea.h"

namespace roulis {

/// What a marble should do next.
struct Move {
    Vec2 velocity{0}; ///< Relative to its deck, if it is on one.
    bool hop = false;
};

/// It slows down as it arrives.
Move rollTo(const Roamer& roamer, Vec2 place, double speed);
Input inputFor(const World& world, const Roamer& roamer, const Move& move);

/// The number of the point of the trail that the marble is at, if it is on the trail.
std::optional<std::size_t> placeOnTrail(const Island& island, const Roamer& roamer);
/// It keeps its distance from a marble ahead, except in the middle of a run of hops.
Move climbTrail(const World& world, const Island& island, const Roamer& roamer, std::size_t point);

bool isOnSummit(const Island& island, const Roamer& roamer);
/// From the summit, in at the gate and on to a place in the maze.
Move threadMaze(const Island& island, const Roamer& roamer, Vec3 goal);

/// To a place in the raft's frame, round the mast, and round the cup unless that is the place.
Move crossDeck(const Raft& raft, const Roamer& roamer, Vec2 place);
/// Straight at a jetty or a hull, with a hop at the last moment.
Move leapOnTo(const Prism& solid, const Roamer& roamer, Vec2 landing);

} // namespace roulis
