// The studio among the rest of a desktop: its keyboard layout, its colours and its screen saver.
#include "app/common/style.h"
#include "app/desktop/keyboard.h"
#include "app/desktop/screen_waker.h"
#include "app/play/input/settings_dialog.h"
#include "app/viewport/board_view.h"
#include "tests/app/driver/arcade_visit.h"
#include "tests/app/driver/mock_desktop.h"
#include "tests/app/driver/virtual_pad.h"

namespace roulis {

class DesktopTest : public QObject {
    Q_OBJECT

    /// X11's codes for the keys that a US keyboard labels W, A and O.
    static constexpr auto codeOfW = "25";
    static constexpr auto codeOfA = "38";
    static constexpr auto codeOfO = "32";

    /// Until the result goes, when the display has its own layout again.
    [[nodiscard]] static auto useLayout(const Studio& studio, const QString& layout) {
        const QStringList fromDisplay{"-w", "0", qEnvironmentVariable("DISPLAY"),
                                      studio.scratch.path("earlier.xkb").c_str()};
        if (QProcess::execute("xkbcomp", fromDisplay) != 0 || QProcess::execute("setxkbmap", {layout}) != 0)
            qFatal("the layout cannot be changed");
        QTest::qWait(50);
        forgetKeyboardLayout();
        return qScopeGuard([fromDisplay] {
            QProcess::execute("xkbcomp", {"-w", "0", fromDisplay[3], fromDisplay[2]});
            forgetKeyboardLayout();
        });
    }

    static double contrast(const QColor& first, const QColor& second) {
        const auto luminance = [](const QColor& colour) {
            return 0.05 + 0.2126 * std::pow(colour.redF(), 2.2) + 0.7152 * std::pow(colour.greenF(), 2.2) +
                   0.0722 * std::pow(colour.blueF(), 2.2);
        };
        return std::max(luminance(first) / luminance(second), luminance(second) / luminance(first));
    }

    /// That of its strongest pixel with the ground.
    static double contrastOf(const QIcon& icon, const QColor& ground) {
        const QImage image = icon.pixmap(48).toImage();
        double most = 0;
        for (int at = 0; at < image.width() * image.height(); ++at)
            if (const QColor pixel = image.pixelColor(at % image.width(), at / image.width());
                pixel.alpha() > 240)
                most = std::max(most, contrast(pixel, ground));
        return most;
    }

    static bool looksLight(QWidget& widget) {
        return widget.grab().toImage().pixelColor(widget.width() - 2, 1).lightness() > 128;
    }

private slots:
    void theSameFingersTiltUnderAnyLayout_data() {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("labels");
        QTest::newRow("American") << "us" << "WAQ";
        QTest::newRow("French") << "fr" << "ZQA";
        QTest::newRow("Russian") << "ru" << "ЦФЙ";
    }

    void theSameFingersTiltUnderAnyLayout() {
        QFETCH(QString, layout);
        QFETCH(QString, labels);
        ArcadeVisit visit;
        const auto restore = useLayout(visit, layout);
        visit.play(corridor(30));
        QCOMPARE(labelAt(Qt::Key_W) + labelAt(Qt::Key_A) + loadTiltSettings().keyName(KeyCommand::lookLeft),
                 labels);
        QVERIFY(std::ranges::any_of(visit.screen().findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->text().contains(layout == "ru" ? "Restart: К" : "Restart: R");
        }));

        const auto tiltSoon = [&] {
            visit.passTicks(4);
            return visit.world().player().tilt;
        };
        QProcess::execute("xdotool", {"keydown", codeOfW, "keydown", codeOfA});
        VERIFY_SOON(tiltSoon().y > 500 && tiltSoon().x < -500);
        QProcess::execute("xdotool", {"keyup", codeOfW, "keyup", codeOfA});
        VERIFY_SOON(tiltSoon() == Tilt{});

        visit.arcade().showSettings();
        QCOMPARE(visit.find<QPushButton>("Tilt away, key 2").text(), labels[0]);
    }

    void theEditorsLettersWorkUnderARussianLayout() {
        Studio studio;
        const auto restore = useLayout(studio, "ru");
        const bool wasShown = studio.find<QAction>("solution").isChecked();
        QProcess::execute("xdotool", {"key", codeOfO});
        VERIFY_SOON(studio.find<QAction>("solution").isChecked() != wasShown);
    }

    void theRowOfDigitsChoosesToolsWithoutShiftUnderAFrenchLayout() {
        Studio studio;
        const auto restore = useLayout(studio, "fr");
        const auto pressDigit = [](int digit) {
            QProcess::execute("xdotool", {"key", QString::number(9 + digit)});
        };
        int digit = 0;
        for (const char* tool :
             {"look", "wall", "carve", "start", "goal", "items", "mask", "path", "select", "lock"}) {
            pressDigit(++digit);
            VERIFY_SOON(studio.find<QAction>(tool).isChecked());
        }
        studio.find("tiling").setFocus();
        pressDigit(2);
        VERIFY_SOON(studio.find<QAction>("wall").isChecked());

        auto& title = *studio.find("physicsDock").findChild<QLineEdit*>();
        title.setFocus();
        pressDigit(7);
        COMPARE_SOON(title.text(), "è");
        QVERIFY(studio.find<QAction>("wall").isChecked());
    }

    void lettersChosenInTheFirstReleaseKeepTheirKeys() {
        const Studio studio;
        const auto restore = useLayout(studio, "fr");
        QSettings().setValue("keys/up2", int{Qt::Key_Z});
        QSettings().setValue("keys/left2", int{Qt::Key_A}); // As it was by default.
        QSettings().setValue("keys/camera1", int{Qt::Key_W});
        const TiltSettings settings = loadTiltSettings();
        QVERIFY(settings.commandOf(Qt::Key_W) == KeyCommand::up);
        QVERIFY(settings.commandOf(Qt::Key_A) == KeyCommand::left);
        QCOMPARE(settings.keyName(KeyCommand::camera), "W");
    }

    void aGamepadKeepsTheScreenAwakeAndItsDriftDoesNot() {
        const MockDesktop desktop;
        {
            ArcadeVisit visit;
            VirtualPad pad;
            VERIFY_SOON(visit.arcade().gamepad().isConnected());
            pad.push({0.1, 0});
            QTest::qWait(100);
            QCOMPARE(desktop.inhibitions(), 0);
            pad.pushRightStick(1);
            pad.push({1, 0});
            COMPARE_SOON(desktop.inhibitions(), 1);
        }
        COMPARE_SOON(desktop.inhibitions(), 0);
    }

    void theScreenMaySleepOnceThePadIsPutDown() {
        const MockDesktop desktop;
        ScreenWaker waker(std::chrono::milliseconds(1));
        waker.stir();
        while (desktop.inhibitions() == 0) // With no events, so that it cannot yet have let go.
            QThread::msleep(1);
        COMPARE_SOON(desktop.inhibitions(), 0);
    }

    void theEditorFollowsTheDesktopAndTheGameStaysDark() {
        MockDesktop desktop;
        ArcadeVisit visit;
        applyStudioStyle(*qApp);
        for (const auto scheme :
             {MockDesktop::dark, MockDesktop::light, MockDesktop::dark, MockDesktop::light}) {
            desktop.setScheme(scheme);
            COMPARE_SOON(looksLight(visit.find("mainToolBar")), scheme == MockDesktop::light);
            const QColor ground = visit.window().palette().window().color();
            QVERIFY(contrast(visit.find("verdict").palette().windowText().color(), ground) > 7);
            for (const QAction* action : visit.window().findChildren<QAction*>())
                if (!action->icon().isNull() && action->objectName() != "playButton" &&
                    !action->objectName().isEmpty())
                    QVERIFY2(contrastOf(action->icon(), ground) > 3, qPrintable(action->objectName()));
        }
        visit.play(corridor(30));
        visit.press(Qt::Key_Escape);
        for (const QLabel* label : visit.screen().findChildren<QLabel*>())
            QVERIFY2(!label->isVisible() ||
                         contrast(label->palette().windowText().color(), colours::field) > 4.5,
                     qPrintable(label->text()));
    }

    void everyShadeOfTextCanBeRead() {
        for (const Shades& shades : {shadesFor(Brightness::dark), shadesFor(Brightness::light)})
            for (const QColor& ink :
                 {shades.text, shades.quietText, shades.accentText, shades.good, shades.danger})
                for (const QColor& ground : {shades.window, shades.field})
                    QVERIFY2(contrast(ink, ground) > 4.5, qPrintable(ink.name()));
    }

    void theSettingsHaveQualityAppearanceAndLanguage() {
        ArcadeVisit visit;
        visit.arcade().showSettings();
        QCOMPARE(visit.find<QComboBox>("quality").currentText(), "Low");
        QTest::keyClick(&visit.find("quality"), Qt::Key_Down);
        QVERIFY(visit.window().view().qualityChoice() == Tier::medium);
        QCOMPARE(QSettings().value("view/quality"), "medium");

        QTest::keyClick(&visit.find("appearance"), Qt::Key_End);
        QVERIFY(!looksLight(*visit.window().findChild<SettingsDialog*>()));
        QTest::keyClick(&visit.find("appearance"), Qt::Key_Up);
        QVERIFY(looksLight(*visit.window().findChild<SettingsDialog*>()));

        visit.onNextDialog([](QWidget& notice) { notice.close(); });
        QTest::keyClick(&visit.find("language"), Qt::Key_End);
        QCOMPARE(QSettings().value("window/language"), "fr");
    }

    void aFloatingPanelHasAButtonThatDocksIt() {
        Studio studio;
        for (QDockWidget* dock : studio.window().findChildren<QDockWidget*>()) {
            auto* button = dock->findChild<QPushButton*>("dockAgain");
            const Qt::DockWidgetArea area = studio.window().dockWidgetArea(dock);
            dock->show();
            dock->setFloating(true);
            VERIFY_SOON(button->isVisible());
            QTest::mouseClick(button, Qt::LeftButton);
            QVERIFY(!dock->isFloating() && button->isHidden());
            QCOMPARE(studio.window().dockWidgetArea(dock), area);
        }
    }

    void theApplicationIsNamedAfterItsDesktopFile() {
        QVERIFY(QFile::exists("resources/packaging/" + QGuiApplication::desktopFileName() + ".desktop"));
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::DesktopTest)
#include "desktop_test.moc"
