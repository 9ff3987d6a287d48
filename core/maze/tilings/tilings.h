// The table of built-in tilings. Each is scaled so that the default marble can reach all of its cells.
#pragma once

#include "core/base/progress.h"
#include "core/maze/cell_graph.h"

#include <string_view>

namespace roulis {

/// About `width` cells across and `height` up.
struct TilingRequest {
    int width;
    int height;
    std::uint64_t seed = 0;
    Progress* progress = nullptr; ///< Only asked whether to stop.

    bool isCancelled() const { return progress != nullptr && progress->isCancelled(); }
};

struct Tiling {
    std::string_view name;
    std::string_view label;
    /// Fails only when cancelled. A cell lies at the same place whatever the size, so a board can be resized.
    Result<CellGraph> (*make)(const TilingRequest& request);
    /// No fewer than make() would give, found at once.
    std::int64_t (*mostCells)(int width, int height);
    bool usesSeed = false;
    bool round = false; ///< It fills a disc, and not a rectangle.
    /// Its cells are curved or concave, so a level on it is drawn from a sketch.
    bool drawn = false;
    /// Of the arc that an edge follows, if the tiling has arcs.
    double (*bulgeOf)(const Segment& edge) = nullptr;
};

/// Those with straight, convex cells, which make plain levels.
std::span<const Tiling> tilings();
/// Those and the drawn ones, in the order in which they are offered.
std::span<const Tiling> allTilings();

extern const Tiling hatTiling;
extern const Tiling roundTiling;
extern const Tiling polarTiling;
extern const Tiling penroseTiling;
extern const Tiling voronoiTiling;

} // namespace roulis
