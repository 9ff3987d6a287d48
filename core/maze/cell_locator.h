// Finds cells by position, in a time that does not depend on the size of the board.
#pragma once

#include "core/maze/cell_graph.h"

#include <memory>

namespace roulis {

class CellLocator {
public:
    explicit CellLocator(std::shared_ptr<const CellGraph> graph);

    const CellGraph& graph() const { return *graph_; }

    /// The cell that holds the point, or `outside`. At a bridge it is the one underneath.
    CellId cellAt(Vec2 point) const;
    /// The same, but at a bridge it is the deck.
    CellId topCellAt(Vec2 point) const;

    /// Every cell that touches the box, and perhaps some more close by, in rising order.
    std::vector<CellId> cellsNear(const Box& box) const;

private:
    template <class Visit>
    void forEachBucket(const Box& box, Visit visit) const;

    std::shared_ptr<const CellGraph> graph_;
    glm::ivec2 bucketCounts_;
    std::vector<std::uint32_t> firstInBucket_;
    std::vector<CellId> bucketed_;
};

Box cellBounds(const CellGraph& graph, CellId cell);

} // namespace roulis
