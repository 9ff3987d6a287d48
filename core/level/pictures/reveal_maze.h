// A plain maze of squares, whose solution fills the dark parts of a picture.
#pragma once

#include "core/base/progress.h"
#include "core/level/model/level.h"

namespace roulis {

/// It refuses a picture that has no dark shape.
Result<Level> revealMaze(const Recipe& recipe, glm::ivec2 passages, Progress* progress);

} // namespace roulis
