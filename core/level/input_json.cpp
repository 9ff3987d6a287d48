#include "core/level/input_json.h"

namespace roulis {

std::string inputsJson(std::span<const Input> inputs) {
    std::string text = "[";
    for (std::size_t first = 0, end = 0; first < inputs.size(); first = end) {
        while (end < inputs.size() && inputs[end] == inputs[first])
            ++end;
        const Tilt tilt = inputs[first].tilt;
        text += fmt::format("{}[{},{},{}]", first == 0 ? "" : ",", end - first, tilt.x, tilt.y);
    }
    return text += ']';
}

void readInputs(Json json, std::vector<Input>& inputs) {
    const auto component = [](Json number) {
        return static_cast<std::int16_t>(number.integer(INT16_MIN, INT16_MAX));
    };
    for (const Json row : json.elements()) {
        if (row.size() != 3)
            row.refuse("expected [ticks, tilt_x, tilt_y]");
        const std::int64_t ticks = row.at(0).integer(1, maxRunTicks);
        if (std::ssize(inputs) + ticks > maxRunTicks)
            row.refuse("the run is longer than 24 hours");
        inputs.insert(inputs.end(), ticks, {{component(row.at(1)), component(row.at(2))}});
    }
}

} // namespace roulis
