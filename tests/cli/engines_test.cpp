// Exports for engines and slicers, opened in Tiled, Godot, Blender and PrusaSlicer.
#include "core/formats/formats.h"
#include "core/level/items/item_table.h"
#include "core/level/model/mesh.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/scratch.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace roulis {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

const std::string awkwardWords = "Été <b> & \"迷路\" ] \\";

class Engines : public testing::Test {
protected:
    /// A corridor that runs east, north and back west, with a bumper at its first bend and a turned prop.
    void SetUp() override {
        Level level = scenes::must(blocksFormat.read(corridor)).level;
        level.parameters.title = awkwardWords;
        level.items = {makeItem(ItemKind::bumper, {2.75, 0.5})};
        level.items[0].radius = 0.125;
        const MeshPart wedge{"wedge", {}, {{0, 0, 0}, {2, 0, 0}, {0, 1, 0}}, {}, {{0, 1, 2}}};
        level.props = {{awkwardWords, std::make_shared<Mesh>(Mesh{{wedge}}), {1, 3, 0.5}, {90, 0, 90}, 0.5}};
        scratch.write("u.roulis", scenes::must(roulisFormat.write(level, {})).bytes);
    }

    /// The programs keep their settings in the scratch folder.
    std::string output(const std::string& command) const {
        const scenes::Outcome outcome =
            scratch.run("export HOME=$PWD XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD QT_QPA_PLATFORM=offscreen "
                        "LC_ALL=C.UTF-8; " +
                        command);
        EXPECT_EQ(outcome.status, 0) << command << '\n' << outcome.err;
        return outcome.out;
    }

    static std::string probe(const std::string& name) {
        return "'" + std::filesystem::absolute("tests/cli/" + name).string() + "'";
    }

    const std::string corridor = "#######\n#E    #\n##### #\n#S    #\n#######\n";
    scenes::Scratch scratch;
};

TEST_F(Engines, TiledDrawsTheTilesAndKeepsTheObjectsOfBothItsFormats) {
    for (const std::string file : {"u.tmx", "u.tmj"}) {
        output(fmt::format(
            "roulis-cli convert u.roulis --tile-px 8 -o {0} && tiled --export-map tmx {0} again.tmx && "
            "tmxrasterizer --hide-layer objects --hide-layer floor {0} walls.png",
            file));
        EXPECT_THAT(scratch.read("again.tmx"),
                    AllOf(HasSubstr(R"(width="7" height="5" tilewidth="8")"),
                          HasSubstr(R"(value="Été &lt;b&gt; &amp; &quot;迷路&quot; ] \")"),
                          HasSubstr(R"(name="bumper_0" type="bumper" x="46" y="26" width="4" height="4")"),
                          HasSubstr(R"(<property name="radius" type="float" value="0.125"/>)")));
        EXPECT_EQ(output("roulis-cli convert walls.png --format csv -o -"),
                  output("roulis-cli convert u.roulis --format csv -o -"));
        for (const std::string& map : {file, std::string("again.tmx")})
            EXPECT_EQ(output("roulis-cli convert " + map + " --format blocks -o -"), corridor) << map;
    }
}

TEST_F(Engines, ATilesetThatTheUserHasRepaintedIsKept) {
    scratch.write("roulis-tiles-32.png", "mine");
    output("roulis-cli convert u.roulis -o u.tmx");
    EXPECT_EQ(scratch.read("roulis-tiles-32.png"), "mine");
    EXPECT_THAT(scratch.run("roulis-cli convert u.roulis --format obj -o -").err, HasSubstr("roulis.mtl"));
}

TEST_F(Engines, OtherTilingsArePolygonsThatTiledDrawsAsTheSameMaze) {
    for (const std::string file : {"hex.tmx", "hex.tmj"}) {
        output(fmt::format("roulis-cli generate --tiling hex --size 5x5 -o hex.roulis && roulis-cli convert "
                           "hex.roulis -o {0} && "
                           "tmxrasterizer --show-layer walls {0} walls.png",
                           file));
        const auto figures = [&](const std::string& maze) {
            return output("roulis-cli info " + maze + " | grep -iE '^(cells|dead ends|loops)'");
        };
        EXPECT_EQ(figures("walls.png"), figures("hex.roulis")) << file;
    }
}

TEST_F(Engines, CsvHasAOneForEachWallAndItsGapsReadBackAsTheEnds) {
    EXPECT_EQ(output("roulis-cli convert u.roulis --open-ends -o u.csv && cat u.csv"),
              "1,1,1,1,1,1,1\n0,0,0,0,0,0,1\n1,1,1,1,1,0,1\n0,0,0,0,0,0,1\n1,1,1,1,1,1,1\n");
    EXPECT_THAT(output("roulis-cli generate --size 6x5 --ends opposite --open-ends -o g.csv && roulis-cli "
                       "info --json g.csv"),
                AllOf(ContainsRegex(R"("cells": ?30)"), HasSubstr("gaps")));
}

TEST_F(Engines, GodotLoadsTheSceneAndItsWallsStopARay) {
    scratch.write("project.godot", "");
    std::string titleInHex;
    for (const unsigned char byte : awkwardWords)
        titleInHex += fmt::format("{:02x}", byte);
    EXPECT_THAT(output("roulis-cli convert u.roulis -o maze.tscn && cp " + probe("engines/probe.gd") +
                       " . && timeout 30 godot3-server -s probe.gd"),
                AllOf(HasSubstr("title " + titleInHex), HasSubstr("start (48, 112) True none\n"),
                      HasSubstr("goal_0 (48, 48) True Area2D\n"),
                      HasSubstr("bumper_0 (192, 112) True StaticBody2D\nradius 0.125 8\n"),
                      HasSubstr("ray Walls 28.8\nray Body 136\n")));
}

TEST_F(Engines, BlenderFindsTheBoardThePropAndTrueUvsInGlbAndObj) {
    const std::string found = output("roulis-cli convert u.roulis --cell-mm 100 --colliders -o maze.glb && "
                                     "roulis-cli convert u.roulis --cell-mm 100 -o maze.obj && "
                                     "blender -b --python-exit-code 1 -P " +
                                     probe("engines/probe_models.py"));
    for (const std::string format : {"glb ", "obj "})
        EXPECT_THAT(found, AllOf(HasSubstr(format + "board spans -35 -35 -2 335 235 45\n"),
                                 HasSubstr(format + "board wears floor walls\n"),
                                 HasSubstr(format + "stretch 0.0\n"),
                                 HasSubstr(format + "prop_0 spans 100 300 50 100 400 100\n")));
    EXPECT_THAT(found, AllOf(HasSubstr("glb board_collider-colonly spans -35 -35 -2 335 235 45\n"),
                             HasSubstr("glb prop_0_collider-colonly spans 100 300 50 100 400 100\n"),
                             HasSubstr("glb prop_0 is prop " + awkwardWords + '\n'),
                             HasSubstr("glb bumper_0 is bumper")));
}

TEST_F(Engines, TheGraphCarriesTheItemsOnlyWhenAsked) {
    EXPECT_THAT(output("roulis-cli convert u.roulis --format graph -o -"), Not(HasSubstr("bumper")));
    EXPECT_EQ(output("roulis-cli convert u.roulis --with-items -o u.json && wc -l <u.json"), "1\n");
    EXPECT_EQ(scenes::must(graphFormat.read(scratch.read("u.json"))).level.items,
              scenes::must(roulisFormat.read(scratch.read("u.roulis"))).level.items);
}

TEST_F(Engines, PrusaSlicerOpensAColouredBoardAsOneObjectWithAnExtruderForEachPart) {
    EXPECT_THAT(
        output("roulis-cli convert u.roulis --cell-mm 20 --multicolour --solution --title-style embossed -o "
               "u.3mf && "
               "prusa-slicer --info --export-3mf -o again.3mf u.3mf && /usr/bin/python3 " +
               probe("read_back.py") + " again.3mf"),
        AllOf(HasSubstr("manifold = yes"), HasSubstr("slicer board: floor=1 walls=2 marks=3 solution=4\n")));
}

TEST_F(Engines, EachPresetNeedsNoOtherOptionAndDrawsNoWarning) {
    for (const std::string preset : {"pocket", "coaster", "tabletop"}) {
        for (const std::string file : {"p.dxf", "p.3mf"}) {
            const scenes::Outcome made =
                scratch.run(fmt::format("roulis-cli generate --preset {} -o {}", preset, file));
            EXPECT_THAT(made.err, AllOf(HasSubstr("The board is"), Not(HasSubstr("warning")))) << preset;
        }
        EXPECT_THAT(output("prusa-slicer --info p.3mf"),
                    AllOf(HasSubstr("manifold = yes"), Not(HasSubstr("manifold = no")),
                          Not(ContainsRegex("number_of_parts = +([2-9]|1[0-9])"))));
    }
    EXPECT_THAT(output("cat clear-sheet-*.svg"), HasSubstr(R"(width="106.)")) << "96.4 mm, and the margins";
}

TEST_F(Engines, APresetSaysWhenItCannotBeWhatItPromises) {
    const auto said = [&](const std::string& options) {
        return scratch.run("roulis-cli generate --preset pocket " + options).err;
    };
    for (const std::string file : {"p.dxf", "p.3mf"}) {
        EXPECT_THAT(said("-o " + file), ContainsRegex("The board is (78|77.9[0-9]) x"));
        EXPECT_THAT(said("--tiling hex -o " + file), HasSubstr("across and not 78 mm"));
    }
    EXPECT_THAT(said("--weave 1 -o p.3mf"),
                AllOf(HasSubstr("--preset pocket is only for flat boards"), Not(HasSubstr("--lid-style"))));
    EXPECT_THAT(said("--weave 1 --tray -o p.3mf"), HasSubstr("(--tray)"));
}

TEST_F(Engines, ASizePastTheLimitIsRefusedWithoutTheMemoryToMakeTheMaze) {
    for (const std::string file : {"big.stl", "big.glb", "big.obj", "big.dxf", "big.tscn", "big.png",
                                   "big.png --ball-mm 8", "big.tmx"}) {
        const scenes::Outcome refused =
            scratch.run("ulimit -d 200000; roulis-cli generate --tiling hex --size 1800x1800 -o " + file);
        EXPECT_EQ(refused.status, 1) << file;
        EXPECT_THAT(refused.err, HasSubstr("at most")) << file;
    }
}

} // namespace
} // namespace roulis
