// A small print that shows how much room a printer's parts need.
#pragma once

#include "core/shape/board_plan.h"
#include "core/shape/solid.h"

namespace roulis {

/// In millimetres.
struct TestPiece {
    /// Five round holes that are wider than the marble, and five square ones that are wider than the peg on
    /// each side, by the tenths of a millimetre that are written beside them. Behind them is one wall.
    Solid gauge;
    Solid peg;
};

TestPiece buildTestPiece(const BoardSize& size);

} // namespace roulis
