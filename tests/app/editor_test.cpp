#include "app/editor/editor.h"
#include "app/editor/editor_mode.h"
#include "app/viewport/board_view.h"
#include "core/level/files/level_json.h"
#include "core/level/reach/way.h"
#include "core/maze/statistics.h"
#include "tests/app/driver/studio.h"
#include "tests/scenes/scenes.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QSlider>

namespace roulis {

class EditorTest : public QObject {
    Q_OBJECT

    static Camera cameraOf(Studio& studio) { return studio.window().editor().mode().frame().camera; }
    static QString hintOf(Studio& studio) { return studio.find<QLabel>("hint").text(); }

    /// From one share of the slider's length to the others.
    static void dragSlider(Studio& studio, const QString& field, std::initializer_list<double> shares) {
        const QSlider& slider = *studio.find(field).findChild<QSlider*>();
        QList<QPoint> positions;
        for (const double share : shares)
            positions += studio.positionOf(slider, {qRound(share * slider.width()), slider.height() / 2});
        studio.drag(positions);
    }

private slots:
    void theRecipeFieldsMakeTheMazeThatTheRecipeNames() {
        Studio studio;
        const QImage before = studio.window().view().grabFramebuffer();
        studio.choose("tiling", "triangle");
        studio.type("width", "11");
        studio.type("seed", "18446744073709551615");
        studio.choose("shape", "heart");
        studio.choose("algorithm", "prim");
        studio.type("braid", "0,5");
        studio.choose("ends", "opposite");
        QVERIFY(studio.level() ==
                scenes::generated({"triangle", 11, 8, "prim", UINT64_MAX, 0.5, "opposite", "heart"}));
        QVERIFY(studio.window().view().grabFramebuffer() != before);

        for (int edit = 0; edit < 7; ++edit)
            studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(studio.level() == scenes::generated({}));
        QVERIFY(!studio.window().isWindowModified());
        studio.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(studio.find<QComboBox>("tiling").currentData(), "triangle");
    }

    void aSliderDragIsOneUndo() {
        Studio studio;
        const Level before = studio.level();
        dragSlider(studio, "physics.restitution", {0.4, 0.5, 0.7, 0.9});
        QVERIFY(studio.level().parameters.restitution > 1.5);
        dragSlider(studio, "width", {0.3, 0.4, 0.5});
        QVERIFY(studio.level().recipe->width > 20);
        QCOMPARE(studio.document().history().count(), 2);
        studio.clickAction("undo");
        studio.clickAction("undo");
        QVERIFY(studio.level() == before);
    }

    void theWeatherIsOfferedOnlyAtSea() {
        Studio studio;
        const QWidget& rain = *studio.window().findChild<QWidget*>("sky.rain");
        QVERIFY(!rain.isEnabled());
        studio.choose("scene", "sea");
        QVERIFY(rain.isEnabled());
        studio.clickAction("undo");
        QVERIFY(!rain.isEnabled());
    }

    void anImpossibleSizeIsRefusedAndTheMazeStays() {
        Studio studio;
        const Level before = studio.level();
        studio.type("width", "0");
        QVERIFY2(hintOf(studio).contains("at least 1"), qPrintable(hintOf(studio)));
        studio.type("height", "9000000");
        QVERIFY2(hintOf(studio).contains("4194304"), qPrintable(hintOf(studio)));
        studio.type("seed", "twelve");
        QVERIFY(hintOf(studio).contains("'twelve' is not a whole number"));
        QVERIFY(studio.level() == before);
        QCOMPARE(studio.find("height").findChild<QLineEdit*>()->text(), "8");
    }

    void aLargeBoardNeverShowsTheFiguresOfTheOneBefore() {
        Studio studio;
        const QLabel& cells = studio.find<QLabel>("figure.cells");
        studio.document().replace(scenes::generated({.width = 400, .height = 300}), {});
        QCOMPARE(cells.text(), "…");
        QCOMPARE(studio.find<QListWidget>("problems").item(0)->text(), "…");
        COMPARE_SOON(cells.text(), "120000");
        QCOMPARE(studio.find<QListWidget>("problems").item(0)->text(), "No problems");
    }

    void aStaleResultNeverReplacesANewerLevel() {
        Studio studio;
        Document& document = studio.document();
        const auto gate = std::make_shared<QSemaphore>();
        const auto slowly = [gate](std::uint64_t seed) {
            return [gate, seed](const Level&, Progress&, Phrases&) {
                gate->acquire();
                return generateLevel({.seed = seed});
            };
        };

        document.editInBackground("first", slowly(1));
        document.editInBackground("second", slowly(2));
        document.editParameters("mass", {.ballMass = 3}, Gesture::none);
        gate->release(2);
        studio.settle();
        QVERIFY(studio.level() == scenes::generated({.seed = 2}, {.ballMass = 3}));
        QCOMPARE(document.history().count(), 2);

        document.editInBackground("cancelled", slowly(3));
        QTRY_VERIFY(studio.find("cancelJob").isVisible());
        studio.click(studio.find("cancelJob"));
        QVERIFY(!document.job().isRunning());
        document.editInBackground("overtaken", slowly(4));
        document.history().undo();
        gate->release(2);
        QTest::qWait(200);
        QCOMPARE(studio.level().recipe->seed, 0U);
    }

    void theCameraOrbitsPansZoomsAndFits() {
        Studio studio;
        const Camera first = cameraOf(studio);
        const QPoint middle = studio.positionOf({4, 4});
        studio.drag({middle, middle + QPoint(80, 30)});
        QVERIFY(cameraOf(studio).yawDegrees < first.yawDegrees &&
                cameraOf(studio).pitchDegrees > first.pitchDegrees);

        const QPoint grabbed = studio.positionOf({2, 3});
        studio.drag({grabbed, grabbed + QPoint(60, 40)}, Qt::MiddleButton);
        QVERIFY((studio.positionOf({2, 3}) - grabbed - QPoint(60, 40)).manhattanLength() <= 2);
        studio.press(Qt::Key_Plus, Qt::ControlModifier);
        QVERIFY(cameraOf(studio).distance < first.distance);

        studio.clickAction("topView");
        studio.clickAction("fit");
        studio.settle();
        const QRect view(studio.positionOf(studio.window().view(), {}), studio.window().view().size());
        const QPoint southWest = studio.positionOf({0, 0});
        const QPoint northEast = studio.positionOf({8, 8}, 1);
        QVERIFY(view.contains(southWest) && view.contains(northEast));
        QVERIFY(std::abs((northEast.x() - southWest.x()) - (southWest.y() - northEast.y())) <= 1);
    }

    void theSolutionIsDrawnOnRequest() {
        Studio studio;
        EditorMode& mode = studio.window().editor().mode();
        QVERIFY(mode.frame().overlays.empty());
        studio.clickAction("solution");
        QTRY_COMPARE(mode.frame().overlays.size(), 1U);
        const std::vector<Vec2> line = mode.frame().overlays[0]->ribbons.at(0).points;
        QVERIFY(line.front() == studio.level().graph().anchor(studio.level().start));
        QVERIFY(line.back() == studio.level().graph().anchor(studio.level().goals[0]));
    }

    void thePreviewRollsOnThroughAChangedConstant() {
        Studio studio;
        studio.load(scenes::openRoom(200, 1));
        studio.clickAction("preview");
        const auto world = [&]() -> const World& {
            return studio.window().editor().mode().preview()->run().world();
        };
        QTest::keyPress(studio.window().windowHandle(), Qt::Key_Right);
        QTRY_VERIFY_WITH_TIMEOUT(world().ball().position.x > 2, 30'000);

        dragSlider(studio, "physics.friction", {0.5, 0.97});
        const Parameters now = studio.level().parameters;
        QVERIFY(now.friction > 4 && world().ball().position.x > 2);
        const double terminal =
            now.ballMass * now.gravity * std::sin(glm::radians(now.maxTiltDegrees)) / now.friction;
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(world().ball().velocity.x - terminal) < 0.01, 30'000);
        QTest::keyRelease(studio.window().windowHandle(), Qt::Key_Right);
    }

    void aProblemIsListedLiveAndAClickFliesToIt() {
        Studio studio;
        studio.load(scenes::generated({.width = 30, .height = 30}));
        studio.type("ball.radius", "0.48");
        auto& problems = studio.find<QListWidget>("problems");
        QTRY_VERIFY(problems.item(0)->text().contains("too big for the start"));
        QTRY_VERIFY(studio.find<QLabel>("verdict").text().contains("too big"));
        QTest::mouseClick(problems.viewport(), Qt::LeftButton, {}, QPoint(40, 12));
        studio.settle();
        QVERIFY(Vec2(cameraOf(studio).target) == studio.level().graph().anchor(studio.level().start));
    }

    void theAutopilotProvesEachEditAndSetsTheMedals() {
        Studio studio;
        const auto proved = [&] { return studio.find<QPushButton>("verdictButton").text() == "Watch"; };
        const auto gold = [&] { return studio.find("time.gold").findChild<QDoubleSpinBox*>()->value(); };
        QTRY_VERIFY_WITH_TIMEOUT(proved(), 30'000);
        const double shortGold = gold();
        studio.type("width", "20");
        QTRY_VERIFY_WITH_TIMEOUT(proved(), 30'000);
        QVERIFY(gold() > shortGold);

        studio.click(studio.find("set.limit"));
        studio.type("time.limit", "1");
        QCOMPARE(timeLimitSeconds(studio.level()), 1.0);
        QTRY_VERIFY_WITH_TIMEOUT(!studio.find<QLabel>("verdict").text().contains("playing"), 30'000);
        QVERIFY(!proved());
    }

    void aSearchFindsADifficultyOrSaysThatItCannot() {
        Studio studio;
        const auto difficulty = [&] {
            return measureMaze(studio.level().maze, studio.level().start, studio.level().goals).difficulty;
        };
        const double wanted = std::ceil(difficulty()) + 1;
        studio.type("leastDifficulty", QString::number(wanted));
        studio.type("mostDifficulty", QString::number(wanted + 1));
        QVERIFY(difficulty() >= wanted && difficulty() <= wanted + 1);

        const Level found = studio.level();
        studio.type("leastDifficulty", "9000");
        studio.type("mostDifficulty", "9001");
        const QSignalSpy refusals(&studio.document(), &Document::refused);
        studio.click(studio.find("findSeed"));
        studio.settle();
        QCOMPARE(refusals.size(), 1);
        QVERIFY(studio.level() == found);
    }

    void theSuggestedDifficultySuitsTheBoard() {
        Studio studio;
        studio.type("width", "40");
        QTRY_COMPARE(studio.find<QLabel>("figure.cells").text(), "320");
        studio.click(studio.find("findSeed"));
        studio.settle();
        QVERIFY2(studio.level().recipe->seed > 0, qPrintable(hintOf(studio)));
    }

    void aShapeEnlargesABoardWhoseSizeWasNeverChosen() {
        Studio studio;
        studio.choose("shape", "heart");
        QVERIFY(studio.level() == scenes::generated({.width = 20, .height = 20, .shape = "heart"}));
    }

    void theGalleryShowsWhatASeedGivesAroundLockedCells() {
        Studio studio;
        studio.clickAction("lock");
        studio.dragOver({{0.5, 1.5}, {7.5, 1.5}, {7.5, 5.5}, {0.5, 5.5}});
        studio.press(Qt::Key_G);
        auto& gallery = studio.find<QListWidget>("gallery");
        QTRY_VERIFY(gallery.count() > 1 && gallery.item(1)->text().contains("difficulty"));
        const QString promised = gallery.item(1)->text().section(' ', -1);
        studio.press(Qt::Key_BracketRight);
        studio.settle();
        const Level& level = studio.level();
        QCOMPARE(QString::number(measureMaze(level.maze, level.start, level.goals).difficulty, 'f', 1),
                 promised);

        studio.click(studio.find("findSeed"));
        QVERIFY2(hintOf(studio).contains("locked"), qPrintable(hintOf(studio)));
    }

    void theGalleryOffersTheNeighbouringSeeds() {
        Studio studio;
        studio.type("seed", "100");
        studio.press(Qt::Key_G);
        auto& gallery = studio.find<QListWidget>("gallery");
        QTRY_VERIFY(gallery.count() > 2 && gallery.item(gallery.count() - 1)->text().contains("difficulty"));
        const int place = gallery.currentRow() + 1;
        QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {},
                          gallery.visualItemRect(gallery.item(place)).center());
        studio.settle();
        QVERIFY(studio.level() == scenes::generated({.seed = 101}));
        QCOMPARE(gallery.currentRow(), place);
    }

    void theAnimationStepsThroughAnErasedLoopToTheSameMaze() {
        Studio studio;
        studio.load(scenes::generated({.width = 5, .height = 5, .seed = 3}));
        EditorMode& mode = studio.window().editor().mode();
        studio.press(Qt::Key_F7);
        studio.clickAction("playSteps");
        QVERIFY(mode.frame().level->maze != studio.level().maze);
        QVERIFY(mode.frame().level->parameters.wallHeight < studio.level().parameters.wallHeight);
        bool erased = false;
        for (int step = 0; step < 2000 && !hintOf(studio).startsWith("Finished"); ++step) {
            studio.find<QAction>("stepOn").trigger();
            erased = erased || hintOf(studio).contains("erases its loop");
        }
        QVERIFY(erased);
        QVERIFY(mode.frame().level->maze == studio.level().maze);
        studio.press(Qt::Key_Escape);
        QVERIFY(mode.frame().level == studio.document().sharedLevel());
        QVERIFY(!studio.window().isWindowModified());
    }

    void aPictureBecomesTheMazeInEachStyle() {
        Studio studio;
        const Level plain = studio.level();
        studio.answerFileDialog(
            QString::fromStdString(studio.scratch.write("l.pgm", "P2 8 1 9\n0 0 0 0 9 9 9 9\n")));
        studio.choose("picture", "?file");
        QCOMPARE(studio.level().recipe->picture->label, "l.pgm");
        for (const char* style : {"flow", "reveal", "tone"}) {
            studio.choose("pictureStyle", style);
            QCOMPARE(studio.level().recipe->pictureStyle, style);
            QVERIFY(studio.level() == scenes::generated(*studio.level().recipe));
        }
        QVERIFY(studio.window().findChild<QWidget*>("tiling")->isHidden());
        QVERIFY(!studio.find("findSeed").isVisible());
        studio.choose("picture", "");
        QVERIFY(!studio.level().drawn && !studio.level().recipe->picture);
        QVERIFY(studio.level().graph() == plain.graph());
    }

    void ringsComeBeforePolarAndTheOutlineAndBiasReachTheMaze() {
        Studio studio;
        const auto& tilings = studio.find<QComboBox>("tiling");
        QCOMPARE(tilings.findData("round") + 1, tilings.findData("polar"));
        studio.choose("tiling", "round");
        studio.choose("shape", "heart");
        studio.choose("outline", "smooth");
        studio.type("bias", "-1");
        QVERIFY(studio.level() == scenes::generated({.tiling = "round",
                                                     .width = 20,
                                                     .height = 20,
                                                     .shape = "heart",
                                                     .outline = "smooth",
                                                     .bias = -1}));
    }

    void theAnimationOfTrueRingsShowsTheirArcs() {
        Studio studio;
        studio.load(scenes::generated({.tiling = "round"}));
        studio.press(Qt::Key_F7);
        studio.clickAction("playSteps");
        const Frame frame = studio.window().editor().mode().frame();
        QVERIFY(frame.level->drawn && frame.level->maze != studio.level().maze);
        QVERIFY(frame.level->sketch()->bulges == studio.level().sketch()->bulges);
    }

    void aMaskIsPreviewedWhileItsThresholdAndInvertChange() {
        Studio studio;
        const std::string path = studio.scratch.write("m.pgm", "P2 4 2 9\n6 6 6 9\n6 9 9 9\n");
        const auto tune = [](QWidget& dialog) {
            const auto* preview = dialog.findChild<QLabel*>("maskPreview");
            const auto showsShapeAtLeft = [&] {
                return preview->pixmap().toImage().pixel(1, 1) == dialog.palette().highlight().color().rgb();
            };
            QPushButton* ok = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
            QVERIFY(preview->text().contains("darker than 0.5") && !ok->isEnabled());
            for (int step = 0; step < 30; ++step)
                QTest::keyClick(dialog.findChild<QSlider*>(), Qt::Key_Right);
            QVERIFY(showsShapeAtLeft());
            dialog.findChild<QCheckBox*>("invert")->click();
            QVERIFY(!showsShapeAtLeft());
            ok->click();
        };
        studio.onNextDialog([&](QWidget& files) {
            studio.onNextDialog([&](QWidget& dialog) {
                tune(dialog);
                dialog.close();
            });
            Studio::enterFileName(files, QString::fromStdString(path));
        });
        studio.choose("shape", "?file");
        QVERIFY(studio.level().graph().grid() ==
                (SquareGrid{4, 2, {false, true, true, true, false, false, false, true}}));
    }

    void wordsBecomeAShapeWhosePiecesAreBridged() {
        Studio studio;
        studio.onNextDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("words"), "HI");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        studio.choose("shape", "?words");
        QVERIFY2(hintOf(studio).contains("bridge"), qPrintable(hintOf(studio)));
        QCOMPARE(studio.level().recipe->mask->label, "HI");
        QVERIFY(scenes::must(parseLevel(levelJson(studio.level()))) == studio.level());
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::EditorTest)
#include "editor_test.moc"
