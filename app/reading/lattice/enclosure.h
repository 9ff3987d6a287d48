// Which of the laid cells are the maze's. Its border may have gaps, or any shape, or be left out.
#pragma once

#include "app/reading/lattice/wall_survey.h"
#include "core/maze/disjoint_sets.h"

namespace roulis {

struct MazeEnclosure {
    CellSet cells;
    /// The edges of the sides that have no border drawn at all. They are walls, and no gaps.
    std::vector<EdgeId> unbordered;
};

/// `marked` are the cells with a start or a goal in them.
MazeEnclosure findEnclosure(const LaidCells& laid, const WallSurvey& survey, const CellSet& marked);

/// The corners that some wall comes to.
IdSet<VertexId> postsOfWalls(const CellGraph& graph, const EdgeSet& walls);

/// Joins the cells that have a door between them.
DisjointSets partsAmong(const CellGraph& graph, const CellSet& cells, const EdgeSet& walls);

inline bool isAmong(const CellSet& cells, CellId cell) {
    return cell != outside && cells.contains(cell);
}

} // namespace roulis
