#include "app/masks/image_mask.h"

#include "core/maze/mask_pieces.h"

#include <QImage>
#include <algorithm>
#include <cmath>
#include <span>

namespace roulis {
namespace {

constexpr int longestPixelArt = 64;

std::ptrdiff_t areaOf(const Mask& mask) {
    return std::count(mask.pixels.begin(), mask.pixels.end(), true);
}

Result<Mask> nothingFound(const QImage& image, double threshold, bool invert) {
    const double shown = std::round(threshold * 100) / 100;
    if (invert)
        return fail(
            "mask.nothing-light"_id,
            "the mask is empty: no pixel is transparent or lighter than {}, where 0 is black and 1 is "
            "white. Lower the threshold, or do not invert",
            shown);
    if (areaOf(darkPixelsOf(image, 1)) == 0)
        return fail("mask.transparent"_id,
                    "the mask is empty: the shape is made of opaque pixels, and the image has none");
    return fail(
        "mask.nothing-dark"_id,
        "the mask is empty: no opaque pixel is darker than {}, where 0 is black and 1 is white. Raise "
        "the threshold, or invert",
        shown);
}

} // namespace

Mask darkPixelsOf(const QImage& image, double threshold) {
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32);
    Mask mask{pixels.width(), pixels.height(), {}, MaskSource::image};
    for (int y = pixels.height() - 1; y >= 0; --y)
        for (const QRgb pixel :
             std::span(reinterpret_cast<const QRgb*>(pixels.constScanLine(y)), pixels.width()))
            mask.pixels.push_back(qAlpha(pixel) >= 128 && qGray(pixel) < 256 * threshold);
    return mask;
}

// A light card with clear corners is only the ground for what is dark on it.
double usualThreshold(const QImage& image) {
    const std::ptrdiff_t all = std::ptrdiff_t{image.width()} * image.height();
    const std::ptrdiff_t opaque = areaOf(darkPixelsOf(image, 1));
    const std::ptrdiff_t dark = areaOf(darkPixelsOf(image, 0.5));
    const bool isCutOut = dark == 0 ? opaque < all : 10 * opaque <= 9 * all;
    return isCutOut && 2 * dark < opaque ? 1 : 0.5;
}

Result<Mask> imageMask(const QImage& image, const MaskReading& reading) {
    const double threshold = reading.threshold ? *reading.threshold : usualThreshold(image);
    Mask mask = darkPixelsOf(image, threshold);
    if (reading.invert)
        mask.pixels.flip();
    if (areaOf(mask) == 0)
        return nothingFound(image, threshold, reading.invert);
    // A ground that surrounds the shape is no outline, however thin it is.
    const bool isGround = reading.invert && mask.has(0, 0);
    if (reading.fill && !isGround && std::max(mask.width, mask.height) > longestPixelArt)
        fillOutlines(mask);
    return mask;
}

} // namespace roulis
