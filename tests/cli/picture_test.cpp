#include "core/level/files/level_json.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/scratch.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class PictureOption : public testing::Test {
protected:
    PictureOption() { scratch.write("l.pgm", "P2 3 2 255\n40 200 255\n0 100 0\n"); }

    scenes::Outcome run(const std::string& options) const {
        return scratch.run("roulis-cli generate " + options);
    }

    Recipe recipeFor(const std::string& options) const {
        const scenes::Outcome outcome = run("--format roulis -o - " + options);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return scenes::must(parseLevel(outcome.out)).recipe.value();
    }

    scenes::Scratch scratch;
};

TEST_F(PictureOption, TheRecipeKeepsThePictureAndItsStyle) {
    const Recipe recipe = recipeFor("--picture l.pgm --size 9x9");
    EXPECT_EQ(recipe.picture, (GreyPicture{3, 2, {0, 100, 0, 40, 200, 255}, "l.pgm"}));
    EXPECT_EQ(recipe.pictureStyle, "tone");
    EXPECT_EQ(recipeFor("--picture l.pgm --picture-style reveal").width, 80);
}

TEST_F(PictureOption, WhatIsTransparentIsWhite) {
    scratch.write("t.xpm",
                  "/* XPM */\nstatic char *t[] = {\"2 1 2 1\", \"k c #202020\", \"t c None\", \"kt\"};\n");
    EXPECT_THAT(recipeFor("--picture t.xpm --size 6x6").picture.value().greys, ElementsAre(0x20, 255));
}

TEST_F(PictureOption, ALargePictureIsKeptSmall) {
    scratch.write("wide.pgm", "P5 1280 640 255\n" + std::string(std::size_t{1280} * 640, 'x'));
    const GreyPicture kept = recipeFor("--picture wide.pgm --size 8x8").picture.value();
    EXPECT_EQ(std::pair(kept.width, kept.height), std::pair(320, 160));
}

TEST_F(PictureOption, ItFitsAPageUnlessAScaleIsGiven) {
    const std::string options =
        "--picture l.pgm --picture-style reveal --margin-mm 0 --line-mm 1 --format svg -o - ";
    EXPECT_THAT(run(options).out, HasSubstr(R"(width="281mm")"));
    EXPECT_THAT(run(options + "--cell-mm 5").out, HasSubstr(R"(width="401mm")"));
}

TEST_F(PictureOption, ThePictureIsNeverWrittenOver) {
    const std::string before = scratch.read("l.pgm");
    EXPECT_NE(run("--picture l.pgm --size 6x6 --format png -o ./l.pgm").status, 0);
    EXPECT_EQ(scratch.read("l.pgm"), before);
}

TEST_F(PictureOption, WhatCannotGoWithItIsRefusedByName) {
    for (const std::string option : {"--tiling hex", "--shape heart", "--mask l.pgm", "--text A",
                                     "--algorithm prim", "--braid 0.5", "--difficulty 1..9"}) {
        const scenes::Outcome outcome = run("--picture l.pgm -o m.svg " + option);
        EXPECT_EQ(outcome.status, 2) << option;
        EXPECT_THAT(outcome.err, HasSubstr(option.substr(0, option.find(' '))));
    }
    EXPECT_THAT(run("--picture-style flow -o m.svg").err, HasSubstr("needs --picture"));
    EXPECT_EQ(run("--picture l.pgm --picture-style oil -o m.svg").status, 2);
    EXPECT_EQ(run("--picture l.pgm --size 900x900 -o m.svg").status, 2);
    scratch.write("notes.txt", "no picture");
    EXPECT_THAT(run("--picture notes.txt -o m.svg").err, HasSubstr("notes.txt: this is not an image"));
    EXPECT_FALSE(scratch.has("m.svg"));
}

} // namespace
} // namespace roulis
