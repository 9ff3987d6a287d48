#include "render/board/chunks.h"

#include "core/maze/cell_locator.h"

#include <numeric>

namespace roulis {
namespace {

constexpr double cellsAcross = 10;

double typicalCellSize(const CellGraph& graph) {
    const std::uint32_t stride = graph.cellCount() / 256 + 1;
    double area = 0;
    int sampled = 0;
    for (std::uint32_t cell = 0; cell < graph.cellCount(); cell += stride, ++sampled) {
        const Vec2 anchor = graph.anchor(CellId{cell});
        for (const Border border : graph.borders(CellId{cell})) {
            const Segment side = graph.segment(border.edge, CellId{cell});
            area += std::abs(cross(side.from - anchor, side.to - anchor)) / 2;
        }
    }
    return std::sqrt(area / sampled);
}

} // namespace

Chunks::Chunks(const CellGraph& graph, std::optional<double> givenCellSize)
    : board_(graph.bounds()), cellSize_(givenCellSize ? *givenCellSize : typicalCellSize(graph)) {
    Vec2 counts = glm::max(glm::round(board_.size() / (cellSize_ * cellsAcross)), 1.0);
    // A few cells that lie far apart must not make a great many empty chunks.
    counts /= std::max(1.0, std::sqrt(counts.x * counts.y / graph.cellCount()));
    counts_ = glm::clamp(counts, 1.0, static_cast<double>(graph.cellCount()));
    // No chunk may straddle two floors or two faces.
    if (const Sheets& sheets = graph.sheets();
        sheets.form == BoardForm::floors || sheets.form == BoardForm::cube) {
        const glm::ivec2 across =
            sheets.form == BoardForm::cube ? glm::ivec2(4, 3) : glm::ivec2(sheets.floors, 1);
        const double gap = sheets.pitch * across.x - board_.size().x;
        board_ = {board_.min - Vec2(gap / 2, 0), board_.max + Vec2(gap / 2, 0)};
        counts_ = glm::max(counts_ / across, 1) * across;
    }
    bounds_.resize(static_cast<std::size_t>(counts_.x) * counts_.y);
    firstCell_.assign(bounds_.size() + 1, 0);
    for (const CellId cell : graph.cells()) {
        const Vec2 anchor = graph.anchor(cell);
        const ChunkId chunk = at(anchor);
        const Box box = graph.grid() ? Box{anchor - 0.5, anchor + 0.5} : cellBounds(graph, cell);
        bounds_[chunk].include(box.min);
        bounds_[chunk].include(box.max);
        ++firstCell_[index(chunk)];
    }
    std::partial_sum(firstCell_.begin(), firstCell_.end(), firstCell_.begin());
    cells_.resize(graph.cellCount());
    for (const CellId cell : graph.cells())
        cells_[--firstCell_[index(at(graph.anchor(cell)))]] = cell;
}

ChunkId Chunks::at(Vec2 anchor) const {
    const Vec2 counts(counts_);
    const glm::ivec2 place(glm::clamp((anchor - board_.min) / board_.size() * counts, Vec2(0), counts - 1.0));
    return static_cast<ChunkId>(place.y * counts_.x + place.x);
}

} // namespace roulis
