#include "core/level/files/level_json.h"
#include "core/level/items/item_table.h"
#include "core/level/making/edits.h"
#include "core/level/making/hole_numbers.h"
#include "core/level/making/lattice_edits.h"
#include "core/level/making/scrap.h"
#include "core/level/making/snapping.h"
#include "core/level/making/strands.h"
#include "core/level/making/strokes.h"
#include "core/level/model/sketched_level.h"
#include "core/math/portable.h"
#include "tests/scenes/mazes.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/sketches.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using scenes::errorOf;
using scenes::generated;
using scenes::must;
using testing::ElementsAre;
using testing::HasSubstr;

const std::vector<Similarity> onlyOnce(1);

Level boardWithWalls(std::vector<Chain> walls) {
    return must(levelFromSketch(scenes::sketchWith(std::move(walls))));
}

Level afterStroke(const Level& level, const Chain& chain, const StrokeMedium& medium = {}) {
    Draft draft(level);
    EXPECT_TRUE(addStroke(draft, chain, medium, onlyOnce));
    return must(finishDraft(std::move(draft)));
}

TEST(Drawing, AMirroredArcPassesThroughTheMirrorOfItsMiddle) {
    const Chain arc{{{1, 1}, 0.6}, {{3, 2}}};
    for (const Similarity& image : imagesUnder({Symmetry::Kind::bothMirrors}, {4, 3}))
        EXPECT_LT(distance(curvesOf(image(arc), Closure::open)[0].middle(),
                           image(curvesOf(arc, Closure::open)[0].middle())),
                  1e-12);
    EXPECT_EQ(Similarity::mirrorIn({4, 3}, {0, 1})(Vec2(1, 1)), Vec2(7, 1));
    EXPECT_EQ(Similarity::turnAbout({4, 3}, 90)(Vec2(5, 3)), Vec2(4, 4));
}

TEST(Drawing, ARampAndAPatrolTurnWithTheirItem) {
    Item ramp = makeItem(ItemKind::ramp, {1, 0});
    ramp.headingDegrees = 30;
    EXPECT_EQ(Similarity::turnAbout(Vec2(0), 90)(ramp).headingDegrees, 120);
    EXPECT_EQ(Similarity::mirrorIn(Vec2(0), {0, 1})(ramp).headingDegrees, 150);
    Item bumper = makeItem(ItemKind::bumper, {1, 0});
    bumper.patrol = {{2, 0}};
    EXPECT_EQ(patrolLine(Similarity::turnAbout(Vec2(0), 90)(bumper)).back(), Vec2(0, 3));
}

TEST(Drawing, SymmetryMakesNoCopyOfAStrokeThatIsItsOwnImage) {
    Draft draft(boardWithWalls({}));
    const std::vector<Similarity> images = imagesUnder({Symmetry::Kind::bothMirrors}, {4, 3});
    ASSERT_TRUE(addStroke(draft, {{{3, 2}}, {{5, 2}}}, {}, images));
    EXPECT_EQ(draft.sketch.walls.size(), 2U);
    ASSERT_TRUE(addStroke(draft, {{{1, 2}}, {{2, 2}}}, {}, imagesUnder({Symmetry::Kind::turns, 5}, {4, 3})));
    EXPECT_EQ(draft.sketch.walls.size(), 7U);
}

TEST(Drawing, AMazeIsPlainAgainOnceItsFreeWallsAreGone) {
    Level maze = generated({});
    const Level drawn = afterStroke(maze, {{{1.2, 1.3}}, {{1.8, 1.6}}});
    ASSERT_TRUE(drawn.drawn);
    Draft draft(drawn);
    removeSelection(draft, {.walls = {0}});
    maze.edited = true;
    EXPECT_TRUE(must(finishDraft(draft)) == maze);
}

TEST(Drawing, AnEraserCutsAnArcAtTheEdgeOfItsDisc) {
    const Curve arc{{2, 3}, {6, 3}, 1};
    Draft draft(boardWithWalls({{{arc.from, arc.bulge}, {arc.to}}}));
    eraseAlong(draft, std::array{arc.middle()}, 0.5);
    ASSERT_EQ(draft.sketch.walls.size(), 2U);
    double left = 0;
    for (const FreeWall& wall : draft.sketch.walls) {
        const Curve part = curvesOf(wall.chain, Closure::open).at(0);
        EXPECT_LT(distance(part.centre(), Vec2(4, 3)), 1e-9);
        left += part.length();
    }
    EXPECT_NEAR(left, 2 * pi - 8 * std::asin(0.125), 0.01);
}

TEST(Drawing, AnEraserOpensTheLatticeButNotItsOutline) {
    Draft draft(blankBoard(generated({}), Blank::walled));
    eraseAlong(draft, std::array{Vec2(-1, 0.5), Vec2(3.5, 0.5)}, 0.1);
    const Level erased = must(finishDraft(draft));
    EXPECT_FALSE(erased.drawn);
    EXPECT_EQ(erased.maze.doors().count(), 3U);
}

TEST(Drawing, AMirroredMazeIsStillAPlainLattice) {
    const Level maze = generated({.seed = 3});
    const Selection all = selectEverything(maze);
    Draft draft(maze);
    removeSelection(draft, all);
    const Selection landed =
        addScrap(draft, changedScrap(scrapOf(maze, all), Similarity::mirrorIn({4, 4}, {0, 1})));
    const Level mirrored = must(finishDraft(draft));
    ASSERT_FALSE(mirrored.drawn);
    EXPECT_EQ(landed.edges.size(), all.edges.size());
    for (std::uint32_t cell = 0; cell < 64; ++cell)
        EXPECT_EQ(mirrored.maze.isOpen(maze.graph().borders(CellId{cell})[1].edge),
                  maze.maze.isOpen(maze.graph().borders(CellId{cell / 8 * 8 + 7 - cell % 8})[3].edge));
}

TEST(Drawing, ALassoTakesOnlyWhatIsWhollyInside) {
    Level level = boardWithWalls({{{{2, 2}}, {{3, 2}}}, {{{2, 3}}, {{7, 3}}}});
    level.items = {makeItem(ItemKind::hole, {6, 5}), makeItem(ItemKind::hole, {2, 4})};
    EXPECT_EQ(selectWithin(level, circleChain({2.5, 3}, 2)), (Selection{.walls = {0}, .items = {1}}));
    EXPECT_EQ(selectAt(level, {{{5, 3.3}, {5, 2.9}}, 0.05, {}}), Selection{.walls = {1}});
    EXPECT_EQ(selectAt(level, {{{5, 4}, {5, 4}}, 0.05, {}}).size(), 0U);
}

TEST(Drawing, AScrapReadsBackAndABadOneNamesItsFault) {
    Level level = afterStroke(boardWithWalls({{{{2, 2}, 0.3}, {{3, 2}}}}), circleChain({5, 4}, 1),
                              {.kind = StrokeMedium::Kind::surface, .surface = ItemKind::ice});
    level = afterStroke(level, {{{1, 1}}, {{7, 1}}}, {StrokeMedium::Kind::guideLine});
    const Scrap scrap = scrapOf(level, selectEverything(level));
    EXPECT_EQ(must(parseScrap(scrapJson(scrap))), scrap);
    EXPECT_TRUE(must(parseLevel(levelJson(level))) == level);
    EXPECT_THAT(errorOf(parseScrap(scrapJson({.walls = {{{{{0, 0}}, {{1e9, 0}}}}}}))),
                HasSubstr("walls[0][1][0]"));
}

TEST(Drawing, WhatAFileCouldNotHoldIsRefused) {
    const auto refusal = [](const Scrap& scrap) {
        Draft draft(boardWithWalls({}));
        addScrap(draft, scrap);
        return errorOf(finishDraft(draft));
    };
    EXPECT_THAT(refusal({.walls = {{{{{0, 0}}, {{2e7, 0}}}}}}), HasSubstr("coordinates"));
    EXPECT_THAT(refusal({.walls = {{Chain(maxStretches + 1)}}}), HasSubstr("stretches"));
    EXPECT_THAT(refusal({.marks = {{.chains = {Chain(maxMarkKnots + 1)}}}}), HasSubstr("marks"));
    EXPECT_THAT(refusal({.items = {{.kind = ItemKind::ice, .shape = Chain(maxShapeKnots + 1)}}}),
                HasSubstr("shape"));
    Draft draft(boardWithWalls({}));
    EXPECT_THAT(errorOf(addStroke(draft, {{{1, 1}}, {{3, 3}}}, {StrokeMedium::Kind::outline}, onlyOnce)),
                HasSubstr("encloses nothing"));
}

TEST(Drawing, ANewOutlineBringsTheEndsOntoTheBoard) {
    const Level level =
        afterStroke(boardWithWalls({}), circleChain({4, 4}, 2), {StrokeMedium::Kind::outline});
    EXPECT_LE(distance(startPoint(level), Vec2(4, 4)), 1.4);
    EXPECT_LE(distance(goalPoints(level).at(0), Vec2(4, 4)), 1.4);
    EXPECT_LT(startPoint(level).x, goalPoints(level)[0].x);
}

TEST(Drawing, APointSnapsToAnEndThenTheGridThenAWallThenAnAngle) {
    const Level level = boardWithWalls({{{{2.05, 2.05}}, {{2.05, 4.2}}}});
    const std::array from{Vec2(4.2, 4.2)};
    const auto snap = [&](Vec2 point) { return snapPoint(level, nullptr, {}, {point, 0.1, from}).at; };
    EXPECT_EQ(snap({2.01, 2.01}), Vec2(2.05, 2.05));
    EXPECT_EQ(snap({2.04, 3.02}), Vec2(2, 3));
    EXPECT_LT(distance(snap({2.1, 3.25}), Vec2(2.05, 3.25)), 1e-9);
    EXPECT_EQ(snap({6.25, 4.26}).y, 4.2);
    EXPECT_EQ(snapPoint(level, nullptr, {false, false, false}, {{2.01, 2.01}, 0.1, from}).at,
              Vec2(2.01, 2.01));
    EXPECT_EQ(snapBulge({{0, 0}, {2, 0}}, {1, -0.97}, 0.1), 1);
}

TEST(Drawing, ANewKnotLeavesAnArcWhereItWas) {
    const Level level = boardWithWalls({{{{2, 3}, 1}, {{6, 3}}}});
    std::vector<Strand> strands = strandsOf(level);
    const std::optional<Handle> handle = handleAt(strands, {4, 1.05}, 0.1);
    ASSERT_TRUE(handle && handle->bends);
    Strand& strand = strands[handle->strand];
    EXPECT_FALSE(strand.removeKnot(0));
    strand.split(handle->knot, {3, 1});
    ASSERT_EQ(strand.curveCount(), 2U);
    for (const Curve& part : curvesOf(strand.chain, Closure::open))
        EXPECT_NEAR(distance(part.middle(), Vec2(4, 3)), 2, 1e-9);
}

TEST(Drawing, HolesAreNumberedAsTheGuideLinePassesThem) {
    Level level = boardWithWalls({});
    level.items = {makeItem(ItemKind::hole, {2, 4.5}), makeItem(ItemKind::pearl, {3, 3}),
                   makeItem(ItemKind::hole, {5, 1.5}), makeItem(ItemKind::hole, {6, 4.5})};
    EXPECT_THAT(errorOf(numberedAlongGuideLine(level)), HasSubstr("guide line"));
    level = afterStroke(level, {{{1, 1}}, {{7, 1}}}, {StrokeMedium::Kind::guideLine});
    level = afterStroke(level, {{{7, 1}}, {{7, 5}}, {{1, 5}}}, {StrokeMedium::Kind::guideLine});
    std::vector<int> numbers;
    for (const Item& item : must(numberedAlongGuideLine(level)).items)
        numbers.push_back(item.number);
    EXPECT_THAT(numbers, ElementsAre(3, 0, 1, 2));
}

TEST(Drawing, ALatticeEditAndANewMazeKeepTheFreeWalls) {
    const Level drawn = afterStroke(generated({}), {{{1.2, 1.3}}, {{1.8, 1.6}}});
    const auto open = [](Level lattice) { return blankBoard(std::move(lattice), Blank::open); };
    const Level opened = must(throughLattice(drawn, open));
    EXPECT_EQ(opened.sketch()->walls, drawn.sketch()->walls);
    EXPECT_EQ(opened.sketch()->lattice->doors().count(), 2U * 8 * 7);
    EXPECT_EQ(must(withDrawingOf(generated({.seed = 9}), drawn)).sketch()->walls, drawn.sketch()->walls);
    EXPECT_THAT(errorOf(throughLattice(boardWithWalls({}), open)), HasSubstr("no cells"));
}

} // namespace
} // namespace roulis
