// The spelling of a share code: numbers and words as base-32 symbols, with three more to catch mistakes.
#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <vector>

namespace roulis {

/// Any text will do. Small numbers and the names that Roulis knows are short.
std::string spellCode(const std::vector<std::string>& fields);
Result<std::vector<std::string>> readCode(std::string_view code);

} // namespace roulis
