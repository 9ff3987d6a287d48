#include "core/level/files/level_json.h"
#include "tests/app/driver/studio.h"
#include "tests/scenes/scenes.h"

namespace roulis {

/// The program itself, started as a user or a script starts it.
class LaunchTest : public QObject {
    Q_OBJECT

    static scenes::Outcome launch(const scenes::Scratch& scratch, const std::string& command) {
        return scratch.run(
            fmt::format("export LANGUAGE=en DISPLAY='{}' XDG_CONFIG_HOME=\"$PWD\" XDG_DATA_HOME=\"$PWD\"; {}",
                        qgetenv("DISPLAY").constData(), command));
    }

    static bool mentions(const scenes::Outcome& outcome, const char* words) {
        return outcome.err.find(words) != std::string::npos;
    }

private slots:
    void aScreenshotShowsTheFileWithItsSettings() {
        const scenes::Scratch scratch;
        scratch.write("maze.roulis", levelJson(scenes::generated({.tiling = "hex"})));
        const auto boardIn = [&](const std::string& options) {
            const int status =
                launch(scratch, "roulis --window 1100x700 --quality low --screenshot out.png " + options)
                    .status;
            const QImage picture(scratch.path("out.png").c_str());
            return status == 0 && picture.size() == QSize(1100, 700) ? picture.copy(450, 250, 200, 200)
                                                                     : QImage();
        };
        const QImage plain = boardIn("maze.roulis");
        const QImage thick = boardIn("maze.roulis --set wall.thickness=0.25");
        QVERIFY(!plain.isNull() && !thick.isNull());
        QVERIFY(plain != thick);
    }

    void aMachineWithNoSoundCardHearsNothingOfIt() {
        const scenes::Scratch scratch;
        scratch.write("no-cards.conf", "");
        const scenes::Outcome outcome =
            launch(scratch, "SDL_AUDIODRIVER=alsa ALSA_CONFIG_PATH=no-cards.conf "
                            "roulis --play --window 800x500 --quality low --screenshot out.png");
        QCOMPARE(outcome.status, 0);
        QVERIFY2(!mentions(outcome, "ALSA"), outcome.err.c_str());
    }

    void theOpenSeaStartsFromItsSeedAndAGameThatNobodyPlayedIsNotSaved() {
        const scenes::Scratch scratch;
        const scenes::Outcome outcome =
            launch(scratch, "roulis --open-sea 1 --window 800x500 --quality low --screenshot out.png");
        QVERIFY2(outcome.status == 0, outcome.err.c_str());
        const QColor sky = QImage(scratch.path("out.png").c_str()).pixelColor(400, 32);
        QVERIFY2(sky.blue() > sky.red() && sky.blue() > 120, qPrintable(sky.name()));
        QVERIFY(!scratch.has("roulis/open-sea"));
    }

    void aScreenshotReplacesNoInput() {
        const scenes::Scratch scratch;
        const std::string level = levelJson(scenes::generated({}));
        scratch.write("maze.roulis", level);
        const scenes::Outcome outcome =
            launch(scratch, "roulis maze.roulis --quality low --screenshot ./maze.roulis");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(mentions(outcome, "this file is an input"), outcome.err.c_str());
        QCOMPARE(scratch.read("maze.roulis"), level);
    }

    void aLimitOnFileSizeIsAnErrorWithItsCause() {
        const scenes::Scratch scratch;
        const scenes::Outcome outcome =
            launch(scratch, "ulimit -f 16; roulis --quality low --screenshot out.png");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(mentions(outcome, "out.png: cannot write: File too large"), outcome.err.c_str());
    }

    void badUsageAndBadFilesHaveTheirOwnStatus() {
        const scenes::Scratch scratch;
        QCOMPARE(scratch.run("roulis --help").status, 0);
        for (const char* options : {"--colour", "--window big", "--set ball.mass=0", "--set size=1", "a b",
                                    "--open-sea north", "--open-sea=", "--open-sea 1 2", "--open-sea --play"})
            QCOMPARE(scratch.run(std::string("roulis ") + options).status, 2);
        const scenes::Outcome absent = launch(scratch, "roulis absent.roulis --screenshot out.png");
        QCOMPARE(absent.status, 1);
        QVERIFY(mentions(absent, "absent.roulis: cannot open") && !scratch.has("out.png"));
    }

    void withoutADisplayOrOpenGLItSaysSo() {
        const scenes::Scratch scratch;
        const scenes::Outcome headless = scratch.run("unset QT_QPA_PLATFORM; roulis");
        QCOMPARE(headless.status, 1);
        QVERIFY(mentions(headless, "no display"));
        for (const char* setting : {"MESA_GL_VERSION_OVERRIDE=2.1", "QT_XCB_GL_INTEGRATION=none"}) {
            const scenes::Outcome outcome =
                launch(scratch, std::string(setting) + " roulis --screenshot out.png");
            QCOMPARE(outcome.status, 1);
            QVERIFY2(mentions(outcome, "needs OpenGL 3.3"), outcome.err.c_str());
        }
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::LaunchTest)
#include "launch_test.moc"
