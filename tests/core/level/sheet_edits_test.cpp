#include "core/level/files/level_json.h"
#include "core/level/items/item_table.h"
#include "core/level/making/crossing_edits.h"
#include "core/level/making/draft.h"
#include "core/level/making/edits.h"
#include "core/level/making/generator_animation.h"
#include "core/level/making/lattice_edits.h"
#include "core/level/making/link_edits.h"
#include "core/level/making/recipe_forms.h"
#include "core/level/making/sheet_resizing.h"
#include "core/level/reach/item_map.h"
#include "core/math/random.h"
#include "core/maze/routes.h"
#include "core/maze/sheets.h"
#include "core/maze/tilings/tilings.h"
#include "core/maze/weave.h"
#include "tests/scenes/mazes.h"
#include "tests/scenes/sheet_levels.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

namespace roulis {
namespace {

using scenes::must;

void expectSoundTree(const Level& level) {
    const Maze& maze = level.maze;
    EXPECT_EQ(maze.doors().count() + maze.links().size() + 1, maze.graph().cellCount());
    EXPECT_EQ(std::ranges::count(distancesFrom(maze, level.start), unreachable), 0);
    EXPECT_EQ(std::ranges::count(distancesTo(maze, level.goals), unreachable), 0);
}

/// How many places in the plan have a door on one level and none on the other.
std::size_t doorsThatDiffer(const Level& one, const Level& other) {
    std::set<std::pair<long, long>> places;
    for (const Level* level : {&one, &other}) {
        for (const EdgeId door : level->maze.doors().members()) {
            const Vec2 middle = level->graph().segment(door).middle() * 97.0;
            if (const auto [at, isNew] = places.emplace(std::lround(middle.x), std::lround(middle.y)); !isNew)
                places.erase(at);
        }
    }
    return places.size();
}

TEST(CrossingEdits, AddingAndRemovingThemKeepsAMazePerfectAndChangesFewWalls) {
    for (const char* tiling : {"square", "hex"}) {
        Level level = must(generateLevel({.tiling = tiling, .width = 12, .height = 12, .seed = 3}));
        const std::uint32_t groundCells = level.graph().cellCount();
        Random random(5);
        int added = 0;
        int removed = 0;
        for (int edit = 0; edit < 150; ++edit) {
            const CellId cell{random.below(groundCells)};
            const std::vector<WeaveBridge> fitting = CrossingPlaces(level.maze).over(cell);
            const Result<Level> next = fitting.empty() ? removeCrossing(level, cell)
                                                       : addCrossing(level, cell, random.pick(fitting).side);
            if (!next)
                continue;
            added += next->graph().cellCount() > level.graph().cellCount() ? 1 : 0;
            removed += next->graph().cellCount() < level.graph().cellCount() ? 1 : 0;
            expectSoundTree(*next);
            EXPECT_LE(doorsThatDiffer(level, *next), 24U); // Of about 143.
            for (const EdgeId door : crossingDoors(next->graph()))
                EXPECT_TRUE(next->maze.isOpen(door));
            level = *next;
        }
        EXPECT_GT(added, 20);
        EXPECT_GT(removed, 10);
        EXPECT_EQ(must(parseLevel(levelJson(level))), level);
    }
}

TEST(CrossingEdits, AnOpenBoardGainsOnlyTheRampsSides) {
    const Level open = blankBoard(must(generateLevel({})), Blank::open);
    const Level woven = must(addCrossing(open, CellId{27}, 1));
    EXPECT_EQ(doorsThatDiffer(open, woven), 4U);
    EXPECT_EQ(formOf(*woven.recipe), BoardForm::weave);
    const Level flat = must(removeCrossing(woven, CellId{26}));
    EXPECT_EQ(flat.maze.sharedGraph(), open.maze.sharedGraph());
    EXPECT_EQ(flat.recipe, open.recipe);
}

TEST(CrossingEdits, WhatIsOnADeckStaysThereUntilThatBridgeGoes) {
    Level level = must(addCrossing(must(generateLevel({})), CellId{10}, 1));
    level = must(addCrossing(level, CellId{44}, 1));
    level.start = bridgeAt(level.graph(), CellId{44})->deck;
    level.items = {makeItem(ItemKind::time, {4.5, 5.5}), makeItem(ItemKind::hole, {4.5, 5.5})};
    level.items[0].onBridge = true;

    const Level other = must(removeCrossing(level, CellId{10}));
    EXPECT_EQ(other.start, bridgeAt(other.graph(), CellId{44})->deck);
    EXPECT_EQ(other.items, level.items);
    Draft draft(other);
    draft.sketch.lattice = blankBoard(other, Blank::open).maze;
    EXPECT_EQ(must(finishDraft(draft)).start, other.start);

    const Level none = must(removeCrossing(other, other.start));
    EXPECT_EQ(none.start, CellId{44});
    EXPECT_EQ(std::ranges::count(none.items, false, &Item::onBridge), 2);
}

TEST(CrossingEdits, OneThatDoesNotFitIsRefused) {
    const Level level = must(addCrossing(must(generateLevel({})), CellId{27}, 1));
    for (const std::uint32_t cell : {0, 27, 28, 34})
        EXPECT_THAT(addCrossing(level, CellId{cell}, 1).error().message,
                    testing::HasSubstr("no crossing fits"));
    EXPECT_THAT(addCrossing(scenes::sheetLevel("floors", 0), CellId{14}, 1).error().message,
                testing::HasSubstr("flat board"));
}

TEST(LinkEdits, ALinkIsAddedChangedAndRemovedWithNoChangeOfWalls) {
    for (const char* tiling : {"square", "round"}) {
        Level bare = must(generateLevel({.tiling = tiling, .width = 6, .height = 6, .floors = 3}));
        const auto linksOf = [](const Level& level) { return Draft(level).sketch.lattice->links(); };
        const FloorLink old = linksOf(bare).front();
        bare = must(removeLink(bare, old.lower));
        const Level dropped = must(addLink(bare, LinkKind::drop, old.top));
        const Level lifted = must(addLink(dropped, LinkKind::lift, old.top));
        EXPECT_EQ(dropped.maze.links().back().kind, LinkKind::drop);
        EXPECT_EQ(lifted.maze.links().back().kind, LinkKind::lift);
        EXPECT_EQ(lifted.maze.links().size(), bare.maze.links().size() + 1);
        EXPECT_EQ(must(removeLink(lifted, old.upper)), bare);
        EXPECT_THAT(addLink(bare, LinkKind::drop, old.bottom).error().message,
                    testing::HasSubstr("no floor"));
        EXPECT_THAT(addLink(lifted, LinkKind::drop, 2.0 * old.top - old.bottom).error().message,
                    testing::HasSubstr("already ends"));
    }
}

TEST(SheetEdits, RegeneratingKeepsEveryFormPerfectWithItsLinksAndCrossings) {
    for (const std::string_view form : scenes::sheetForms) {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            SCOPED_TRACE(fmt::format("{} {}", form, seed));
            const Level level = must(generateLevel(scenes::sheetRecipe(form, seed)));
            CellSet locked(level.graph().cellCount());
            for (const CellId cell : level.graph().cells())
                locked.set(cell, seed % 2 == 1 && index(cell) % 24 < 6);
            const Level grown = must(regenerateAround(level, locked, {.seed = seed + 50}));
            expectSoundTree(grown);
            EXPECT_NE(grown.maze.doors(), level.maze.doors());
            EXPECT_EQ(withLiftsOnly(grown.maze).links(), withLiftsOnly(level.maze).links());
            for (const FloorLink& link : grown.maze.links())
                EXPECT_THAT((std::array{grown.maze.doorCount(link.upper), grown.maze.doorCount(link.lower)}),
                            testing::Each(testing::Le(2)));
        }
    }
}

TEST(SheetEdits, APathGoesThroughLinksAndSeamsEitherWay) {
    for (const std::string_view form : scenes::sheetForms) {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            SCOPED_TRACE(fmt::format("{} {}", form, seed));
            const Level level = must(generateLevel(scenes::sheetRecipe(form, seed)));
            std::vector<CellId> path = doorRoute(level);
            std::ranges::reverse(path);
            const Level grown = must(growAroundPath(level, path, {.seed = 9}));
            expectSoundTree(grown);
            EXPECT_EQ(doorRoute(grown), path);
            EXPECT_EQ(grown.maze.links().size(), level.maze.links().size());
        }
    }
}

TEST(SheetEdits, GrowingKeepsTheItemsLinksAndBridgesAndShrinkingKeepsTheMazeWhole) {
    for (const std::string_view form : scenes::sheetForms) {
        for (const std::uint64_t seed : {1, 2, 7, 8}) {
            SCOPED_TRACE(fmt::format("{} {}", form, seed));
            const Level level = scenes::sheetLevel(form, seed);
            Recipe recipe = *level.recipe;
            recipe.width += 3;
            recipe.height += 3;
            const Level grown = must(resizeSheets(level, recipe));
            expectSoundTree(grown);
            EXPECT_EQ(grown.maze.links().size(), level.maze.links().size());
            EXPECT_EQ(sheetCount(grown.graph()), sheetCount(level.graph()));
            ASSERT_EQ(grown.items.size(), level.items.size());
            for (std::size_t at = 0; at < level.items.size(); ++at)
                EXPECT_EQ(sheetOf(grown.graph(), itemCells(grown)[at]),
                          sheetOf(level.graph(), itemCells(level)[at]));
            const Level back = must(resizeSheets(grown, *level.recipe));
            expectSoundTree(back);
            EXPECT_EQ(back.start, level.start);
            if (form == "weave" || form == "floors") {
                EXPECT_EQ(back.maze, level.maze);
            }
        }
    }
}

TEST(SheetEdits, AnOpenEdgeMovesWithItsFloorAndGoesWithItsBridge) {
    Level floors = must(generateLevel({.width = 5, .height = 5, .floors = 2}));
    floors.openEdges = OpenEdges({sheetOrigin(floors.graph(), 1) + Vec2(0, 2.5)});
    const Level wider = must(resizeSheets(floors, {.width = 7, .height = 5, .floors = 2}));
    EXPECT_TRUE(wider.openEdges.has(sheetOrigin(wider.graph(), 1) + Vec2(0, 2.5)));

    Level woven = must(addCrossing(must(generateLevel({})), CellId{27}, 1));
    woven.openEdges = OpenEdges({{3.5, 3}});
    EXPECT_FALSE(must(addCrossing(woven, CellId{51}, 1)).openEdges.empty());
    EXPECT_TRUE(must(removeCrossing(woven, CellId{27})).openEdges.empty());
}

TEST(SheetEdits, APathMayNotEndOnALift) {
    const Level level = scenes::sheetLevel("floors", 0);
    std::vector<CellId> path = doorRoute(level);
    path.erase(std::ranges::find_if(path, [&](CellId cell) { return level.maze.hasLink(cell); }) + 1,
               path.end());
    EXPECT_THAT(growAroundPath(level, path, {}).error().message, testing::HasSubstr("must go through"));
}

TEST(SheetEdits, AWallOnASeamIsFoundFromEitherSide) {
    const Level cube = scenes::sheetLevel("cube", 0);
    const CellLocator locator(cube.maze.sharedGraph());
    for (const CellId cell : cube.graph().cells())
        for (const Border border : cube.graph().borders(cell))
            EXPECT_EQ(edgeAlong(locator, cube.graph().segment(border.edge, cell)), border.edge);
}

TEST(SheetEdits, TheGeneratorsWalkNeverJumpsAndEndsWithTheLinks) {
    for (const std::string_view form : scenes::sheetForms) {
        const Recipe recipe = scenes::sheetRecipe(form, 0);
        GeneratorAnimation animation = must(GeneratorAnimation::record(recipe));
        while (!animation.isFinished()) {
            animation.seek(animation.position() + 1);
            for (const Segment& stride : animation.trail())
                ASSERT_LE(stride.length(), 1.001) << form;
        }
        EXPECT_EQ(animation.maze(), must(generateLevel(recipe)).maze);
    }
}

TEST(RecipeForms, AnyRecipeCanBeGivenAnyForm) {
    using enum BoardForm;
    for (const Tiling& tiling : allTilings()) {
        const Recipe recipe{.tiling = std::string(tiling.name), .shape = "heart", .outline = "smooth"};
        for (const BoardForm form : {floors, weave, cylinder, cube, flat}) {
            EXPECT_EQ(formOf(withForm(recipe, form)), form);
            EXPECT_TRUE(checkRecipe(withForm(recipe, form))) << tiling.name;
            EXPECT_EQ(withForm(recipe, form).ends, form == cylinder ? "opposite" : "farthest");
        }
    }
    EXPECT_EQ(withForm(withForm({}, cube), flat), Recipe{});
}

} // namespace
} // namespace roulis
