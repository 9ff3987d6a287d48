#include "core/level/files/level_json.h"
#include "core/math/portable.h"
#include "core/math/random.h"
#include "core/maze/stencil.h"
#include "core/maze/tilings/tilings.h"
#include "tests/scenes/mazes.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using scenes::errorOf;
using scenes::generated;
using scenes::maskedSquares;
using scenes::must;
using testing::HasSubstr;

TEST(TextMasks, TheTopRowComesFirstAndEachCharacterIsASquare) {
    const Level level = generated(maskedSquares("\xEF\xBB\xBF.##\r\n... \r\n\r\n"));
    EXPECT_EQ(level.graph().grid(), (SquareGrid{3, 2, {true, true, true, true, false, false}}));
    EXPECT_EQ(must(parseLevel(levelJson(level))), level);
    EXPECT_FALSE(level.recipe->isShareable());
}

TEST(TextMasks, AFaultIsNamedWithItsPlace) {
    EXPECT_THAT(errorOf(parseTextMask("..\n.x")), HasSubstr("line 2, column 2"));
    EXPECT_THAT(errorOf(parseTextMask("..\n...")), HasSubstr("line 2: this row is 3 wide"));
    EXPECT_THAT(errorOf(parseTextMask(" \n")), HasSubstr("empty"));
    EXPECT_THAT(errorOf(generateLevel(maskedSquares("##\n##"))), HasSubstr("empty"));
    EXPECT_THAT(errorOf(generateLevel(maskedSquares("#.\n##"))), HasSubstr("only one cell"));
    EXPECT_THAT(errorOf(generateLevel(maskedSquares("."))), HasSubstr("only one cell"));
}

TEST(Bridges, AreAsShortAsCanBeAndTheUserIsTold) {
    for (const auto& [rows, pieces, cells] : {std::tuple{".#\n#.", 2, 3},
                                              {"..###..\n..###..", 2, 11},
                                              {".####.\n.####.\n...#..", 2, 10},
                                              {".##.#.", 3, 6}}) {
        Notices notices;
        const Level level = must(generateLevel(maskedSquares(rows), {}, nullptr, &notices));
        EXPECT_EQ(level.graph().cellCount(), cells) << rows;
        EXPECT_TRUE(scenes::isPerfect(level.maze));
        EXPECT_THAT(notices, testing::ElementsAre(HasSubstr(fmt::format("{} pieces", pieces))));
    }
}

TEST(Bridges, JoinRandomSpecklesOnEveryTiling) {
    Random random(3);
    for (const Tiling& tiling : tilings()) {
        for (const double density : {0.05, 0.3, 0.6}) {
            Recipe recipe{std::string(tiling.name), 20, 20};
            recipe.mask = Mask{20, 20};
            while (recipe.mask->pixels.size() < 400)
                recipe.mask->pixels.push_back(random.unit() < density);
            EXPECT_TRUE(scenes::isPerfect(generated(recipe).maze)) << tiling.name;
        }
    }
}

TEST(Outlines, CoverTheirAreaAndKeepTheirProportions) {
    for (const auto& [shape, area] :
         {std::pair{"circle", pi / 4}, {"diamond", 0.5}, {"triangle", 0.5}, {"cross", 0.64}}) {
        const Level level = generated({.width = 160, .height = 100, .shape = shape});
        EXPECT_NEAR(level.graph().cellCount() / 1e4, area, 0.012) << shape;
    }
}

TEST(Outlines, AHeartHasADeepCleftAtTheSizeThatSuitsIt) {
    Recipe recipe{.shape = "heart"};
    fitSizeToMask(recipe);
    const SquareGrid grid = *generated(recipe).graph().grid();
    ASSERT_EQ(grid.width, 20);
    EXPECT_TRUE(grid.has(5, 19) && grid.has(14, 19) && grid.has(10, 15));
    EXPECT_FALSE(grid.has(9, 17) || grid.has(10, 17));
}

TEST(Outlines, EachCutsEveryTilingWithoutBridges) {
    for (const Tiling& tiling : tilings()) {
        for (const Outline& outline : outlines()) {
            Notices notices;
            const Recipe recipe{.tiling = std::string(tiling.name),
                                .width = 24,
                                .height = 24,
                                .shape = std::string(outline.name)};
            EXPECT_GT(must(makeBoard(recipe, nullptr, &notices)).graph->cellCount(), 60);
            EXPECT_THAT(notices, testing::IsEmpty()) << outline.name << " on " << tiling.name;
        }
    }
}

TEST(Outlines, AreNotLopsidedOnATilingThatHasAMirror) {
    for (const char* tiling : {"square", "hex", "triangle", "octagon", "kagome", "rhombitrihex",
                               "elongated-triangle", "truncated-hex", "truncated-trihex", "rhombille"}) {
        for (const char* shape : {"heart", "circle", "star", "triangle", "cross"}) {
            for (const int side : {14, 17, 20}) {
                const Board board =
                    must(makeBoard({.tiling = tiling, .width = side, .height = side, .shape = shape}));
                const CellGraph& graph = *board.graph;
                std::vector<Vec2> anchors;
                for (const CellId cell : graph.cells())
                    anchors.push_back(graph.anchor(cell) - graph.bounds().centre());
                const auto unmatched = std::ranges::count_if(anchors, [&](Vec2 one) {
                    return std::ranges::none_of(
                        anchors, [&](Vec2 other) { return distance(one, Vec2(-other.x, other.y)) < 1e-6; });
                });
                EXPECT_EQ(unmatched, 0) << shape << " on " << tiling << " at " << side;
            }
        }
    }
}

TEST(PaintedMasks, GiveBackExactlyTheCellsPainted) {
    Random random(9);
    for (const Tiling& tiling : tilings()) {
        const CellGraph graph = must(tiling.make({17, 11}));
        CellSet painted(graph.cellCount());
        for (const CellId cell : graph.cells())
            painted.set(cell, random.below(2) == 0);
        EXPECT_EQ(cellsInMask(graph, paintedMask(graph, painted), tiling.round), painted) << tiling.name;
    }
}

} // namespace
} // namespace roulis
