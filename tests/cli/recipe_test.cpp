#include "core/level/files/level_json.h"
#include "core/maze/statistics.h"
#include "tests/scenes/mazes.h"
#include "tests/scenes/scratch.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using testing::HasSubstr;

class RecipeOptions : public testing::Test {
protected:
    scenes::Outcome run(const std::string& options) const {
        return scratch.run("roulis-cli generate --format roulis -o - " + options);
    }

    Level generate(const std::string& options) const {
        const scenes::Outcome outcome = run(options);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return scenes::must(parseLevel(outcome.out));
    }

    scenes::Scratch scratch;
};

TEST_F(RecipeOptions, EachReachesTheRecipe) {
    EXPECT_EQ(
        generate("--tiling cairo --size 14x13 --algorithm eller --seed 18446744073709551615 --braid 0.25 "
                 "--ends centre --shape heart"),
        scenes::generated({"cairo", 14, 13, "eller", UINT64_MAX, 0.25, "centre", "heart"}));
}

TEST_F(RecipeOptions, ATextMaskGivesOneSquareACharacterUnlessASizeIsGiven) {
    scratch.write("l.txt", ".##\n...\n");
    EXPECT_EQ(generate("--mask l.txt").graph().cellCount(), 4);
    EXPECT_EQ(generate("--mask l.txt --size 9x4").graph().cellCount(), 24);
}

TEST_F(RecipeOptions, TheDarkOpaquePixelsOfAnImageAreTheShape) {
    scratch.write("l.xpm", R"(/* XPM */
static char *l[] = {"3 2 3 1", "k c #202020", "w c #e0e0e0", "t c None", "kwt", "kkk"};
)");
    scratch.write("l.pgm", "P2 3 2 255\n40 200 255\n0 100 0\n");
    for (const char* name : {"l.pgm", "l.xpm"})
        EXPECT_EQ(generate(std::string("--mask ") + name).graph().grid(),
                  (SquareGrid{3, 2, {true, true, true, true, false, false}}));
}

TEST_F(RecipeOptions, SeparateLettersAreBridgedAndTheUserIsTold) {
    EXPECT_THAT(run("--text Hi").err, HasSubstr("3 pieces were joined by bridges"));
    const Level level = generate("--text L --tiling hex");
    EXPECT_TRUE(scenes::isPerfect(level.maze));
    const Box bounds = level.graph().bounds();
    for (const CellId cell : level.graph().cells()) {
        const Vec2 place = level.graph().anchor(cell) - bounds.centre();
        EXPECT_FALSE(place.x > 0 && place.y > 0) << "an L has nothing at its top right";
    }
}

TEST_F(RecipeOptions, ATilingFileKeepsItsCoordinates) {
    scratch.write("t.json", R"({"vertices": [[0,0],[4,0],[4,2],[0,2],[2,2],[2,5],[0,5],[4,5]],
                                "cells": [[0,1,2,3],[3,4,5,6],[4,2,7,5]]})");
    const Level level = generate("--tiling-file t.json --braid 1");
    EXPECT_EQ(level.graph().bounds().max, Vec2(4, 5));
    EXPECT_EQ(level.maze.doors().count(), 3);
}

TEST_F(RecipeOptions, CountSkipsTheSeedsThatDifficultyRulesOut) {
    ASSERT_EQ(scratch.run("roulis-cli generate --count 3 --difficulty 28..40 -o '{seed}.roulis'").status, 0);
    for (std::uint64_t seed = 0, found = 0; found < 3; ++seed) {
        const Level level = scenes::generated({.seed = seed});
        const double difficulty = measureMaze(level.maze, level.start, level.goals).difficulty;
        const bool qualifies = difficulty >= 28 && difficulty <= 40;
        EXPECT_EQ(scratch.has(fmt::format("{}.roulis", seed)), qualifies);
        found += qualifies ? 1 : 0;
    }
}

TEST_F(RecipeOptions, FaultsNameTheirCauseAndTellBadFilesFromBadUsage) {
    scratch.write("none.txt", "##\n");
    scratch.write("one.txt", "#.\n");
    scratch.write("cut.png", "\x89PNG\r\n\x1a\n");
    scratch.write("twice.json", R"({"vertices": [[0,0],[2,0],[0,2]], "cells": [[0,1,2],[1,2,0]]})");
    for (const auto& [options, status, cause] :
         std::initializer_list<std::tuple<std::string, int, std::string>>{
             {"--mask none.txt", 1, "none.txt: the mask is empty"},
             {"--mask one.txt", 1, "one.txt: the mask leaves only one cell"},
             {"--mask cut.png", 1, "cut.png: the image is damaged"},
             {"--mask missing.png", 1, "missing.png"},
             {"--tiling-file twice.json", 1, "cell 1 overlaps cell 0"},
             {"--size 3x3 --difficulty 900..999", 1, "no maze with a difficulty of 900..999"},
             {"--text ' '", 2, "empty"},
             {"--text A --font 'No Such Font'", 2, "not installed"},
             {"--text A --mask one.txt", 2, "cannot be used together"},
             {"--tiling hex --tiling-file twice.json", 2, "cannot be used together"},
             {"--tiling snub-hex --size 1x4000000", 2, "4194304"},
             {"--braid 1.5", 2, "from 0 to 1"},
             {"--difficulty 5", 2, "MIN..MAX"},
             {"--shape blob", 2, "unknown shape 'blob'"},
             {"--ends far", 2, "choose from farthest"}}) {
        const scenes::Outcome outcome = run(options);
        EXPECT_EQ(outcome.status, status) << options;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_EQ(outcome.out, "");
    }
}

} // namespace
} // namespace roulis
