#include "core/net/wire/sea_messages.h"

#include "core/net/wire/codec.h"

namespace roulis {

// A run is stretches of equal inputs. Each opens with its length, and with these bits below that.
namespace wire {

constexpr std::uint64_t newTiltBit = 1;
constexpr std::uint64_t hopBit = 2;
constexpr std::uint64_t newHelmBit = 4;
constexpr std::uint64_t orderBit = 8;
constexpr int stretchBits = 4;

void write(Writer& writer, const SeaRun& run) {
    writer.put(run.inputs.size());
    Input last;
    for (auto first = run.inputs.begin(); first != run.inputs.end();) {
        const Input input = *first;
        const auto end =
            std::find_if(first, run.inputs.end(), [&](const Input& next) { return next != input; });
        const bool newTilt = input.tilt != last.tilt;
        const bool newHelm = input.rudder != last.rudder || input.sail != last.sail;
        const bool hasOrder = input.order != Order::none;
        writer.put(static_cast<std::uint64_t>(end - first - 1) << stretchBits | (newTilt ? newTiltBit : 0) |
                   (input.hop ? hopBit : 0) | (newHelm ? newHelmBit : 0) | (hasOrder ? orderBit : 0));
        if (newTilt) {
            const Tilt change = wrapped(input.tilt.x - last.tilt.x, input.tilt.y - last.tilt.y);
            writer.put(std::tie(change.x, change.y));
        }
        if (newHelm)
            writer.put(std::tie(input.rudder, input.sail));
        if (hasOrder)
            writer.put(input.order);
        last = input;
        first = end;
    }
}

void read(Reader& reader, SeaRun& run) {
    const std::size_t count = reader.number(maxTicksAhead);
    Input input;
    while (run.inputs.size() < count) {
        const std::uint64_t opening = reader.number(((count - run.inputs.size()) << stretchBits) - 1);
        if ((opening & newTiltBit) != 0) {
            Tilt change;
            reader.get(std::tie(change.x, change.y));
            input.tilt = wrapped(input.tilt.x + change.x, input.tilt.y + change.y);
        }
        input.hop = (opening & hopBit) != 0;
        if ((opening & newHelmBit) != 0)
            reader.get(std::tie(input.rudder, input.sail));
        input.order = static_cast<Order>(
            (opening & orderBit) != 0 ? reader.number(static_cast<std::uint64_t>(Order::leave)) : 0);
        run.inputs.insert(run.inputs.end(), (opening >> stretchBits) + 1, input);
    }
}

} // namespace wire

Input allowedAtSea(Input wish) {
    wish.tilt = limitTilt(wish.tilt, roamerTiltDegrees);
    wish.rudder = std::clamp<std::int8_t>(wish.rudder, -fullHelm, fullHelm);
    wish.sail = std::clamp<std::int8_t>(wish.sail, -fullHelm, fullHelm);
    if (wish.order != Order::callRaft && wish.order != Order::rescue)
        wish.order = Order::none;
    return wish;
}

std::string encodeSea(const SeaMessage& message) {
    return wire::encodeFrom(firstSeaKind, message);
}

Result<SeaMessage> decodeSea(std::string_view packet) {
    return wire::decodeFrom<SeaMessage>(firstSeaKind, packet);
}

} // namespace roulis
