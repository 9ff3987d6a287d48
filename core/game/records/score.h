// What a run scores beside its time: its pearls, and on a board with numbered holes, as on the wooden toy,
// the highest number that the marble has reached.
#pragma once

#include "core/game/pilot/proof.h"
#include "core/game/world/world.h"

#include <set>

namespace roulis {

/// Those of them that the marble has.
std::set<std::uint32_t> pearlsTaken(SeatView seat);

/// The highest that any hole has, or 0.
int lastHoleNumber(const Level& level);

/// The highest number of a hole that the marble is passing now, with no wall between them, or 0. Winning
/// reaches the last.
int numberInReach(SeatView seat);

/// The highest in the course of this run.
int scoreOf(std::shared_ptr<const Course> course, std::span<const Input> inputs);

} // namespace roulis
