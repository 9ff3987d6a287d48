#include "core/level/items/item_table.h"
#include "core/level/model/mesh.h"
#include "render/board/chunk_mesh.h"
#include "render/items/item_look.h"
#include "render/theme.h"
#include "tests/render/picture.h"
#include "tests/scenes/grey_pictures.h"
#include "tests/scenes/scratch.h"

#include <QFile>

namespace roulis {
namespace {

using scenes::errorOf;
using scenes::must;
using testing::HasSubstr;

using Boards = Pictures;

constexpr QSize largePicture{640, 360};

/// The least difference between the middle of any wall's top and the floor beside it.
double faintestWall(const Frame& frame, const QImage& image) {
    const Level& level = *frame.level;
    double faintest = infinity;
    for (const EdgeId edge : level.graph().edges()) {
        const CellId cell = level.graph().edge(edge).left;
        if (level.maze.isOpen(edge) || cell == level.start || level.isGoal(cell))
            continue;
        const Segment wall = level.graph().segment(edge);
        const auto at = [&](Vec3 point) { return colourAt(image, pixelOf(frame, point, image.size())); };
        faintest = std::min(faintest, distance(at({(wall.from + wall.to) / 2.0, level.parameters.wallHeight}),
                                               at({level.graph().anchor(cell), 0})));
    }
    return faintest;
}

TEST_F(Boards, EveryWallStandsOutInEveryThemeAndWeatherAtEveryTier) {
    const std::vector<Parameters> looks{{},
                                        parametersWith({"theme=walnut"}),
                                        parametersWith({"theme=marble"}),
                                        parametersWith({"theme=steel"}),
                                        parametersWith({"theme=glass"}),
                                        parametersWith({"scene=sea", "sky.hour=12"}),
                                        parametersWith({"scene=sea", "sky.hour=18"}),
                                        parametersWith({"scene=sea", "sky.hour=0", "sea.wind=30",
                                                        "sky.rain=1", "sky.fog=1", "sky.clouds=1"})};
    for (std::size_t look = 0; look < looks.size(); ++look)
        for (const Tier tier : everyTier) {
            const Frame frame = frameOf(scenes::generated({.width = 4, .height = 4}, looks[look]));
            EXPECT_GT(faintestWall(frame, take(frame, tier, largePicture)), 25)
                << look << ' ' << nameOf(tier);
        }
}

TEST_F(Boards, FromAfarAPictureMazeShowsItsPicture) {
    const GreyPicture halves = scenes::painted(40, 40, [](Vec2 place) { return std::round(place.x); });
    const Frame frame = frameOf(scenes::generated(scenes::pictureRecipe(halves, "flow", 60)));
    const QImage image = take(frame, Tier::low, largePicture);
    const auto at = [&](double x) {
        const Vec2 place = frame.level->graph().bounds().max * Vec2(x, 0.5);
        return brightness(colourIn(image, around(pixelOf(frame, {place, 0}), 15)));
    };
    EXPECT_LT(at(0.25), 0.8 * at(0.75));
}

TEST_F(Boards, WallsCastShadowsAwayFromTheLight) {
    const Frame frame = frameOf(scenes::openRoom(3, 3));
    for (const Tier tier : everyTier) {
        const QImage image = take(frame, tier);
        const auto at = [&](double x) {
            return brightness(colourIn(image, around(pixelOf(frame, {x, 1.5, 0}), 1)));
        };
        EXPECT_LT(at(0.22), at(2.78) * 0.85) << nameOf(tier);
    }
}

TEST_F(Boards, ABonusLightsTheFloorAroundIt) {
    Level level = scenes::openRoom(5, 5, parametersWith({"theme=steel"}));
    const Frame bare = frameOf(level);
    level.items = {{.kind = ItemKind::mass, .position = {2.5, 2.5}, .radius = 0.2}};
    const Frame lit = frameOf(level);
    const auto gain = [&](Vec2 place) {
        const QRect area = around(pixelOf(lit, {place, 0}), 1);
        return colourIn(take(lit), area).b - colourIn(take(bare), area).b;
    };
    EXPECT_GT(gain({1.9, 2.4}), 4); // Beyond its painted glow.
    EXPECT_NEAR(gain({0.8, 3.8}), 0, 0.6);
}

TEST(ItemLooks, EveryKindHasOneInItsRowThatSuitsItsTraits) {
    ASSERT_EQ(itemLooks().size(), itemTypes().size());
    for (const ItemType& type : itemTypes()) {
        const ItemLook& look = lookOf(type.kind);
        EXPECT_EQ(look.kind, type.kind) << type.name;
        EXPECT_EQ(!look.cellShader.empty(), type.traits.coversCell) << type.name;
        EXPECT_EQ(static_cast<bool>(look.makeModels), static_cast<bool>(look.drawBody)) << type.name;
    }
}

TEST_F(Boards, EveryKindOfItemLooksDifferent) {
    std::vector<QImage> seen{take(frameOf(scenes::openRoom(3, 3)), Tier::low)};
    for (const ItemType& type : itemTypes()) {
        Level level = scenes::openRoom(3, 3);
        level.items = {{.kind = type.kind, .position = {1.5, 1.5}, .radius = 0.25}};
        if (type.traits.isMechanism || type.traits.bendsFloor)
            level.items = {makeItem(type.kind, {1.5, 1.5})};
        const Frame frame = frameOf(level);
        const QImage image = take(frame, Tier::low);
        for (const QImage& other : seen)
            EXPECT_GT(difference(image, other, around(pixelOf(frame, {1.5, 1.5, 0.1}), 12)), 8) << type.name;
        seen.push_back(image);
    }
}

TEST_F(Boards, AMarbleShowsItsSpinAndARivalItsColour) {
    Frame frame = frameOf(scenes::openRoom(3, 3));
    frame.marbles[0].pose.position = {1.5, 1.5, 0.3};
    const QRect marble = around(pixelOf(frame, frame.marbles[0].pose.position), 7);
    const QImage before = take(frame);
    frame.marbles[0].pose.rotation = normalize(Rotation(1, 0.5, 0, 0));
    EXPECT_GT(difference(before, take(frame), marble), 20);

    frame.marbles[0].paint = Colour{20, 60, 230};
    const Vec3 painted = colourIn(take(frame), marble);
    EXPECT_GT(painted.b, painted.r + 30);
}

TEST_F(Boards, AMarbleInTheAirHasAShadowWhereItWillLand) {
    Frame frame = frameOf(scenes::openRoom(5, 5));
    const QRect under = around(pixelOf(frame, {2.5, 2.5, 0}), 2);
    const double bare = brightness(colourIn(take(frame), under));
    frame.marbles[0].pose.position = {2.5, 2.5, 2};
    EXPECT_LT(brightness(colourIn(take(frame), under)), bare * 0.8);
}

TEST_F(Boards, APropIsDrawnWhereItIsPlacedInItsOwnColour) {
    const MeshPart plate{.material = {.colour = {0, 0, 1}},
                         .positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}},
                         .triangles = {{0, 1, 2}}};
    Level level = scenes::openRoom(5, 5);
    level.props = {{"plate", std::make_shared<Mesh>(Mesh{{plate}}), {3, 2, 0.5}, {0, 0, 90}, 2}};
    const Frame frame = frameOf(level);
    const QImage image = take(frame);
    const Vec3 on = colourAt(image, pixelOf(frame, {2.4, 2.6, 0.5}));
    const Vec3 off = colourAt(image, pixelOf(frame, {3.6, 2.6, 0.5}));
    EXPECT_GT(on.b, on.r + 80);
    EXPECT_LT(off.b, off.r);
}

TEST_F(Boards, TheMinimapShowsTheMarbleInItsCornerAndLeavesTheRestAlone) {
    Frame frame = frameOf(scenes::generated({.width = 30, .height = 30}));
    frame.camera = {.target = {15, 15, 0}};
    const QImage without = take(frame, Tier::low, largePicture);
    frame.minimap = true;
    frame.marbles[0].pose.position = {1, 1, 0.3};
    const QImage first = take(frame, Tier::low, largePicture);
    frame.marbles[0].pose.position = {29, 1, 0.3};
    const QImage second = take(frame, Tier::low, largePicture);
    const QRect corner(0, 240, 120, 120);
    EXPECT_GT(difference(without, first, corner), 10);
    EXPECT_GT(difference(first, second, corner), 1);
    EXPECT_EQ(difference(first, second, {120, 0, 520, 360}), 0);
}

TEST_F(Boards, ThePictureIsTheSameBesideAMinimapOnEveryTier) {
    const QRect beside(120, 0, 520, 360);
    for (const std::string_view scene : {"scene=table", "scene=sea"})
        for (const Tier tier : everyTier) {
            Frame frame = frameOf(scenes::openRoom(6, 6, parametersWith({scene})));
            take(frame, tier, largePicture); // From the second picture on, the table is the kept one.
            const QImage without = take(frame, tier, largePicture);
            frame.minimap = true;
            const QImage with = take(frame, tier, largePicture);
            EXPECT_EQ(difference(without, with, beside), 0) << scene << ' ' << nameOf(tier);
            EXPECT_LT(brightness(colourAt(with, {8, 351})), 30) << "its border is dark, even at sea";
        }
}

TEST_F(Boards, OnlyChunksInViewAreBuiltAndADoorRebuildsOne) {
    const auto built = [] {
        std::size_t count = 0;
        snapshots().withRenderer([&](const Renderer& renderer) { count = renderer.counts().chunksBuilt; });
        return count;
    };
    Level level = scenes::generated({.width = 200, .height = 200});
    Frame frame = frameOf(level);
    frame.camera = {.target = {105, 105, 0}, .distance = 8, .pitchDegrees = 48, .fieldOfViewDegrees = 45};
    const std::size_t before = built();
    take(frame, Tier::low);
    const std::size_t shown = built();
    EXPECT_LE(shown - before, 12); // Of 400.

    const EdgeId edge = level.graph().borders(CellId{105 * 200 + 105}).front().edge;
    level.maze.setOpen(edge, !level.maze.isOpen(edge));
    level.parameters.wallThickness = 0.2;
    frame.level = std::make_shared<Level>(level);
    take(frame, Tier::low);
    EXPECT_EQ(built(), shown + 1);
}

TEST_F(Boards, ALargeBoardThatRocksUnderTheChaseCameraKeepsItsShadows) {
    Frame frame = frameOf(scenes::generated({.width = 200, .height = 200}));
    const auto drawnAfterRocking = [&] {
        for (const Vec2 lean : {Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1)}) {
            frame.board.rotation = normalize(Rotation(1, Vec3(lean * 0.13, 0)));
            frame.camera = {.target = frame.board.apply({103, 101, 0}),
                            .distance = 8,
                            .pitchDegrees = 48,
                            .fieldOfViewDegrees = 45};
            take(frame, Tier::low);
        }
        int count = 0;
        snapshots().withRenderer([&](const Renderer& renderer) { count = renderer.counts().shadeMapsDrawn; });
        return count;
    };
    const int first = drawnAfterRocking();
    EXPECT_EQ(drawnAfterRocking(), first);
}

TEST(WallRuns, WallsInOneLineAreMerged) {
    const Level room = scenes::openRoom(7, 5);
    EXPECT_EQ(findWallRuns(Walls(room).all()).runs.size(), 4);
}

TEST_F(Boards, ThePictureIsTheSameAfterResizingAndInANewContext) {
    const Frame frame =
        frameOf(scenes::generated({}, parametersWith({"scene=sea", "sky.rain=0.5", "sky.fog=0.3"})));
    const QImage first = take(frame);
    for (const QSize size : {QSize(1, 1), QSize(7, 301), QSize(500, 3)})
        EXPECT_EQ(take(frame, Tier::high, size).size(), size);
    EXPECT_EQ(take(frame), first);
    EXPECT_EQ(must(Snapshots::create())->take(frame, pictureSize), first);
}

TEST_F(Boards, DisplayScaleAndRenderScaleChangeOnlyTheSharpness) {
    for (const char* weather : {"scene=table", "scene=sea"})
        for (const Tier tier : everyTier) {
            const Frame frame = frameOf(
                scenes::generated({.width = 4, .height = 4}, parametersWith({weather, "sky.fog=0.5"})));
            const auto coarse = [](const QImage& image) {
                return image.scaled(40, 22, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            };
            const QImage usual = coarse(take(frame, tier));
            EXPECT_LT(difference(coarse(take(frame, tier, largePicture)), usual), 4)
                << weather << nameOf(tier);
            snapshots().withRenderer([&](Renderer& renderer) { renderer.setQuality({tier, 0.6}); });
            EXPECT_LT(difference(coarse(snapshots().take(frame, pictureSize)), usual), 4)
                << weather << nameOf(tier);
        }
}

TEST_F(Boards, AReloadedShaderChangesThePixels) {
    const scenes::Scratch folder;
    const std::unique_ptr<Snapshots> live = must(Snapshots::create({{Tier::high}, folder.path("")}));
    const Frame frame = frameOf(scenes::openRoom(3, 3));
    const QImage usual = live->take(frame, pictureSize);
    const auto saved = [&](const std::string& text) {
        folder.write("tones.frag", text);
        live->withRenderer([](Renderer& renderer) { EXPECT_TRUE(renderer.reloadShaders()); });
        return colourIn(live->take(frame, pictureSize), usual.rect());
    };
    EXPECT_EQ(saved("out vec4 pixel;\nvoid main() { pixel = vec4(0, 1, 0, 1); }\n"), Vec3(0, 255, 0));
    EXPECT_EQ(saved("this is not GLSL"), Vec3(0, 255, 0));
}

TEST_F(Boards, AThumbnailShowsTheWholeBoard) {
    const QImage image = snapshots().thumbnail(std::make_shared<Level>(scenes::openRoom(6, 6)), {96, 64});
    EXPECT_EQ(image.size(), QSize(96, 64));
    const double floor = brightness(colourAt(image, {48, 32}));
    for (const QPoint edge : {QPoint(0, 32), QPoint(95, 32), QPoint(48, 0), QPoint(48, 63)})
        EXPECT_LT(brightness(colourAt(image, edge)), floor * 0.6);
}

TEST(Themes, ADamagedOneIsRefusedWithItsPlace) {
    QFile file("resources/themes/maple.json");
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    const QByteArray good = file.readAll();
    EXPECT_TRUE(must(parseTheme(good.toStdString())).floor.properties.textured);
    EXPECT_THAT(errorOf(parseTheme(QByteArray(good).replace("point-lit", "sparkly").toStdString())),
                HasSubstr("floor.properties[1]: unknown property 'sparkly'"));
    EXPECT_THAT(errorOf(parseTheme(QByteArray(good).replace("\"#", "\"?").toStdString())),
                HasSubstr("is not a colour"));
}

} // namespace
} // namespace roulis
