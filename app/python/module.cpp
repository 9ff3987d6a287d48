#include "app/python/bindings.h"

#include <array>
#include <cstring>

namespace roulis::python {
namespace {

using PackedInput = std::array<std::int16_t, 3>;

} // namespace

py::bytearray packInputs(std::span<const Input> inputs) {
    std::vector<PackedInput> rows;
    rows.reserve(inputs.size());
    for (const Input& input : inputs)
        rows.push_back({input.tilt.x, input.tilt.y, static_cast<std::int16_t>(input.hop)});
    return packed(rows);
}

std::vector<Input> unpackInputs(std::string_view bytes) {
    std::vector<Input> inputs;
    for (PackedInput row{}; bytes.size() >= sizeof row; bytes.remove_prefix(sizeof row)) {
        std::memcpy(row.data(), bytes.data(), sizeof row);
        inputs.push_back({.tilt = {row[0], row[1]}, .hop = row[2] != 0});
    }
    return inputs;
}

} // namespace roulis::python

PYBIND11_MODULE(_native, module) {
    using namespace roulis::python;
    module.attr("VERSION") = ROULIS_VERSION;
    module.attr("TICKS_PER_SECOND") = roulis::ticksPerSecond;
    py::register_exception<PythonError>(module, "Error", PyExc_ValueError).attr("__module__") = "roulis";
    bindLevels(module);
    bindBatches(module);
}
