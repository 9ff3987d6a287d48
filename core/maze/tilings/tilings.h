// The table of built-in tilings.
#pragma once

#include "core/maze/cell_graph.h"

#include <string_view>

namespace roulis {

struct Tiling {
    std::string_view name;
    std::string_view label;
    /// About `width` cells across and `height` up. Only irregular tilings use the seed.
    CellGraph (*make)(int width, int height, std::uint64_t seed);
};

std::span<const Tiling> tilings();

} // namespace roulis
