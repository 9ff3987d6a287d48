// The picture mazes whose walls are curves, and show the picture themselves.
#pragma once

#include "core/base/progress.h"
#include "core/level/model/level.h"

namespace roulis {

/// Walls that wind every way, and are close and heavy where the picture is dark.
Result<Level> toneMaze(const Recipe& recipe, glm::ivec2 passages, Progress* progress);

/// Walls that run along the picture's contours, and round vortices where it is plain.
Result<Level> flowMaze(const Recipe& recipe, glm::ivec2 passages, Progress* progress);

} // namespace roulis
