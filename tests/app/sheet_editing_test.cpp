// Weaves, floors, cubes and cylinders in the editor.
#include "app/editor/editor.h"
#include "app/editor/editor_mode.h"
#include "app/viewport/board_view.h"
#include "core/level/making/edits.h"
#include "core/level/making/link_edits.h"
#include "core/maze/routes.h"
#include "core/maze/sheets.h"
#include "render/folding.h"
#include "tests/app/driver/studio.h"
#include "tests/scenes/scenes.h"

namespace roulis {

class SheetEditingTest : public QObject {
    Q_OBJECT

    static EditorMode& modeOf(Studio& studio) { return studio.window().editor().mode(); }

    static QPoint pixelInScene(Studio& studio, Vec3 point) {
        EditorMode& mode = modeOf(studio);
        const Vec2 screen = mode.frame().camera.project(point, mode.aspect());
        return studio.positionOf(
            mode, QPointF((1 + screen.x) * mode.width() / 2, (1 - screen.y) * mode.height() / 2).toPoint());
    }

    /// Where the renderer draws a point of the plan.
    static QPoint pixelOf(Studio& studio, Vec2 place, CellId cell = outside) {
        const Frame frame = modeOf(studio).frame();
        return pixelInScene(studio, frame.sheets.unfolded ? Vec3(place, 0)
                                                          : foldedToScene(frame).apply(
                                                                inBoardSpace(*frame.level, place, 0, cell)));
    }

    static QPoint pixelOf(Studio& studio, CellId cell) {
        return pixelOf(studio, studio.level().graph().anchor(cell), cell);
    }

    static void bringUp(Studio& studio, CellId cell) {
        modeOf(studio).flyTo(studio.level().graph().anchor(cell));
        modeOf(studio).fitBoard();
        studio.settle();
    }

    static bool isSound(const Level& level) {
        const Maze& maze = level.maze;
        return maze.doors().count() + maze.links().size() + 1 == maze.graph().cellCount() &&
               std::ranges::count(distancesFrom(maze, level.start), unreachable) == 0 &&
               std::ranges::count(distancesTo(maze, level.goals), unreachable) == 0;
    }

    static void addSolids() {
        QTest::addColumn<QString>("surface");
        QTest::addColumn<QString>("tiling");
        QTest::newRow("cube") << "cube" << "square";
        QTest::newRow("drum") << "cylinder" << "square";
        QTest::newRow("drum of hexagons") << "cylinder" << "hex";
    }

    static Level solidOfRow() {
        QFETCH(QString, surface);
        QFETCH(QString, tiling);
        return scenes::generated({.tiling = tiling.toStdString(),
                                  .width = surface == "cube" ? 3 : 10,
                                  .height = 3,
                                  .surface = surface.toStdString()});
    }

private slots:
    void thePanelMakesEachFormAndOffersOnlyWhatCombines() {
        Studio studio;
        studio.choose("tiling", "hex");
        studio.choose("form", "floors");
        studio.type("floors", "4");
        QCOMPARE(studio.level().graph().sheets().floors, 4);
        QCOMPARE(studio.find<QLabel>("floorInHand").text(), "Floor 4 of 4");
        QVERIFY(!studio.find("weave").isVisible() && !studio.find<QAction>("crossing").isVisible());
        studio.type("seed", "5");
        QVERIFY(isSound(studio.level()));

        studio.choose("form", "weave");
        QCOMPARE(studio.level().graph().form(), BoardForm::weave);
        QVERIFY(!studio.find<QAction>("drop").isVisible() && !studio.find<QAction>("mask").isEnabled());
        studio.choose("form", "cylinder");
        QCOMPARE(studio.level().recipe->ends, "opposite");
        QVERIFY(!studio.find("shape").isEnabled());
        studio.choose("form", "cube");
        studio.type("width", "3");
        QCOMPARE(studio.level().graph().cellCount(), 54U);
        QVERIFY(!studio.find("tiling").isEnabled() && !studio.find("height").isEnabled());

        studio.document().history().setIndex(0);
        studio.settle();
        QCOMPARE(studio.find<QComboBox>("form").currentData(), "flat");
        QVERIFY(!studio.find("sheetBar").isVisible() && studio.find<QAction>("mask").isEnabled());
    }

    void aClickBuildsABridgeTowardsThePointerAndAnotherRemovesIt() {
        Studio studio;
        studio.clickAction("crossing");
        studio.dragOver({{0.5, 0.5}});
        QVERIFY(studio.find<QLabel>("hint").text().startsWith("No crossing fits here"));
        studio.dragOver({{3.8, 3.5}});
        const WeaveBridge bridge = studio.level().graph().sheets().bridges.at(0);
        QVERIFY(bridge.centre == Vec2(3.5) && bridge.axis.y == 0);
        QVERIFY(isSound(studio.level()));
        QCOMPARE(studio.find<QComboBox>("form").currentData(), "weave");
        studio.drag({pixelOf(studio, bridge.deck)});
        QVERIFY(studio.level().graph().isFlat() && isSound(studio.level()));
    }

    void toolsWorkOnADeckAndUnderIt() {
        Studio studio;
        studio.clickAction("crossing");
        studio.dragOver({{3.8, 3.5}});
        const WeaveBridge bridge = studio.level().graph().sheets().bridges.at(0);
        studio.clickAction("items");
        studio.drag({pixelOf(studio, bridge.deck)});
        studio.clickAction("underBridges");
        studio.drag({pixelOf(studio, bridge.under)});
        QCOMPARE(studio.level().items.size(), 2U);
        QVERIFY(studio.level().items[0].onBridge && !studio.level().items[1].onBridge);
        studio.clickAction("underBridges");

        studio.clickAction("start");
        studio.drag({pixelOf(studio, bridge.deck)});
        studio.find<QAction>("blankWalled").trigger();
        QCOMPARE(studio.level().start, bridge.deck);
        studio.clickAction("topView");
        studio.settle();
        studio.clickAction("carve");
        studio.dragOver({{3.5, 2.5}, {3.5, 4.5}});
        const Maze& carved = studio.level().maze;
        QVERIFY(carved.doorCount(bridge.under) == 2 && carved.doors().count() == 2);
        studio.dragOver({{1.5, 3.5}, {5.5, 3.5}});
        QCOMPARE(studio.level().maze.doors().count(), 6U);
        studio.clickAction("wall");
        studio.dragOver({{3.9, 3.5}});
        QCOMPARE(studio.level().maze.doorCount(bridge.deck), 1);
    }

    void linksAreMadeFromTheFloorInHand() {
        Studio studio;
        Level bare = scenes::generated({.width = 5, .height = 5, .floors = 3});
        bare.maze.setLinks({});
        studio.load(bare);
        const auto links = [&] { return studio.level().maze.links(); };
        studio.clickAction("drop");
        const QPoint middle = pixelOf(studio, CellId{62});
        studio.drag({middle});
        QVERIFY(links().at(0).kind == LinkKind::drop && links().at(0).lower == CellId{37});

        studio.press(Qt::Key_PageDown);
        QCOMPARE(modeOf(studio).frame().sheets.floor, 1);
        QCOMPARE(pixelOf(studio, CellId{37}), middle);
        studio.clickAction("lift");
        studio.drag({middle});
        QVERIFY(links().size() == 1 && links()[0].kind == LinkKind::lift);
        studio.drag({middle});
        QVERIFY(links().empty());

        studio.clickAction("floorDown");
        studio.drag({middle});
        QCOMPARE(links().at(0).upper, CellId{37});
        studio.clickAction("drop");
        studio.drag({pixelOf(studio, CellId{0})});
        QCOMPARE(studio.find<QLabel>("hint").text(), "There is no floor below this place");
        studio.clickAction("unfold");
        studio.drag({pixelOf(studio, CellId{74})});
        QCOMPARE(links().at(1).lower, CellId{49});
    }

    void aPathIsDrawnDownThroughALink() {
        Studio studio;
        Level level = scenes::generated({.width = 5, .height = 5, .floors = 2});
        level.maze.setLinks({});
        studio.load(scenes::must(addLink(level, LinkKind::drop, level.graph().anchor(CellId{29}))));
        studio.clickAction("path");
        studio.drag({pixelOf(studio, CellId{25}), pixelOf(studio, CellId{29})});
        QCOMPARE(studio.document().inHand().floor, 0);
        studio.drag({pixelOf(studio, CellId{4}), pixelOf(studio, CellId{24})});
        studio.settle();
        QCOMPARE(doorRoute(studio.level()).size(), 10U);
        QVERIFY(studio.level().start == CellId{25} && isSound(studio.level()));
    }

    void editedFloorsKeepTheirLinksThroughLocksSizesEndsAndFreeWalls() {
        Studio studio;
        studio.load(scenes::generated({.width = 6, .height = 6, .floors = 2}));
        const std::size_t links = studio.level().maze.links().size();
        studio.clickAction("lock");
        studio.drag({pixelOf(studio, CellId{36}), pixelOf(studio, CellId{41})});
        studio.type("seed", "3");
        studio.type("width", "8");
        studio.choose("ends", "centre");
        QVERIFY(studio.level().edited && isSound(studio.level()));
        studio.clickAction("line");
        const Vec2 corner = studio.document().boundsInHand().min;
        studio.drag({pixelOf(studio, corner + 1.0), pixelOf(studio, corner + 2.0)});
        QVERIFY(studio.level().drawn);
        QCOMPARE(studio.level().maze.links().size(), links);
    }

    void everyCellOfASolidCanBePointedAt_data() { addSolids(); }
    void everyCellOfASolidCanBePointedAt() {
        Studio studio;
        studio.load(solidOfRow());
        studio.window().view().setUpdatesEnabled(false);
        for (const bool unfolded : {false, true}) {
            for (const CellId cell : studio.level().graph().cells()) {
                bringUp(studio, cell);
                QCOMPARE(modeOf(studio).frame().sheets.unfolded, unfolded);
                studio.moveTo(pixelOf(studio, cell));
                QCOMPARE(modeOf(studio).pointer().value().cell, cell);
            }
            studio.clickAction("unfold");
        }
    }

    void aStrokeGoesOverASeam_data() { addSolids(); }
    void aStrokeGoesOverASeam() {
        Studio studio;
        studio.load(blankBoard(solidOfRow(), Blank::walled));
        const CellGraph& graph = studio.level().graph();
        // On the cube, this is an edge of the face that is nearest once the other is on top.
        EdgeId seam{};
        for (const EdgeId edge : graph.edges()) {
            if (!graph.isSeam(edge) || graph.carry(graph.edge(edge).left, edge).isStill())
                continue;
            bringUp(studio, graph.edge(seam = edge).left);
            if (isInSight(modeOf(studio).frame(), graph.anchor(graph.edge(edge).right)))
                break;
        }
        studio.clickAction("carve");
        studio.drag({pixelOf(studio, graph.edge(seam).left), pixelOf(studio, graph.edge(seam).right)});
        QVERIFY(studio.level().maze.isOpen(seam));

        studio.clickAction("unfold");
        studio.clickAction("wall");
        const CellId right = graph.edge(seam).right;
        studio.drag(
            {pixelOf(studio, glm::mix(graph.anchor(right), graph.segment(seam, right).middle(), 0.8))});
        QVERIFY(!studio.level().maze.isOpen(seam));
    }

    void aWallThatLeansOutFromTheCubesEdgeIsTheOneClicked() {
        Studio studio;
        studio.load(
            blankBoard(scenes::generated({.width = 3, .height = 3, .surface = "cube"}), Blank::walled));
        const Pose scene = foldedToScene(modeOf(studio).frame());
        const Vec3 foot = scene.apply(Vec3(1.5)) + Vec3(0, -1.5, 1.5);
        studio.clickAction("wall");
        studio.drag({pixelInScene(studio, foot + Vec3(0, -0.4, 0.4))});
        const CellGraph& graph = studio.level().graph();
        const EdgeId door = studio.level().maze.doors().members().at(0);
        QVERIFY(
            distance(scene.apply(inSpace(graph, graph.edge(door).left, {graph.segment(door).middle(), 0})),
                     foot) < 1e-6);
    }

    void theArrowsAndADragTurnTheCube() {
        Studio studio;
        studio.load(scenes::generated({.width = 3, .height = 3, .surface = "cube"}));
        const Vec2 start = startPoint(studio.level());
        const auto facing = [&] {
            studio.settle();
            return foldedToScene(modeOf(studio).frame()).rotation *
                   surfaceAt(studio.level().graph(), studio.level().start, start).rotation * Vec3(0, 0, 1);
        };
        QVERIFY(facing().z > 0.999);
        modeOf(studio).setFocus();
        studio.press(Qt::Key_Right);
        QVERIFY(facing().x > 0.999);
        const QPoint middle = studio.positionOf(modeOf(studio), modeOf(studio).rect().center());
        studio.drag({middle, middle - QPoint(100, 0)});
        QVERIFY(std::abs(facing().x - std::cos(glm::radians(30.0))) < 0.01);
        studio.press(Qt::Key_Left);
        QVERIFY(facing().z > 0.999);
    }

    void aCubeUnfoldsForThePenAndTheMoveToolAndRefusesFreeWalls() {
        Studio studio;
        studio.load(scenes::generated({.width = 3, .height = 3, .surface = "cube"}));
        const Level cube = studio.level();
        studio.clickAction("line");
        QVERIFY(modeOf(studio).frame().sheets.unfolded);
        studio.drag({pixelOf(studio, {4, 4}), pixelOf(studio, {5, 5})});
        QVERIFY(studio.find<QLabel>("hint").text().startsWith("Free walls cannot"));
        QVERIFY(studio.level() == cube);

        studio.clickAction("items");
        QVERIFY(!modeOf(studio).frame().sheets.unfolded);
        studio.drag({pixelOf(studio, cube.start)});
        studio.press(Qt::Key_C, Qt::ControlModifier);
        studio.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(studio.level().items.size(), 2U);

        studio.clickAction("goal");
        modeOf(studio).setFocus();
        studio.press(Qt::Key_Return);
        QVERIFY(modeOf(studio).frame().sheets.unfolded);
        studio.press(Qt::Key_Return);
        QVERIFY(studio.level().goals != cube.goals);
    }

    void theRouteIsNeverDrawnAcrossThePlan() {
        Studio studio;
        studio.clickAction("solution");
        studio.load(scenes::generated({.width = 5, .height = 5, .floors = 3}));
        const auto ribbons = [&] {
            const Frame frame = modeOf(studio).frame();
            return frame.overlays.empty() ? std::vector<Overlay::Ribbon>() : frame.overlays.back()->ribbons;
        };
        VERIFY_SOON(ribbons().size() >= 3);
        for (const Overlay::Ribbon& ribbon : ribbons())
            QCOMPARE(floorAt(studio.level().graph(), ribbon.points.front()),
                     floorAt(studio.level().graph(), ribbon.points.back()));
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::SheetEditingTest)
#include "sheet_editing_test.moc"
