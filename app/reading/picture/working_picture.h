// The part of a picture that is being read, straightened, and at the size that suits the reading.
#pragma once

#include "app/reading/picture/pixels.h"
#include "core/base/result.h"
#include "core/formats/reading/read_options.h"

class QImage;

namespace roulis {

struct WorkingPicture {
    cv::Mat3b pixels;    ///< Red, green and blue.
    glm::dmat3 toSource; ///< In the source, as in the options, a pixel's corner is at whole coordinates.

    bool isPixelArt = false; ///< It is then enlarged with no blending.

    int longSide() const { return std::max(pixels.cols, pixels.rows); }
    WorkingPicture part(const cv::Rect& box) const;
    WorkingPicture scaledBy(double scale) const;
};

/// On paper where it is transparent, cropped and straightened as the options ask.
Result<WorkingPicture> workingPictureOf(QImage image, const ReadOptions& options, double sourcePixels);

} // namespace roulis
