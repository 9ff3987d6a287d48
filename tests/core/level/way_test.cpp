// The marble's way, against a look at every wall and item.
#include "core/level/making/scatter.h"
#include "core/level/reach/way.h"
#include "core/maze/routes.h"
#include "core/maze/tilings/tilings.h"
#include "tests/scenes/play.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;

void expectRollable(const Level& level, const Way& way) {
    ASSERT_GT(way.line.size(), 1U);
    EXPECT_EQ(way.line.front(), level.graph().anchor(level.start));
    EXPECT_TRUE(level.isGoal(way.cells.back()));
    double room = infinity;
    for (std::size_t at = 1; at < way.line.size(); ++at) {
        const Segment stretch{way.line[at - 1], way.line[at]};
        for (const EdgeId edge : level.graph().edges())
            if (!level.maze.isOpen(edge))
                room = std::min(room, distanceBetween(level.graph().segment(edge), stretch) -
                                          level.parameters.contactDistance());
        for (const Item& item : level.items)
            if (isObstacle(item))
                room = std::min(room, distanceBetween(stretch, item.position) -
                                          meetingDistance(item, level.parameters.ballRadius));
    }
    EXPECT_GT(room, -1e-8);
}

TEST(Way, GoesRoundAHoleThatPlugsTheShortestRouteAndIsGivenTheTime) {
    Level level = openRoom(3, 2, {.timePace = 5});
    level.goals = {CellId{2}};
    level.maze.setOpen(doorBetween(level.maze, CellId{1}, CellId{4}), false);
    level.items = {makeItem(ItemKind::hole, {1.5, 0.5})};
    const Way way = findWay(level);
    expectRollable(level, way);
    EXPECT_EQ(way.cells, (std::vector{CellId{0}, CellId{3}, CellId{4}, CellId{5}, CellId{2}}));
    EXPECT_EQ(measureLevel(level, way).routeLength, 4);
    EXPECT_EQ(timeLimitSeconds(level), 20);
    EXPECT_EQ(timeLimitSeconds(level, Rulebook{1}), 10);
}

TEST(Way, KeepsToTheRouteAmongScatteredItemsAndStaysClearOfThem) {
    for (const Tiling& tiling : tilings()) {
        SCOPED_TRACE(tiling.name);
        Level level = generated({.tiling = std::string(tiling.name), .braid = 0.3});
        scatterItems(level, {0, 1, 1, 1, 1, 1, 1});
        const Way way = findWay(level);
        expectRollable(level, way);
        EXPECT_EQ(way.cells, doorRoute(level));
    }
}

TEST(Way, ThreadsAGapOfAHairsBreadth) {
    for (const double x : {1.5, 1.83, 2.0}) {
        Level level = openRoom(4, 1);
        level.items = {makeItem(ItemKind::hole, {x, 0.651})};
        expectRollable(level, findWay(level));
        level.items[0].position.y = 0.649;
        EXPECT_TRUE(findWay(level).cells.empty());
    }
}

TEST(Way, GoesStraightWhereTheMarbleMustLeapOrIsTooBig) {
    Level level = openRoom(7, 1);
    level.items = {makeItem(ItemKind::ramp, {2, 0.5}), makeItem(ItemKind::hole, {3.3, 0.5})};
    EXPECT_EQ(solution(level).size(), 7U);
    EXPECT_EQ(solution(openRoom(7, 1, {.ballRadius = 0.6})).size(), 7U);
}

TEST(Way, GivesUpOnAHeapOfHoles) {
    Level level = openRoom(3, 1);
    level.items.assign(5000, makeItem(ItemKind::hole, {1.5, 0.9}));
    EXPECT_EQ(solution(level), doorRoute(level));
}

TEST(Way, LeapsOnlyWhatALauncherThatItReachesCanClear) {
    for (const ItemKind launcher : {ItemKind::ramp, ItemKind::hop}) {
        Level level = openRoom(8, 2, {.timePace = 5});
        level.goals = {CellId{7}};
        level.maze.setOpen(doorBetween(level.maze, CellId{1}, CellId{9}), false);
        level.maze.setOpen(doorBetween(level.maze, CellId{10}, CellId{11}), false);
        for (std::uint32_t cell = 3; cell < 8; ++cell)
            level.maze.setOpen(doorBetween(level.maze, CellId{cell}, CellId{cell + 8}), false);
        level.items = {makeItem(ItemKind::hole, {1.5, 0.5}), makeItem(ItemKind::hole, {5.2, 0.5}),
                       makeItem(launcher, {4, 0.5})};
        EXPECT_THAT(solution(level), testing::Contains(CellId{9}));
        EXPECT_EQ(timeLimitSeconds(level), 45);
        level.items.back().position.x = 6.5;
        EXPECT_TRUE(solution(level).empty());
    }
}

} // namespace
} // namespace roulis
