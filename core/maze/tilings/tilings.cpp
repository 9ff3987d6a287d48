#include "core/maze/tilings/tilings.h"

#include "core/maze/tilings/patterns.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <vector>

namespace roulis {
namespace {

constexpr Tiling squareTiling{"square", "Squares",
                              [](const TilingRequest& request) -> Result<CellGraph> {
                                  return CellGraph(SquareGrid{request.width, request.height});
                              },
                              [](int width, int height) { return std::int64_t{width} * height; }};

template <Pattern (*pattern)()>
Tiling periodic(std::string_view name, std::string_view label) {
    return {name, label, [](const TilingRequest& request) { return repeatPattern(pattern(), request); },
            [](int width, int height) { return countRepeats(pattern(), width, height); }};
}

} // namespace

std::span<const Tiling> allTilings() {
    static const std::array table{
        squareTiling,
        periodic<patterns::hex>("hex", "Hexagons"),
        periodic<patterns::triangle>("triangle", "Triangles"),
        roundTiling,
        polarTiling,
        periodic<patterns::octagon>("octagon", "Octagons and squares"),
        periodic<patterns::kagome>("kagome", "Kagome"),
        periodic<patterns::rhombitrihex>("rhombitrihex", "Rhombitrihexagonal"),
        periodic<patterns::snubSquare>("snub-square", "Snub square"),
        periodic<patterns::snubHex>("snub-hex", "Snub hexagonal"),
        periodic<patterns::elongatedTriangle>("elongated-triangle", "Elongated triangular"),
        periodic<patterns::truncatedHex>("truncated-hex", "Truncated hexagonal"),
        periodic<patterns::truncatedTrihex>("truncated-trihex", "Truncated trihexagonal"),
        periodic<patterns::cairo>("cairo", "Cairo pentagons"),
        periodic<patterns::rhombille>("rhombille", "Rhombille"),
        penroseTiling,
        hatTiling,
        voronoiTiling,
    };
    return table;
}

std::span<const Tiling> tilings() {
    static const std::vector<Tiling> plain = [] {
        std::vector<Tiling> rows;
        std::ranges::remove_copy_if(allTilings(), std::back_inserter(rows), &Tiling::drawn);
        return rows;
    }();
    return plain;
}

} // namespace roulis
