// The table of formats that the programs use: core's, and those that need Qt.
#pragma once

#include "core/formats/formats.h"

namespace roulis {

Formats allFormats();

} // namespace roulis
