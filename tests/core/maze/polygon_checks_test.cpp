#include "core/level/files/level_json.h"
#include "core/level/files/tiling_file.h"
#include "core/math/portable.h"
#include "core/math/random.h"
#include "core/maze/convex.h"
#include "core/maze/polygon_checks.h"
#include "tests/scenes/mazes.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using scenes::must;
using scenes::polygonsOf;
using scenes::rectangle;
using testing::HasSubstr;
using Cells = std::vector<std::vector<Vec2>>;

Recipe recipeOf(const Cells& cells) {
    return {.tiling = std::string(customTilingName),
            .customTiling = {std::make_shared<CellGraph>(must(checkPolygons(polygonsOf(cells))))}};
}

TEST(PolygonChecks, ABadCellIsRefusedByNumber) {
    for (const auto& [cell, message] : std::vector<std::pair<std::vector<Vec2>, std::string>>{
             {{{5, 0}, {6, 0}}, "cell 1 is degenerate"},
             {{{5, 0}, {6, 0}, {7, 0}}, "cell 1 is degenerate"},
             {{{5, 0}, {6, 0}, {6, 0}, {6, 1}}, "cell 1 is degenerate"},
             {{{5, 0}, {9, 0}, {7, 1}, {7, 4}}, "cell 1 is concave"},
             {{{5, 0}, {6, 1}, {6, 0}, {5, 1}}, "cell 1 crosses itself"},
             {{{10, 3}, {8, -2}, {13, 1}, {7, 1}, {12, -2}}, "cell 1 crosses itself"},
             {rectangle({0, 0}, {4, 4}), "cell 1 overlaps cell 0"},
             {rectangle({1, 1}, {2, 2}), "cell 1 overlaps cell 0"},
             {rectangle({-1, -1}, {5, 5}), "cell 1 overlaps cell 0"},
             {rectangle({-1, 1}, {5, 2}), "cell 1 overlaps cell 0"},
             {rectangle({3.999, 0}, {8, 4}), "cell 1 overlaps cell 0"},
             {{{2, 0}, {4, 2}, {2, 4}, {0, 2}}, "cell 1 overlaps cell 0"}})
        EXPECT_THAT(scenes::errorOf(checkPolygons(polygonsOf({rectangle({0, 0}, {4, 4}), cell}))),
                    HasSubstr(message));
}

TEST(PolygonChecks, AFanThatGoesRoundTwiceOverlapsItself) {
    Cells fan;
    for (int at = 0; at < 7; ++at)
        fan.push_back(
            {Vec2(0), portable::direction(at * 4 * pi / 7), portable::direction((at + 1) * 4 * pi / 7)});
    EXPECT_THAT(scenes::errorOf(checkPolygons(polygonsOf(fan))), HasSubstr("overlaps"));
}

/// Two convex cells are apart when one has a side with all of the other beyond it.
bool separates(const std::vector<Vec2>& a, const std::vector<Vec2>& b) {
    for (std::size_t at = 0; at < a.size(); ++at) {
        const Segment side = sideOf(a, at);
        if (std::ranges::all_of(
                b, [&](Vec2 point) { return cross(side.to - side.from, point - side.from) <= 0; }))
            return true;
    }
    return false;
}

// Corners on a coarse lattice make for many shared sides, T-junctions and touching corners.
TEST(PolygonChecks, OverlapsAgreeWithATestOfEveryPair) {
    Random random(5);
    for (int trial = 0; trial < 60; ++trial) {
        Cells cells;
        for (int attempt = 0; attempt < 200; ++attempt) {
            std::vector<Vec2> triangle;
            while (triangle.size() < 3)
                triangle.push_back(Vec2{random.below(5), random.below(5)});
            if (signedArea(triangle) <= 0)
                continue;
            const bool apart = std::ranges::all_of(cells, [&](const auto& other) {
                return separates(triangle, other) || separates(other, triangle);
            });
            cells.push_back(triangle);
            ASSERT_EQ(checkPolygons(polygonsOf(cells)).has_value(), apart);
            if (!apart)
                cells.pop_back();
        }
    }
}

TEST(PolygonChecks, ClockwiseAndClosedRingsAndRoundedCornersAreTakenAsMeant) {
    const CellGraph graph(must(checkPolygons(polygonsOf({{{0, 0}, {0, 1}, {3, 0}},
                                                         {{0, 1}, {1, 0.666667}, {1, 2}, {0, 1}},
                                                         {{1, 2.0 / 3}, {3, 0}, {1, 2}}}))));
    EXPECT_EQ(graph.edgeCount(), 7);
    EXPECT_EQ(graph.borders(CellId{0}).size(), 4);
}

TEST(CustomTilings, BricksAreSplitAtTheirJunctionsAndKeepTheirSize) {
    Cells bricks;
    for (int y = 0; y < 4; ++y)
        for (int x = y % 2; x < 8; x += 2)
            bricks.push_back(rectangle({x, y}, {x + 2, y + 1}));
    Notices notices;
    const Level level = must(generateLevel(recipeOf(bricks), {}, nullptr, &notices));
    EXPECT_EQ(level.graph().borders(CellId{5}).size(), 6);
    EXPECT_EQ(level.graph().bounds().max, Vec2(9, 4));
    EXPECT_TRUE(scenes::isPerfect(level.maze));
    EXPECT_THAT(notices, testing::IsEmpty());
    EXPECT_EQ(must(parseLevel(levelJson(level))), level);
}

TEST(CustomTilings, ANarrowDoorOpensOnlyWhenNothingElseLeadsThere) {
    const Cells pair{rectangle({0, 0}, {2, 2}), rectangle({2, 1.5}, {4, 3.5})};
    Notices notices;
    EXPECT_TRUE(scenes::isPerfect(must(generateLevel(recipeOf(pair), {}, nullptr, &notices)).maze));
    EXPECT_THAT(notices, testing::ElementsAre(HasSubstr("too narrow")));

    const Recipe linked = recipeOf({pair[0], pair[1], rectangle({2, 0}, {4, 1.5})});
    EXPECT_EQ(must(makeBoard(linked)).usableDoors.count(), 2);
}

TEST(CustomTilings, CellsThatTouchOnlyAtACornerAreRefused) {
    EXPECT_THAT(
        scenes::errorOf(generateLevel(recipeOf({rectangle({0, 0}, {2, 2}), rectangle({2, 2}, {4, 4})}))),
        HasSubstr("cell 1 shares no side"));
}

TEST(CustomTilings, UnitSquaresInRowOrderAreAGrid) {
    const auto gridOf = [](std::string_view cells) {
        const std::string text = fmt::format(
            R"({{"vertices": [[0,0],[1,0],[2,0],[0,1],[1,1],[2,1],[0,2],[1,2]], "cells": {}}})", cells);
        return must(parseTilingFile(text)).graph->grid();
    };
    EXPECT_EQ(gridOf("[[0,1,4,3], [5,4,1,2]]"), (SquareGrid{2, 1}));
    EXPECT_EQ(gridOf("[[0,1,4,3], [1,2,5,4], [3,4,7,6]]"), (SquareGrid{2, 2, {true, true, true, false}}));
    EXPECT_EQ(gridOf("[[1,2,5,4], [0,1,4,3]]"), std::nullopt);
    EXPECT_EQ(gridOf("[[0,2,5,3]]"), std::nullopt);
}

} // namespace
} // namespace roulis
