// Finds the shape in an image.
#pragma once

#include "core/maze/mask.h"

#include <optional>

class QImage;

namespace roulis {

struct MaskReading {
    /// The shape is what is opaque and darker than this, from 0 for black to 1 for white. With none, it is
    /// what is darker than half, or all that is opaque if that is a light shape on transparency.
    std::optional<double> threshold = {};
    bool invert = false;
    bool fill = true; ///< What thin lines enclose. Pixel art is always left as it is drawn.
};

/// The threshold that a reading without one uses.
double usualThreshold(const QImage& image);

/// The pixels that are opaque, and darker than the threshold. At 1 that is all that are opaque.
Mask darkPixelsOf(const QImage& image, double threshold);

/// If it would be empty, the error says what was looked for.
Result<Mask> imageMask(const QImage& image, const MaskReading& reading);

} // namespace roulis
