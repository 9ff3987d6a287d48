#include "core/game/pilot/proof.h"
#include "core/game/world/step.h"
#include "core/level/items/item_table.h"
#include "core/maze/cell_locator.h"
#include "core/maze/sheets.h"
#include "render/folding.h"
#include "tests/render/picture.h"
#include "tests/scenes/sheet_levels.h"

namespace roulis {
namespace {

using FoldedBoards = Pictures;

constexpr Colour signalPink{255, 0, 255};

Level plainSheets(std::string_view form, std::uint64_t seed = 2) {
    return scenes::generated(scenes::sheetRecipe(form, seed));
}

bool isSignal(Vec3 colour) {
    return colour.r > 140 && colour.g < 70 && colour.b > 140;
}

bool showsSignal(const QImage& image) {
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (isSignal(colourAt(image, {x, y})))
                return true;
    return false;
}

void tint(Frame& frame, CellId cell) {
    frame.overlays = {std::make_shared<Overlay>(Overlay{.cells = {{cell, signalPink}}})};
}

void putMarble(Frame& frame, CellId cell) {
    frame.marbles = {{.pose = {{frame.level->graph().anchor(cell), 0.3}}, .cell = cell}};
}

/// By core's own folding.
Vec3 scenePointOf(const Frame& frame, CellId cell, double height = 0) {
    const CellGraph& graph = frame.level->graph();
    return foldedToScene(frame).apply(inSpace(graph, cell, {graph.anchor(cell), height}));
}

void lookAt(Frame& frame, Vec3 point, double yawDegrees = 0, double pitchDegrees = 74) {
    frame.camera = {.target = point, .distance = 10, .yawDegrees = yawDegrees, .pitchDegrees = pitchDegrees};
}

TEST_F(FoldedBoards, PaintLiesWhereCoreFoldsItsCell) {
    for (const std::string_view form : scenes::sheetForms)
        for (const std::uint64_t seed : {1, 2}) {
            Frame frame = frameOf(plainSheets(form, seed));
            const CellGraph& graph = frame.level->graph();
            for (std::uint32_t number = graph.cellCount() - 1; number > 0; number = number / 3) {
                const CellId cell{number};
                if (cell == frame.level->start || frame.level->isGoal(cell) || isUnderBridge(graph, cell) ||
                    std::ranges::any_of(frame.level->maze.links(),
                                        [&](auto& link) { return link.joins(cell); }))
                    continue;
                putMarble(frame, cell);
                frame.focus = focusOn(*frame.level, frame.marbles[0]);
                frame.marbles.clear();
                tint(frame, cell);
                lookAt(frame, scenePointOf(frame, cell) + Vec3(0.3, 0.2, 0), 0, 88);
                const QImage image = take(frame, seed == 1 ? Tier::low : Tier::medium);
                EXPECT_TRUE(isSignal(colourAt(image, pixelOf(frame, scenePointOf(frame, cell)))))
                    << form << ' ' << seed << ' ' << number;
            }
        }
}

TEST_F(FoldedBoards, ALineOverABridgeFollowsItsArchAndOneThatCrossesGoesUnder) {
    Frame frame = frameOf(plainSheets("weave"));
    const CellGraph& graph = frame.level->graph();
    const CellLocator cells(frame.level->maze.sharedGraph());
    const WeaveBridge& bridge = *std::ranges::find_if(graph.sheets().bridges, [&](const WeaveBridge& one) {
        return bridgeAt(graph, cells.cellAt(one.centre - leftOf(one.axis))) == nullptr;
    });
    const auto draw = [&](Vec2 way) {
        frame.overlays = {std::make_shared<Overlay>(Overlay{
            .ribbons = {{{bridge.centre - way * 1.5, bridge.centre + way * 1.5}, 0.12, signalPink}}})};
        return take(frame, Tier::low);
    };
    // From the side, a wrong height would move the line.
    lookAt(frame, {bridge.centre, 0.4}, glm::degrees(std::atan2(bridge.axis.y, bridge.axis.x)), 60);
    frame.camera.distance = 5;
    frame.marbles.clear();
    const QImage over = draw(bridge.axis);
    for (const double along : {-1.1, -0.7, -0.3, 0.0, 0.4, 0.9}) {
        const Vec2 point = bridge.centre + bridge.axis * along;
        EXPECT_TRUE(isSignal(colourAt(over, pixelOf(frame, inSpace(graph, bridge.deck, {point, 0})))))
            << along;
    }
    const QImage under = draw(leftOf(bridge.axis));
    EXPECT_FALSE(isSignal(colourAt(under, pixelOf(frame, {bridge.centre, archHeight}))));
    EXPECT_TRUE(isSignal(colourAt(under, pixelOf(frame, {bridge.centre - leftOf(bridge.axis) * 0.55, 0}))));
}

TEST_F(FoldedBoards, AMarbleUnderABridgeIsSeenOnTheTableAndAtSea) {
    for (const std::string_view scene : {"scene=table", "scene=sea"}) {
        Frame frame = frameOf(scenes::generated(scenes::sheetRecipe("weave", 2), parametersWith({scene})));
        const CellId under = frame.level->graph().sheets().bridges.front().under;
        lookAt(frame, scenePointOf(frame, under), 0, 88);
        frame.marbles.clear();
        const QImage empty = take(frame, Tier::low);
        putMarble(frame, under);
        EXPECT_GT(difference(empty, take(frame, Tier::low),
                             around(pixelOf(frame, scenePointOf(frame, under, 0.3)), 5)),
                  30)
            << scene;
    }
}

TEST_F(FoldedBoards, AnItemOnADeckStandsOnIt) {
    Level level = plainSheets("weave");
    const WeaveBridge bridge = level.graph().sheets().bridges.front();
    Frame bare = frameOf(level);
    lookAt(bare, {bridge.centre, 0.6}, glm::degrees(std::atan2(bridge.axis.y, bridge.axis.x)), 25);
    const auto changeAboveDeck = [&](bool onBridge) {
        level.items = {makeItem(ItemKind::bumper, bridge.centre)};
        level.items[0].onBridge = onBridge;
        Frame frame = bare;
        frame.level = std::make_shared<Level>(level);
        return difference(take(bare, Tier::low), take(frame, Tier::low),
                          around(pixelOf(frame, {bridge.centre, archHeight + 0.25}), 2));
    };
    EXPECT_GT(changeAboveDeck(true), 30);
    EXPECT_LT(changeAboveDeck(false), 3);
}

TEST_F(FoldedBoards, TheFloorAboveFadesAsTheMarbleLeavesIt) {
    Frame frame = frameOf(plainSheets("floors", 0));
    const CellId upper = frame.level->start;
    tint(frame, upper);
    frame.marbles.clear();
    std::vector<double> pinkness;
    for (const double floor : {1.0, 0.75, 0.5, 0.0}) {
        frame.focus = {floor};
        lookAt(frame, scenePointOf(frame, upper), 0, 88);
        const Vec3 colour = colourAt(take(frame, Tier::low), pixelOf(frame, scenePointOf(frame, upper)));
        pinkness.push_back(colour.b - colour.g);
    }
    for (std::size_t at = 1; at < pinkness.size(); ++at)
        EXPECT_LT(pinkness[at], pinkness[at - 1] - 20) << at;
    EXPECT_FALSE(showsSignal(take(frame, Tier::low)));
}

TEST_F(FoldedBoards, TheFloorInHandHidesThoseAboveAndShowsTheWallsBelow) {
    Level level = plainSheets("floors", 4);
    const CellGraph& graph = level.graph();
    Frame frame = frameOf(level);
    tint(frame, level.start);
    EXPECT_TRUE(showsSignal(take(frame, Tier::low)));
    frame.sheets.floor = 1;
    frame.camera.pitchDegrees = 89;
    const QImage before = take(frame, Tier::low);
    EXPECT_FALSE(showsSignal(before));

    for (const EdgeId edge : graph.edges())
        if (graph.canOpen(edge) && sheetOf(graph, graph.edge(edge).left) == 0)
            level.maze.setOpen(edge, true);
    frame.level = std::make_shared<Level>(level);
    EXPECT_GT(difference(before, take(frame, Tier::low), around({160, 90}, 50)), 0.5);
}

TEST_F(FoldedBoards, AnUnfoldedBoardShowsEveryCellWhereThePlanHasIt) {
    for (const std::string_view form : {"floors", "cube", "cylinder"}) {
        Frame frame = frameOf(plainSheets(form));
        const CellGraph& graph = frame.level->graph();
        frame.sheets.unfolded = true;
        frame.camera =
            framing({.pitchDegrees = 90, .orthographic = true}, *frame.level, pictureAspect, frame.sheets);
        Overlay all;
        for (const CellId cell : graph.cells())
            all.cells.push_back({cell, signalPink});
        frame.overlays = {std::make_shared<Overlay>(all)};
        const QImage image = take(frame, Tier::low, pictureSize * 2);
        const auto seen = std::ranges::count_if(all.cells, [&](const Overlay::CellTint& tinted) {
            return isSignal(colourAt(image, pixelOf(frame, {graph.anchor(tinted.cell), 0}, pictureSize * 2)));
        });
        EXPECT_GE(seen, std::ssize(all.cells) - 2 - 2 * std::ssize(frame.level->maze.links())) << form;
    }
}

TEST_F(FoldedBoards, AWallOnASeamComesAndGoesOnBothOfItsFaces) {
    Level level = plainSheets("cube");
    const CellGraph& graph = level.graph();
    EdgeId seam{0};
    while (!graph.isSeam(seam) || level.maze.isOpen(seam))
        seam = EdgeId{index(seam) + 1};
    Frame frame = frameOf(level);
    putMarble(frame, graph.edge(seam).right);
    frame.focus = focusOn(level, frame.marbles[0]);
    const QImage closed = take(frame, Tier::low);
    level.maze.setOpen(seam, true);
    frame.level = std::make_shared<Level>(level);
    const QImage edited = take(frame, Tier::low);
    take(frameOf(scenes::openRoom(2, 2)), Tier::low);
    EXPECT_GT(difference(closed, edited), 0.05);
    EXPECT_LT(difference(edited, take(frame, Tier::low)), 0.001);
}

TEST_F(FoldedBoards, AThumbnailHoldsTheWholeBoard) {
    for (const std::string_view form : {"floors", "cube", "cylinder"}) {
        const auto level = std::make_shared<Level>(plainSheets(form));
        const QImage image = snapshots().thumbnail(level, {160, 120});
        const auto woodiness = [&](const QRect& area) {
            return colourIn(image, area).r - colourIn(image, area).g;
        };
        EXPECT_GT(woodiness(around({80, 60}, 15)), 15) << form;
        for (const QRect& edge :
             {QRect(0, 0, 160, 1), QRect(0, 119, 160, 1), QRect(0, 0, 1, 120), QRect(159, 0, 1, 120)})
            EXPECT_LT(woodiness(edge), 0) << form;
    }
}

/// Four frames to a tick of the autopilot's run.
void forEachFrameOfAWin(const Level& level, const std::function<void(const Frame&, const World&)>& visit) {
    World world(level);
    for (const Input& input : prove(level).inputs) {
        const World previous = world;
        step(world, input);
        for (const double share : {0.25, 0.5, 0.75, 1.0}) {
            Frame frame;
            showWorld(frame, previous, world, share);
            visit(frame, world);
        }
    }
    EXPECT_EQ(world.phase, Phase::won);
}

TEST(Folding, TheMarbleNeverJumpsAtASeamOrALink) {
    for (const std::string_view form : scenes::sheetForms) {
        const Level level = plainSheets(form);
        std::optional<Pose> before;
        double longest = 0;
        double sharpest = 0;
        forEachFrameOfAWin(level, [&](const Frame& frame, const World& /*world*/) {
            const Pose now = marbleInSpace(level, frame.marbles[0]);
            longest = std::max(longest, distance(now.position, before.value_or(now).position));
            sharpest = std::max(sharpest, 1 - std::abs(dot(now.rotation, before.value_or(now).rotation)));
            before = now;
        });
        EXPECT_LT(longest, 0.1) << form;
        EXPECT_LT(2 * std::acos(1 - sharpest), 0.3) << form;
    }
}

TEST(Folding, ThePlayersNorthIsNorthOnEveryFaceAndTheMarbleIsOnTop) {
    for (const std::string_view form : {"cube", "cylinder"}) {
        Frame frame = frameOf(plainSheets(form));
        const CellGraph& graph = frame.level->graph();
        for (const CellId cell : graph.cells())
            for (int turns = 0; turns < (form == "cube" ? 4 : 1); ++turns) {
                putMarble(frame, cell);
                frame.marbles[0].quarterTurns = static_cast<std::uint8_t>(turns);
                frame.focus = focusOn(*frame.level, frame.marbles[0]);
                const Rotation surface =
                    (foldedToScene(frame) * surfaceAt(graph, cell, graph.anchor(cell))).rotation;
                const Vec2 north = surface * Vec3(quarterTurned({0, 1}, turns), 0);
                EXPECT_GT((surface * Vec3(0, 0, 1)).z, std::cos(glm::radians(45.0)));
                EXPECT_GT(normalize(north).y, std::cos(glm::radians(10.0)));
            }
    }
}

} // namespace
} // namespace roulis
