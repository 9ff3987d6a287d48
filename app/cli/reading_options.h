// The options that say how a maze file is read.
#pragma once

#include "app/cli/command.h"
#include "core/formats/reading/read_options.h"

namespace roulis::cli {

std::vector<Option> readingOptions();
ReadOptions readOptionsFrom(const Arguments& arguments);

} // namespace roulis::cli
