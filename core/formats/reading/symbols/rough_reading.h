// A maze whose walls have been read from a SymbolGrid, and the last step: what its other symbols mean.
#pragma once

#include "core/formats/grid/wall_grid.h"
#include "core/formats/reading/symbols/symbol_grid.h"

#include <functional>

namespace roulis::textual {

/// A symbol that is neither wall nor the usual floor.
struct Sighting {
    Symbol symbol;
    GridSpot spot;
    Square square;
    bool mayBeWall = false; ///< It stands where a wall could.
    int side = -1;          ///< Of the square, if that wall would be a thin one.
};

/// The ends that a file gives as numbers, beside its grid.
struct ListedEnds {
    std::optional<GridSpot> start;
    std::optional<GridSpot> goal;
    bool isOrdered = true; ///< Otherwise the column and the row may be the other way round.
    bool isNamed = true;   ///< Otherwise they are just two pairs of numbers, and may be something else.
};

struct RoughReading {
    WallGrid walls;
    std::string_view readAs = asLattice;
    std::vector<Sighting> sightings;
    /// The square that a listed end means, unless that is no place for one.
    std::function<std::optional<Square>(GridSpot)> listedSquare;
    Vec2 corner{0};   ///< The board's top left, in symbols.
    Vec2 cellSize{1}; ///< In symbols.
    Phrases doubts;
    /// A doubt that two marked ends with a route between them would lift.
    std::optional<Phrase> unlessSolved;
    std::vector<Segment> doubtfulWalls;

    /// On both of its sides.
    void addWall(Square at, int side);
    void doubtWall(Square at, int side);
};

Result<Imported> finishReading(const SymbolGrid& grid, RoughReading rough, const ListedEnds& listed);

void addDoubt(Imported& imported, Phrase doubt);
Phrase severalMazes(std::size_t count);

} // namespace roulis::textual
