#include "app/masks/image_file.h"

#include "app/print/fonts.h"

namespace roulis {

ImageFile::ImageFile(const std::string& bytes) {
    requireFonts(); // A drawing may hold text.
    buffer_.setData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    reader_.setDevice(&buffer_);
    reader_.setAutoTransform(true);
}

Result<QImage> ImageFile::decode() {
    QImage image = reader_.read();
    if (image.isNull())
        return fail("mask.damaged-image"_id, "the image is damaged or cut off ({})",
                    reader_.errorString().toStdString());
    return image;
}

} // namespace roulis
