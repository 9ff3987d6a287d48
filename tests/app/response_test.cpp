// Large boards reach the screen after each change. How long that takes is reported, and never judged.
#include "app/editor/editor.h"
#include "app/editor/editor_mode.h"
#include "app/viewport/board_view.h"
#include "core/level/model/sketched_level.h"
#include "tests/app/driver/studio.h"
#include "tests/scenes/scenes.h"

#include <QElapsedTimer>

#include <algorithm>

namespace roulis {

class ResponseTest : public QObject {
    Q_OBJECT

    /// From the input to the first whole picture in which `isShown` holds. Negative if none comes.
    static double millisecondsToShow(Studio& studio, const std::function<void()>& input,
                                     const std::function<bool(const Frame&)>& isShown) {
        BoardView& view = studio.window().view();
        double milliseconds = -1;
        QElapsedTimer clock;
        QEventLoop loop;
        connect(&view, &BoardView::frameSwapped, &loop, [&] {
            if (milliseconds < 0 && view.isPictureComplete() && isShown(view.mode()->frame())) {
                milliseconds = static_cast<double>(clock.nsecsElapsed()) / 1e6;
                loop.quit();
            }
        });
        QTimer::singleShot(120'000, &loop, &QEventLoop::quit);
        clock.start();
        input();
        if (milliseconds < 0)
            loop.exec();
        return milliseconds;
    }

    static double millisecondsToEdit(Studio& studio, const std::function<void()>& input) {
        const std::shared_ptr<const Level> before = studio.document().sharedLevel();
        return millisecondsToShow(studio, input, [&](const Frame& frame) { return frame.level != before; });
    }

    static double millisecondsToPan(Studio& studio) {
        const Camera before = studio.window().editor().mode().frame().camera;
        return millisecondsToShow(
            studio, [&] { studio.press(Qt::Key_Right); },
            [&](const Frame& frame) { return frame.camera != before; });
    }

    static void reportMedian(Studio& studio, const std::function<double()>& measure) {
        std::vector<double> times;
        for (int run = 0; run < 5; ++run) {
            studio.settle();
            QTest::qWait(100);
            times.push_back(measure());
            QVERIFY(times.back() >= 0);
        }
        std::ranges::sort(times);
        QTest::setBenchmarkResult(times[times.size() / 2], QTest::WalltimeMilliseconds);
    }

    static void open(Studio& studio, const Recipe& recipe) {
        QVERIFY(millisecondsToEdit(studio,
                                   [&] { studio.document().replace(scenes::generated(recipe), {}); }) >= 0);
    }

private slots:
    void aNewSeedAt50x50_data() {
        QTest::addColumn<QString>("tiling");
        for (const char* tiling : {"square", "hex", "voronoi"})
            QTest::newRow(tiling) << tiling;
    }

    void aNewSeedAt50x50() {
        QFETCH(QString, tiling);
        Studio studio;
        open(studio, {tiling.toStdString(), 50, 50});
        reportMedian(studio,
                     [&] { return millisecondsToEdit(studio, [&] { studio.press(Qt::Key_BracketRight); }); });
        QCOMPARE(studio.level().recipe->seed, 5U);
    }

    /// What a picture costs when nothing has to be made for it: the floor under the figures above.
    void panningAt50x50() {
        Studio studio;
        open(studio, {.width = 50, .height = 50});
        reportMedian(studio, [&] { return millisecondsToPan(studio); });
    }

    /// A third of them are arcs.
    void aLineAmong2000FreeWalls() {
        Sketch sketch{
            .outlines = {boxChain({Vec2(0), Vec2(52, 42)})}, .start = {0.5, 0.5}, .goals = {{51.5, 41.5}}};
        for (int wall = 0; wall < 2000; ++wall) {
            const Vec2 from(1 + wall % 50, 1 + wall / 50);
            sketch.walls.push_back(
                {{{from, wall % 3 == 0 ? 0.3 : 0}, {from + (wall % 7 < 3 ? Vec2(1, 0) : Vec2(0, 1))}}});
        }
        Studio studio;
        studio.load(scenes::must(levelFromSketch(sketch)));
        studio.press(Qt::Key_L);
        QWindow* window = studio.window().windowHandle();
        double north = 10;
        reportMedian(studio, [&] {
            north += 4;
            const QPoint end = studio.positionOf({30, north + 2});
            QTest::mousePress(window, Qt::LeftButton, {}, studio.positionOf({20, north}));
            studio.moveTo(end);
            studio.settle();
            return millisecondsToEdit(studio, [&] { QTest::mouseRelease(window, Qt::LeftButton, {}, end); });
        });
        QCOMPARE(studio.level().sketch()->walls.size(), 2005U);
    }

    void aMillionCells_data() {
        QTest::addColumn<bool>("close");
        QTest::addColumn<bool>("editing");
        QTest::newRow("panning the whole board") << false << false;
        QTest::newRow("panning close up") << true << false;
        QTest::newRow("toggling a wall") << true << true;
    }

    void aMillionCells() {
        QFETCH(bool, close);
        QFETCH(bool, editing);
        Studio studio;
        open(studio, {.width = 1000, .height = 1000});
        EditorMode& mode = studio.window().editor().mode();
        if (close)
            mode.flyTo({500, 500});
        studio.press(Qt::Key_2);
        const auto toggle = [&] {
            const QPoint edge = studio.positionOf({500, 500.5});
            return millisecondsToEdit(
                studio, [&] { QTest::mouseClick(studio.window().windowHandle(), Qt::LeftButton, {}, edge); });
        };
        reportMedian(studio, [&] { return editing ? toggle() : millisecondsToPan(studio); });
        QCOMPARE(studio.document().history().count(), editing ? 5 : 0);
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::ResponseTest)
#include "response_test.moc"
