#include "app/common/qt_text.h"
#include "app/play/widgets/score_art.h"
#include "app/viewport/board_view.h"
#include "core/level/items/item_table.h"
#include "tests/app/driver/arcade_visit.h"
#include "tests/scenes/scenes.h"

namespace roulis {

using namespace std::chrono_literals;
using State = PlayScreen::State;

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void aMazeIsEditedWonLostSavedAndReopened() {
        ArcadeVisit visit;
        saveTiltSettings({.smoothingMilliseconds = 0});
        visit.choose("tiling", "hex");
        visit.type("seed", "42");
        visit.type("width", "30");
        visit.clickAction("undo");
        QVERIFY(visit.level() == scenes::generated({.tiling = "hex", .seed = 42}));

        visit.clickAction("playButton");
        visit.steerToTheGoal();
        QVERIFY(visit.world().phase == Phase::won);
        visit.pick("retry");
        visit.point({0, 0});
        visit.point({0, 0.3});
        visit.passTicks(visit.world().ticksLeft() + 2 * ticksPerSecond);
        QCOMPARE(visit.cardText(), "Out of time");
        visit.pick("leave");

        const Level made = visit.level();
        const QString path = toQt(visit.scratch.path("mine.roulis"));
        visit.answerFileDialog(path);
        visit.press(Qt::Key_S, Qt::ControlModifier);
        visit.restart();
        visit.answerFileDialog(path);
        visit.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(visit.level() == made);
        visit.clickAction("playButton");
        QVERIFY(visit.notes().startsWith("Best "));
    }

    void isWonInRealTime() {
        qputenv("SDL_AUDIODRIVER", "none-such");
        Studio studio;
        studio.load(corridor(3));
        studio.press(Qt::Key_F5);
        QTest::keyPress(studio.window().windowHandle(), Qt::Key_D);
        VERIFY_SOON(studio.window().findChild<MenuCard*>("winCard") != nullptr);
        QTest::keyRelease(studio.window().windowHandle(), Qt::Key_D);
        qunsetenv("SDL_AUDIODRIVER");
    }

    void aWinLeadsOnWithoutTouchingTheDocument() {
        ArcadeVisit visit;
        visit.play(corridor());
        visit.rollEast();
        QVERIFY(visit.world().phase == Phase::won);
        QVERIFY(visit.cardText().contains(timeText(visit.world().tick)));

        visit.pick("attach");
        QCOMPARE(std::ssize(visit.level().proof), visit.world().tick);
        const Level designed = visit.level();
        visit.pick("next");
        VERIFY_SOON(visit.world().phase == Phase::ready);
        QVERIFY(visit.world().level().graph().cellCount() > designed.graph().cellCount());
        QVERIFY(visit.level() == designed);

        visit.press(Qt::Key_Escape);
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Discard}) {
            QVERIFY(visit.level() == designed);
            visit.onNextDialog(
                [answer](QWidget& box) { qobject_cast<QMessageBox*>(&box)->button(answer)->click(); });
            visit.pick("edit");
        }
        QVERIFY(visit.level() == visit.world().level());
        QCOMPARE(visit.modeName(), "editor");
    }

    void theClockMakesWayForAWinsCard() {
        ArcadeVisit visit;
        visit.play(corridor());
        visit.rollEast();
        const QWidget& clock = *visit.screen().findChild<QWidget*>("clock");
        QVERIFY(!clock.isVisible());
        visit.pick("retry");
        QVERIFY(clock.isVisible());
    }

    void timeRunsOutAndARetryWaitsForInput() {
        ArcadeVisit visit;
        Level level = corridor();
        level.times.limit = 5;
        visit.play(level);
        QCOMPARE(visit.screen().findChild<QWidget*>("clock")->accessibleName(), "5.0");
        visit.passTicks(7 * ticksPerSecond);
        QCOMPARE(visit.world().tick, 5 * ticksPerSecond);
        QCOMPARE(visit.cardText(), "Out of time");

        visit.press(Qt::Key_R);
        visit.passTicks(500);
        QCOMPARE(visit.world().tick, 0);
        QCOMPARE(visit.cardText(), "");
        visit.setKey(Qt::Key_Right, true);
        visit.passTicks(11);
        visit.setKey(Qt::Key_Right, false);
        QCOMPARE(visit.world().tick, 10);
    }

    void theBoardStaysLevelUntilThePointerIsCentred() {
        ArcadeVisit visit;
        visit.play(corridor());
        visit.point({0.9, 0.4});
        visit.passTicks(60);
        QVERIFY(visit.world().player().tilt == Tilt{});
        QVERIFY(visit.screen().findChild<QWidget*>("centreRing")->isVisible());

        visit.point({0, 0});
        visit.point({0, 0.5});
        visit.passTicks(120);
        QVERIFY(visit.leansAbout({0, 7.5}));
        QVERIFY(!visit.screen().findChild<QWidget*>("centreRing")->isVisible());
    }

    void losingFocusPausesAndLetsGoOfTheKeys() {
        ArcadeVisit visit;
        visit.play(corridor(12));
        visit.setKey(Qt::Key_Right, true);
        visit.passTicks(30);
        QWidget other;
        other.show();
        other.activateWindow();
        VERIFY_SOON(visit.screen().state() == State::paused);
        visit.passTicks(100);
        QCOMPARE(visit.world().tick, 30);

        other.hide();
        visit.press(Qt::Key_Escape);
        visit.passTicks(10);
        QCOMPARE(visit.world().tick, 40);
        QVERIFY(visit.world().player().tilt == Tilt{});
        QVERIFY(visit.screen().log().marks.paused);
    }

    void theRunIsTheSameAtAnyFrameRate() {
        ArcadeVisit visit;
        visit.play(scenes::generated({.seed = 5}));
        const auto hashAfter = [&](int framesPerHalfSecond, bool stalls) {
            visit.press(Qt::Key_R);
            for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left}) {
                visit.setKey(key, true);
                visit.screen().advance(0ns);
                const int frames = stalls && key == Qt::Key_Down ? 1 : framesPerHalfSecond;
                for (int frame = 0; frame < frames; ++frame)
                    visit.screen().advance(500'000'000ns * (frame + 1) / frames -
                                           500'000'000ns * frame / frames);
                visit.setKey(key, false);
            }
            return hashWorld(visit.world());
        };
        const std::uint64_t at60 = hashAfter(30, false);
        QCOMPARE(visit.world().tick, 2 * ticksPerSecond);
        QVERIFY(length(visit.world().ball().velocity) > 0);
        QCOMPARE(hashAfter(15, false), at60);
        QCOMPARE(hashAfter(72, false), at60);
        QCOMPARE(hashAfter(30, true), at60);
    }

    void aHopelessLevelSaysWhy() {
        ArcadeVisit visit;
        Level level = corridor();
        level.parameters.ballRadius = 0.6;
        visit.play(level);
        QVERIFY2(visit.cardText().contains("cell 0"), qPrintable(visit.cardText()));
        visit.press(Qt::Key_R);
        visit.rollEast();
        QCOMPARE(visit.world().tick, 0);
        visit.press(Qt::Key_Escape);
        QCOMPARE(visit.modeName(), "editor");
    }

    void theCameraKeepsTheMarbleInSight() {
        ArcadeVisit visit;
        visit.play(scenes::openRoom(60, 60, {.friction = 0.1}));
        const auto onScreen = [&](Vec3 point) {
            const Frame frame = visit.screen().frame();
            const Vec2 seen = frame.camera.project(frame.board.apply(point), visit.screen().aspect());
            return std::max(std::abs(seen.x), std::abs(seen.y)) < 1;
        };
        visit.setKey(Qt::Key_Up, true);
        for (int moment = 0; moment < 50; ++moment) {
            if (moment == 25)
                visit.press(Qt::Key_C);
            visit.passTicks(10);
            QVERIFY(onScreen({visit.world().ball().position, 0.3}));
        }
        visit.setKey(Qt::Key_Up, false);
        QVERIFY(visit.screen().frame().minimap && !onScreen({60, 0, 0}));

        visit.press(Qt::Key_C);
        visit.passTicks(240);
        QVERIFY(!visit.screen().frame().minimap && onScreen({60, 0, 0}) && onScreen({0, 60, 0}));
    }

    void aTimedEffectShowsWhileItLasts() {
        ArcadeVisit visit;
        Level level = corridor(12);
        level.items = {makeItem(ItemKind::mass, {0.6, 0.5})};
        level.items[0].seconds = 1;
        visit.play(level);
        const auto* chips = visit.screen().findChild<QWidget*>("effects");
        visit.passTicks(60);
        QCOMPARE(chips->accessibleName(), "Heavy ×3");
        visit.passTicks(70);
        QCOMPARE(chips->accessibleName(), "");
    }

    void pearlsAreCounted() {
        ArcadeVisit visit;
        Level level = corridor(12);
        level.items = {makeItem(ItemKind::pearl, {1.5, 0.5}), makeItem(ItemKind::pearl, {10.5, 0.5})};
        visit.play(level);
        const auto* chips = visit.screen().findChild<QWidget*>("effects");
        visit.passTicks(10);
        QCOMPARE(chips->accessibleName(), "Pearls 0/2");
        visit.setKey(Qt::Key_Right, true);
        visit.passTicks(120);
        QCOMPARE(chips->accessibleName(), "Pearls 1/2");
    }

    void assistSlowsTheRunAndMarksIt() {
        ArcadeVisit visit;
        visit.play(corridor());
        savePlaySettings({.speedPercent = 50});
        visit.press(Qt::Key_R);
        visit.setKey(Qt::Key_Right, true);
        visit.screen().advance(0s);
        visit.screen().advance(1s);
        QCOMPARE(visit.world().tick, ticksPerSecond / 2);
        visit.rollEast();
        QVERIFY(visit.cardText().contains("Assisted"));
        QVERIFY(visit.notes().contains(", assisted"));
    }

    void timesAreRoundedUp() {
        QCOMPARE(timeText(1), "0.01");
        QCOMPARE(timeText(60 * ticksPerSecond - 1), "1:00.00");
        QCOMPARE(timeText(69 * ticksPerSecond + 30), "1:09.25");
        QCOMPARE(differenceText(-150), "−1.25");
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::PlayTest)
#include "play_test.moc"
