#include "core/level/files/input_json.h"

namespace roulis {

std::string inputsJson(std::span<const Input> inputs) {
    std::string text = "[";
    for (std::size_t first = 0, end = 0; first < inputs.size(); first = end) {
        while (end < inputs.size() && inputs[end] == inputs[first])
            ++end;
        const Input& input = inputs[first];
        text += fmt::format("{}[{},{},{}", first == 0 ? "" : ",", end - first, input.tilt.x, input.tilt.y);
        if (input.order != Order::none)
            text += fmt::format(",{:d},{},{},{}", input.hop, input.rudder, input.sail,
                                static_cast<int>(input.order));
        else if (input.rudder != 0 || input.sail != 0)
            text += fmt::format(",{:d},{},{}", input.hop, input.rudder, input.sail);
        else if (input.hop)
            text += ",1";
        text += ']';
    }
    return text += ']';
}

void readInputs(Json json, std::vector<Input>& inputs) {
    const auto component = [](Json number) {
        return static_cast<std::int16_t>(number.integer(INT16_MIN, INT16_MAX));
    };
    const auto control = [](Json row, std::size_t column, int least, int most) {
        return static_cast<std::int8_t>(column < row.size() ? row.at(column).integer(least, most) : 0);
    };
    for (const Json row : json.elements()) {
        if (row.size() < 3 || row.size() > 7)
            row.refuse("inputs.row"_id,
                       "expected [ticks, tilt_x, tilt_y], and at most hop, rudder and sail after them");
        const std::int64_t ticks = row.at(0).integer(1, maxRunTicks);
        if (std::ssize(inputs) + ticks > maxRunTicks)
            row.refuse("inputs.too-long"_id, "the run is longer than 24 hours");
        inputs.insert(inputs.end(), ticks,
                      {{component(row.at(1)), component(row.at(2))},
                       control(row, 3, 0, 1) != 0,
                       control(row, 4, INT8_MIN, INT8_MAX),
                       control(row, 5, INT8_MIN, INT8_MAX),
                       static_cast<Order>(control(row, 6, 0, static_cast<int>(Order::leave)))});
    }
}

} // namespace roulis
