#include "core/level/items/item_table.h"
#include "tests/render/picture.h"
#include "tests/scenes/sketches.h"

namespace roulis {
namespace {

using DrawnBoards = Pictures;

constexpr QSize drawnPicture{640, 360};

/// How much two levels on the same board differ at a point.
double changeAt(const Frame& frame, const QImage& before, const QImage& after, Vec3 point) {
    const QPoint pixel = pixelOf(frame, point, drawnPicture);
    return distance(colourAt(before, pixel), colourAt(after, pixel));
}

TEST_F(DrawnBoards, AWallIsDrawnOnItsArcAndAsThickAsItIs) {
    const Frame bare = frameOf(levelFromSketch(scenes::sketchWith({})).value());
    Sketch sketch = scenes::sketchWith({{{{2, 4}, 1}, {{6, 4}}}});
    const Frame thin = frameOf(levelFromSketch(sketch).value());
    sketch.walls[0].extra = 0.5;
    const Frame thick = frameOf(levelFromSketch(sketch).value());
    const double top = bare.level->parameters.wallHeight;
    for (const Tier tier : everyTier) {
        const QImage floor = take(bare, tier, drawnPicture);
        const QImage thinWall = take(thin, tier, drawnPicture);
        EXPECT_GT(changeAt(bare, floor, thinWall, {4, 2, top}), 30);
        EXPECT_LT(changeAt(bare, floor, thinWall, {4, 4, top}), 6);
        EXPECT_GT(changeAt(bare, thinWall, take(thick, tier, drawnPicture), {4, 2.45, top}), 30);
    }
}

TEST_F(DrawnBoards, MarksAndPaintShowOnLightAndDarkFloorsAndStopAtTheBoardsEdge) {
    for (const char* theme : {"theme=maple", "theme=walnut", "theme=steel"}) {
        Level level = levelFromSketch(scenes::sketchWith({}), parametersWith({theme})).value();
        const Frame bare = frameOf(level);
        level.marks = {{FloorMark::Kind::line, {{{{1, 3}}, {{3, 3}}}}, 0.2},
                       {FloorMark::Kind::picture, {circleChain({5, 3}, 1), circleChain({5, 3}, 0.5)}}};
        level.items = {makeItem(ItemKind::ice, {7.5, 5})};
        level.items[0].shape = circleChain({0, 0}, 1.6);
        const QImage before = take(bare, Tier::high, drawnPicture);
        const QImage after = take(frameOf(level), Tier::high, drawnPicture);
        for (const Vec3 painted : {Vec3(2, 3, 0), Vec3(4.25, 3, 0), Vec3(7, 5, 0)})
            EXPECT_GT(changeAt(bare, before, after, painted), 30) << theme << ", " << painted.x;
        for (const Vec3 clear : {Vec3(2, 3.5, 0), Vec3(5, 3, 0), Vec3(8.9, 5, 0)})
            EXPECT_LT(changeAt(bare, before, after, clear), 6) << theme << ", " << clear.x;
    }
}

} // namespace
} // namespace roulis
