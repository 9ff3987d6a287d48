#include "app/masks/picture_input.h"

#include "app/files/user_files.h"
#include "app/masks/image_file.h"
#include "core/level/pictures/picture_maze.h"
#include "core/maze/mask.h"

#include <QFileInfo>
#include <QImageReader>
#include <algorithm>

namespace roulis {
namespace {

QSize keptSizeOf(QSize size) {
    return size.scaled(longestPictureSide, longestPictureSide, Qt::KeepAspectRatio).expandedTo({1, 1});
}

GreyPicture greysOf(QImage image) {
    if (std::max(image.width(), image.height()) > longestPictureSide)
        image = image.scaled(keptSizeOf(image.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    GreyPicture picture{image.width(), image.height()};
    for (int y = image.height() - 1; y >= 0; --y)
        for (const QRgb pixel :
             std::span(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width()))
            picture.greys.push_back(static_cast<std::uint8_t>(qGray(pixel) + 255 - qAlpha(pixel)));
    return picture;
}

Result<GreyPicture> parseGreyPicture(const std::string& bytes) {
    ImageFile file(bytes);
    QImageReader& reader = file.reader();
    if (!reader.canRead())
        return fail("picture.not-image"_id,
                    "this is not an image of a kind that Roulis reads, such as PNG or JPEG");
    const QSize size = reader.size();
    if (reader.format().startsWith("svg") && !size.isEmpty())
        reader.setScaledSize(keptSizeOf(size)); // It is as sharp at any size.
    else if (std::int64_t{size.width()} * size.height() > maxMaskPixels)
        return fail("picture.large-image"_id, "the image is {}x{}, and a picture has at most {} pixels",
                    size.width(), size.height(), maxMaskPixels);
    Result<QImage> image = file.decode();
    if (!image)
        return image.failure();
    return greysOf(std::move(*image));
}

} // namespace

Result<GreyPicture> loadGreyPicture(const std::string& path) {
    Result<GreyPicture> picture = readInput(path, parseGreyPicture, otherKind, 4 * maxMaskPixels);
    if (picture)
        picture->label = QFileInfo(QString::fromStdString(path)).fileName().toStdString();
    return picture;
}

} // namespace roulis
