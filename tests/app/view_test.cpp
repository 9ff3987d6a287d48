// The board's view in the real window: when it draws, and what changes its picture.
#include "app/viewport/board_view.h"
#include "core/level/files/level_json.h"
#include "tests/app/driver/studio.h"
#include "tests/scenes/scenes.h"

#include <QLabel>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QScreen>
#include <QSignalSpy>

namespace roulis {

class ViewTest : public QObject {
    Q_OBJECT

    /// Shows an open room. Nothing moves, unless it is given a gauge.
    class StillMode : public Mode {
    public:
        bool advance(std::chrono::nanoseconds /*elapsed*/) override {
            if (gauge != nullptr)
                gauge->update();
            return gauge != nullptr;
        }
        Frame frame() override { return {.level = level_, .camera = {.target = {2, 2, 0}, .distance = 12}}; }

        QWidget* gauge = nullptr;

    private:
        std::shared_ptr<const Level> level_ = std::make_shared<Level>(scenes::openRoom(4, 4));
    };

    /// Of this share of the picture each way, from its top left corner.
    static QColor meanColour(BoardView& view, double share = 1) {
        const QImage picture = view.grabFramebuffer();
        return picture.copy({QPoint(), picture.size() * share})
            .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .pixel(0, 0);
    }

    static bool fallsStill(BoardView& view) {
        const QSignalSpy frames(&view, &BoardView::frameSwapped);
        QTest::qWait(700);
        return frames.isEmpty();
    }

    /// Counts the times that a widget is painted.
    class PaintCounter : public QWidget {
    public:
        using QWidget::QWidget;
        int paints = 0;

    protected:
        void paintEvent(QPaintEvent* /*event*/) override { ++paints; }
    };

    static QImage onScreen(QWidget& window) { return window.screen()->grabWindow(window.winId()).toImage(); }

    /// As NVIDIA's driver does on a suspend, this wipes what has been drawn into textures, and tells nobody.
    static void purgeVideoMemory(BoardView& view) {
        view.makeCurrent();
        QOpenGLFunctions& gl = *view.context()->functions();
        gl.glClearColor(0, 0, 0, 0);
        for (GLuint name = 1; name < 1000; ++name)
            if (gl.glIsFramebuffer(name) == GL_TRUE) {
                gl.glBindFramebuffer(GL_FRAMEBUFFER, name);
                gl.glClear(GL_COLOR_BUFFER_BIT);
            }
        view.doneCurrent();
    }

private slots:
    void aGaugeThatChangesOnEachFrameRepaintsNoOtherWidget() {
        BoardView view;
        auto* mode = new StillMode;
        auto* gauge = new PaintCounter(mode);
        auto* heading = new PaintCounter(mode);
        gauge->setGeometry(0, 0, 50, 50);
        heading->setGeometry(100, 0, 50, 50);
        view.setMode(mode);
        view.show();
        VERIFY_SOON(view.isPictureComplete() && fallsStill(view));

        mode->gauge = gauge;
        gauge->paints = heading->paints = 0;
        emit mode->changed();
        VERIFY_SOON(gauge->paints > 5);
        QCOMPARE(heading->paints, 0);
    }

    void thePictureComesBackByItselfAfterASleep() {
        std::chrono::hours slept{0};
        BoardView view;
        view.setWallClock([&] { return std::chrono::system_clock::now() + slept; });
        view.setQuality(Tier::medium);
        view.setMode(new StillMode);
        view.show();
        VERIFY_SOON(view.isPictureComplete() && fallsStill(view));
        QVERIFY(!view.format().testOption(QSurfaceFormat::ResetNotification));
        const QImage before = onScreen(view);

        purgeVideoMemory(view);
        view.update();
        VERIFY_SOON(onScreen(view) != before);
        slept = std::chrono::hours(8);
        VERIFY_SOON(onScreen(view) == before);
        VERIFY_SOON(fallsStill(view));
    }

    void aStillEditorDrawsNoFramesUntilItPutsToSea() {
        Studio studio;
        BoardView& view = studio.window().view();
        VERIFY_SOON(fallsStill(view) && fallsStill(view) && fallsStill(view)); // Longer than any timer.

        studio.choose("scene", "sea");
        const QSignalSpy frames(&view, &BoardView::frameSwapped);
        VERIFY_SOON(frames.count() > 5);

        studio.press(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_SOON(fallsStill(view));
    }

    void theEnvironmentPanelChangesThePictureAndTheLevelKeepsIt() {
        Studio studio;
        BoardView& view = studio.window().view();
        const QColor maple = meanColour(view);
        studio.choose("theme", "glass");
        QVERIFY(meanColour(view).lightness() < maple.lightness() - 10);

        studio.choose("scene", "sea");
        const QColor day = meanColour(view, 0.1);
        studio.type("sky.hour", "1");
        const QColor night = meanColour(view, 0.1);
        QVERIFY2(night.red() < day.red() / 2, qPrintable(day.name() + night.name()));
        for (const char* field : {"sea.wind", "sky.rain", "sky.fog", "sky.clouds"})
            studio.type(field, "0.75");

        const Parameters kept = scenes::must(parseLevel(levelJson(studio.level()))).parameters;
        QVERIFY(kept.theme == ThemeName::glass && kept.scene == Scene::sea && kept.skyHour == 1);
        for (const double value : {kept.windMetresPerSecond, kept.rain, kept.fog, kept.clouds})
            QCOMPARE(value, 0.75);
    }

    void aModelBecomesAPropAndADamagedOneIsRefused() {
        Studio studio;
        BoardView& view = studio.window().view();
        const QImage bare = view.grabFramebuffer();
        studio.answerFileDialog(QFileInfo("resources/models/lighthouse.gmesh").absoluteFilePath());
        studio.click(studio.find("addProp"));
        COMPARE_SOON(studio.level().props.size(), 1U);
        QVERIFY(view.grabFramebuffer() != bare);

        studio.answerFileDialog(studio.scratch.write("cut.gmesh", "GMSH\1").c_str());
        studio.click(studio.find("addProp"));
        QVERIFY(studio.takeMessage().contains("cannot be added"));
        QCOMPARE(studio.level().props.size(), 1U);
    }

    void aSavedShaderIsDrawnAndItsErrorShownUntilItIsMended() {
        const scenes::Scratch folder;
        const auto save = [&](const char* colour) {
            folder.write("tones.frag",
                         fmt::format("out vec4 pixel;\nvoid main() {{ pixel = vec4({}); }}\n", colour));
        };
        BoardView view;
        view.watchShaders(folder.path("").c_str());
        view.setQuality(Tier::high);
        view.setMode(new StillMode);
        view.show();
        VERIFY_SOON(view.isPictureComplete());
        const auto* errors = view.findChild<QLabel*>("shaderErrors");

        save("0, 1, 0, 1");
        COMPARE_SOON(meanColour(view), QColor(Qt::green));
        save("nonsense");
        VERIFY_SOON(errors->isVisible() && errors->text().startsWith("tones.frag:2: "));
        QVERIFY(errors->text().contains("nonsense") && !errors->text().contains('\n'));
        QCOMPARE(meanColour(view), QColor(Qt::green));
        save("0, 0, 1, 1");
        COMPARE_SOON(meanColour(view), QColor(Qt::blue));
        QVERIFY(!errors->isVisible());
    }

    /// Moving a view to another window destroys its context.
    void thePictureComesBackAfterTheContextIsLost() {
        std::array<QWidget, 2> windows;
        auto* view = new BoardView(windows.data());
        view->setQuality(Tier::high);
        view->setMode(new StillMode);
        view->resize(320, 240);
        windows[0].show();
        VERIFY_SOON(view->isPictureComplete());
        const QImage before = view->grabFramebuffer();
        const QPointer<QOpenGLContext> first = view->context();

        view->setParent(&windows[1]);
        windows[1].show();
        VERIFY_SOON(first.isNull() && view->isValid());
        QCOMPARE(view->grabFramebuffer(), before);
        QVERIFY(meanColour(*view).lightness() > 40);
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::ViewTest)
#include "view_test.moc"
