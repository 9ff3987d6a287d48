// A maze of a few cells has too few walls to show a lattice. But dots in the middles of its ends give away
// the size of a cell, and then only a few upright lattices are left to try.
#pragma once

#include "app/reading/picture/attempt.h"
#include "app/reading/picture/ink.h"
#include "core/formats/reading/read_options.h"

#include <optional>

namespace roulis {

/// Empty unless one of them explains every line of the maze, and leaves no doubt.
std::optional<PictureAttempt> readAsDottedLattice(const PictureInk& ink, std::optional<GridKind> wanted);

} // namespace roulis
