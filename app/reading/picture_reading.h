// Reads a maze from pixels. Every guess at the ink and the lattice is drawn back over the picture, and the
// one that agrees best is kept.
#pragma once

#include "core/formats/format.h"

class QImage;

namespace roulis {

enum class PictureOrigin {
    unknown,
    netpbm, ///< The format in which robots save their maps.
    vectors ///< Painted from lines, so its pixels mean nothing.
};

/// `sourcePixels` is how many of the pixels that the options and the reading count go to one of the image's.
Result<Imported> readPicture(QImage image, PictureOrigin origin, const ReadOptions& options,
                             double sourcePixels = 1);

} // namespace roulis
