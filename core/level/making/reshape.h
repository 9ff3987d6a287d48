// Edits that add and remove cells. The cells that remain keep their places, walls and items, but not their
// numbers. New cells get new passages, and parts that the edit would cut off get a door.
#pragma once

#include "core/level/making/generate.h"

namespace roulis {

/// The uncut tiling that a level's cells were chosen from.
struct Canvas {
    std::shared_ptr<const CellGraph> graph;
    CellSet present; ///< The level's cells, in the same order.
    Recipe recipe;   ///< Makes this tiling. An imported maze is given one.
};

Result<Canvas> canvasOf(const Level& level, Progress* progress = nullptr);

/// Keeps just the `painted` cells of the level's canvas, and bridges between them. The recipe gets them as
/// its mask, so another seed or algorithm fills the same shape.
Result<Level> paintMask(const Level& level, const Canvas& canvas, CellSet painted,
                        Progress* progress = nullptr, NoticeSink notices = {});

/// Painted holes stay where they are; any other shape is scaled with the board.
Result<Level> resizeLevel(const Level& level, int width, int height, Progress* progress = nullptr,
                          NoticeSink notices = {});

} // namespace roulis
