#include "core/level/files/level_json.h"
#include "core/level/making/generate.h"
#include "core/level/pictures/picture_maze.h"
#include "tests/scenes/grey_pictures.h"

#include <benchmark/benchmark.h>

namespace roulis::bench {
namespace {

/// From the picture to the text of the level's file.
void pictureLevel(benchmark::State& state, std::string_view style) {
    Recipe recipe = scenes::pictureRecipe(scenes::painted(320, 320, scenes::stillLife), style, 100);
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(levelJson(generateLevel(recipe).value()));
        ++recipe.seed;
    }
}

[[maybe_unused]] const bool picturesAdded = [] {
    for (const PictureStyle& style : pictureStyles())
        benchmark::RegisterBenchmark(fmt::format("picture/{}", style.name).c_str(), pictureLevel, style.name)
            ->Unit(benchmark::kMillisecond);
    return true;
}();

} // namespace
} // namespace roulis::bench
