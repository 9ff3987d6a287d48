// Numbers as binary STL and glTF store them.
#pragma once

#include <bit>

namespace roulis {

static_assert(std::endian::native == std::endian::little);

/// The values must have no padding.
template <class Bytes, class... Values>
void appendRaw(Bytes& bytes, const Values&... values) {
    using Byte = const typename Bytes::value_type;
    (bytes.insert(bytes.end(), reinterpret_cast<Byte*>(&values), reinterpret_cast<Byte*>(&values + 1)), ...);
}

} // namespace roulis
