// The player's choice of picture quality, which is remembered from one launch to the next.
#pragma once

#include "render/quality.h"

class QMenu;

namespace roulis {

class BoardView;

QualityChoice savedQuality();

/// Adds a submenu with a choice for each tier, and one for automatic.
void addQualityMenu(QMenu& menu, BoardView& view);

} // namespace roulis
