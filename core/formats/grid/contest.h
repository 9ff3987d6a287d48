// What the three micromouse formats share: the rules of the contest, and cells that each list their walls.
#pragma once

#include "core/formats/grid/wall_grid.h"

namespace roulis {

/// Without marks or two gaps, the mouse starts at the bottom left and aims for the middle cell or cells.
Result<Imported> importContest(WallGrid grid);

/// A wall that one square has and its neighbour lacks.
struct Contradiction {
    Square at;
    int side;
    Phrase cause;
};

std::optional<Contradiction> findContradiction(const WallGrid& grid);

/// Warns of what the format cannot hold: absent squares, and the start and goals unless it has marks.
Exported contestExport(const Level& level, const WallGrid& grid, std::string bytes, bool hasMarks);

} // namespace roulis
