// The formats of text each read one exact syntax, and a file that only resembles one would be refused or
// misread. So, unless the exact reading is beyond doubt, the formats that infer structure are asked too.
#pragma once

#include "core/formats/formats.h"

namespace roulis {

/// What the format makes of the bytes, with no other asked.
Result<LoadedLevel> readExactly(const Format& format, std::string_view bytes, const ReadOptions& options);

Result<LoadedLevel> readWithSecondOpinion(const Format& format, std::string_view bytes,
                                          const ReadOptions& options);

} // namespace roulis
