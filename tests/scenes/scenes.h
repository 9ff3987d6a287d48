// Levels that tests and benchmarks share.
#pragma once

#include "core/level/making/generate.h"

#include <stdexcept>

namespace roulis::scenes {

/// The value, or a failed test that shows the message.
template <class T>
T must(Result<T> result) {
    if (!result)
        throw std::runtime_error(result.error().message);
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// The error's message, or a failed test.
template <class T>
std::string errorOf(const Result<T>& result) {
    if (result)
        throw std::runtime_error("expected an error");
    return result.error().message;
}

std::vector<std::string> inEnglish(const Phrases& phrases);

Level generated(const Recipe& recipe, const Parameters& parameters = {});

/// Squares with no inner walls. The start is the first cell, and the goal the last.
Level openRoom(int width, int height, const Parameters& parameters = {});

/// One long triangle, whose sharp corner is at the origin and opens eastwards.
Level wedge(double degrees, const Parameters& parameters = {});

} // namespace roulis::scenes
