// The floor, the walls and the frame, each chunk in as much detail as its size on the screen deserves.
#pragma once

#include "render/board/board_cache.h"
#include "render/stage.h"

namespace roulis {

/// What one camera sees of the board.
struct BoardSight {
    struct Near {
        ChunkId id;
        const ChunkGeometry* geometry;
    };

    std::vector<Near> chunks;
    Box bounds; ///< Of those chunks.
    /// Stands in for the chunks that are too far away, or not built yet. Null if there are none.
    const Geometry* plan = nullptr;
    Uniforms planUniforms;
};

BoardSight sightOf(const Stage& stage, BoardCache& board, BuildBudget& budget);
/// The plan alone.
BoardSight planSightOf(const Stage& stage, BoardCache& board, BuildBudget& budget);

/// Whatever is opaque.
void drawBoard(const Stage& stage, const BoardSight& sight);

/// The tops of the walls, and their sides too if they are glass. They have smooth edges and write no depth,
/// so they come after all that they may hide.
void drawWallTops(const Stage& stage, const BoardSight& sight);

/// In the editor, the walls of this floor show faintly on the one above it.
void drawWallsAsGhosts(const Stage& stage, const BoardSight& sight);

} // namespace roulis
