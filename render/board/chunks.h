// The board cut into squares of about a hundred cells, which are meshed, culled and rebuilt as one.
#pragma once

#include "core/maze/cell_graph.h"

namespace roulis {

enum class ChunkId : std::uint32_t {};

/// A cell belongs to the chunk that holds its anchor, and an edge to that of its left cell.
class Chunks {
public:
    /// A drawn board gives its own size of cell, since its pieces are slivers.
    explicit Chunks(const CellGraph& graph, std::optional<double> givenCellSize = std::nullopt);

    std::uint32_t count() const { return static_cast<std::uint32_t>(bounds_.size()); }
    IdRange<ChunkId> all() const { return {count()}; }
    ChunkId at(Vec2 anchor) const;

    std::span<const CellId> cells(ChunkId chunk) const {
        return {cells_.data() + firstCell_[index(chunk)], cells_.data() + firstCell_[index(chunk) + 1]};
    }
    const Box& bounds(ChunkId chunk) const { return bounds_[chunk]; }

    /// The side of a square with a typical cell's area.
    double cellSize() const { return cellSize_; }

private:
    Box board_;
    double cellSize_;
    glm::ivec2 counts_;
    std::vector<std::uint32_t> firstCell_;
    std::vector<CellId> cells_;
    IdVector<ChunkId, Box> bounds_;
};

} // namespace roulis
