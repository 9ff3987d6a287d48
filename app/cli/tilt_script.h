// The CSV file of tilts that drives `simulate`.
#pragma once

#include "core/base/result.h"
#include "core/math/vec.h"

#include <vector>

namespace roulis::cli {

/// A tilt that holds from its tick until the next row's.
struct TiltRow {
    std::uint64_t tick;
    Vec2 degrees;
    bool hop = false;
};

/// The rows come in rising order of tick.
Result<std::vector<TiltRow>> parseTiltScript(std::string_view text);

} // namespace roulis::cli
