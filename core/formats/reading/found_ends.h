// Where an imported maze starts and ends: by the options, or else the marks, or else the two gaps in the
// border, and only then by a guess.
#pragma once

#include "core/formats/format.h"

#include <optional>
#include <vector>

namespace roulis {

/// What the source shows of its ends.
struct FoundEnds {
    std::optional<CellId> start;
    std::vector<CellId> goals;
    /// Marks that do not say which end they are, such as two dots. They count ahead of the gaps.
    std::vector<CellId> unnamed;
    /// The edges of the outline that have no wall. Those that touch are one gap.
    std::vector<EdgeId> gaps;
};

/// A level on this maze, with Imported::reading's endsFrom set. Of two gaps or unnamed marks, the start is
/// the higher, or else the one to the left. A maze's outline is always wall, so the gaps are closed, with a
/// warning unless they are just the way in and the way out.
Imported importMaze(Maze maze, const FoundEnds& found);

/// Moves the ends as the options ask, on a plain level or a drawn one. readMaze() does so for every format.
Result<void> applyEndOptions(Imported& imported, const ReadOptions& options);

} // namespace roulis
