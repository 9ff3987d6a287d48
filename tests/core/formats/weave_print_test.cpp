#include "core/formats/sheets/sheet_print.h"
#include "core/level/model/walls.h"
#include "core/level/reach/way.h"
#include "core/maze/weave.h"
#include "tests/core/formats/printed_toy.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/uneven_levels.h"

#include <gmock/gmock.h>

namespace roulis::toys {
namespace {

using scenes::inEnglish;
using scenes::must;
using testing::Contains;
using testing::HasSubstr;

TEST(WeavePrint, TheMarbleGoesOverAndUnderEveryBridge) {
    for (std::uint64_t seed = 0; seed < toySeeds(2); ++seed) {
        const Level level = bareSheetLevel("weave", seed);
        const Pieces pieces = must(printSheets(level, {})).pieces;
        BallInToy ball(level, pieces);
        for (const WeaveBridge& bridge : level.graph().sheets().bridges) {
            // From the start, so that the ball comes to each along the ground.
            for (const CellId cell : {bridge.deck, bridge.under}) {
                for (const Border border : level.graph().borders(cell)) {
                    if (!level.maze.isOpen(border.edge))
                        continue;
                    std::vector<CellId> route =
                        shortestRoute(level.maze, level.start, std::array{border.across});
                    const auto onGround = std::find_if(
                        route.rbegin() + std::min<std::ptrdiff_t>(3, std::ssize(route) - 1), route.rend() - 1,
                        [&](CellId at) { return bridgeAt(level.graph(), at) == nullptr; });
                    route.erase(route.begin(), onGround.base() - 1);
                    EXPECT_TRUE(BallInToy(ball).follows({route, {}, routeRuns(level.maze, route)})) << seed;
                }
            }
        }
    }
}

TEST(WeavePrint, ABridgeLosesAnOpenRailUnlessAnotherSharesIt) {
    for (const std::uint64_t seed : {0, 1, 2}) {
        Level level = bareSheetLevel("weave", seed);
        const CellGraph& graph = level.graph();
        const auto railOf = [&](const WeaveBridge& bridge, int side) {
            return graph.borders(bridge.deck)[1 + 2 * side].edge;
        };
        for (const WeaveBridge& bridge : graph.sheets().bridges)
            level.openEdges = level.openEdges.with(graph.segment(railOf(bridge, 0)).middle(), true);
        const SheetPrint print = must(printSheets(level, {}));
        const BallInToy ball(level, print.pieces);
        EXPECT_TRUE(BallInToy(ball).follows(findWay(level))) << seed;
        const double crestMm = print.pieces[0].solid.size().z - 2 - level.parameters.wallHeight * toyCellMm;
        const std::vector<EdgeId> brinks = Walls(level).brinks();
        int shared = 0;
        for (const WeaveBridge& bridge : graph.sheets().bridges) {
            for (const int side : {0, 1}) {
                const auto count = std::ranges::count_if(brinks, [&](EdgeId brink) {
                    return distance(graph.segment(brink).middle(),
                                    graph.segment(railOf(bridge, side)).middle()) < 0.01;
                });
                shared += count == 2 ? 1 : 0;
                const Vec3 overRail =
                    ball.centreOver(bridge.deck, graph.segment(railOf(bridge, side)).middle()) +
                    Vec3(0, 0, crestMm);
                EXPECT_EQ(ball.toy().touch(overRail, toyBallMm / 2), count != 1) << seed;
                EXPECT_TRUE(ball.toy().touch(overRail, toyBallMm / 2 + 0.3)) << "the deck is still there";
            }
        }
        EXPECT_THAT(inEnglish(print.warnings), testing::SizeIs(shared > 0 ? 1 : 0)) << seed;
    }
}

TEST(WeavePrint, TwoBridgesKeepTheRailBetweenThem) {
    Level level = must(generateLevel({.width = 7, .height = 7, .seed = 1}));
    const std::array sideBySide{WeaveBridge{CellId{17}, 1}, WeaveBridge{CellId{24}, 1}};
    level.maze = Maze(must(weaveBoard(level.maze.sharedGraph(), sideBySide)));
    for (const EdgeId door : crossingDoors(level.graph()))
        level.maze.setOpen(door, true);
    const double walledMm = must(printSheets(level, {})).pieces[0].solid.volume();
    level.openEdges = OpenEdges({{3.5, 3}});
    ASSERT_EQ(Walls(level).brinks().size(), 2U);
    const SheetPrint print = must(printSheets(level, {}));
    EXPECT_EQ(print.pieces[0].solid.volume(), walledMm);
    EXPECT_THAT(inEnglish(print.warnings), Contains(HasSubstr("from one bridge onto the other: 1")));
}

} // namespace
} // namespace roulis::toys
