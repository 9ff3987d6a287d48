#include "core/base/json.h"
#include "core/formats/formats.h"
#include "core/level/making/generate.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/sheet_levels.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using scenes::must;

TEST(SheetGraph, ALevelSurvivesIt) {
    for (const std::string_view form : scenes::sheetForms) {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const Level level = scenes::sheetLevel(form, seed);
            const std::string graph = must(graphFormat.write(level, {})).bytes;
            const Level again = must(graphFormat.read(graph)).level;
            EXPECT_EQ(again.maze, level.maze);
            EXPECT_EQ(std::pair(again.start, again.goals), std::pair(level.start, level.goals));
        }
    }
}

TEST(SheetGraph, TheStoredOneIsStillItsCube) {
    EXPECT_EQ(must(loadLevel(coreFormats(), "tests/fixtures/2/cube-graph.json")).level.maze,
              must(loadLevel(coreFormats(), "tests/fixtures/2/cube.roulis")).level.maze);
}

TEST(SheetGraph, ThatOfACubeIsAClosedSurface) {
    const Level level = must(generateLevel({.width = 3, .height = 3, .surface = "cube"}));
    const auto counts = must(readJson(must(graphFormat.write(level, {})).bytes, [](Json json) {
        return std::array{json["vertices"].size(), json["edges"].size(), json["cells"].size(),
                          json["vertices"].at(0).size()};
    }));
    EXPECT_THAT(counts, testing::ElementsAre(56, 108, 54, 3));
}

} // namespace
} // namespace roulis
