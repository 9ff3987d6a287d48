// The picture that a Tiled map takes its tiles from.
#pragma once

#include "core/formats/format.h"

namespace roulis {

/// A PNG with one row of tiles, in the order of MapTile.
Companion tilesetPicture(int tilePixels);

} // namespace roulis
