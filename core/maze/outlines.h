// The table of built-in shapes that a board can be cut to.
#pragma once

#include "core/math/vec.h"

#include <span>
#include <string_view>

namespace roulis {

struct Outline {
    std::string_view name;
    std::string_view label;
    /// The shape fills the square from (-1, -1) to (1, 1) as far as it can.
    bool (*contains)(Vec2 point);
};

std::span<const Outline> outlines();

} // namespace roulis
