#include "core/level/making/strokes.h"
#include "core/level/model/sketched_level.h"

#include "core/math/random.h"

#include <benchmark/benchmark.h>

namespace roulis::bench {
namespace {

/// What the editor does between the end of a stroke and the next picture, among 2,000 lines and arcs.
void drawAmongFreeWalls(benchmark::State& state) {
    Sketch sketch{
        .outlines = {boxChain({Vec2(0), Vec2(52, 42)})}, .start = {0.5, 0.5}, .goals = {{51.5, 41.5}}};
    Random random(1);
    for (int wall = 0; wall < 2000; ++wall) {
        const Vec2 from(1 + wall % 50, 1 + wall / 50);
        sketch.walls.push_back(
            {{{from, wall % 3 == 0 ? 0.3 : 0}, {from + (random.below(2) == 0 ? Vec2(1, 0) : Vec2(0, 1))}}});
    }
    const Level level = levelFromSketch(sketch).value();
    const std::vector<Similarity> once(1);
    for ([[maybe_unused]] const auto iteration : state) {
        Draft draft(level);
        if (!addStroke(draft, {{{20.3, 20.2}}, {{26.1, 23.4}}}, {}, once))
            state.SkipWithError("the stroke was refused");
        benchmark::DoNotOptimize(finishDraft(std::move(draft)).value());
    }
}

BENCHMARK(drawAmongFreeWalls)->Name("edit/2000-stretches")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace roulis::bench
