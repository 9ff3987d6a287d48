// Gives another size to a weave, floors, a cube or a cylinder, and keeps what was made by hand. Each sheet
// grows or shrinks at its north and east.
#pragma once

#include "core/level/making/generate.h"

namespace roulis {

/// The recipe is the level's, with another size, and the level must not be drawn. The cells that remain keep
/// their walls, items, bridges and links; new cells get new passages.
Result<Level> resizeSheets(const Level& level, const Recipe& recipe, Progress* progress = nullptr,
                           NoticeSink notices = {});

} // namespace roulis
