// One photograph an iteration, from the bytes of its JPEG to a level.
#include "app/reading/picture_files.h"
#include "core/level/making/generate.h"
#include "tests/reading/drawn_pictures.h"

#include <benchmark/benchmark.h>

namespace roulis::bench {
namespace {

void readPhotograph(benchmark::State& state, const char* tiling) {
    const Level level = generateLevel({.tiling = tiling, .width = 30, .height = 30}).value();
    const QImage page = scenes::drawnPicture(level, {.pitch = 70, .width = 8, .margin = 200});
    const std::string jpeg = scenes::fileOf(scenes::photographOf(page, {4000, 3000}), "JPEG");
    for ([[maybe_unused]] const auto iteration : state) {
        const Result<Imported> read = readRasterFile(jpeg, {});
        if (!read || read->level.maze.doors().count() != level.maze.doors().count())
            state.SkipWithError("the photograph was misread");
    }
}

BENCHMARK_CAPTURE(readPhotograph, square, "square")->Name("photograph/square")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(readPhotograph, hex, "hex")->Name("photograph/hex")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace roulis::bench
