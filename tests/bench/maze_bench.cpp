#include "core/level/making/generate.h"
#include "core/maze/generators/algorithms.h"
#include "core/maze/generators/generators.h"
#include "core/maze/tilings/tilings.h"
#include "tests/bench/heap_meter.h"
#include "tests/bench/large_maze.h"

namespace roulis::bench {
namespace {

Board largeBoard() {
    return makeBoard({.width = largeSide, .height = largeSide}).value();
}

void wilsonSquare(benchmark::State& state) {
    const auto carve = [](std::uint64_t seed) {
        Carver carver(2 * largeSide * (largeSide + 1), seed);
        carveWilsonSquares(largeSide, largeSide, carver);
        benchmark::DoNotOptimize(carver.doors);
    };
    countBytesPerCell(state, largeSide * largeSide, [&] { carve(0); });
    carveEachSeed(state, carve);
}

/// The code that any tiling runs, given the square grid. As for the peer, its graph is built beforehand.
void wilsonGraph(benchmark::State& state) {
    const Board board = largeBoard();
    const Network walls = wallNetwork(findRegions(*board.graph, board.usableDoors).front());
    carveEachSeed(state, [&](std::uint64_t seed) {
        Carver carver(board.graph->edgeCount(), seed);
        carver.doors = board.usableDoors;
        walkWilson(walls, Track::walls, carver);
        benchmark::DoNotOptimize(carver.doors);
    });
}

void wholeLevel(benchmark::State& state, Recipe recipe) {
    const auto generate = [&] { benchmark::DoNotOptimize(generateLevel(recipe).value()); };
    const std::uint32_t cells = makeBoard(recipe)->graph->cellCount();
    countBytesPerCell(state, cells, generate);
    for ([[maybe_unused]] const auto iteration : state) {
        generate();
        ++recipe.seed;
    }
}

void addLevel(const std::string& name, const Recipe& recipe) {
    benchmark::RegisterBenchmark(name.c_str(), wholeLevel, recipe)->Unit(benchmark::kMillisecond);
}

BENCHMARK(wilsonSquare)->Name("wilson/square")->Unit(benchmark::kMillisecond);
BENCHMARK(wilsonGraph)->Name("wilson/graph")->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool levelsAdded = [] {
    for (const int side : {316, largeSide})
        addLevel(fmt::format("level/{0}x{0}", side), {.width = side, .height = side});
    for (const Tiling& tiling : tilings())
        addLevel(fmt::format("tiling/{}", tiling.name), {std::string(tiling.name), 50, 50});
    for (const Generator& generator : generators())
        addLevel(fmt::format("algorithm/{}", generator.name),
                 {"square", 316, 316, std::string(generator.name)});
    return true;
}();

} // namespace
} // namespace roulis::bench
