#include "app/editor/editor.h"
#include "app/editor/editor_mode.h"
#include "app/editor/tools/region_tools.h"
#include "core/level/files/level_json.h"
#include "core/level/making/edits.h"
#include "core/level/reach/leaps.h"
#include "core/level/reach/way.h"
#include "core/maze/routes.h"
#include "core/maze/statistics.h"
#include "tests/app/driver/studio.h"
#include "tests/scenes/scenes.h"

#include <QSlider>

namespace roulis {

class ToolsTest : public QObject {
    Q_OBJECT

    static CellId square(int x, int y, int width = 8) { return static_cast<CellId>(y * width + x); }
    static bool isOpenEastOf(const Level& level, CellId cell) {
        return level.maze.isOpen(level.graph().borders(cell)[1].edge);
    }

    static bool hasSameWalls(const Level& one, CellId here, const Level& other, CellId there) {
        return std::ranges::equal(
            one.graph().borders(here), other.graph().borders(there),
            [&](Border a, Border b) { return one.maze.isOpen(a.edge) == other.maze.isOpen(b.edge); });
    }

    static bool isPerfect(const Level& level) {
        const Statistics figures = measureMaze(level.maze, level.start, level.goals);
        return figures.loops == 0 && figures.reachable == figures.cells;
    }

private slots:
    void aClickOnAWallsTopRemovesThatWall() {
        Studio studio;
        const Level walled = blankBoard(studio.level(), Blank::walled);
        studio.load(walled);
        studio.clickAction("wall");
        const QPoint top = studio.positionOf({5.5, 6}, walled.parameters.wallHeight);
        studio.moveTo(top);
        QVERIFY(studio.window().editor().mode().frame().overlays.back()->edges.at(0).segment.middle() ==
                Vec2(5.5, 6));
        studio.drag({top});
        const std::vector<EdgeId> doors = studio.level().maze.doors().members();
        QCOMPARE(doors.size(), 1U);
        QVERIFY(walled.graph().segment(doors[0]).middle() == Vec2(5.5, 6));
    }

    void aDragBuildsALineOfWallsAndNoOthers() {
        Studio studio;
        studio.find<QAction>("blankOpen").trigger();
        const Level open = studio.level();
        studio.clickAction("topView");
        studio.settle();
        studio.clickAction("wall");
        studio.dragOver({{1.5, 3.05}, {5.6, 2.95}});
        const std::vector<EdgeId> built = (open.maze.doors() ^ studio.level().maze.doors()).members();
        QCOMPARE(built.size(), 5U);
        for (const EdgeId wall : built)
            QCOMPARE(open.graph().segment(wall).middle().y, 3.0);
        QCOMPARE(studio.document().history().count(), 2);
    }

    void aQuickDragCarvesEveryWallThatItCrosses() {
        Studio studio;
        studio.find<QAction>("blankWalled").trigger();
        studio.clickAction("carve");
        studio.dragOver({{0.5, 0.5}, {7.5, 7.5}});
        QCOMPARE(distancesFrom(studio.level().maze, square(0, 0))[square(7, 7)], 14U);
        studio.dragOver({{0.5, 4.5}, {7.5, 4.5}});
        studio.dragOver({{1.5, 4.5}, {3.5, 4.5}}, Qt::ShiftModifier);
        for (int x = 0; x < 7; ++x)
            QCOMPARE(isOpenEastOf(studio.level(), square(x, 4)), x != 1 && x != 2);
    }

    void pointerMovesAreNotMergedWhileAToolIsOverTheBoard() {
        Studio studio;
        const auto merged = [] {
            return QCoreApplication::testAttribute(Qt::AA_CompressHighFrequencyEvents);
        };
        studio.press(Qt::Key_3);
        studio.moveTo(studio.positionOf({2.5, 2.5}));
        QVERIFY(!merged());
        studio.press(Qt::Key_1);
        QVERIFY(merged());
    }

    void thePenWorksTheToolsFromTheKeyboard() {
        Studio studio;
        studio.load(blankBoard(scenes::generated({.width = 5, .height = 5}), Blank::walled));
        const auto press = [&](std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers modifiers = {}) {
            for (const Qt::Key key : keys)
                studio.press(key, modifiers);
        };
        const auto doors = [&] { return studio.level().maze.doors().count(); };
        press({Qt::Key_4, Qt::Key_Return, Qt::Key_Return});
        const CellId first = studio.level().start;
        QVERIFY(distance(studio.level().graph().anchor(first), Vec2(2.5)) < 1.1);

        press({Qt::Key_3, Qt::Key_Space, Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_Space});
        press({Qt::Key_Left, Qt::Key_Right});
        const CellId last{index(first) + 2 + 5};
        QCOMPARE(distancesFrom(studio.level().maze, first)[last], 3U);
        QCOMPARE(doors(), 3U);
        QCOMPARE(studio.document().history().count(), 2);

        press({Qt::Key_Space}, Qt::ShiftModifier);
        press({Qt::Key_Down, Qt::Key_Space});
        QCOMPARE(doors(), 2U);
        press({Qt::Key_2});
        press({Qt::Key_Up}, Qt::ControlModifier);
        press({Qt::Key_Return});
        QCOMPARE(distancesFrom(studio.level().maze, first)[last], 3U);

        press({Qt::Key_9, Qt::Key_Return, Qt::Key_Escape});
        QVERIFY(!studio.window().editor().mode().hasPen());
        QVERIFY(studio.find<QAction>("regenerateSelection").isEnabled());
        studio.find<QAction>("takePen").trigger();
        QVERIFY(studio.window().editor().mode().hasPen());
    }

    void thePenMovesAsTheBoardIsSeen() {
        const Level level = scenes::generated({.width = 5, .height = 5});
        for (const double yaw : {0.0, 80.0, -100.0, 190.0, -440.0}) {
            const Camera camera{.target = {2.5, 2.5, 0}, .yawDegrees = yaw};
            Pen pen(level.graph(), camera);
            pen.step({1, 0}, false, level.graph(), camera);
            QVERIFY(dot(pen.place() - Vec2(2.5), Vec2(camera.right())) > 0.9);
            for (int press = 0; press < 20; ++press)
                pen.step({0, 1}, false, level.graph(), camera);
            QVERIFY(pen.isNear(level.graph()));
        }
    }

    void theHighlightKeepsToWhatTheStrokeIsDoing() {
        Studio studio;
        const auto shade = [&] {
            return studio.window().editor().mode().frame().overlays.back()->patches.at(0).colour;
        };
        for (const Qt::Key key : {Qt::Key_0, Qt::Key_Space, Qt::Key_Space})
            studio.press(key);
        QVERIFY(shade() == toolColours::add);
        studio.press(Qt::Key_Space);
        QVERIFY(shade() == toolColours::remove);
    }

    void undoingEverythingRestoresTheSameBytes() {
        Studio studio;
        const std::string saved = levelJson(studio.level());
        const std::vector<CellId> goals = studio.level().goals;
        studio.clickAction("start");
        studio.dragOver({{3.5, 3.5}, {4.5, 3.5}});
        QCOMPARE(studio.level().start, square(4, 3));
        studio.clickAction("goal");
        studio.dragOver({studio.level().graph().anchor(goals[0])});
        studio.dragOver({{2.5, 5.5}, {4.5, 5.5}});
        QCOMPARE(studio.level().goals, (std::vector{square(2, 5), square(3, 5), square(4, 5)}));
        const Level byHand = studio.level();

        studio.choose("tiling", "hex");
        QVERIFY(studio.find<QLabel>("hint").text().contains("Undo"));
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(studio.level() == byHand);
        for (int stroke = 0; stroke < 3; ++stroke)
            studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(levelJson(studio.level()), saved);
    }

    void resizingKeepsTheEdits() {
        Studio studio;
        studio.clickAction("carve");
        studio.dragOver({{0.5, 2.5}, {6.5, 2.5}});
        const Level before = studio.level();
        studio.type("width", "12");
        QCOMPARE(studio.level().graph().cellCount(), 96U);
        for (int y = 0; y < 8; ++y)
            for (int x = 0; x < 7; ++x)
                QVERIFY(hasSameWalls(before, square(x, y), studio.level(), square(x, y, 12)));
    }

    void lockedCellsOutliveANewSeed() {
        Studio studio;
        const Level before = studio.level();
        studio.clickAction("lock");
        studio.dragOver({{1.5, 1.5}, {5.5, 1.5}, {5.5, 2.5}, {1.5, 2.5}});
        studio.type("seed", "5");
        studio.type("bias", "1");
        studio.clickAction("regenerateRest");
        studio.settle();
        QVERIFY(studio.level().maze != before.maze && isPerfect(studio.level()));
        for (int x = 1; x <= 5; ++x)
            for (const CellId cell : {square(x, 1), square(x, 2)})
                QVERIFY(hasSameWalls(before, cell, studio.level(), cell));
    }

    void onlyTheSelectionIsRegenerated() {
        Studio studio;
        const Level before = studio.level();
        studio.clickAction("select");
        for (const double y : {0.5, 1.5, 2.5, 3.5})
            studio.dragOver({{0.5, y}, {7.5, y}});
        studio.clickAction("regenerateSelection");
        studio.settle();
        QVERIFY(studio.level().maze != before.maze && isPerfect(studio.level()));
        for (int cell = 32; cell < 64; ++cell)
            QVERIFY(
                hasSameWalls(before, static_cast<CellId>(cell), studio.level(), static_cast<CellId>(cell)));
    }

    void aBoxTakesTheCellsBetweenItsCornersAndShrinksWithTheDrag() {
        Studio studio;
        studio.clickAction("select");
        studio.press(Qt::Key_B);
        const CellSet& selected = studio.window().findChild<SelectTool*>()->cells();
        studio.dragOver({{1.8, 1.7}, {6.5, 6.5}, {4.2, 3.3}});
        QCOMPARE(selected.count(), 12U);
        QVERIFY(selected.contains(square(1, 1)) && selected.contains(square(4, 3)));
        studio.dragOver({{3.5, 2.5}, {6.5, 6.5}});
        QCOMPARE(selected.count(), 8U);
    }

    void aMazeGrowsAroundADrawnSolution() {
        Studio studio;
        studio.clickAction("path");
        studio.dragOver({{0.5, 0.5}, {2.5, 0.5}, {2.5, 2.5}, {1.5, 2.5}});
        QCOMPARE(solution(studio.level()), (std::vector{square(0, 0), square(1, 0), square(2, 0),
                                                        square(2, 1), square(2, 2), square(1, 2)}));
        QVERIFY(isPerfect(studio.level()));
        QCOMPARE(studio.document().history().count(), 1);
    }

    void cellsArePaintedAwayAndBack() {
        Studio studio;
        studio.clickAction("mask");
        const auto ready = [&] { return studio.window().editor().mode().frame().overlays.size() == 2; };
        studio.moveTo(studio.positionOf({2.5, 4.5}));
        QTRY_VERIFY(ready());
        studio.dragOver({{2.5, 4.5}, {5.5, 4.5}});
        QCOMPARE(studio.level().graph().cellCount(), 60U);
        QVERIFY(!studio.level().graph().grid()->has(3, 4));
        QTRY_VERIFY(ready());
        studio.dragOver({{3.5, 4.5}});
        QVERIFY(studio.level().graph().grid()->has(3, 4));
        QCOMPARE(measureMaze(studio.level().maze, studio.level().start, {}).reachable, 61U);
    }

    void aPlayTestStartsAtTheClickedCellAndEditsNothing() {
        Studio studio;
        std::shared_ptr<const Level> played;
        connect(&studio.window().editor(), &Editor::playRequested, this,
                [&](const auto& level) { played = level; });
        studio.clickAction("test");
        studio.dragOver({{6.5, 1.5}});
        QVERIFY(played && played->start == square(6, 1));
        QVERIFY(!studio.window().isWindowModified());
    }

    void itemsArePlacedMovedCopiedAndDeleted() {
        Studio studio;
        studio.load(scenes::openRoom(8, 8));
        const auto items = [&] { return studio.level().items; };
        studio.click(studio.find("place.bumper"));
        studio.dragOver({{2.55, 2.45}});
        QCOMPARE(items().size(), 1U);
        QVERIFY(items()[0].kind == ItemKind::bumper && items()[0].position == Vec2(2.5, 2.5));

        studio.clickAction("patrol");
        studio.dragOver({{5.5, 2.5}});
        studio.clickAction("patrol");
        studio.dragOver({{2.5, 2.5}, {2.5, 4.5}});
        studio.type("bumper.radius", "0.25");
        QVERIFY(items()[0].position == Vec2(2.5, 4.5) && items()[0].patrol == std::vector{Vec2(3, 0)});

        studio.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(items().size(), 2U);
        QVERIFY(items()[1].radius == 0.25 && distance(items()[0].position, items()[1].position) == 1);
        studio.press(Qt::Key_Delete);
        studio.dragOver({{2.5, 4.5}}, Qt::ShiftModifier);
        QVERIFY(items().empty());

        studio.click(studio.find("place.ice"));
        studio.dragOver({{1.5, 6.5}, {4.5, 6.5}, {2.5, 6.5}});
        QCOMPARE(items().size(), 4U);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(items().empty());
    }

    void aRampIsAimedByDraggingAndTurnedByAKey() {
        Studio studio;
        studio.load(scenes::openRoom(8, 8));
        const auto ramp = [&] { return studio.level().items.at(0); };
        studio.click(studio.find("place.ramp"));
        studio.dragOver({{3.5, 3.5}, {3.6, 5.5}});
        QVERIFY(ramp().position == Vec2(3.5, 3.5));
        QCOMPARE(ramp().headingDegrees, 90.0);
        QCOMPARE(studio.document().history().count(), 1);

        studio.dragOver({rampLanding(ramp(), studio.level().parameters), {5.5, 1.5}});
        QCOMPARE(studio.level().items.size(), 1U);
        QCOMPARE(ramp().headingDegrees, 315.0);
        studio.press(Qt::Key_R);
        QCOMPARE(ramp().headingDegrees, 0.0);
        auto& slider = *studio.find("ramp.heading").findChild<QSlider*>();
        slider.triggerAction(QSlider::SliderToMaximum);
        QCOMPARE(ramp().headingDegrees, 360.0);
    }

    void aGateIsAClickAwayAndFitsItselfToADoor() {
        Studio studio;
        studio.load(scenes::openRoom(8, 8));
        studio.clickAction("items");
        QVERIFY(!studio.find("place.gate").isVisible());
        studio.click(studio.find("showMechanisms"));
        studio.settle();
        studio.click(studio.find("place.gate"));
        studio.dragOver({{2.4, 2.85}});
        const auto gate = [&] { return studio.level().items.at(0); };
        QVERIFY(gate().position == Vec2(2.5, 3) && gate().headingDegrees == 90 && gate().length == 1);
        QTest::keyClick(&studio.find("gate.wire"), Qt::Key_Down);
        QCOMPARE(gate().wire, 2.0);
    }

    void scatteredItemsFollowANewSeed() {
        Studio studio;
        studio.click(studio.find("scatter"));
        studio.settle();
        const std::vector<Item> first = studio.level().items;
        QVERIFY(!first.empty());
        studio.type("seed", "1");
        QVERIFY(!studio.level().items.empty() && studio.level().items != first);
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::ToolsTest)
#include "tools_test.moc"
