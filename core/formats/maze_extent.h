// Refusing an export for its size before the maze is made.
#pragma once

#include "core/formats/format.h"

namespace roulis {

/// Fails only if every maze of the recipe is past the format's limit. It takes a moment whatever their size.
Result<void> checkExportOfRecipe(const Format& format, const Recipe& recipe, const ExportOptions& options);

} // namespace roulis
