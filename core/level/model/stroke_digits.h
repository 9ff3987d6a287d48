// The digits 0 to 9, each as one stroke of lines and arcs, so that numbers need no font.
#pragma once

#include "core/level/model/floor_mark.h"

#include <string_view>

namespace roulis {

/// Of the box that holds the digits, with the width of their strokes.
Vec2 digitsSize(std::string_view digits, double height);

/// A line mark with a chain for each digit, and the digits for its text.
FloorMark digitsMark(std::string_view digits, Vec2 centre, double height);

} // namespace roulis
