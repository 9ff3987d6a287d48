// Boost.Graph's Wilson at its best: a compact graph, our own fast random numbers, and a root that walks soon
// reach.
#include "core/math/random.h"
#include "tests/bench/large_maze.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/random_spanning_tree.hpp>

namespace roulis::bench {
namespace {

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                 boost::no_property, std::uint32_t, std::uint32_t>;

/// 32 bits a draw, since Boost divides each draw, and that is quicker than dividing 64.
struct Engine {
    using result_type = std::uint32_t;

    Random random;

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return UINT32_MAX; }
    result_type operator()() { return static_cast<result_type>(random.next()); }
};

Graph squareGrid(std::uint32_t side) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> arcs;
    for (std::uint32_t cell = 0; cell < side * side; ++cell) {
        if (cell >= side)
            arcs.emplace_back(cell, cell - side);
        if (cell % side > 0)
            arcs.emplace_back(cell, cell - 1);
        if (cell % side + 1 < side)
            arcs.emplace_back(cell, cell + 1);
        if (cell + side < side * side)
            arcs.emplace_back(cell, cell + side);
    }
    return {boost::edges_are_sorted, arcs.begin(), arcs.end(), side * side};
}

/// A node for each inner corner of the grid, then one for the whole outer wall, which has no arcs since no
/// walk leaves the root. A spanning tree of this graph is the walls of a maze.
Graph dualOfSquareGrid(std::uint32_t side) {
    const std::uint32_t row = side - 1;
    const std::uint32_t outside = row * row;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> arcs;
    for (std::uint32_t corner = 0; corner < outside; ++corner) {
        arcs.emplace_back(corner, corner >= row ? corner - row : outside);
        arcs.emplace_back(corner, corner % row > 0 ? corner - 1 : outside);
        arcs.emplace_back(corner, corner % row + 1 < row ? corner + 1 : outside);
        arcs.emplace_back(corner, corner + row < outside ? corner + row : outside);
    }
    return {boost::edges_are_sorted, arcs.begin(), arcs.end(), outside + 1};
}

void spanEachSeed(benchmark::State& state, const Graph& graph, std::uint32_t root) {
    std::vector<std::uint32_t> parents(num_vertices(graph));
    std::vector<boost::default_color_type> colours(num_vertices(graph));
    carveEachSeed(state, [&](std::uint64_t seed) {
        Engine engine{Random(seed)};
        boost::random_spanning_tree(graph, engine, root, parents.data(),
                                    boost::static_property_map<double>(1), colours.data());
        benchmark::DoNotOptimize(parents);
    });
}

void boostWilson(benchmark::State& state) {
    spanEachSeed(state, squareGrid(largeSide), largeSide / 2 * largeSide + largeSide / 2);
}

void boostDualWilson(benchmark::State& state) {
    const Graph graph = dualOfSquareGrid(largeSide);
    spanEachSeed(state, graph, num_vertices(graph) - 1);
}

BENCHMARK(boostWilson)->Name("peer/boost")->Unit(benchmark::kMillisecond);
BENCHMARK(boostDualWilson)->Name("peer/boost-dual")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace roulis::bench
