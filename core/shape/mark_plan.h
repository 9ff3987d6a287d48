// The marks on the floor of a real board, in millimetres.
#pragma once

#include "core/shape/board_plan.h"

namespace roulis {

/// Whether it has a mark, or a hole with a number.
bool hasFloorMarks(const Level& level);

/// Level 1 is what is marked, inside the outer wall and outside the region `keptClear`. It refuses marks that
/// are too intricate.
Result<Terraces> layMarks(const BoardPlan& plan, const Rings& keptClear);

/// The same marks as grooves, in which a marble hardly sinks: each line is no wider than the plan's groove,
/// and each filled shape is cut only that far in from its edge.
Result<Rings> markGrooves(const BoardPlan& plan, const Rings& keptClear);

} // namespace roulis
