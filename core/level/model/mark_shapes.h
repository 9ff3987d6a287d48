// All that is printed on a level's floor, as plain geometry for the renderer and the exports.
#pragma once

#include "core/level/model/floor_mark.h"

#include <vector>

namespace roulis {

struct Level;

/// A line with less width, or none, is printed with this.
constexpr double thinnestMarkLine = 0.02;

/// The level's marks, and then a line mark for each hole that has a number, with the digits for its text.
/// A number stands upright beside its hole, where it is clearest of walls, items, lines and other numbers.
std::vector<FloorMark> markShapes(const Level& level);

} // namespace roulis
