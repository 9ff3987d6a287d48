#include "core/game/pilot/proof.h"
#include "core/level/files/level_json.h"
#include "core/level/making/generate.h"
#include "core/level/making/share_code.h"
#include "core/level/model/sketched_level.h"
#include "core/level/model/walls.h"
#include "core/math/portable.h"
#include "core/maze/cell_locator.h"
#include "core/maze/convex.h"
#include "core/maze/generators/generators.h"
#include "core/maze/outlines.h"
#include "core/maze/stencil.h"
#include "core/maze/tilings/tilings.h"
#include "tests/scenes/grey_pictures.h"
#include "tests/scenes/mazes.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

#include <map>
#include <numbers>

namespace roulis {
namespace {

using testing::HasSubstr;

Recipe smoothRecipe(std::string_view tiling, std::string_view shape, int side) {
    return {.tiling = std::string(tiling),
            .width = side,
            .height = side,
            .seed = 3,
            .shape = std::string(shape),
            .outline = "smooth"};
}

Maze roomsOfLevel(const Level& level) {
    return latticeLevel(level).value().maze;
}

std::vector<Curve> borderOf(const Level& level) {
    std::vector<Curve> border;
    for (const WallCurve& wall : Walls(level).curves())
        if (wall.onOutline)
            border.push_back(wall.curve);
    return border;
}

/// From a room's anchor to the nearest of its sides, for the room where that is least.
double tightestRoom(const Sketch& sketch) {
    const CellGraph& rooms = sketch.lattice->graph();
    double least = infinity;
    for (const CellId room : rooms.cells())
        for (const Border border : rooms.borders(room))
            least = std::min(least, distanceTo(sketch.curveOf(border.edge), rooms.anchor(room)));
    return least;
}

/// The most of any one wall that is within a quarter of a unit of its room's part of the outline.
double longestSliver(const Sketch& sketch) {
    const CellGraph& rooms = sketch.lattice->graph();
    double longest = 0;
    for (const CellId room : rooms.cells()) {
        for (const Border wall : rooms.borders(room)) {
            const Curve curve = sketch.curveOf(wall.edge);
            int close = 0;
            for (int at = 0; at < 20 && wall.across != outside; ++at)
                close += std::ranges::any_of(rooms.borders(room),
                                             [&](Border rim) {
                                                 return rim.across == outside &&
                                                        distanceTo(sketch.curveOf(rim.edge),
                                                                   curve.at((at + 0.5) / 20)) < 0.25;
                                             })
                             ? 1
                             : 0;
            longest = std::max(longest, curve.length() * close / 20);
        }
    }
    return longest;
}

double narrowestDoor(const Maze& maze) {
    double least = infinity;
    for (const EdgeId door : maze.doors().members())
        least = std::min(least, maze.graph().segment(door).length());
    return least;
}

void expectPerfectAndRoomy(const Level& level) {
    EXPECT_TRUE(scenes::isPerfect(roomsOfLevel(level)));
    EXPECT_TRUE(scenes::isPerfect(level.maze)) << "the true walls have no island, and shut nothing off";
    EXPECT_GE(tightestRoom(sketchOf(level)), passageRadius - 1e-6);
    EXPECT_GE(narrowestDoor(roomsOfLevel(level)), 2 * passageRadius - 1e-6);
}

/// Of the length of the ways from anchor to anchor, the share that runs east or west.
double eastWestShare(const Maze& maze) {
    Vec2 sum{0};
    for (const EdgeId door : maze.doors().members()) {
        const Edge& edge = maze.graph().edge(door);
        const Vec2 way = normalize(maze.graph().anchor(edge.left) - maze.graph().anchor(edge.right));
        sum += way * way;
    }
    return sum.x / (sum.x + sum.y);
}

TEST(TrueRings, EveryWallIsASpokeOrAnArcAboutTheHub) {
    const Level level = scenes::generated({.tiling = "round", .width = 14, .height = 14});
    int hubArcs = 0;
    for (const WallCurve& wall : Walls(level).curves()) {
        if (wall.curve.isStraight()) {
            EXPECT_NEAR(cross(normalize(wall.curve.from), normalize(wall.curve.to)), 0, 1e-3);
            continue;
        }
        for (const double share : {0.0, 0.3, 0.5, 1.0})
            EXPECT_NEAR(length(wall.curve.at(share)), std::round(length(wall.curve.from)), 1e-3);
        hubArcs += wall.curve.radius() < 1.01 ? 1 : 0;
    }
    EXPECT_GT(hubArcs, 0);
    double rim = 0;
    for (const Curve& curve : borderOf(level))
        rim += curve.length();
    EXPECT_NEAR(rim, 2 * pi * 8, 1e-3);
}

TEST(TrueRings, AreOfferedBeforePolar) {
    EXPECT_LT(std::ranges::find(allTilings(), "round", &Tiling::name),
              std::ranges::find(allTilings(), "polar", &Tiling::name));
}

/// The turns round a hat in twelfths of a circle, from the corner at which it goes straight on.
std::vector<long> turnsRound(std::span<const Vec2> corners) {
    std::vector<long> turns;
    for (std::size_t at = 0; at < corners.size(); ++at) {
        const Segment in = sideOf(corners, at);
        const Segment out = sideOf(corners, (at + 1) % corners.size());
        const Vec2 before = in.to - in.from;
        turns.push_back(std::lround(
            std::atan2(cross(before, out.to - out.from), dot(before, out.to - out.from)) * 6 / pi));
    }
    std::ranges::rotate(turns, std::ranges::find(turns, 0));
    return turns;
}

// The plain hats outnumber the mirrored ones by the fourth power of the golden ratio.
TEST(Hats, AreAllOneShapeAndAFewAreMirrored) {
    const auto hats = scenes::must(uncutTiling({.tiling = "hat", .width = 30, .height = 30}));
    std::map<std::vector<long>, double> counts;
    for (const CellId hat : hats->cells()) {
        ++counts[turnsRound(hats->polygon(hat))];
        EXPECT_NEAR(signedArea(hats->polygon(hat)), signedArea(hats->polygon(CellId{0})), 1e-6);
    }
    const double plain = counts[{0, 2, -3, 2, 3, 2, -3, 2, 3, -2, 3, -2, 3, 2}];
    const double mirrored = counts[{0, 2, 3, -2, 3, -2, 3, 2, -3, 2, 3, 2, -3, 2}];
    EXPECT_EQ(plain + mirrored, hats->cellCount());
    EXPECT_NEAR(plain / mirrored, std::pow(std::numbers::phi, 4), 0.5);
    EXPECT_NEAR(hats->cellCount(), 900, 60);
    EXPECT_EQ(hats->vertexCount() + hats->cellCount(), hats->edgeCount() + 1) << "no gap among them";
}

TEST(CurvedMazes, EveryAlgorithmMakesAPerfectMazeOfRingsAndOfHats) {
    for (const char* tiling : {"round", "hat"}) {
        for (const Generator& generator : generators()) {
            SCOPED_TRACE(fmt::format("{} by {}", tiling, generator.name));
            expectPerfectAndRoomy(scenes::generated({tiling, 8, 7, std::string(generator.name), 5}));
        }
        const Proof proof = prove(scenes::generated({.tiling = tiling, .width = 6, .height = 6}));
        EXPECT_TRUE(proof.isFinished()) << tiling << ": " << proof.message;
    }
}

TEST(SmoothOutline, LeavesNoSliversOnAnyTilingInAnyShape) {
    for (const Tiling& tiling : allTilings()) {
        for (const Outline& outline : outlines()) {
            SCOPED_TRACE(fmt::format("{} in a {}", tiling.name, outline.name));
            const Level level = scenes::generated(smoothRecipe(tiling.name, outline.name, 14));
            EXPECT_TRUE(scenes::isPerfect(roomsOfLevel(level)));
            EXPECT_LT(longestSliver(sketchOf(level)), 0.75);
            EXPECT_GE(tightestRoom(sketchOf(level)), passageRadius - 1e-6);
            EXPECT_GE(narrowestDoor(roomsOfLevel(level)), 2 * passageRadius - 1e-6);
        }
    }
}

TEST(SmoothOutline, ACircleIsWholeAndTrueOnAnyTiling) {
    for (const Tiling& tiling : allTilings()) {
        SCOPED_TRACE(tiling.name);
        const Level level = scenes::generated(smoothRecipe(tiling.name, "circle", 12));
        const Box bounds = level.graph().bounds();
        const double radius = bounds.size().x / 2;
        double rim = 0;
        for (const Curve& curve : borderOf(level)) {
            rim += curve.length();
            EXPECT_NEAR(distance(curve.middle(), bounds.centre()), radius, 0.005);
        }
        EXPECT_NEAR(rim, 2 * pi * radius, 0.03);
    }
}

TEST(SmoothOutline, TheAutopilotFinishesAHeartOnAnyTiling) {
    for (const Tiling& tiling : allTilings()) {
        SCOPED_TRACE(tiling.name);
        const Level level = scenes::generated(smoothRecipe(tiling.name, "heart", 8));
        expectPerfectAndRoomy(level);
        const Proof proof = prove(level);
        EXPECT_TRUE(proof.isFinished()) << proof.message;
    }
}

// The stairs of the pixels would be 4 / pi times as long as the circle.
TEST(SmoothOutline, AMaskLosesTheStairsOfItsPixels) {
    Mask disc{60, 60, {}, MaskSource::image};
    for (int y = 0; y < disc.height; ++y)
        for (int x = 0; x < disc.width; ++x)
            disc.pixels.push_back(distance(Vec2(x, y), Vec2(29.5)) < 28);
    for (const char* tiling : {"square", "hex", "voronoi"}) {
        SCOPED_TRACE(tiling);
        Recipe recipe = smoothRecipe(tiling, "", 16);
        recipe.mask = disc;
        const Level level = scenes::generated(recipe);
        expectPerfectAndRoomy(level);
        double rim = 0;
        for (const Curve& curve : borderOf(level))
            rim += curve.length();
        EXPECT_NEAR(rim / (pi * level.graph().bounds().size().x), 1, 0.01);
    }
}

TEST(SmoothOutline, ACorridorWithBendsAndBranchesIsKeptWhole) {
    for (const Tiling& tiling : allTilings()) {
        SCOPED_TRACE(tiling.name);
        Recipe recipe = smoothRecipe(tiling.name, "", 21);
        Mask& mask =
            recipe.mask.emplace(Mask{100, 100, std::vector<bool>(std::size_t{100} * 100), MaskSource::image});
        for (int pixel = 0; pixel < 30 * 30; ++pixel)
            mask.pixels[pixel / 30 * 100 + pixel % 30] = true;
        mask.struts = {{{13, 13}, {13, 92}}, {{13, 92}, {91, 92}}, {{52, 92}, {52, 40}}, {{91, 92}, {91, 8}}};
        const Level level = scenes::generated(recipe);
        const Box bounds = scenes::must(uncutTiling(recipe))->bounds();
        const CellLocator locator(level.maze.sharedGraph());
        for (const Segment& strut : strutsIn(frameOfMask(bounds, mask, tiling.round), mask))
            EXPECT_NE(locator.cellAt(strut.to), outside);
        EXPECT_TRUE(scenes::isPerfect(level.maze));
    }
}

TEST(SmoothOutline, RefusesAShapeWithNoRoomAndABoardPastItsLimit) {
    EXPECT_THAT(scenes::errorOf(generateLevel(smoothRecipe("square", "star", 1))), HasSubstr("larger size"));
    EXPECT_THAT(scenes::errorOf(checkRecipe(smoothRecipe("hex", "star", 317))), HasSubstr("100000 cells"));
    EXPECT_THAT(scenes::errorOf(checkRecipe({.outline = "soft"})), HasSubstr("smooth"));
}

TEST(Bias, EveryAlgorithmLeansBothWays) {
    for (const char* tiling : {"square", "hex"}) {
        for (const Generator& generator : generators()) {
            SCOPED_TRACE(fmt::format("{} by {}", tiling, generator.name));
            const auto share = [&](double bias) {
                Recipe recipe{tiling, 24, 24, std::string(generator.name), 8};
                recipe.bias = bias;
                const Level level = scenes::generated(recipe);
                EXPECT_TRUE(scenes::isPerfect(level.maze));
                return eastWestShare(level.maze);
            };
            const double even = share(0);
            EXPECT_GT(share(1), even + 0.08);
            EXPECT_LT(share(-1), even - 0.08);
        }
    }
}

// Past 1,024 cells, Wilson's algorithm walks along the walls.
TEST(Bias, GrowsWithItsAmountOnSmallAndLargeBoards) {
    for (const int side : {20, 50}) {
        double last = 0;
        for (const double bias : {-1.0, -0.4, 0.0, 0.4, 1.0}) {
            const double share =
                eastWestShare(scenes::generated({.width = side, .height = side, .bias = bias}).maze);
            EXPECT_GT(share, last + 0.1) << side << " at " << bias;
            last = share;
        }
        EXPECT_GT(last, 0.8);
    }
    EXPECT_THAT(scenes::errorOf(checkRecipe({.bias = 1.01})), HasSubstr("from -1 to 1"));
}

TEST(CurvedMazes, FilesAndShareCodesKeepTheWholeRecipe) {
    for (const Recipe& recipe : {Recipe{.tiling = "round"}, Recipe{.tiling = "hat", .seed = 4},
                                 Recipe{.bias = -0.35}, smoothRecipe("cairo", "heart", 10)}) {
        SCOPED_TRACE(recipe.tiling);
        const Level level = scenes::generated(recipe);
        const std::string file = levelJson(level);
        EXPECT_THAT(file, HasSubstr("\"version\": 2"));
        const Level read = scenes::must(parseLevel(file));
        EXPECT_EQ(read, level);
        EXPECT_EQ(scenes::must(levelFromCode(scenes::must(shareCode(read)))), level);
    }
    EXPECT_THAT(levelJson(scenes::generated({.tiling = "polar", .shape = "ring"})),
                HasSubstr("\"version\": 1"));
}

TEST(CurvedMazes, APictureMazeSaysWhyItHasNoShareCode) {
    const Recipe recipe = scenes::pictureRecipe(scenes::painted(20, 20, scenes::stillLife), "reveal", 10);
    EXPECT_THAT(scenes::errorOf(shareCode(scenes::generated(recipe))), HasSubstr("picture"));
}

} // namespace
} // namespace roulis
