// Decodes the bytes of an image for a mask or a picture maze.
#pragma once

#include "core/base/result.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <string>

namespace roulis {

class ImageFile {
public:
    /// The bytes must outlive it.
    explicit ImageFile(const std::string& bytes);

    /// For its size and its kind, before it is decoded.
    QImageReader& reader() { return reader_; }
    /// Turned as its EXIF asks.
    Result<QImage> decode();

private:
    QBuffer buffer_;
    QImageReader reader_;
};

} // namespace roulis
