#include "app/reading/lattice/joined_triangles.h"

#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace roulis {

bool seemsOfJoinedTriangles(const Maze& maze) {
    const CellGraph& graph = maze.graph();
    const Segment first = graph.segment(EdgeId{});
    const Vec2 along = first.to - first.from;
    const glm::dmat2 toLattice = inverse(glm::dmat2(along, along / 2.0 + leftOf(along) * std::sqrt(0.75)));
    const auto placeOf = [&](VertexId corner) {
        return glm::ivec2(glm::round(toLattice * (graph.vertex(corner) - first.from)));
    };
    const auto classOf = [&](VertexId corner, int stride, int classes) {
        return ((placeOf(corner).x + stride * placeOf(corner).y) % classes + classes) % classes;
    };
    std::vector<bool> isPost(graph.vertexCount());
    std::array<int, 3> wallsOfKind{}; // By the class of corner that neither end is of.
    for (const EdgeId id : graph.edges()) {
        if (const Edge& edge = graph.edge(id); !maze.isOpen(id)) {
            isPost[index(edge.from)] = isPost[index(edge.to)] = true;
            ++wallsOfKind[(classOf(edge.from, 2, 3) + classOf(edge.to, 2, 3)) % 3];
        }
    }
    if (std::ranges::min(wallsOfKind) == 0 && std::ranges::max(wallsOfKind) >= 8)
        return true;

    // The middles of hexagons are one corner in seven, in either of two mirror images, or else one in four.
    std::array<int, 18> corners{};
    std::array<int, 18> posts{};
    for (std::uint32_t at = 0; at < graph.vertexCount(); ++at) {
        const VertexId corner{at};
        const glm::ivec2 odd = placeOf(corner) & 1;
        for (const int kind : {classOf(corner, 3, 7), 7 + classOf(corner, 5, 7), 14 + odd.x + 2 * odd.y}) {
            ++corners[kind];
            posts[kind] += isPost[at] ? 1 : 0;
        }
    }
    // Loops leave bare corners too, and a few of those may fall in one class by chance.
    const auto bare = static_cast<int>(std::ranges::count(isPost, false));
    for (std::size_t kind = 0; kind < corners.size(); ++kind)
        if (corners[kind] >= std::clamp(bare / 2 + 1, 2, 5) && posts[kind] == 0)
            return true;
    return false;
}

} // namespace roulis
