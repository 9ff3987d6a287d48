#include "core/net/wire/messages.h"

#include "core/net/wire/codec.h"

namespace roulis {

std::string encode(const Message& message) {
    return wire::encodeFrom(0, message);
}

Result<Message> decode(std::string_view packet) {
    return wire::decodeFrom<Message>(0, packet);
}

} // namespace roulis
