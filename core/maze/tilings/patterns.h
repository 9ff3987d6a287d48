// The periodic tilings other than squares.
#pragma once

#include "core/maze/tilings/periodic.h"

namespace roulis::patterns {

Pattern hex();
Pattern triangle();
Pattern octagon();
Pattern kagome();
Pattern rhombitrihex();
Pattern snubSquare();
Pattern snubHex();
Pattern elongatedTriangle();
Pattern truncatedHex();
Pattern truncatedTrihex();
Pattern cairo();
Pattern rhombille();

} // namespace roulis::patterns
