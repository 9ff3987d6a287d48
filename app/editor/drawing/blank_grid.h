// The lines that show a designer where things go on a board that has too few walls to show it.
#pragma once

#include "render/frame.h"

namespace roulis {

/// A square grid if the board has no lattice, the cells of a lattice that is mostly open, and otherwise null.
/// A picture maze has none, since it would hide the picture.
std::shared_ptr<const Overlay> blankGrid(const Level& level, double step);

} // namespace roulis
