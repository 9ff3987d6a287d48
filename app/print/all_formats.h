// The table of formats that the programs use: core's, and those that need Qt.
#pragma once

#include "core/formats/formats.h"

namespace roulis {

extern const Format pdfFormat;
extern const Format pngFormat;
extern const Format bitmapFormat;

Formats allFormats();

} // namespace roulis
