// The board as a 3D printer's formats hold it: in millimetres, with the warnings that matter to printing.
#pragma once

#include "core/formats/format.h"
#include "core/shape/board_solid.h"

namespace roulis {

/// `encode` turns the solids into the file's bytes.
Result<Exported> printExport(const Level& level, const ExportOptions& options,
                             const std::function<Result<std::string>(const BoardSolids&)>& encode);

} // namespace roulis
