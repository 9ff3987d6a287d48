#include "app/play/widgets/score_art.h"
#include "core/level/items/item_table.h"
#include "tests/app/driver/arcade_visit.h"

namespace roulis {

class PrizesTest : public QObject {
    Q_OBJECT

private slots:
    void pearlsOpenAnIslandAndAMarble() {
        ArcadeVisit visit;
        Level pearly = corridor();
        for (const double x : {1.5, 2.5, 3.5})
            pearly.items.push_back(makeItem(ItemKind::pearl, {x, 0.5}));
        visit.arcade().playPack({.levels = {{pearly, "Shore"}, {corridor(3), "Cove"}, {corridor(4), "Cape"}},
                                 .bonuses = {{"Cove", {.pearls = 3, .badges = 1}}}});
        visit.press(Qt::Key_Escape);
        visit.pick("leave");
        visit.pick("island2");
        QCOMPARE(visit.find<QLabel>("chapterState").text(), "To open it: Pearls 0/3 · No-fall badges 0/1");
        QVERIFY(visit.find("level2").isVisible() && !visit.find("level2").isEnabled());
        visit.pick("marbles");
        visit.pick("bee");
        QCOMPARE(loadPlaySettings().marble, "");
        visit.pick("marblesBack");

        visit.pick("island1");
        visit.pick("level1");
        COMPARE_SOON(visit.modeName(), "playScreen");
        visit.rollEast();
        QCOMPARE(visit.find("finds").accessibleName(), "Pearls 3/3 · No-fall badge");
        QVERIFY2(visit.cardText().contains("New island: Cove · New marble: Bumblebee"),
                 qPrintable(visit.cardText()));
        visit.pick("retry");
        visit.rollEast();
        QVERIFY(!visit.cardText().contains("New island"));
        visit.pick("next");
        COMPARE_SOON(visit.world().level().graph().cellCount(), 4U);

        visit.press(Qt::Key_Escape);
        visit.pick("leave");
        QCOMPARE(QApplication::focusWidget()->objectName(), "level3");
        visit.pick("marbles");
        visit.pick("bee");
        visit.pick("marblesBack");
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Return})
            visit.press(key);
        COMPARE_SOON(visit.modeName(), "playScreen");
        QCOMPARE(visit.world().level().graph().cellCount(), 3U);
        QVERIFY(visit.screen().frame().marbles.front().skin->design == MarbleDesign::bands);
    }

    void aFallCostsTheBadge() {
        ArcadeVisit visit;
        Level level = corridor();
        level.start = CellId{2};
        level.items = {makeItem(ItemKind::hole, {0.5, 0.5})};
        visit.play(level);
        visit.setKey(Qt::Key_Left, true);
        while (visit.world().player().falls == 0)
            visit.passTicks(1);
        visit.setKey(Qt::Key_Left, false);
        visit.rollEast();
        QCOMPARE(visit.find("finds").accessibleName(), "No badge yet");
    }

    void theClassicsShowTheRecordsOfTheReleasedCampaign() {
        ArcadeVisit visit;
        playerFolder().mkpath(".");
        QVERIFY(QFile::copy("tests/fixtures/campaign-0.1.0/progress.json",
                            playerFolder().filePath("progress.json")));
        visit.find<QAction>("showClassics").trigger();
        QVERIFY(visit.find<QLabel>("packSummary").text().startsWith("49 of 49 finished"));
        QCOMPARE(visit.find("level49").accessibleDescription(), "Best " + timeText(1048));
    }

    void theDailyWaitsForTheFirstTiltAndKeepsAStreak() {
        ArcadeVisit visit;
        saveTiltSettings({.smoothingMilliseconds = 0});
        const QDate day(2026, 3, 1);
        ProgressStore(playerFolder()).update([&](Records& records) {
            records.dailyDays = {dayNumber(day) - 1};
        });
        visit.arcade().play(dailyRound(day));
        visit.passTicks(12 * ticksPerSecond);
        QVERIFY(visit.world().phase == Phase::playing);
        QCOMPARE(visit.world().tick, 0);
        QVERIFY(visit.notes().contains("Daily streak: 1"));
        visit.screen().setOff();
        visit.steerToTheGoal();
        QVERIFY2(visit.cardText().contains("Daily streak: 2"), qPrintable(visit.cardText()));
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::PrizesTest)
#include "prizes_test.moc"
