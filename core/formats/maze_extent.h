// Refusing an export for its size or its form before the maze is made.
#pragma once

#include "core/formats/format.h"

#include <optional>

namespace roulis {

/// Fails only if every maze of the recipe is past the format's limit. It takes a moment whatever their size,
/// unless that is close to the limit. Without the marble's radius, limits that depend on it are passed over.
Result<void> checkExportOfRecipe(const Format& format, const Recipe& recipe, const ExportOptions& options,
                                 std::optional<double> ballRadius = {});

/// As checkFormatHolds(), for the board that a large recipe will make. A small one is left to exportLevel().
Result<void> checkFormOfRecipe(Formats formats, const Format& format, const Recipe& recipe);

} // namespace roulis
