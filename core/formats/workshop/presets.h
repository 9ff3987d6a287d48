// Things to make that need no other option.
#pragma once

#include "core/formats/export_options.h"
#include "core/level/model/recipe.h"

#include <span>
#include <string_view>

namespace roulis {

struct MakingPreset {
    std::string_view name;
    std::string_view label;
    ExportOptions options;
    /// The maze that suits it, for those who have none yet.
    Recipe recipe;
    double holes = 0; ///< As in a Scatter.
};

std::span<const MakingPreset> makingPresets();

} // namespace roulis
