// Whatever a decoder accepts must encode to bytes that it accepts again, as the same message. The open sea's
// inputs must also be safe to queue, and come out as the rules allow.
#include "core/net/server/open_sea/input_queue.h"
#include "tests/fuzz/fuzzing.h"

namespace roulis::fuzzing {
namespace {

template <class AnyMessage>
void checkRoundTrip(const AnyMessage& message, std::string (*write)(const AnyMessage&),
                    Result<AnyMessage> (*read)(std::string_view)) {
    const std::string packet = write(message);
    const Result<AnyMessage> again = read(packet);
    require(packet.size() > maxMessageBytes || (again && write(*again) == packet));
}

void checkQueue(const SeaInputs& inputs) {
    constexpr std::int32_t present = 20;
    InputQueue queue;
    queue.receive(inputs, present);
    for (std::int32_t tick = present; tick <= present + maxTicksAhead; ++tick) {
        const Input input = queue.take(tick);
        require(input == allowedAtSea(input));
    }
}

} // namespace
} // namespace roulis::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace roulis;
    using namespace fuzzing;
    if (const Result<Message> message = decode(textOf(data, size)))
        checkRoundTrip(*message, encode, decode);
    if (const Result<SeaMessage> message = decodeSea(textOf(data, size))) {
        checkRoundTrip(*message, encodeSea, decodeSea);
        if (const auto* inputs = std::get_if<SeaInputs>(&*message))
            checkQueue(*inputs);
    }
    return 0;
}
