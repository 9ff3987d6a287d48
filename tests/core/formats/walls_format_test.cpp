#include "core/formats/formats.h"
#include "core/formats/graph_cells.h"
#include "core/level/model/walls.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/sketches.h"

#include <gmock/gmock.h>

#include <numbers>

namespace roulis {
namespace {

using scenes::errorOf;
using scenes::inEnglish;
using scenes::must;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Result<Imported> readWithWalls(std::string_view walls,
                               std::string_view outline = "[[0,0],[8,0],[8,6],[0,6]]") {
    return wallsFormat.read(fmt::format(
        R"({{"format":"roulis-walls","version":1,"outline":{},"walls":[{}],"start":[1,1],"goals":[[7,1]]}})",
        outline, walls));
}

double lengthOfWalls(const Level& level) {
    double total = 0;
    for (const WallCurve& wall : Walls(level).curves())
        total += wall.curve.length();
    return total;
}

TEST(WallsFormat, AMisspeltMemberIsNamed) {
    const Imported imported = must(wallsFormat.read(
        R"({"format":"roulis-walls","version":1,"outline":[[0,0],[8,0],[8,6]],"wall":[],"start":[6,1]})"));
    EXPECT_THAT(inEnglish(imported.warnings), ElementsAre(HasSubstr("'wall' is no part of this format")));
}

TEST(WallsFormat, IsKnownByItsContentAndKeepsEverythingExactly) {
    const LoadedLevel loaded = must(loadLevel(coreFormats(), "tests/fixtures/2/walls.json"));
    EXPECT_EQ(loaded.format->name, "walls");
    EXPECT_THAT(inEnglish(loaded.warnings), IsEmpty());
    EXPECT_EQ(startPoint(loaded.level), Vec2(1, 1));
    EXPECT_NEAR(Walls(loaded.level).clearanceAt(loaded.level.start, {5, 2.25}, 1), 0.25, 1e-12)
        << "a positive bulge runs anticlockwise";
    Level level = loaded.level;
    level.parameters.ballRadius = 0.2;
    EXPECT_TRUE(must(wallsFormat.read(must(wallsFormat.write(level, {})).bytes)).level == level);

    const Sketch sketch = scenes::sketchWith({{{{1.0 / 3, 0.1 + 0.2}, std::numbers::pi / 7}, {{5e-7, 4}}}});
    const std::string text = must(wallsFormat.write(must(levelFromSketch(sketch)), {})).bytes;
    EXPECT_TRUE(*must(wallsFormat.read(text)).level.sketch() == sketch);
}

TEST(WallsFormat, HoldsAMazeOnAnyLattice) {
    for (const char* tiling : {"square", "hex", "voronoi", "polar"}) {
        for (const char* shape : {"", "heart"}) {
            Recipe recipe{tiling, 9, 9};
            recipe.shape = shape;
            const Level maze = scenes::generated(recipe);
            const Imported read = must(wallsFormat.read(must(wallsFormat.write(maze, {})).bytes));
            EXPECT_THAT(inEnglish(read.warnings), IsEmpty()) << tiling << shape;
            EXPECT_NEAR(lengthOfWalls(read.level), lengthOfWalls(maze), 0.01) << tiling << shape;
            EXPECT_EQ(startPoint(read.level), startPoint(maze));
            EXPECT_FALSE(doorRoute(read.level).empty());
        }
    }
}

TEST(WallsFormat, TakesAnOutlineEitherWayRoundAndClosedOrNot) {
    const Imported read = must(readWithWalls("", "[[0,0],[0,6],[8,6],[8,0],[0,0]]"));
    EXPECT_THAT(inEnglish(read.warnings), IsEmpty());
    EXPECT_EQ(read.level.sketch()->outlines[0].size(), 4);
    EXPECT_NEAR(lengthOfWalls(read.level), 28, 1e-9);
    EXPECT_THAT(errorOf(readWithWalls("", "[[0,0],[8,0]]")), HasSubstr("encloses nothing"));
}

TEST(WallsFormat, CleansOrRefusesWallsByTheirNumbers) {
    const Imported read =
        must(readWithWalls("[[2,0],[2,4]], [[3,3],[3,3]], [[2,4],[2,0]], [[90,0],[90,9]], [],"
                           "[[5,1],[5,1],[5,2]], [[-9000,5],[500,5]]"));
    EXPECT_THAT(inEnglish(read.warnings),
                ElementsAre("walls that have no length were left out: walls[1], walls[4]",
                            "points that come twice in a row were made one: walls[5]",
                            "walls that repeat others were left out: walls[2]",
                            "walls that lie off the board were left out: walls[3]"));
    EXPECT_NEAR(lengthOfWalls(read.level), 28 + 4 + 1 + 8, 1e-3);
    EXPECT_THAT(errorOf(readWithWalls("[[2,0],[2,4]], [[1,1],[1e300,1]]")), HasSubstr("walls[1]"));

    std::string many = "[[2,2]";
    for (std::size_t stretch = 0; stretch <= maxStretches; ++stretch)
        many += stretch % 2 == 0 ? ",[3,3]" : ",[2,2]";
    EXPECT_THAT(errorOf(readWithWalls(many + "]")), HasSubstr("walls[0]: this is past the limit of 200000"));
}

TEST(DrawnGraph, ReadsBackAsTheSameBoardUnlessAScriptHasChangedIt) {
    for (int seed = 0; seed < 12; ++seed) {
        const Level level = must(levelFromSketch(scenes::randomSketch(seed)));
        const std::string text = must(graphFormat.write(level, {})).bytes;
        EXPECT_EQ(text.find('\n'), text.size() - 1);
        EXPECT_TRUE(must(graphFormat.read(text)).level == level) << seed;
    }
    const Level maze = scenes::generated({.width = 4, .height = 3});
    Sketch sketch = sketchOf(maze);
    sketch.walls = {{{{{2, 1}}, {{2.3, 1.3}}}}};
    std::string text = must(graphFormat.write(must(withSketch(maze, sketch)), {})).bytes;
    EXPECT_TRUE(*must(graphFormat.read(text)).level.sketch() == sketch);

    text.replace(text.find(R"("open":true)"), 11, R"("open":false)");
    const Imported changed = must(graphFormat.read(text));
    EXPECT_FALSE(changed.level.drawn);
    EXPECT_THAT(inEnglish(changed.warnings), ElementsAre(HasSubstr("no longer match")));
}

TEST(DrawnGraph, ListsTheRoomsOfALatticeThatHasNoFreeWalls) {
    const Level maze = scenes::generated({"hex", 5, 5});
    const Level drawn = must(withSketch(maze, sketchOf(maze)));
    EXPECT_EQ(must(graphFormat.write(drawn, {})).bytes, must(graphFormat.write(maze, {})).bytes);
    EXPECT_EQ(GraphCells(drawn).cellOf(drawn.goals[0], goalPoints(drawn)[0]), maze.goals[0]);
}

TEST(GridFormats, RefuseADrawnBoardAndNameTheFormatThatHoldsIt) {
    const Level level = must(levelFromSketch(scenes::sketchWith({})));
    for (const Format& format :
         {blocksFormat, micromouseFormat, mazFormat, numFormat, movingAiFormat, pointMazeFormat})
        EXPECT_THAT(errorOf(format.write(level, {})), HasSubstr("the walls format holds any board"));
}

} // namespace
} // namespace roulis
