// Figures that describe a maze and the way through it.
#pragma once

#include "core/maze/maze.h"

namespace roulis {

struct Statistics {
    std::uint32_t cells = 0;
    std::uint32_t passages = 0;  ///< Open edges, and links.
    std::uint32_t deadEnds = 0;  ///< Cells with one door.
    std::uint32_t junctions = 0; ///< Cells with three or more.
    std::uint32_t loops = 0;     ///< Passages - cells + connected parts.
    std::uint32_t reachable = 0; ///< Cells, from the start.
    std::vector<CellId> route;   ///< The shortest; empty when there is none.
    double routeLength = 0;
    double difficulty = 0;
};

Statistics measureMaze(const Maze& maze, CellId start, std::span<const CellId> goals);

} // namespace roulis
