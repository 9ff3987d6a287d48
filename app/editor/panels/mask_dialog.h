// Shows the shape that a mask file gives, while the user tunes how it is read.
#pragma once

#include "app/masks/mask_input.h"

#include <optional>

class QWidget;

namespace roulis {

/// Nothing if the user cancels. An empty mask cannot be accepted.
std::optional<Mask> tuneMask(QWidget* parent, const MaskFile& file);

} // namespace roulis
