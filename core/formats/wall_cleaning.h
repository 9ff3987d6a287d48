// Takes out of an imported sketch the walls that add nothing to the board, and says which they were.
#pragma once

#include "core/base/phrase.h"
#include "core/base/result.h"
#include "core/level/model/level.h"
#include "core/maze/cell_locator.h"

#include <optional>

namespace roulis {

/// Without the stretches that have no length. All other knots stay exactly as they are.
Chain withoutRepeatedKnots(const Chain& chain);

/// Leaves out the walls that have no length, that repeat earlier ones, or that lie off the board. A notice
/// names them by their places in the list.
Result<Level> levelFromCleanedSketch(Sketch sketch, Phrases& notices);

/// Tells which of a drawn level's own curves are on its board. The level must outlive it.
class BoardFinder {
public:
    explicit BoardFinder(const Level& level);

    /// Whether any part of the curve is.
    bool meets(const Curve& curve) const;

private:
    const Level& level_;
    std::optional<CellLocator> locator_; ///< A plain lattice needs none.
};

} // namespace roulis
