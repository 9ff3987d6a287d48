#include "core/level/model/walls.h"
#include "core/maze/tilings/tilings.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

#include <map>

namespace roulis {
namespace {

using testing::ElementsAre;
using testing::Pair;

std::vector<Level> mazesOfEveryTiling() {
    std::vector<Level> levels;
    for (const Tiling& tiling : tilings())
        levels.push_back(scenes::generated({.tiling = std::string(tiling.name), .width = 6, .height = 6}));
    return levels;
}

std::vector<EdgeId> edgesUnder(std::span<const Stretch> stretches) {
    std::vector<EdgeId> edges;
    for (const Stretch& stretch : stretches)
        edges.push_back(stretch.edge);
    std::ranges::sort(edges);
    return edges;
}

TEST(Walls, EachClosedEdgeHasOneStretchThatOneCellLists) {
    for (const Level& level : mazesOfEveryTiling()) {
        const Walls walls(level);
        std::vector<EdgeId> closed;
        for (const EdgeId edge : level.graph().edges())
            if (!level.maze.isOpen(edge))
                closed.push_back(edge);
        std::vector<CellId> cells;
        for (const CellId cell : level.graph().cells())
            cells.push_back(cell);
        EXPECT_EQ(edgesUnder(walls.all()), closed);
        EXPECT_EQ(edgesUnder(walls.of(cells)), closed);
    }
}

TEST(Walls, AStretchHasItsCellOnItsLeftAndTheOutlineHasNoneOnItsRight) {
    for (const Level& level : mazesOfEveryTiling())
        for (const Stretch& stretch : Walls(level).all()) {
            const Vec2 aside = leftOf(stretch.line.to - stretch.line.from) * 1e-3;
            EXPECT_TRUE(level.graph().contains(stretch.cell, stretch.line.middle() + aside));
            bool hasCellOnRight = false;
            for (const CellId cell : level.graph().cells())
                hasCellOnRight |= level.graph().contains(cell, stretch.line.middle() - aside);
            EXPECT_EQ(stretch.onOutline, !hasCellOnRight);
        }
}

TEST(Walls, EndsShareAJointJustWhereTheyMeet) {
    for (const Level& level : mazesOfEveryTiling()) {
        std::vector<std::pair<JointId, Vec2>> ends;
        for (const Stretch& stretch : Walls(level).all())
            ends.insert(ends.end(), {{stretch.from, stretch.line.from}, {stretch.to, stretch.line.to}});
        for (const auto& [joint, place] : ends)
            for (const auto& [otherJoint, otherPlace] : ends)
                ASSERT_EQ(joint == otherJoint, place == otherPlace);
    }
}

TEST(Walls, ClearanceIsThatFromTheNearestOfAllWalls) {
    for (const Level& level : mazesOfEveryTiling()) {
        const Walls walls(level);
        const std::vector<Stretch> all = walls.all();
        for (const CellId cell : level.graph().cells())
            for (const Vec2 corner : level.graph().polygon(cell))
                for (const double limit : {0.2, 0.6, 3.0}) {
                    const Vec2 point = glm::mix(level.graph().anchor(cell), corner, 0.6);
                    double nearest = limit;
                    for (const Stretch& stretch : all)
                        nearest = std::min(nearest, distanceBetween(stretch.line, point));
                    ASSERT_NEAR(walls.clearanceAt(cell, point, limit), nearest, 1e-12);
                }
    }
}

TEST(Walls, ARoomHasFourStraightRunsInWhateverOrderItsStretchesCome) {
    const Level room = scenes::openRoom(7, 5);
    std::vector<Stretch> stretches = Walls(room).all();
    do {
        std::vector<double> lengths;
        for (const Segment& run : straightRuns(stretches))
            lengths.push_back(run.length());
        ASSERT_THAT(lengths, testing::UnorderedElementsAre(7, 7, 5, 5));
    } while (std::ranges::next_permutation(std::span(stretches).first(6), {}, &Stretch::edge).found);
}

TEST(Walls, KeptWallsOutliveTheirLevelAndTellWhatHasChangedSince) {
    Level level = scenes::openRoom(3, 1);
    const std::vector<EdgeId> doors = level.maze.doors().members();
    level.maze.setOpen(doors[0], false);
    const Walls earlier = Walls(Level(level)).kept();
    level.maze.setOpen(doors[0], true);
    level.maze.setOpen(doors[1], false);

    std::map<double, bool> changesByX;
    Walls(level).forEachChangeSince(
        earlier, [&](const Stretch& stretch, bool isNew) { changesByX[stretch.line.middle().x] = isNew; });
    EXPECT_THAT(changesByX, ElementsAre(Pair(1, false), Pair(2, true)));
    EXPECT_TRUE(earlier.standsOn(doors[0]));
    EXPECT_FALSE(earlier.standsOn(doors[1]));
}

} // namespace
} // namespace roulis
