// A board that is not flat as a model for an engine: its pieces in their places, open to view.
#pragma once

#include "core/formats/engines/board_model.h"

namespace roulis {

Result<BoardModel> modelSheets(const Level& level, const BoardSize& size, const ExportOptions& options,
                               double unitsPerMm);

} // namespace roulis
