#include "core/base/files.h"
#include "core/game/modes/pack.h"
#include "core/game/world/world.h"
#include "core/level/items/item_table.h"
#include "render/board/chunk_mesh.h"
#include "tests/render/picture.h"

namespace roulis {
namespace {

using Tells = Pictures;

constexpr QSize closeUp{480, 270};

double changeAt(const Frame& frame, const QImage& before, const QImage& after, Vec3 point, int reach) {
    return difference(before, after, around(pixelOf(frame, point, closeUp), reach));
}

TEST_F(Tells, LivelyUsualAndDeadWallsLookDifferent) {
    std::vector<QImage> seen;
    for (const double restitution : {0.05, 0.3, 0.9}) {
        Frame frame = frameOf(scenes::generated({.width = 2, .height = 2}));
        frame.marbles[0].feel = {1, 1, restitution};
        const QImage image = take(frame, Tier::low, closeUp);
        for (const EdgeId edge : frame.level->graph().edges()) {
            if (frame.level->maze.isOpen(edge) || frame.level->graph().edge(edge).right == outside)
                continue;
            const Segment wall = frame.level->graph().segment(edge);
            for (const QImage& other : seen)
                EXPECT_GT(changeAt(frame, other, image, {(wall.from + wall.to) / 2.0, 0.45}, 1), 30)
                    << restitution;
        }
        seen.push_back(image);
    }
}

TEST_F(Tells, HeavyUsualAndLightMarblesAndEveryDesignLookDifferent) {
    Frame frame = frameOf(scenes::openRoom(3, 3));
    std::vector<QImage> seen;
    const auto expectNew = [&] {
        const QImage image = take(frame, Tier::low, closeUp);
        for (const QImage& other : seen)
            EXPECT_GT(changeAt(frame, other, image, frame.marbles[0].pose.position, 10), 12) << seen.size();
        seen.push_back(image);
    };
    for (const double mass : {0.4, 3.0, 1.0}) {
        frame.marbles[0].feel = {mass, 1, 0.3};
        expectNew();
    }
    for (const MarbleDesign design :
         {MarbleDesign::bands, MarbleDesign::spots, MarbleDesign::quarters, MarbleDesign::clouds}) {
        frame.marbles[0].skin = {design, {250, 250, 250}, {0, 0, 160}};
        expectNew();
    }
}

TEST_F(Tells, ABonusThatHindersDoesNotLookLikeOneThatHelps) {
    Level level = scenes::openRoom(3, 3);
    level.items = {makeItem(ItemKind::friction, {1.5, 1.5})};
    const Frame slick = frameOf(level);
    level.items[0].amount = 3;
    EXPECT_GT(changeAt(slick, take(slick, Tier::low, closeUp), take(frameOf(level), Tier::low, closeUp),
                       {1.5, 1.25, 0}, 2),
              60);
}

TEST_F(Tells, APatrolsTrackShowsDuringARun) {
    Level level = scenes::openRoom(3, 3);
    const QImage bare = take(frameOf(level), Tier::low, closeUp);
    level.items = {makeItem(ItemKind::bumper, {0.5, 1.5})};
    level.items[0].patrol = {{2, 0}};
    Frame frame = frameOf(level);
    frame.items = itemStates(World(level));
    EXPECT_GT(changeAt(frame, bare, take(frame, Tier::low, closeUp), {2, 1.5, 0}, 1), 60);
}

TEST_F(Tells, AHoleBehindAWallStillShowsItsRimButNotThroughTheMarble) {
    Level level = scenes::generated({.width = 1, .height = 3}, {.wallHeight = 1.2});
    for (const EdgeId edge : level.graph().edges())
        level.maze.setOpen(edge, false);
    const auto picture = [&](Vec2 marble) {
        Frame frame = frameOf(level);
        frame.marbles[0].pose.position = {marble, 0.3};
        return std::pair(frame, take(frame, Tier::low, closeUp));
    };
    const auto [frame, bare] = picture({0.5, 2.7});
    level.items = {makeItem(ItemKind::hole, {0.5, 1.4})};
    EXPECT_GT(changeAt(frame, bare, picture({0.5, 2.7}).second, {0.5, 1.11, 0}, 1), 15);

    level = scenes::openRoom(3, 3);
    const auto [open, marbleAlone] = picture({1.5, 1.5});
    level.items = {makeItem(ItemKind::hole, {1.5, 1.9})};
    EXPECT_LT(changeAt(open, marbleAlone, picture({1.5, 1.5}).second, {1.5, 1.5, 0.3}, 7), 1);
}

TEST_F(Tells, TheMinimapShowsHolesAndBumpers) {
    Level level = scenes::openRoom(20, 20);
    const auto corner = [&] {
        Frame frame = frameOf(level);
        frame.camera = {.target = {19, 19, 0}, .distance = 5};
        frame.minimap = true;
        return take(frame, Tier::low, closeUp);
    };
    const QImage bare = corner();
    const QRect middle = around({5 + 41, closeUp.height() - 5 - 42}, 1);
    for (const ItemKind kind : {ItemKind::hole, ItemKind::bumper}) {
        level.items = {makeItem(kind, {10, 10})};
        EXPECT_GT(difference(bare, corner(), middle), 40) << itemType(kind).name;
    }
}

TEST_F(Tells, AStreakIsDrawnBetweenItsEnds) {
    Frame frame = frameOf(scenes::openRoom(3, 3));
    frame.streaks = {{{{0.5, 1.5, 0.3}, 0.3, {0, 0, 255}}, {{2.5, 1.5, 0.3}, 0.3, {0, 0, 255}}}};
    for (const Tier tier : everyTier) {
        const Vec3 colour = colourAt(take(frame, tier), pixelOf(frame, {1.5, 1.5, 0.3}));
        EXPECT_GT(colour.b, colour.r + 150) << nameOf(tier);
    }
}

TEST(Frames, StayOffTheFloorWhereCellsTouchOnlyAtACorner) {
    const Pack classics =
        scenes::must(parsePack(scenes::must(readFile("resources/levels/classics.roulispack"))));
    for (const PackLevel& entry : classics.levels) {
        const CellGraph& graph = entry.level.graph();
        std::vector<CellId> cells;
        for (const CellId cell : graph.cells())
            cells.push_back(cell);
        const Triangles rim = rimOf(graph, cells, Joints::sharp, Pinches(graph));
        for (std::size_t vertex = 0; vertex < rim.values.size(); vertex += 2) {
            const glm::dvec4 place = rim.values[vertex];
            const Vec2 reach = Vec2(place.x, place.y) + 0.05 * Vec2(place.z, place.w);
            ASSERT_TRUE(std::ranges::none_of(cells, [&](CellId cell) { return graph.contains(cell, reach); }))
                << entry.level.parameters.title;
        }
    }
}

TEST_F(Tells, MarkersAreNotNeon) {
    Level level = scenes::openRoom(3, 3);
    level.items = {makeItem(ItemKind::checkpoint, {1.5, 1.5})};
    Frame frame = frameOf(level);
    frame.marbles.clear();
    frame.items = {{.position = {1.5, 1.5}, .lit = true}};
    const QImage image = take(frame, Tier::high, closeUp);
    int glaring = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) {
            const QColor colour = image.pixelColor(x, y);
            glaring +=
                colour.hue() > 80 && colour.hue() < 260 && colour.value() > 225 && colour.saturation() > 100
                    ? 1
                    : 0;
        }
    EXPECT_EQ(glaring, 0);
}

} // namespace
} // namespace roulis
