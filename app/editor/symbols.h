// Small shapes that go with the colours on the board, so that nothing is told by colour alone.
#pragma once

#include "render/frame.h"

namespace roulis {

enum class Symbol { square, triangle, diamond, cross, plus, padlock };

/// On a board with more cells than this, symbols would be too small to see, and too many to draw.
constexpr std::size_t mostSymbols = 40'000;

/// It fits in the smallest cell of a built-in tiling.
void addSymbol(Overlay& overlay, Symbol symbol, Vec2 centre, Colour ink = {255, 255, 255});

} // namespace roulis
