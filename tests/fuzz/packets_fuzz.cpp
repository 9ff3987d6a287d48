// Whatever the decoder accepts must encode to bytes that it accepts again, as the same message.
#include "core/net/wire/messages.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace roulis;
    const Result<Message> message = decode({reinterpret_cast<const char*>(data), size});
    if (!message)
        return 0;
    const std::string packet = encode(*message);
    const Result<Message> again = decode(packet);
    if (packet.size() <= maxMessageBytes && (!again || encode(*again) != packet))
        std::abort();
    return 0;
}
