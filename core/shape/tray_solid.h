// The tray that the board sits in. Its floor slopes, so a marble that drops through a hole rolls out to a
// cup.
#pragma once

#include "core/shape/board_plan.h"
#include "core/shape/solid.h"

namespace roulis {

/// In millimetres, and in the board's own place but with its underside at z = 0. The cup is to the east.
Solid buildTray(const BoardPlan& plan);

} // namespace roulis
