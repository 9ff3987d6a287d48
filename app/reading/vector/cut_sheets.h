// A laser cutter's sheet holds the layers of a board side by side: one with the corridors cut out of it, and
// a base on which the ends may be engraved.
#pragma once

#include "app/reading/vector/vector_art.h"

#include <optional>
#include <vector>

namespace roulis {

/// The walls with no frame round them, where that layer lies, and a dot for each end. Empty unless the
/// drawing is several outlines of one size, one of which has a ring engraved for the start and a target for
/// each goal.
std::optional<std::vector<VectorShape>> boardOfCutSheets(const VectorArt& art);

} // namespace roulis
