// The readers of the formats that hold a picture or a drawing of a maze.
#pragma once

#include "core/formats/format.h"

class QImage;

namespace roulis {

/// PNG, JPEG, GIF, BMP or Netpbm.
bool isRasterFile(std::string_view bytes);
bool isSvgFile(std::string_view bytes);
bool isDxfFile(std::string_view bytes);
bool isPdfFile(std::string_view bytes);

Result<Imported> readRasterFile(std::string_view bytes, const ReadOptions& options);
Result<Imported> readSvgFile(std::string_view bytes, const ReadOptions& options);
Result<Imported> readDxfFile(std::string_view bytes, const ReadOptions& options);
Result<Imported> readPdfFile(std::string_view bytes, const ReadOptions& options);

/// The picture whose pixels the options and MazeReading::toSource count, for a file of any of these formats.
Result<QImage> sourcePictureOf(std::string_view bytes);

} // namespace roulis
