#include "core/base/text.h"
#include "core/level/files/level_json.h"
#include "core/level/making/share_code.h"
#include "core/level/model/level_hash.h"
#include "core/level/model/sketched_level.h"
#include "core/level/model/walls.h"
#include "core/level/reach/checks.h"
#include "core/level/reach/way.h"
#include "core/maze/ends.h"
#include "core/maze/generators/generators.h"
#include "core/maze/sheets.h"
#include "core/maze/tilings/tilings.h"
#include "core/maze/weave.h"
#include "tests/scenes/mazes.h"
#include "tests/scenes/sheet_levels.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace roulis {
namespace {

using scenes::must;

void expectNeverStranded(const Level& level) {
    const Level lattice = latticeLevel(level).value();
    const Maze& maze = lattice.maze;
    EXPECT_EQ(maze.doors().count() + maze.links().size() + 1, maze.graph().cellCount());
    EXPECT_EQ(std::ranges::count(distancesFrom(maze, lattice.start), unreachable), 0);
    EXPECT_EQ(std::ranges::count(distancesTo(maze, lattice.goals), unreachable), 0);
    for (const FloorLink& link : maze.links())
        EXPECT_THAT((std::array{maze.doorCount(link.upper), maze.doorCount(link.lower)}),
                    testing::Each(testing::Le(2)));
}

TEST(Sheets, EveryAlgorithmGivesAPerfectMazeThatNeverStrandsTheMarble) {
    for (const std::string_view form : scenes::sheetForms) {
        std::uint64_t seed = 0;
        for (const Generator& generator : generators()) {
            for (const EndRule& rule : endRules()) {
                ++seed;
                Recipe recipe = scenes::sheetRecipe(form, seed + seed / 4);
                recipe.algorithm = generator.name;
                recipe.ends = rule.name;
                SCOPED_TRACE(fmt::format("{} {} {} {}", form, generator.name, rule.name, recipe.seed));
                const Level level = must(generateLevel(recipe));
                EXPECT_EQ(boardFormNames[static_cast<std::size_t>(level.graph().form())], form);
                expectNeverStranded(level);
                EXPECT_THAT(checkLevel(level), testing::IsEmpty());
            }
        }
    }
}

TEST(Sheets, ALargeBoardIsStillPerfect) {
    for (const std::string_view form : scenes::sheetForms) {
        Recipe recipe = scenes::sheetRecipe(form, 0);
        recipe.width = recipe.height = 34;
        expectNeverStranded(must(generateLevel(recipe)));
    }
}

TEST(Sheets, FloorsStandOnAnyTiling) {
    for (const Tiling& tiling : allTilings()) {
        SCOPED_TRACE(tiling.name);
        const Level level =
            must(generateLevel({.tiling = std::string(tiling.name), .width = 6, .height = 6, .floors = 3}));
        expectNeverStranded(level);
        const std::vector<LineRun> runs = runsOf(findWay(level));
        ASSERT_FALSE(runs.empty());
        EXPECT_EQ(sheetOf(level.graph(), runs.front().cell), 2);
        EXPECT_EQ(sheetOf(level.graph(), runs.back().cell), 0);
        EXPECT_EQ(must(parseLevel(levelJson(level))), level);
    }
}

TEST(Sheets, ACylinderIsMadeOfEachTilingThatRepeatsAndHasJustTwoRims) {
    for (const Tiling& tiling : allTilings()) {
        SCOPED_TRACE(tiling.name);
        const Result<Level> level = generateLevel(
            {.tiling = std::string(tiling.name), .width = 12, .height = 8, .surface = "cylinder"});
        ASSERT_EQ(level.has_value(),
                  !tiling.round && !tiling.drawn && !tiling.usesSeed && tiling.name != "penrose");
        if (!level)
            continue;
        expectNeverStranded(*level);
        EXPECT_EQ(must(parseLevel(levelJson(*level))), *level);
        const Box& strip = level->graph().bounds();
        for (const Stretch& wall : Walls(*level).all())
            EXPECT_FALSE(wall.onOutline &&
                         std::abs(wall.line.middle().y - strip.centre().y) < strip.size().y / 8);
    }
}

TEST(Sheets, TheTwoSidesOfEachDoorMeetInSpace) {
    for (const std::string_view form : scenes::sheetForms) {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const Level level = scenes::sheetLevel(form, seed);
            const CellGraph& graph = level.graph();
            for (const EdgeId door : level.maze.doors().members()) {
                const Edge& edge = graph.edge(door);
                const Vec2 corner = graph.segment(door).from;
                const Vec2 beyond = graph.segment(door, edge.right).from;
                EXPECT_LT(distance(graph.carry(edge.left, door)(corner), beyond), 1e-9);
                EXPECT_LT(
                    distance(inSpace(graph, edge.left, {corner, 0}), inSpace(graph, edge.right, {beyond, 0})),
                    1e-9)
                    << form << seed;
            }
        }
    }
}

TEST(Sheets, TheRouteIsUnbrokenInSpaceButForItsLinks) {
    for (const std::string_view form : scenes::sheetForms) {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const Level level = scenes::sheetLevel(form, seed);
            const std::vector<LineRun> runs = runsOf(findWay(level));
            ASSERT_GT(runs.size(), 2);
            for (std::size_t at = 1; at < runs.size(); ++at) {
                const Vec3 end = inSpace(level.graph(), runs[at - 1].cell, {runs[at - 1].points.back(), 0});
                const Vec3 start = inSpace(level.graph(), runs[at].cell, {runs[at].points.front(), 0});
                const bool rides = linkBetween(level.maze, runs[at - 1].cell, runs[at].cell) != nullptr;
                EXPECT_NEAR(distance(end, start), rides ? floorSpacing : 0, 1e-9) << form << seed;
            }
        }
    }
}

TEST(Sheets, AWeaveHasMoreBridgesWithMoreOfAShareAndBothWaysAreUsed) {
    const auto woven = [](double share) {
        return must(generateLevel({.width = 20, .height = 20, .weave = share}));
    };
    const Level full = woven(1);
    const std::size_t bridges = full.graph().sheets().bridges.size();
    EXPECT_GT(bridges, 40);
    EXPECT_EQ(woven(0.5).graph().sheets().bridges.size(), (bridges + 1) / 2);
    const std::vector<EdgeId> doors = crossingDoors(full.graph());
    EXPECT_GT(std::ranges::count_if(doors, [&](EdgeId door) { return full.maze.isOpen(door); }),
              doors.size() * 97 / 100);
}

TEST(Sheets, ALevelSurvivesItsFileAndItsShareCode) {
    for (const std::string_view form : scenes::sheetForms) {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const Level level = scenes::sheetLevel(form, seed);
            EXPECT_EQ(oldestFormatFor(level), 2);
            EXPECT_EQ(must(parseLevel(levelJson(level))), level);
            EXPECT_EQ(levelHash(must(levelFromCode(must(shareCode(level))))), levelHash(level));
        }
    }
}

TEST(Sheets, WhatCannotBeMadeIsRefusedWithItsCause) {
    const auto refusal = [](const Recipe& recipe) { return generateLevel(recipe).error().message; };
    EXPECT_THAT(refusal({.weave = 0.5, .floors = 2}), testing::HasSubstr("only one"));
    EXPECT_THAT(refusal({.tiling = "hex", .surface = "cube"}), testing::HasSubstr("squares"));
    EXPECT_THAT(refusal({.width = 4, .surface = "cube"}), testing::HasSubstr("as wide"));
    EXPECT_THAT(refusal({.width = 2, .surface = "cylinder"}), testing::HasSubstr("at least 3"));
    EXPECT_THAT(refusal({.width = 1000, .height = 1000, .surface = "cube"}), testing::HasSubstr("at most"));
    EXPECT_THAT(refusal({.width = 1, .height = 1, .floors = 2}), testing::HasSubstr("too small"));
    EXPECT_THAT(refusal({.floors = 17}), testing::HasSubstr("from 1 to 16"));
    EXPECT_THAT(refusal({.tiling = "round", .weave = 1}), testing::HasSubstr("straight cells"));
}

TEST(Sheets, ADropIntoAPartWithNoWayOutIsReported) {
    Level level = must(generateLevel({.width = 10, .height = 10, .seed = 3, .floors = 3}));
    std::vector<FloorLink> links = level.maze.links();
    const Distances fromStart = distancesFrom(level.maze, level.start);
    const std::vector<CellId> route = doorRoute(level);
    const auto aside = std::ranges::find_if(links, [&](const FloorLink& link) {
        return std::ranges::count(route, link.upper) == 0 && fromStart[link.upper] < fromStart[link.lower];
    });
    ASSERT_NE(aside, links.end());
    aside->kind = LinkKind::drop;
    level.maze.setLinks(links);
    EXPECT_THAT(checkLevel(level), testing::ElementsAre(testing::Field(
                                       &Problem::message, testing::HasSubstr("from below the drop"))));
}

} // namespace
} // namespace roulis
