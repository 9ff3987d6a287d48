// A board that is not flat as a toy to print: its measurements, its pieces on the bed, and what to say of
// them.
#pragma once

#include "core/formats/format.h"
#include "core/shape/sheets/sheet_solids.h"

namespace roulis {

/// Fails if a board that is not flat has too many cells to be made as a solid.
Result<void> admitsSheetSolid(BoardForm form, const MazeExtent& extent);

/// The level must be one that withMadeItems() gave. Each piece is checked.
Result<Pieces> buildPieces(const Level& level, const SheetOrder& order);

/// All the pieces in their places.
FlooredSolid assemble(const Pieces& pieces);

struct SheetPrint {
    Pieces pieces; ///< Side by side, as they are printed.
    Phrase dimensions;
    Phrases warnings;
};

/// It refuses the options that only a flat board has.
Result<SheetPrint> printSheets(const Level& level, const ExportOptions& options);

Result<void> checkOptionsSuit(BoardForm form, const ExportOptions& options, Medium medium);

/// Of the items and the open edges that `made` lacks, and of the marks on the floor.
Phrases leftOutWarnings(const Level& level, const Level& made);

} // namespace roulis
