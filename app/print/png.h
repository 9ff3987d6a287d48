// An image as the bytes of a PNG file.
#pragma once

#include "core/base/result.h"

class QImage;

namespace roulis {

Result<std::string> pngBytes(const QImage& image);

} // namespace roulis
