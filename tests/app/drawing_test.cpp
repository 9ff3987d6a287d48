#include "app/editor/editor.h"
#include "app/editor/editor_mode.h"
#include "app/editor/tools/figure_tool.h"
#include "app/print/mark_making.h"
#include "core/level/files/level_json.h"
#include "core/level/items/item_table.h"
#include "core/level/model/sketched_level.h"
#include "core/math/portable.h"
#include "tests/app/driver/studio.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/sketches.h"

namespace roulis {

class DrawingTest : public QObject {
    Q_OBJECT

    /// Seen from above, with this tool in hand.
    static void begin(Studio& studio, const char* tool,
                      std::optional<std::vector<Chain>> walls = std::vector<Chain>()) {
        if (walls)
            studio.load(scenes::must(levelFromSketch(scenes::sketchWith(*walls))));
        studio.clickAction("topView");
        studio.clickAction(tool);
        studio.settle();
    }

    static const std::vector<FreeWall>& wallsOf(Studio& studio) { return studio.level().sketch()->walls; }
    static int editsOf(Studio& studio) { return studio.document().history().count(); }
    static void typeOnBoard(Studio& studio, const QString& text) {
        for (const QChar letter : text)
            QTest::keyClick(studio.window().windowHandle(), letter.toLatin1());
        studio.press(Qt::Key_Return);
    }
    static bool printsAt(const FloorMark& mark, Vec2 point) {
        return std::ranges::count_if(mark.chains,
                                     [&](const Chain& chain) { return encloses(chain, point); }) %
                   2 ==
               1;
    }

private slots:
    void aNewRoundBoardShowsItsGridAndDisablesTheToolsForCells() {
        Studio studio;
        studio.clickAction("carve");
        studio.onNextDialog([](QWidget& dialog) {
            dialog.findChild<QComboBox*>("blankShape")->setCurrentIndex(1);
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        studio.find<QAction>("blankDrawn").trigger();
        QVERIFY(studio.level().sketch()->outlines == std::vector<Chain>{circleChain({4, 4}, 4)});
        const Frame frame = studio.window().editor().mode().frame();
        QVERIFY(frame.overlays.at(0)->ribbons.size() >= 30);
        for (const Overlay::Ribbon& line : frame.overlays[0]->ribbons)
            QVERIFY(std::abs(distance(line.points[0], Vec2(4, 4)) - 4) < 0.02);
        for (const char* name : {"wall", "carve", "mask", "path", "select", "lock", "heatMap", "animate"})
            QVERIFY2(!studio.find<QAction>(name).isEnabled() &&
                         studio.find<QAction>(name).toolTip().contains("cells"),
                     name);
        studio.find<QAction>("undo").trigger();
        QVERIFY(studio.find<QAction>("carve").isEnabled());
        QCOMPARE(studio.find<QAction>("carve").toolTip(), "Carve (3)");
    }

    void aLineOfClicksAndTypedLengthsIsOneEdit() {
        Studio studio;
        begin(studio, "line");
        studio.dragOver({{2.04, 1.97}});
        studio.dragOver({{2.03, 4.02}});
        typeOnBoard(studio, "2.25<0");
        QCOMPARE(editsOf(studio), 0);
        studio.press(Qt::Key_Return);
        QVERIFY(wallsOf(studio).at(0).chain == (Chain{{{2, 2}}, {{2, 4}}, {{4.25, 4}}}));
        QCOMPARE(editsOf(studio), 1);
        QVERIFY(studio.find<QAction>("line").isChecked());

        studio.dragOver({{6, 2}});
        studio.press(Qt::Key_Escape);
        studio.dragOver({{5, 2}, {6, 3}});
        QVERIFY(wallsOf(studio).at(1).chain == (Chain{{{5, 2}}, {{6, 3}}}));
    }

    void anArcIsRepeatedByTheSymmetry() {
        Studio studio;
        begin(studio, "arc");
        studio.choose("symmetry", "leftRight");
        studio.dragOver({{2, 2}, {2, 4}});
        studio.dragOver({{3.02, 3}});
        QVERIFY(wallsOf(studio).at(0).chain == (Chain{{{2, 2}, 1}, {{2, 4}}}));
        QVERIFY(wallsOf(studio).at(1).chain == (Chain{{{6, 2}, -1}, {{6, 4}}}));
        QCOMPARE(editsOf(studio), 1);
    }

    void aFreehandStrokeBecomesAFewArcsAndTheEraserCutsIt() {
        Studio studio;
        begin(studio, "freehand");
        std::vector<Vec2> hand;
        for (int step = 0; step <= 40; ++step)
            hand.push_back(Vec2(4, 2.5) + portable::direction(pi * step / 40) * 2.0);
        studio.dragOver(hand);
        const Chain chain = wallsOf(studio).at(0).chain;
        QVERIFY2(chain.size() <= 10, qPrintable(QString::number(chain.size())));
        for (const Vec2 point : flattened(chain, Closure::open))
            QVERIFY(std::abs(distance(point, Vec2(4, 2.5)) - 2) < 0.1);
        studio.clickAction("eraser");
        studio.dragOver({{4, 4}, {4, 5}});
        QCOMPARE(wallsOf(studio).size(), 2U);
        QCOMPARE(editsOf(studio), 2);
    }

    void aTightGapIsMarkedBeforeTheLineIsFinished() {
        Studio studio;
        begin(studio, "line", {{{{{4, 2}}, {{4, 4}}}}});
        studio.dragOver({{2, 3}});
        studio.moveTo(studio.positionOf({3.5, 3}));
        const FigureTool& tool = studio.window().editor().toolbox().tool<FigureTool>();
        COMPARE_SOON(tool.tightGaps().size(), 1U);
        QVERIFY(distance(tool.tightGaps()[0].middle(), Vec2(3.75, 3)) < 0.01);
        studio.press(Qt::Key_Escape);
        VERIFY_SOON(tool.tightGaps().empty());
    }

    void handlesMoveAJointAndBendTheOutline() {
        Studio studio;
        begin(studio, "reshape", {{{{{2, 2}}, {{4, 3}}}, {{{4, 3}}, {{6, 2}}}}});
        studio.dragOver({{4, 3}, {4, 4.5}});
        QVERIFY(wallsOf(studio)[0].chain[1].at == Vec2(4, 4.5) &&
                wallsOf(studio)[1].chain[0].at == Vec2(4, 4.5));
        studio.dragOver({{4, 6}, {4, 5.3}});
        QVERIFY(!encloses(studio.level().sketch()->outlines[0], {4, 5.6}));
        studio.dragOver({{3, 3.25}}, Qt::ShiftModifier);
        QCOMPARE(wallsOf(studio)[0].chain.size(), 3U);
        QCOMPARE(editsOf(studio), 3);
    }

    void iceTakesAnyShapeAndTheEndsGoAnywhere() {
        Studio studio;
        begin(studio, "circle");
        studio.choose("medium", "ice");
        studio.dragOver({{4, 3}, {5.5, 3}});
        QVERIFY(studio.level().items.at(0).kind == ItemKind::ice);
        QVERIFY(studio.level().items[0].shape == circleChain(Vec2(0), 1.5));
        studio.clickAction("start");
        studio.dragOver({{2.25, 4.25}});
        QVERIFY(distance(startPoint(studio.level()), Vec2(2.25, 4.25)) < 0.04);
        studio.clickAction("goal");
        studio.dragOver({{7, 1}, {6, 5}});
        QVERIFY(goalPoints(studio.level()) == std::vector{Vec2(6, 5)});
        QVERIFY(scenes::must(parseLevel(levelJson(studio.level()))) == studio.level());
    }

    void aSelectionIsMovedNudgedTurnedAndDuplicated() {
        Studio studio;
        begin(studio, "move", {{{{{2, 2}}, {{4, 2}}}, {{{6, 4}}, {{7, 5}}}}});
        studio.dragOver({{1.5, 1.6}, {4.5, 2.6}});
        studio.dragOver({{3, 2}, {3.05, 3.1}});
        QVERIFY(wallsOf(studio).back().chain == (Chain{{{2, 3}}, {{4, 3}}}));
        studio.press(Qt::Key_Right);
        studio.press(Qt::Key_Right);
        studio.press(Qt::Key_R);
        QVERIFY(wallsOf(studio).back().chain == (Chain{{{4, 4}}, {{4, 2}}}));
        studio.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(wallsOf(studio).size(), 3U);
        studio.press(Qt::Key_Delete);
        QCOMPARE(wallsOf(studio).size(), 2U);
        QCOMPARE(editsOf(studio), 5);
    }

    void undoAndRedoBringTheSelectionBack() {
        Studio studio;
        begin(studio, "move", {{{{{2, 2}}, {{4, 2}}}, {{{6, 4}}, {{7, 5}}}}});
        const Tool& tool = *studio.window().editor().toolbox().current();
        studio.dragOver({{1.5, 1.6}, {4.5, 2.6}});
        const Selection before = tool.selection();
        studio.press(Qt::Key_R);
        const Selection after = tool.selection();
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(before.size() == 1 && tool.selection() == before);
        studio.press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(after.size() == 1 && tool.selection() == after);
        studio.press(Qt::Key_Delete);
        QVERIFY(!tool.hasSelection());
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        studio.press(Qt::Key_R, Qt::ShiftModifier);
        QVERIFY(wallsOf(studio).back().chain == (Chain{{{2, 2}}, {{4, 2}}}));
    }

    void everythingIsMirroredAboutTheBoardsMiddleWithItsEnds() {
        Studio studio;
        begin(studio, "move", {{{{{2, 0}}, {{2, 4}}}}});
        studio.press(Qt::Key_A, Qt::ControlModifier);
        studio.press(Qt::Key_X);
        QVERIFY(wallsOf(studio).at(0).chain == (Chain{{{6, 0}}, {{6, 4}}}));
        QVERIFY(startPoint(studio.level()) == Vec2(7, 1) && goalPoints(studio.level()).at(0) == Vec2(1, 1));
    }

    void aNewRecipeIsFittedToTheViewWhateverToolIsInHand() {
        Studio studio;
        begin(studio, "line", std::nullopt);
        const int cellPixels = (studio.positionOf({1, 0}) - studio.positionOf({0, 0})).x();
        studio.type("width", "40");
        studio.settle();
        VERIFY_SOON((studio.positionOf({1, 0}) - studio.positionOf({0, 0})).x() < cellPixels / 2);
    }

    void wallsThatAreNudgedOverAMazeTakeNoneOfItAlong() {
        Studio studio;
        const Maze before = studio.level().maze;
        begin(studio, "move", std::nullopt);
        studio.dragOver({{1.7, 1.7}, {4.3, 4.3}});
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Left})
            studio.press(key);
        QVERIFY(!studio.level().drawn && studio.level().maze != before);
        studio.press(Qt::Key_Left);
        QVERIFY(studio.level().maze == before);
    }

    void aCopyIsPastedInAnotherWindowAndRubbishIsRefused() {
        {
            Studio first;
            begin(first, "look", {{{{{2, 2}, 0.5}, {{4, 2}}}}});
            first.press(Qt::Key_A, Qt::ControlModifier);
            first.press(Qt::Key_X, Qt::ControlModifier);
            QVERIFY(wallsOf(first).empty());
        }
        Studio studio;
        studio.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(wallsOf(studio).at(0).chain.at(0).bulge, 0.5);
        QGuiApplication::clipboard()->setText(QGuiApplication::clipboard()->text().replace("0.5", "1e9"));
        studio.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(studio.find<QLabel>("hint").text().contains("walls[0][0][2]"));
        QCOMPARE(editsOf(studio), 1);
    }

    void theMazesOwnToolsKeepWhatWasDrawnOnIt() {
        Studio studio;
        begin(studio, "line", std::nullopt);
        studio.dragOver({{2, 2}, {3, 3}});
        const std::vector<FreeWall> walls = wallsOf(studio);
        const auto changesOnlyTheLattice = [&](const std::function<void()>& edit) {
            const Maze before = studio.document().lattice().maze;
            edit();
            studio.settle();
            return wallsOf(studio) == walls && studio.document().lattice().maze != before;
        };
        studio.clickAction("wall");
        QVERIFY(changesOnlyTheLattice([&] { studio.dragOver({{5.5, 6}}); }));
        studio.clickAction("select");
        studio.dragOver({{0.5, 0.5}, {7.5, 0.5}, {7.5, 1.5}, {0.5, 1.5}, {0.5, 2.5}, {7.5, 2.5}});
        QVERIFY(changesOnlyTheLattice([&] { studio.press(Qt::Key_R); }));
        studio.clickAction("path");
        QVERIFY(changesOnlyTheLattice([&] { studio.dragOver({{0.5, 6.5}, {7.5, 6.5}}); }));
        QVERIFY(changesOnlyTheLattice([&] { studio.press(Qt::Key_BracketRight); }));
        QVERIFY(changesOnlyTheLattice([&] { studio.type("width", "10"); }));
    }

    void textAndNumbersArePrintedOnTheFloor() {
        Studio studio;
        begin(studio, "items");
        studio.dragOver({{6, 3}});
        studio.dragOver({{2, 3}});
        studio.clickAction("line");
        studio.choose("medium", "guide");
        studio.dragOver({{1, 2}, {7, 2}});
        studio.click(studio.find("numberHoles"));
        QVERIFY(studio.level().items.at(0).number == 2 && studio.level().items.at(1).number == 1);

        studio.onNextDialog([](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("markWords")->setText("TO");
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        studio.find<QAction>("addText").trigger();
        QCOMPARE(studio.level().marks.at(1).chains.size(), 3U);
        QVERIFY(studio.find<QAction>("rotateLeft").isEnabled());
    }

    void aPictureIsTracedTheRightWayUp() {
        QImage image(200, 200, QImage::Format_RGB32);
        image.fill(Qt::white);
        QVERIFY(!pictureMark(image, "blank"));
        QPainter painter(&image);
        painter.fillRect(0, 0, 200, 100, Qt::black);
        painter.fillRect(0, 100, 100, 100, Qt::black);
        painter.fillRect(30, 30, 40, 40, Qt::white);
        const FloorMark mark = pictureMark(image, "corner").value();
        QVERIFY(printsAt(mark, {0.25, 0.25}) && printsAt(mark, {-0.25, -0.25}));
        QVERIFY(!printsAt(mark, {0.25, -0.25}) && !printsAt(mark, {-0.25, 0.25}));
    }

    void aPanelHasATabOrATitleButNotBoth() {
        Studio studio;
        auto& dock = studio.find<QDockWidget>("mazeDock");
        VERIFY_SOON(dock.titleBarWidget() != nullptr && dock.titleBarWidget()->height() < 12);
        QVERIFY(studio.find<QDockWidget>("analysisDock").titleBarWidget() == nullptr);
        for (const char* other : {"itemsDock", "drawDock", "propsDock"})
            studio.find<QDockWidget>(other).close();
        VERIFY_SOON(dock.titleBarWidget() == nullptr);
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::DrawingTest)
#include "drawing_test.moc"
