// The player's choice of picture quality, which is remembered from one launch to the next.
#pragma once

#include "app/common/preference.h"
#include "render/quality.h"

namespace roulis {

class BoardView;

QualityChoice savedQuality();

/// With an option for each tier, and one for automatic.
Preference qualityPreference(BoardView& view);

} // namespace roulis
