#include "app/common/qt_text.h"
#include "app/play/input/settings_dialog.h"
#include "core/level/items/item_table.h"
#include "tests/app/driver/arcade_visit.h"
#include "tests/app/driver/virtual_pad.h"

namespace roulis {
namespace {

/// The root mean square of a quarter of a second.
double loudness(const std::function<void(Synth&)>& sound) {
    Synth synth;
    sound(synth);
    std::vector<float> samples(Synth::samplesPerSecond / 4);
    synth.render(samples);
    return std::sqrt(std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) /
                     samples.size());
}

Tilt settledTilt(TiltControl& control) {
    for (int tick = 0; tick < 240; ++tick)
        control.nextTilt(15, 0);
    return control.nextTilt(15, 0);
}

} // namespace

class DevicesTest : public QObject {
    Q_OBJECT

private slots:
    void thePointerGivesTheSameTiltAtAnyScale() {
        const Studio studio;
        for (const double scale : {1.0, 1.25, 2.0, 3.0}) {
            TiltControl control;
            const QSizeF view = QSizeF(1600, 1000) / scale;
            control.pointerMoved(QPointF(800, 500) / scale, view);
            control.pointerMoved(QPointF(800 + 180, 500 + 90) / scale, view);
            QVERIFY((settledTilt(control) == Tilt{750, -375}));
        }
    }

    void nonsenseInTheSettingsFileGivesUsableControls() {
        const Studio studio;
        QSettings().setValue("controls/pointerSensitivity", "fast");
        QSettings().setValue("controls/deadZonePercent", 100);
        QSettings().setValue("play/speedPercent", "nan");
        QCOMPARE(loadTiltSettings().pointerSensitivity, 1);
        QCOMPARE(loadTiltSettings().deadZonePercent, 90);
        QCOMPARE(loadPlaySettings().speedPercent, 100);
    }

    void typedValuesAndNewKeysWorkOnResuming() {
        ArcadeVisit visit;
        visit.play(corridor(30));
        visit.press(Qt::Key_Escape);
        visit.pick("settings");
        auto* dialog = visit.window().findChild<SettingsDialog*>();
        auto* sensitivity = dialog->findChild<QWidget*>("Mouse sensitivity")->findChild<QDoubleSpinBox*>();
        sensitivity->selectAll();
        QTest::keyClicks(sensitivity, "12,5");
        QTest::keyClick(sensitivity, Qt::Key_Tab);
        auto* key = dialog->findChild<QPushButton*>("Tilt right, key 1");
        visit.click(*key);
        QTest::keyClick(key, Qt::Key_R);
        QCOMPARE(dialog->findChild<QPushButton*>("Restart, key 1")->text(), "–");
        QTest::keyClick(dialog, Qt::Key_Escape);

        visit.press(Qt::Key_Escape);
        visit.point({0, 0});
        visit.point({0, 0.1});
        visit.passTicks(120);
        QCOMPARE(loadTiltSettings().pointerSensitivity, 12.5);
        QVERIFY(visit.world().player().tilt.degrees().y > 14.9);
        visit.setKey(Qt::Key_R, true);
        visit.passTicks(240);
        visit.setKey(Qt::Key_R, false);
        QVERIFY((visit.world().player().tilt == Tilt{1500, 0}));
    }

    void aPadPluggedInMidRunTiltsBesideTheMouse() {
        ArcadeVisit visit;
        visit.play(corridor(30));
        std::optional<VirtualPad> pad(std::in_place);
        VERIFY_SOON(visit.arcade().gamepad().isConnected());
        const auto tiltAfterASecond = [&] {
            visit.passTicks(ticksPerSecond);
            return visit.world().player().tilt;
        };

        pad->push({0.05, 0.03});
        QVERIFY(visit.arcade().gamepad().stick().x > 0.04);
        QVERIFY(tiltAfterASecond() == Tilt{});
        visit.point({0, 0});
        visit.point({0.5, 0});
        pad->push({0.04, 0.03});
        visit.passTicks(ticksPerSecond);
        QVERIFY(visit.leansAbout({7.5, 0}));
        pad->push({0, 0.575}); // Halfway from the dead zone to the rim.
        QVERIFY((tiltAfterASecond() == Tilt{0, 750}));

        pad.reset();
        VERIFY_SOON(visit.screen().state() == PlayScreen::State::paused);
        visit.press(Qt::Key_Escape);
        QVERIFY(tiltAfterASecond() == Tilt{});
    }

    void aPadsButtonHopsForAsLongAsItIsDown() {
        ArcadeVisit visit;
        Level level = corridor();
        level.items = {makeItem(ItemKind::hop, level.graph().anchor(level.start))};
        visit.play(level);
        VirtualPad pad;
        VERIFY_SOON(visit.arcade().gamepad().isConnected());
        pad.press(SDL_CONTROLLER_BUTTON_A);
        visit.passTicks(5);
        QVERIFY(visit.world().has<Airborne>(visit.world().marble));
        visit.passTicks(ticksPerSecond);
        QVERIFY(!visit.world().player().wantsHop);
    }

    void aPadWorksTheMenus() {
        ArcadeVisit visit;
        VirtualPad pad;
        VERIFY_SOON(visit.arcade().gamepad().isConnected());
        pad.press(SDL_CONTROLLER_BUTTON_START);
        COMPARE_SOON(visit.modeName(), "playScreen");
        pad.press(SDL_CONTROLLER_BUTTON_START);
        QCOMPARE(QApplication::focusWidget()->objectName(), "resume");
        pad.press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        QCOMPARE(QApplication::focusWidget()->objectName(), "retry");
        pad.push({0, -1});
        pad.push({0, 0});
        pad.push({1, 0});
        pad.push({0, 0});
        QCOMPARE(QApplication::focusWidget()->objectName(), "leave");
        pad.press(SDL_CONTROLLER_BUTTON_A);
        COMPARE_SOON(visit.modeName(), "editor");
    }

    void soundFollowsSpeedAndForce() {
        const auto rolling = [](double speed) { return loudness([=](Synth& synth) { synth.roll(speed); }); };
        const auto knock = [](double force) {
            return loudness([=](Synth& synth) { synth.play(Cue::wall, force); });
        };
        QCOMPARE(rolling(0), 0);
        QVERIFY(rolling(1) > 0 && rolling(6) > 2 * rolling(1));
        QVERIFY(knock(0.2) > 0 && knock(0.9) > 3 * knock(0.2));
        for (int cue = 0; cue <= static_cast<int>(Cue::timeOut); ++cue)
            QVERIFY(loudness([=](Synth& synth) { synth.play(static_cast<Cue>(cue)); }) > 0.01);
    }

    void theLastTenSecondsReachTheAudioDevice() {
        const scenes::Scratch disk;
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", disk.path("heard.raw").c_str());
        const auto isSilent = [&] {
            return disk.read("heard.raw").find_first_not_of('\0') == std::string::npos;
        };
        Level level = corridor();
        level.times.limit = 12;
        World world(level);
        Speaker speaker;
        speaker.setVolume(1);
        QVERIFY(speaker.hasDevice());

        while (world.ticksLeft() > 10 * ticksPerSecond + 1) {
            step(world, Input{});
            speaker.follow(world);
        }
        const std::size_t written = disk.read("heard.raw").size();
        VERIFY_SOON(disk.read("heard.raw").size() > written + 16'384);
        QVERIFY(isSilent());
        step(world, Input{});
        speaker.follow(world);
        VERIFY_SOON(!isSilent());
    }

    void aRunIsTheSameWithSoundAndWithNoDevice() {
        const scenes::Scratch disk;
        qputenv("SDL_DISKAUDIOFILE", disk.path("heard.raw").c_str());
        const auto hashWith = [](const char* driver) {
            qputenv("SDL_AUDIODRIVER", driver);
            ArcadeVisit visit;
            visit.play(corridor());
            visit.rollEast();
            QTest::qWait(200);
            return hashWorld(visit.world());
        };
        const std::uint64_t silent = hashWith("none-such");
        QVERIFY(!disk.has("heard.raw"));
        QCOMPARE(hashWith("disk"), silent);
        QVERIFY(disk.read("heard.raw").find_first_not_of('\0') != std::string::npos);
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::DevicesTest)
#include "devices_test.moc"
