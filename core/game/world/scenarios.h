// What a world starts with, and which rules end it. A run for one player is World's own constructor.
#pragma once

#include "core/game/world/world.h"

namespace roulis {

/// A board for each seat. With contact, the marbles start on a grid, and meet as if the boards were one.
World raceWorld(std::shared_ptr<const Course> course, std::size_t seats, bool contact);

/// Rafts to sail to a mooring. They lie abreast at the start, in rows of four, pointing along the way.
/// This world has no boards, so read it through RaftUnderSail, and not through a SeatView, ball() or
/// ticksLeft().
World crossingWorld(std::shared_ptr<const Crossing> crossing, std::size_t seats = 1);

/// One seat's board in a world of its own, where it goes on as it would with no other marble in its way.
World soloWorld(SeatView seat);

/// Adds a board of the world's course for the next seat, with its marble, its items and its raft.
void spawnBoard(World& world);

} // namespace roulis
