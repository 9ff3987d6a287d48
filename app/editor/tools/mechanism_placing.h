// What the item tool does for mechanisms: fitting them to doors, and showing their shapes and their wiring.
#pragma once

#include "core/level/model/level.h"
#include "render/frame.h"

namespace roulis {

/// Puts a gate or a flap across the cell's nearest door, if the point is near one. A flap leads out of the
/// cell.
void fitToDoor(Item& item, const Maze& maze, CellId cell, Vec2 point);

/// The far end of a new slider's track, as an offset that stays on the board if it can.
Vec2 firstTrackOf(const Item& slider, const Box& board);

/// Of an item that is yet to be placed.
void showOutline(const Item& item, Colour colour, Overlay& overlay);

/// A line from the item to each that it works, is worked by or is paired with.
void showWiring(const Level& level, const Item& item, Overlay& overlay);

} // namespace roulis
