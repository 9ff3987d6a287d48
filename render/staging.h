// From the game's state to a frame: what stands where, and a camera that shows it well.
#pragma once

#include "render/frame.h"

namespace roulis {

struct World;

/// Sets the level, the board, the items and the one marble, `share` of the way from one tick to the next.
void showWorld(Frame& frame, const World& previous, const World& current, double share);

/// The same for a level that is not being played: the board is level, and the marble waits at the start.
void showLevel(Frame& frame, std::shared_ptr<const Level> level);

/// The same camera, placed to show the whole board with its frame. At sea it takes a wider lens, and
/// leaves room for the horizon.
Camera framing(Camera camera, const Level& level, double aspect);

} // namespace roulis
