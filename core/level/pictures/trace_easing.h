// Lets lines settle, as if they were springy and pushed each other away.
#pragma once

#include "core/level/pictures/easel.h"

namespace roulis {

/// Each round takes out wiggles and evens the passages' widths. The points may come at any spacing, and leave
/// at `postSpacing`.
void easeTraces(const Easel& easel, std::vector<Trace>& traces, int rounds);

} // namespace roulis
