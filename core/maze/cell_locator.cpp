#include "core/maze/cell_locator.h"

#include "core/maze/sheets.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace roulis {
namespace {

constexpr double cellsPerBucket = 16;

} // namespace

template <class Visit>
void CellLocator::forEachBucket(const Box& box, Visit visit) const {
    const auto bucketAt = [&](Vec2 point) {
        const Vec2 counts(bucketCounts_);
        const Vec2 share = (point - graph_->bounds().min) / graph_->bounds().size();
        return glm::ivec2(glm::clamp(share * counts, Vec2(0), counts - 1.0));
    };
    const glm::ivec2 first = bucketAt(box.min);
    const glm::ivec2 last = bucketAt(box.max);
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x)
            visit(static_cast<std::size_t>(y) * bucketCounts_.x + x);
}

CellLocator::CellLocator(std::shared_ptr<const CellGraph> graph) : graph_(std::move(graph)) {
    const Vec2 size = graph_->bounds().size();
    const double buckets = std::ceil(graph_->cellCount() / cellsPerBucket);
    bucketCounts_ = glm::clamp(glm::ceil(size / std::sqrt(size.x * size.y / buckets)), 1.0, buckets);

    // A counting sort: sizes, then ends, then each cell moves its buckets' ends back to their starts.
    firstInBucket_.assign(static_cast<std::size_t>(bucketCounts_.x) * bucketCounts_.y + 1, 0);
    for (const CellId cell : graph_->cells())
        forEachBucket(cellBounds(*graph_, cell), [&](std::size_t bucket) { ++firstInBucket_[bucket]; });
    std::partial_sum(firstInBucket_.begin(), firstInBucket_.end(), firstInBucket_.begin());
    bucketed_.resize(firstInBucket_.back());
    for (const CellId cell : graph_->cells())
        forEachBucket(cellBounds(*graph_, cell),
                      [&](std::size_t bucket) { bucketed_[--firstInBucket_[bucket]] = cell; });
}

CellId CellLocator::cellAt(Vec2 point) const {
    // The last match, so that a point on a square grid's line belongs to the square that starts there.
    CellId found = outside;
    for (const CellId cell : cellsNear({point, point}))
        if (graph_->contains(cell, point) && !isDeck(*graph_, cell))
            found = cell;
    return found;
}

CellId CellLocator::topCellAt(Vec2 point) const {
    const CellId ground = cellAt(point);
    const WeaveBridge* bridge = bridgeAt(*graph_, ground);
    return isUnderBridge(*graph_, ground) && graph_->contains(bridge->deck, point) ? bridge->deck : ground;
}

std::vector<CellId> CellLocator::cellsNear(const Box& box) const {
    std::vector<CellId> cells;
    if (!box.overlaps(graph_->bounds()))
        return cells;
    forEachBucket(box, [&](std::size_t bucket) {
        cells.insert(cells.end(), bucketed_.begin() + firstInBucket_[bucket],
                     bucketed_.begin() + firstInBucket_[bucket + 1]);
    });
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

Box cellBounds(const CellGraph& graph, CellId cell) {
    Box box;
    for (const Border border : graph.borders(cell))
        box.include(graph.vertex(graph.corner(cell, border)));
    return box;
}

} // namespace roulis
