// What the parts of the extension module share. It is private: the package in roulis/ is the interface.
// Arrays cross as plain buffers, so one build serves every version of NumPy.
#pragma once

#include "app/learning/arena.h"
#include "core/base/json.h"
#include "core/base/result.h"

#include <pybind11/pybind11.h>

#include <span>
#include <stdexcept>

namespace roulis::python {

namespace py = pybind11;

/// Python's `roulis.Error`.
struct PythonError : std::runtime_error {
    explicit PythonError(const Error& error) : std::runtime_error(validUtf8(error.message)) {}
};

template <class T>
T orRaise(Result<T> result) {
    if (!result)
        throw PythonError(result.error());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// A level as Python holds it. Its episodes and its copies share the arena.
struct HeldLevel {
    std::shared_ptr<const learning::Arena> arena;

    const Level& operator*() const { return arena->level(); }
    const Level* operator->() const { return &arena->level(); }
};

inline HeldLevel hold(Level level) {
    return {std::make_shared<const learning::Arena>(std::move(level))};
}

/// For numpy.frombuffer().
template <class Range>
py::bytearray packed(const Range& values) {
    const std::span<const std::byte> bytes = std::as_bytes(std::span(values));
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Three 16-bit numbers for each: the tilt, and whether it hops.
py::bytearray packInputs(std::span<const Input> inputs);
std::vector<Input> unpackInputs(std::string_view bytes);

void bindLevels(py::module_& module);
void bindBatches(py::module_& module);

} // namespace roulis::python
