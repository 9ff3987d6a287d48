// Traces the centre lines of a drawing as free walls, at a scale at which the marble fits.
#pragma once

#include "app/reading/picture/attempt.h"
#include "app/reading/picture/figure.h"

namespace roulis {

/// Empty if the figure is not like a maze, unless the user has `asked` for it to be traced.
std::optional<PictureAttempt> readAsTraced(const PictureInk& ink, const InkFigure& figure, bool asked);

} // namespace roulis
