// The table of algorithms that open doors until every cell is connected.
#pragma once

#include "core/math/random.h"
#include "core/maze/maze.h"

#include <string_view>

namespace roulis {

struct Generator {
    std::string_view name;
    std::string_view label;
    void (*carve)(Maze& maze, Random& random);
};

std::span<const Generator> generators();

} // namespace roulis
