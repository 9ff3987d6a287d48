// The table of built-in shapes that a board can be cut to.
#pragma once

#include "core/math/curve.h"

#include <span>
#include <string_view>
#include <vector>

namespace roulis {

struct Outline {
    std::string_view name;
    std::string_view label;
    /// The shape fills the square from (-1, -1) to (1, 1) as far as it can.
    bool (*contains)(Vec2 point);
    /// Its true curve, as closed chains with the shape on their left.
    std::vector<Chain> (*chains)() = nullptr;
};

std::span<const Outline> outlines();

/// How a board follows its shape.
struct OutlineStyle {
    std::string_view name;
    std::string_view label;
    std::string_view help;
};

std::span<const OutlineStyle> outlineStyles();

} // namespace roulis
