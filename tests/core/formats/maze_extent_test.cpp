#include "core/formats/formats.h"
#include "core/formats/maze_extent.h"
#include "core/level/making/generate.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using scenes::errorOf;
using scenes::must;
using testing::HasSubstr;

/// Checks that the recipe is refused in the words in which its level is.
void expectForeseen(const Format& format, const Recipe& recipe, const ExportOptions& options,
                    const Parameters& parameters = {}) {
    const Result<void> early = checkExportOfRecipe(format, recipe, options, parameters.ballRadius);
    ASSERT_FALSE(early) << format.name;
    EXPECT_EQ(errorOf(early), errorOf(format.write(must(generateLevel(recipe, parameters)), options)));
}

TEST(MazeExtent, AContestsSizeIsForeseen) {
    expectForeseen(mazFormat, {.width = 301, .height = 199}, {});
    expectForeseen(mazFormat, {.width = 150, .height = 151, .shape = "star"}, {});
}

TEST(MazeExtent, AFormatOfSquaresForeseesOtherCells) {
    for (const Format& format :
         {mazFormat, micromouseFormat, numFormat, blocksFormat, movingAiFormat, pointMazeFormat, csvFormat}) {
        for (const char* tiling : {"hex", "octagon"})
            expectForeseen(format, {tiling, 130, 130}, {});
        EXPECT_EQ(checkExportOfRecipe(format, {.width = 500, .height = 500, .shape = "star"}, {}).has_value(),
                  format.name != "maz");
    }
    for (const Recipe& squares : {Recipe{.width = 130, .height = 130, .floors = 2},
                                  Recipe{.width = 130, .height = 130, .surface = "cube"},
                                  Recipe{.width = 130, .height = 130, .weave = 1}})
        EXPECT_TRUE(checkExportOfRecipe(csvFormat, squares, {})) << "its form is what is wrong";
}

TEST(MazeExtent, AFormThatTheFormatCannotHoldIsForeseen) {
    for (const Recipe& recipe : {Recipe{.width = 130, .height = 130, .floors = 2},
                                 Recipe{.width = 130, .height = 130, .surface = "cube"},
                                 Recipe{.width = 130, .height = 130, .surface = "cylinder"},
                                 Recipe{.width = 130, .height = 130, .weave = 1}}) {
        const Result<void> early = checkFormOfRecipe(coreFormats(), csvFormat, recipe);
        ASSERT_FALSE(early);
        EXPECT_EQ(errorOf(early),
                  errorOf(exportLevel(coreFormats(), csvFormat, must(generateLevel(recipe)), {})));
        EXPECT_TRUE(checkFormOfRecipe(coreFormats(), svgFormat, recipe));
    }
    EXPECT_TRUE(checkFormOfRecipe(coreFormats(), csvFormat, {.width = 20'000, .height = 1, .weave = 1}))
        << "no bridge fits on it";
}

TEST(MazeExtent, ALasersLayersAreForeseenWhateverSetsTheMarble) {
    const Recipe recipe{.width = 200, .height = 200};
    for (const Format& format : {dxfFormat, laserSvgFormat}) {
        expectForeseen(format, recipe, {.ballMm = 400});
        expectForeseen(format, recipe, {.ballMm = 200});
        expectForeseen(format, recipe, {.cellMm = 500}, {.ballRadius = 0.2});
        EXPECT_TRUE(checkExportOfRecipe(format, recipe, {.cellMm = 500}, 0.1));
        EXPECT_TRUE(checkExportOfRecipe(format, recipe, {.cellMm = 500}));
    }
}

TEST(MazeExtent, OnlyAMapOfPolygonsHasALimit) {
    for (const Format& format : {tmxFormat, tmjFormat}) {
        EXPECT_THAT(errorOf(checkExportOfRecipe(format, {"hex", 1000, 1000}, {})),
                    HasSubstr("at most 250000"));
        EXPECT_TRUE(checkExportOfRecipe(format, {.width = 1000, .height = 1000, .shape = "star"}, {}));
    }
}

TEST(MazeExtent, ASolidOfSeveralSheetsHasItsOwnLimit) {
    for (const Format& format : {stlFormat, glbFormat, objFormat, gmeshFormat})
        EXPECT_THAT(errorOf(checkExportOfRecipe(format, {.width = 150, .height = 150, .floors = 2}, {})),
                    HasSubstr("at most 20000 cells"));
}

TEST(MazeExtent, CellsAreCountedWhereAnEstimateLeavesADoubt) {
    expectForeseen(stlFormat, {"hex", 144, 144}, {.lid = true});
    EXPECT_TRUE(checkExportOfRecipe(stlFormat, {"hex", 139, 139}, {.lid = true}));
}

} // namespace
} // namespace roulis
