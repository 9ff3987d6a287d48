// One STL file an iteration, from the level to its bytes, with the check that the solid is sound.
#include "core/formats/formats.h"
#include "core/level/making/generate.h"

#include <benchmark/benchmark.h>

namespace roulis::bench {
namespace {

void exportStl(benchmark::State& state, const char* tiling, int side) {
    const Level level = generateLevel({.tiling = tiling, .width = side, .height = side}).value();
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(stlFormat.write(level, {}).value());
    state.SetItemsProcessed(state.iterations() * level.graph().cellCount());
}

BENCHMARK_CAPTURE(exportStl, small, "square", 30)->Name("export/30x30")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(exportStl, voronoi, "voronoi", 30)->Name("export/voronoi")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(exportStl, large, "square", 200)->Name("export/200x200")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace roulis::bench
