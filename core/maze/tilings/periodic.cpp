#include "core/maze/tilings/periodic.h"

#include "core/maze/convex.h"
#include "core/maze/cut.h"
#include "core/maze/vertex_welder.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// The whole numbers from `first` to `last`.
struct Span {
    std::int64_t first;
    std::int64_t last;

    std::int64_t count() const { return std::max<std::int64_t>(last - first + 1, 0); }
    bool has(std::int64_t number) const { return number >= first && number <= last; }
};

Span multiplesBetween(double least, double most, double unit) {
    return {static_cast<std::int64_t>(std::ceil(least / unit)),
            static_cast<std::int64_t>(std::floor(most / unit))};
}

/// Which copies of each tile belong to a board of one size.
class Layout {
public:
    Layout(const Pattern& pattern, int width, int height) : pattern_(pattern) {
        const double tileArea =
            pattern.period * pattern.rowShift.y / static_cast<double>(pattern.tiles.size());
        const Vec2 wanted = Vec2(width, height) * std::sqrt(tileArea) -
                            glm::max(2.0 * pattern.margin, std::sqrt(tileArea) / 2);
        const Vec2 steps = glm::max(glm::floor(wanted / pattern.step + 0.5), 1.0);
        const Box crop{-pattern.margin, steps * pattern.step + pattern.margin};
        for (const Tile& tile : pattern.tiles)
            shifts_.push_back(Box{crop.min - centroid(tile), crop.max - centroid(tile)}.grown(1e-3));
    }

    Span rows(std::size_t tile) const {
        return multiplesBetween(shifts_[tile].min.y, shifts_[tile].max.y, pattern_.rowShift.y);
    }

    Span columns(std::size_t tile, std::int64_t row) const {
        const double shear = static_cast<double>(row) * pattern_.rowShift.x;
        return multiplesBetween(shifts_[tile].min.x - shear, shifts_[tile].max.x - shear, pattern_.period);
    }

private:
    const Pattern& pattern_;
    std::vector<Box> shifts_; ///< For each tile, the translations that leave it on the board.
};

void layRow(const Pattern& pattern, const Layout& layout, std::int64_t row, VertexWelder& welder,
            Polygons& polygons) {
    for (std::size_t tile = 0; tile < pattern.tiles.size(); ++tile) {
        if (!layout.rows(tile).has(row))
            continue;
        const Span columns = layout.columns(tile, row);
        for (std::int64_t column = columns.first; column <= columns.last; ++column) {
            const Vec2 shift = pattern.rowShift * static_cast<double>(row) +
                               Vec2(pattern.period * static_cast<double>(column), 0);
            for (const Vec2 corner : pattern.tiles[tile])
                polygons.corners.push_back(welder.weld((corner + shift) * pattern.scale));
            polygons.closeCell();
        }
    }
}

Result<Polygons> layPattern(const Pattern& pattern, const TilingRequest& request) {
    const Layout layout(pattern, request.width, request.height);
    Span rows = layout.rows(0);
    for (std::size_t tile = 1; tile < pattern.tiles.size(); ++tile)
        rows = {std::min(rows.first, layout.rows(tile).first), std::max(rows.last, layout.rows(tile).last)};

    Polygons polygons;
    VertexWelder welder(polygons.vertices, 2 * countRepeats(pattern, request.width, request.height));
    for (std::int64_t row = rows.first; row <= rows.last; ++row) {
        if (request.isCancelled())
            return cancelled();
        layRow(pattern, layout, row, welder, polygons);
    }
    return polygons;
}

} // namespace

std::int64_t countRepeats(const Pattern& pattern, int width, int height) {
    const Layout layout(pattern, width, height);
    std::int64_t count = 0;
    for (std::size_t tile = 0; tile < pattern.tiles.size(); ++tile)
        for (Span rows = layout.rows(tile); rows.count() > 0; ++rows.first)
            count += layout.columns(tile, rows.first).count();
    return count;
}

Result<CellGraph> repeatPattern(const Pattern& pattern, const TilingRequest& request) {
    Result<Polygons> polygons = layPattern(pattern, request);
    if (!polygons)
        return polygons.failure();
    CellGraph graph(std::move(*polygons));
    CellSet kept = allCells(graph);
    trimSpikes(graph, kept);
    keepLargestPiece(graph, kept);
    if (kept.count() == graph.cellCount())
        return graph;
    return cutGraph(graph, kept);
}

} // namespace roulis
