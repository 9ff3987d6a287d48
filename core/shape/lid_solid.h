// A printed lid, and the rim that holds one without screws.
#pragma once

#include "core/shape/board_plan.h"
#include "core/shape/solid.h"

namespace roulis {

/// A honeycomb that covers the area.
Rings hexagonWindows(const Box& area, double acrossMm, double pitchMm);

/// The narrowest frame that has room for the rim, and for what rests inside it.
double leastFrameForRim(LidStyle style, double fitMm);

/// The heights, rising, at which the rim's inner face bends or ends. Empty if the board has no rim.
std::vector<double> rimHeights(const BoardPlan& plan);

/// Leans the inner face of a snap-fit rim over the lid. The solid is in millimetres.
void shapeLip(const BoardPlan& plan, Solid& board);

/// In the board's own place, but with its underside at z = 0. Empty if the board takes no printed lid.
Solid buildLid(const BoardPlan& plan, double unitsPerMm);

/// What to cut from clear material for a rim, with its holes first.
Rings clearSheet(const BoardPlan& plan);

} // namespace roulis
