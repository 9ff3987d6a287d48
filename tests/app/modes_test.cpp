#include "app/common/qt_text.h"
#include "app/play/menus/level_tile.h"
#include "app/play/packs/pack_editor.h"
#include "app/play/run/play_screen.h"
#include "app/play/widgets/score_art.h"
#include "app/shell/play_actions.h"
#include "core/game/modes/endless.h"
#include "core/level/files/level_json.h"
#include "core/level/model/level_hash.h"
#include "tests/app/driver/arcade_visit.h"
#include "tests/scenes/scenes.h"

#include <QClipboard>
#include <QInputDialog>
#include <QSpinBox>
#include <QTreeWidget>

namespace roulis {

class ModesTest : public QObject {
    Q_OBJECT

    static void turnSmoothingOff() { saveTiltSettings({.smoothingMilliseconds = 0}); }

    static void awaitCountdown(ArcadeVisit& visit) {
        VERIFY_SOON(visit.modeName() == "playScreen" && visit.world().phase == Phase::ready);
    }

private slots:
    void onlyTheFirstLaunchOffersPlayAndDesign() {
        ArcadeVisit visit;
        visit.window().play().greet();
        QCOMPARE(visit.modeName(), "homeScreen");
        catchUp();
        QCOMPARE(visit.find("campaign").y(), visit.find("design").y());
        visit.press(Qt::Key_Right);
        visit.press(Qt::Key_Return);
        COMPARE_SOON(visit.modeName(), "editor");

        visit.restart();
        visit.window().play().greet();
        QCOMPARE(visit.modeName(), "editor");
        visit.clickAction("mainMenu");
        QCOMPARE(visit.modeName(), "homeScreen");
    }

    void theFirstChapterIsPlayedThroughWithThePointer() {
        ArcadeVisit visit;
        turnSmoothingOff();
        const Pack classics = scenes::must(loadClassics());
        visit.press(Qt::Key_F2);
        visit.pick("campaign");
        COMPARE_SOON(visit.modeName(), "levelPicker");
        visit.pick("otherPack");
        VERIFY_SOON(visit.find<LevelTile>("level1").hasPicture());
        visit.press(Qt::Key_Return);

        QStringList times;
        for (const PackLevel& entry : classics.levels) {
            awaitCountdown(visit);
            QVERIFY(visit.world().level() == entry.level);
            visit.screen().skipFlyOver();
            visit.passTicks(1);
            QCOMPARE(visit.screen().findChild<QLabel*>("hint")->text(), toQt(entry.hint));
            if (entry.chapter != classics.levels.front().chapter)
                break;
            visit.passTicks(PlayScreen::countdownTicks + 10); // There is time to read the hint.
            QCOMPARE(visit.world().countdownTicksLeft, PlayScreen::countdownTicks);
            visit.steerToTheGoal();
            QVERIFY2(visit.world().phase == Phase::won, entry.level.parameters.title.c_str());
            times += timeText(visit.world().tick);
            visit.pick("next");
        }
        visit.press(Qt::Key_Escape);
        visit.pick("leave");
        QVERIFY(times.size() >= 3);
        for (int place = 0; place < times.size(); ++place)
            QCOMPARE(visit.find(QString("level%1").arg(place + 1)).accessibleDescription(),
                     "Best " + times[place]);
        QCOMPARE(QApplication::focusWidget()->objectName(), QString("level%1").arg(times.size() + 1));
    }

    void endlessGoesOnAndTheDailyMazeIsTodays() {
        ArcadeVisit visit;
        turnSmoothingOff();
        visit.arcade().play(endlessRound({.seed = 1}));
        visit.steerToTheGoal();
        const EndlessRun run = afterStage({.seed = 1}, visit.world());
        QVERIFY(visit.cardText().contains(timeText(visit.world().ticksLeft()) + " carried over"));
        visit.pick("next");
        awaitCountdown(visit);
        QVERIFY(visit.world().level() == scenes::must(endlessStage(run)).level);
        QVERIFY(visit.notes().contains("Farthest: stage 1"));
        QVERIFY(visit.notes().contains(QString("Score %L1 · best %L1").arg(run.score)));

        const std::int64_t clock = visit.world().ticksLeft();
        visit.passCountdown();
        visit.passTicks(100);
        visit.press(Qt::Key_R);
        QVERIFY(visit.world().tick == 0 && visit.world().ticksLeft() == clock - 100);
        visit.screen().setOff();
        visit.passTicks(clock + 2 * ticksPerSecond);
        QVERIFY(visit.cardText().contains("You reached stage 2."));
        visit.pick("retry");
        COMPARE_SOON(visit.arcade().session().round().endless->stage, 1);

        const auto todays = [] {
            const QDate day = QDateTime::currentDateTimeUtc().date();
            return scenes::must(dailyPuzzleLevel({day.year(), day.month(), day.day()})).level;
        };
        const Level before = todays();
        visit.find<QAction>("playDaily").trigger();
        QVERIFY(visit.world().level() == before || visit.world().level() == todays()); // Midnight may pass.
    }

    void theMainMenusKeyWorksAtEachMomentBeforeARun() {
        ArcadeVisit visit;
        for (const int ticks : {0, 1, PlayScreen::countdownTicks / 2, PlayScreen::countdownTicks + 1}) {
            visit.arcade().playDaily();
            COMPARE_SOON(visit.modeName(), "playScreen");
            if (ticks > 0)
                visit.screen().skipFlyOver();
            visit.passTicks(ticks);
            visit.press(Qt::Key_F2);
            COMPARE_SOON(visit.modeName(), "homeScreen");
        }
    }

    void aCopiedCodePlaysTheSameMaze() {
        ArcadeVisit visit;
        visit.load(scenes::generated({.tiling = "hex", .seed = 77}, {.ballMass = 2}));
        visit.find<QAction>("copyCode").trigger();
        const QString code = QApplication::clipboard()->text();
        QVERIFY(visit.takeMessage().startsWith(code));

        const auto enter = [&](const QString& text) {
            visit.find<QAction>("enterCode").trigger();
            auto* line = QApplication::activeModalWidget()->findChild<QLineEdit*>();
            line->setText(text);
            QTest::keyClick(line, Qt::Key_Return);
        };
        enter(code.chopped(1));
        QVERIFY(visit.takeMessage().contains("code"));
        enter(" " + code.toLower());
        awaitCountdown(visit);
        QCOMPARE(levelHash(visit.world().level()), levelHash(visit.level()));
    }

    void aDroppedPackPlaysAndItsSplitsCountFailedAttempts() {
        ArcadeVisit visit;
        const Level designed = visit.level();
        const Pack pack{"Two <b>halls</b>", "Me", {{corridor(4)}, {corridor(6)}}};
        visit.dropFile(toQt(visit.scratch.write("two.ROULISPACK", packJson(pack))));
        awaitCountdown(visit);
        visit.press(Qt::Key_Escape);
        visit.pick("leave");
        visit.pick("packRun");
        awaitCountdown(visit);

        visit.passCountdown();
        visit.passTicks(50);
        visit.press(Qt::Key_R);
        visit.rollEast();
        const std::int64_t first = 50 + visit.world().tick;
        visit.pick("next");
        COMPARE_SOON(visit.world().tick, 0);
        visit.rollEast();
        const QString total = timeText(first + visit.world().tick);
        const auto* splits = visit.screen().findChild<QTreeWidget*>("splits");
        QCOMPARE(splits->topLevelItem(0)->text(1), timeText(first));
        QCOMPARE(splits->topLevelItem(1)->text(1), total);
        visit.pick("leave");
        QVERIFY(visit.find<QLabel>("packSummary").text().endsWith("all levels in " + total));
        QVERIFY(visit.level() == designed);
    }

    void thePackEditorOrdersProvesAndSaves() {
        ArcadeVisit visit;
        Level hopeless = corridor();
        hopeless.parameters.ballRadius = 0.6;
        visit.find<QAction>("editPack").trigger();
        auto& editor = visit.find<PackEditor>("packEditor");
        QVERIFY(QTest::qWaitForWindowExposed(&editor));
        visit.click(visit.find("addOpenLevel"));
        QTest::keyClicks(&visit.find("packTitle"), "Mine");
        QTest::keyClicks(&visit.find("packAuthor"), "Me");
        QTest::keyClicks(&visit.find("levelChapter"), "One");
        QTest::keyClicks(&visit.find("levelHint"), "Go <gently>");
        visit.answerFileDialog(toQt(visit.scratch.write("tight.roulis", levelJson(hopeless))));
        visit.click(visit.find("addFiles"));

        visit.click(visit.find("proveAll"));
        visit.click(visit.find("moveUp"));
        COMPARE_SOON(visit.find<QLabel>("tally").text(), "1 of 2 proved");
        QVERIFY(editor.draft().proof(0)->verdict == Verdict::impossible);

        visit.onNextDialog(
            [](QWidget& box) { qobject_cast<QMessageBox*>(&box)->button(QMessageBox::Cancel)->click(); });
        QVERIFY(!visit.window().close());
        QTest::keyClicks(&visit.find("levelChapter"), "!");
        visit.find<QSpinBox>("pearls").setValue(4);
        visit.answerFileDialog(toQt(visit.scratch.path("mine")));
        visit.click(visit.find("savePack"));
        hopeless.parameters.title = "tight";
        const Pack expected{"Mine",
                            "Me",
                            {{hopeless, "One!"}, {visit.level(), "One", "Go <gently>"}},
                            {{"One!", {.pearls = 4}}}};
        QVERIFY(scenes::must(parsePack(visit.scratch.read("mine.roulispack"))) == expected);
        QVERIFY(!editor.isWindowModified());

        visit.scratch.write("mine.roulispack", "another program's work");
        visit.onNextDialog([](QWidget& box) { box.close(); });
        visit.click(visit.find("savePack"));
        QCOMPARE(visit.scratch.read("mine.roulispack"), "another program's work");
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::ModesTest)
#include "modes_test.moc"
