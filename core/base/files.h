// Whole files in and out. Errors name the file.
#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <string>

namespace roulis {

constexpr std::uintmax_t maxFileBytes = std::uintmax_t{1} << 30;

Result<std::string> readFile(const std::string& path, std::uintmax_t maxBytes = maxFileBytes);

/// Atomic: whatever goes wrong, the path holds either all of its old content or all of the new. A link keeps
/// pointing at its file, and the file keeps its permissions. A device, a pipe or a stream such as /dev/stdout
/// is written to as it stands.
Result<void> writeFile(const std::string& path, std::string_view bytes);

/// In lower case, with its dot; empty if there is none.
std::string extensionOf(const std::string& path);

} // namespace roulis
