#include "core/maze/tilings/tilings.h"

#include <array>

namespace roulis {
namespace {

CellGraph squareTiling(int width, int height, std::uint64_t /*seed*/) {
    return CellGraph(SquareGrid{width, height});
}

constexpr std::array table{Tiling{"square", "Squares", squareTiling}};

} // namespace

std::span<const Tiling> tilings() {
    return table;
}

} // namespace roulis
