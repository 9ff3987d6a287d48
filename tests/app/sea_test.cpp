#include "app/play/open_sea/goal_marker.h"
#include "app/play/voyage/wind_vane.h"
#include "app/viewport/board_view.h"
#include "core/level/items/item_table.h"
#include "render/sea_scene.h"
#include "tests/app/driver/sea_visit.h"
#include "tests/app/driver/virtual_pad.h"
#include "tests/scenes/scenes.h"

namespace roulis {
namespace {

Level afloat(Level level, double wind, std::uint64_t seed = 1) {
    level.parameters.scene = Scene::sea;
    level.parameters.windMetresPerSecond = wind;
    level.parameters.seaSeed = seed;
    level.times.limit = 60;
    return level;
}

/// The marble starts on the bonus.
Level withHop(Level level) {
    level.items = {makeItem(ItemKind::hop, level.graph().anchor(level.start))};
    level.items[0].seconds = 60;
    return level;
}

QString hint(ArcadeVisit& visit) {
    return visit.window().view().mode()->findChild<QLabel*>("hint")->text();
}

QString banner(ArcadeVisit& visit) {
    return visit.window().view().mode()->findChild<QWidget*>("banner")->accessibleName();
}

bool isInTheAir(ArcadeVisit& visit) {
    return visit.world().has<Airborne>(visit.world().marble);
}

void hold(ArcadeVisit& visit, Qt::Key key, std::int64_t ticks) {
    visit.setKey(key, true);
    visit.passTicks(ticks);
    visit.setKey(key, false);
}

/// Of the sea's upright, as the camera's world has it, in degrees.
double horizonRoll(const Frame& frame) {
    const Vec3 up = conjugate(frame.sea->origin.rotation) * Vec3(0, 0, 1);
    return glm::degrees(std::asin(length(Vec2(up))));
}

void winTheFirstOfTwoIslands(ArcadeVisit& visit) {
    visit.arcade().playPack({.levels = {{afloat(corridor(), 2)}, {afloat(corridor(7), 6, 2)}}});
    visit.passCountdown();
    visit.rollEast();
}

const World& setSail(ArcadeVisit& visit) {
    winTheFirstOfTwoIslands(visit);
    visit.pick("sail");
    if (!QTest::qWaitFor([&] { return visit.modeName() == "voyageScreen"; }, patienceMilliseconds))
        qFatal("the crossing did not start");
    visit.press(Qt::Key_Shift); // A dialog of progress may have taken the focus.
    visit.arcade().session().voyageScreen().resume();
    return visit.arcade().session().voyageScreen().world();
}

bool isOnTheSecondIsland(ArcadeVisit& visit) {
    return visit.modeName() == "playScreen" && visit.world().level().parameters.seaSeed == 2 &&
           visit.world().tick == 0;
}

/// The root mean square of the last of these seconds.
double surfLoudness(double wind, double rush, int secondsBlown, int seconds) {
    Synth synth;
    std::vector<float> samples(Synth::samplesPerSecond / 2);
    for (int half = 0; half < 2 * seconds; ++half) {
        if (half < 2 * secondsBlown)
            synth.surf().blow(wind, rush);
        synth.render(samples);
    }
    return std::sqrt(std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) /
                     static_cast<double>(samples.size()));
}

} // namespace

class SeaTest : public QObject {
    Q_OBJECT

private slots:
    void aTapBetweenTwoFramesHopsOnceAndTheReplayKeepsIt() {
        ArcadeVisit visit;
        visit.play(withHop(corridor()));
        visit.passTicks(5);
        QCOMPARE(hint(visit), "Press Space or click to hop.");
        QVERIFY(!isInTheAir(visit));
        visit.press(Qt::Key_Space);
        visit.passTicks(2);
        QVERIFY(isInTheAir(visit));
        QCOMPARE(hint(visit), "");
        visit.passTicks(3 * ticksPerSecond);
        QVERIFY(!isInTheAir(visit));

        visit.click(visit.screen());
        visit.passTicks(2);
        QVERIFY(isInTheAir(visit));
        QCOMPARE(hashWorld(playThrough(visit.world().course, visit.screen().log().inputs())),
                 hashWorld(visit.world()));
    }

    void theMarkerPointsTheWayBackAndKeepsClearOfThePanels() {
        SeaVisit visit;
        const World& voyage = setSail(visit);
        visit.playUntil([&] { return isAtHelm(voyage, 0); }, 20);
        QWidget& screen = *visit.window().view().mode();
        const auto& marker = *screen.findChild<GoalMarker*>();
        visit.setKey(Qt::Key_Right, true);
        double leftmost = 0;
        for (int tenth = 0; tenth < 200 && leftmost > -0.99; ++tenth) {
            visit.passFrame(ticksPerSecond / 10);
            leftmost = std::min(leftmost, marker.pointing().x);
            QVERIFY(marker.isVisible() && screen.rect().contains(marker.geometry()));
            const QRect plate = marker.geometry().adjusted(16, 16, -16, -16);
            for (const QWidget* panel : screen.findChildren<QWidget*>())
                if (panel->property("role") == "card" || panel->inherits("roulis::IslesChart"))
                    QVERIFY(!plate.intersects(panel->geometry()));
        }
        QVERIFY(leftmost <= -0.99);
        QVERIFY(marker.x() < 50);
    }

    void theHopKeyCanBeChanged() {
        ArcadeVisit visit;
        visit.play(withHop(corridor()));
        visit.press(Qt::Key_Escape);
        visit.pick("settings");
        auto& key = visit.find<QPushButton>("Hop, key 1");
        visit.click(key);
        QTest::keyClick(&key, Qt::Key_J);
        QTest::keyClick(key.window(), Qt::Key_Escape);
        visit.press(Qt::Key_Escape);
        hold(visit, Qt::Key_Left, 5);

        visit.press(Qt::Key_Space);
        visit.passTicks(2);
        QVERIFY(!isInTheAir(visit));
        QCOMPARE(hint(visit), "Press J or click to hop.");
        visit.press(Qt::Key_J);
        visit.passTicks(2);
        QVERIFY(isInTheAir(visit));
    }

    void aMarbleThatGoesOverboardIsSeenToAndComesBack() {
        ArcadeVisit visit;
        Level level = afloat(scenes::openRoom(3, 3), 2);
        level.items = {makeItem(ItemKind::ramp, {1.5, 0.5})};
        level.items[0].speed = 9;
        visit.play(level);
        visit.setKey(Qt::Key_Right, true);
        while (!visit.world().has<Overboard>(visit.world().marble) && !visit.world().isOver())
            visit.passTicks(1);
        visit.setKey(Qt::Key_Right, false);
        QCOMPARE(banner(visit), "Overboard!");
        QCOMPARE(visit.screen().frame().sea->splashes.size(), 1);

        while (visit.world().has<Overboard>(visit.world().marble) && !visit.world().isOver())
            visit.passTicks(1);
        QCOMPARE(banner(visit), "");
        QCOMPARE(visit.world().ball().cell, level.start);
    }

    void theSteadyHorizonLiesStillAndChangesNoRun() {
        const auto runWith = [](bool steady) {
            ArcadeVisit visit;
            savePlaySettings({.steadyHorizon = steady});
            visit.play(afloat(scenes::openRoom(5, 5), 16));
            double worst = 0;
            for (int tenth = 0; tenth < 40; ++tenth) {
                visit.passTicks(ticksPerSecond / 10);
                worst = std::max(worst, horizonRoll(visit.screen().frame()));
            }
            return std::pair(worst, hashWorld(visit.world()));
        };
        const auto [usualRoll, usualRun] = runWith(false);
        const auto [steadyRoll, steadyRun] = runWith(true);
        QVERIFY(usualRoll > 0.5);
        QVERIFY(steadyRoll < 1e-6);
        QCOMPARE(steadyRun, usualRun);
    }

    void theSeaGoesOnWhileAHintIsReadAndAfterTheGoal() {
        ArcadeVisit visit;
        visit.arcade().playPack({.levels = {{afloat(corridor(), 4), "", "Read me."}}});
        const auto seaSecondsInOne = [&] {
            const double before = visit.screen().frame().sea->seconds;
            visit.passTicks(ticksPerSecond);
            return visit.screen().frame().sea->seconds - before;
        };
        QVERIFY(std::abs(seaSecondsInOne() - 1) < 0.02);
        QCOMPARE(visit.world().countdownTicksLeft, PlayScreen::countdownTicks);
        visit.rollEast();
        const std::uint64_t won = hashWorld(visit.world());
        QVERIFY(std::abs(seaSecondsInOne() - 1) < 0.02);
        QCOMPARE(hashWorld(visit.world()), won);
        QCOMPARE(hashWorld(playThrough(visit.world().course, visit.screen().log().inputs())), won);
    }

    void aGhostAtSeaRollsAsItsRunDidAndCanBeBeaten() {
        ArcadeVisit visit;
        visit.play(afloat(corridor(10), 8));
        visit.passTicks(ticksPerSecond);
        const Vec2 drifted = visit.world().ball().position;
        visit.rollEast();
        const std::int64_t slow = visit.world().tick;
        VERIFY_SOON(visit.screen().ghost() != nullptr);

        visit.pick("retry");
        visit.setKey(Qt::Key_Right, true);
        while (visit.world().tick <= ticksPerSecond)
            visit.passTicks(1);
        QVERIFY(distance(Vec2(visit.screen().ghost()->view(0).pose.position), drifted) < 1e-12);
        QCOMPARE(visit.screen().frame().marbles.size(), 2);
        visit.rollEast();
        QVERIFY(visit.world().tick < slow);
        QVERIFY(visit.cardText().contains("New best"));

        visit.pick("watch");
        COMPARE_SOON(visit.modeName(), "replayScreen");
        visit.press(Qt::Key_End);
        QCOMPARE(hashWorld(visit.arcade().viewer().player().world()), hashWorld(visit.world()));
    }

    void theKeysWorkTheSailAndTheRudder() {
        SeaVisit visit;
        const World& voyage = setSail(visit);
        const auto raft = [&] { return *raftCalledBy(voyage, 0); };
        QVERIFY(visit.playUntil([&] { return isAtHelm(voyage, 0); }, 20));
        visit.passTicks(2 * ticksPerSecond);
        QCOMPARE(hint(visit), "Hold Up to set the sail.");
        hold(visit, Qt::Key_Up, ticksPerSecond);
        visit.passTicks(2 * ticksPerSecond);
        QCOMPARE(raft().canvas, 1);

        const Vec2 before = raft().heading();
        hold(visit, Qt::Key_Right, 2 * ticksPerSecond);
        const Vec2 heading = raft().heading();
        QVERIFY(cross(before, heading) < -0.3);
        const Vec2 shown = visit.find<WindVane>("windVane").downwind();
        QVERIFY(distance(heading * shown.y - leftOf(heading) * shown.x, normalize(windOf(voyage))) < 1e-6);

        hold(visit, Qt::Key_Down, 12 * ticksPerSecond);
        QCOMPARE(raft().canvas, 0);
        QVERIFY(dot(Vec2(raft().body.velocity), raft().heading()) < -0.5);
    }

    void aCrossingSailedWithThePointerEndsOnTheJettyAndThenAtTheNextLevel() {
        SeaVisit visit;
        const World& voyage = setSail(visit);
        QVERIFY(visit.playUntil([&] { return voyage.isOver(); }, 150, InputDevice::pointer));
        QCOMPARE(banner(visit), "Landfall!");
        QCOMPARE(roamerOf(voyage, 0)->lastOn, On::land);
        visit.passTicks(3 * ticksPerSecond);
        VERIFY_SOON(isOnTheSecondIsland(visit));
    }

    void aCrossingCanAlwaysBeSkipped_data() {
        QTest::addColumn<QString>("way");
        for (const char* way : {"Enter", "skip", "skipNow"})
            QTest::newRow(way) << way;
    }
    void aCrossingCanAlwaysBeSkipped() {
        QFETCH(const QString, way);
        ArcadeVisit visit;
        const World& voyage = setSail(visit);
        visit.passTicks(10);
        if (way == "skipNow") {
            visit.press(Qt::Key_Escape);
            const std::int64_t paused = voyage.tick;
            visit.passTicks(10);
            QCOMPARE(voyage.tick, paused);
        }
        if (way == "Enter")
            visit.press(Qt::Key_Return);
        else
            visit.pick(way);
        VERIFY_SOON(isOnTheSecondIsland(visit));
        visit.press(Qt::Key_Escape);
        visit.pick("leave");
        QCOMPARE(visit.modeName(), "levelPicker");
    }

    void aPadSailsPausesAndSkipsACrossing() {
        SeaVisit visit;
        const World& voyage = setSail(visit);
        QVERIFY(visit.playUntil([&] { return isAtHelm(voyage, 0); }, 20));
        std::optional<VirtualPad> pad(std::in_place);
        VERIFY_SOON(visit.arcade().gamepad().isConnected());
        pad->push({0, 1});
        visit.passTicks(3 * ticksPerSecond);
        QCOMPARE(raftCalledBy(voyage, 0)->canvas, 1);

        pad.reset();
        COMPARE_SOON(QApplication::focusWidget()->objectName(), "resume");
        pad.emplace();
        VERIFY_SOON(visit.arcade().gamepad().isConnected());
        pad->press(SDL_CONTROLLER_BUTTON_START);
        COMPARE_SOON(QApplication::focusWidget()->objectName(), "voyageScreen");
        pad->press(SDL_CONTROLLER_BUTTON_A);
        visit.passTicks(2);
        QVERIFY(!isAtHelm(voyage, 0));
        pad->press(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        VERIFY_SOON(isOnTheSecondIsland(visit));
    }

    void sailingCanBeTurnedOff() {
        ArcadeVisit visit;
        savePlaySettings({.sailBetweenLevels = false});
        winTheFirstOfTwoIslands(visit);
        QVERIFY(visit.screen().findChild<QWidget*>("sail") == nullptr);
        visit.pick("next");
        VERIFY_SOON(isOnTheSecondIsland(visit));
    }

    void theSurfGrowsWithTheWeatherAndDiesAwayByItself() {
        const double calm = surfLoudness(0, 0, 2, 2);
        QVERIFY(calm > 0);
        QVERIFY(surfLoudness(22, 0, 2, 2) > 2 * calm);
        QVERIFY(surfLoudness(0, 0.8, 2, 2) > 3 * calm);
        QVERIFY(surfLoudness(30, 1, 2, 2) < 0.1); // It must not drown the marble.
        QCOMPARE(surfLoudness(30, 1, 2, 6), 0);
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::SeaTest)
#include "sea_test.moc"
