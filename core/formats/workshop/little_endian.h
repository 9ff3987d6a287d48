// Numbers as binary STL and glTF store them.
#pragma once

#include <bit>
#include <string>

namespace roulis {

static_assert(std::endian::native == std::endian::little);

/// The values must have no padding.
template <class... Values>
void appendRaw(std::string& bytes, const Values&... values) {
    (bytes.append(reinterpret_cast<const char*>(&values), sizeof(Values)), ...);
}

} // namespace roulis
