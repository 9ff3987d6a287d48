// Relief and open edges in pictures.
#include "render/folding.h"
#include "tests/render/picture.h"
#include "tests/scenes/uneven_levels.h"

namespace roulis {
namespace {

using UnevenBoards = Pictures;

TEST_F(UnevenBoards, LiftWhatStandsOnAHump) {
    Level level = scenes::openRoom(5, 5);
    level.items = {makeItem(ItemKind::hole, {2.5, 2.5}), makeItem(ItemKind::hump, {2.5, 2.5})};
    level.items[1].radius = 2.4;
    level.items[1].amount = 0.9;
    Frame frame = frameOf(level);
    frame.camera.pitchDegrees = 45;
    for (const Tier tier : everyTier) {
        const QImage image = take(frame, tier);
        EXPECT_LT(brightness(colourAt(image, pixelOf(frame, {2.5, 2.5, 0.9}))),
                  0.6 * brightness(colourAt(image, pixelOf(frame, {2.5, 2.5, 0}))));
    }
    EXPECT_NEAR(marbleInScene(frame, {.pose = {{2.5, 2.5, 0.3}}}).position.z, 1.2, 1e-9);
}

TEST_F(UnevenBoards, ShowAGoalAtTheBottomOfTheDeepestBowl) {
    for (const char* setting : {"scene=table", "physics.max_tilt=5", "scene=sea"}) {
        Level level = scenes::openRoom(9, 9);
        level.parameters = parametersWith({setting});
        level.goals = {CellId{40}};
        level.items = {makeItem(ItemKind::bowl, {4.5, 4.5})};
        level.items[0].radius = 4.4;
        level.items[0].amount = 1;
        const Frame frame = frameOf(level);
        const QSize size = pictureSize * 2;
        const Vec3 pad = colourAt(take(frame, Tier::low, size), pixelOf(frame, {4.5, 4.35, -1}, size));
        EXPECT_GT(pad.y, 1.2 * pad.x) << setting;
    }
}

TEST_F(UnevenBoards, ShowTheTableBeyondAnOpenEdge) {
    Level level = scenes::openRoom(5, 5);
    const QImage walled = take(frameOf(level), Tier::low);
    level.openEdges = OpenEdges({{2.5, 5}});
    const Frame frame = frameOf(level);
    const QImage open = take(frame, Tier::low);
    EXPECT_GT(difference(walled, open, around(pixelOf(frame, {2.5, 5.1, 0.3}), 3)), 15);
    EXPECT_LT(difference(walled, open, around(pixelOf(frame, {0.8, 5.1, 0.3}), 3)), 2);
}

TEST_F(UnevenBoards, DifferFromLevelOnesInEveryForm) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        Level level = scenes::unevenLevel(seed);
        for (const CellId cell : level.graph().cells())
            if (index(cell) % 9 == 0)
                level.items.push_back(makeItem(ItemKind::bowl, level.graph().anchor(cell)));
        const QImage bent = take(frameOf(level), Tier::low);
        level.items.clear();
        EXPECT_GT(difference(bent, take(frameOf(level), Tier::low)), 0.3) << seed;
    }
}

} // namespace
} // namespace roulis
