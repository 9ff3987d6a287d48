#include "app/common/qt_text.h"
#include "app/importing/reading_dialog.h"
#include "app/importing/reading_view.h"
#include "app/print/all_formats.h"
#include "app/shell/language.h"
#include "tests/app/driver/studio.h"
#include "tests/app/driver/wording.h"
#include "tests/scenes/scenes.h"

#include <QClipboard>
#include <QWheelEvent>

namespace roulis {

class ReadingTest : public QObject {
    Q_OBJECT

    static constexpr auto halfDrawn = "+--+--+--+\n|S       |\n+--+- +  +\n|E       |\n+--+--+--+\n";

    static Level mazeOf(int width, int height) {
        return scenes::generated({.width = width, .height = height, .seed = 3, .ends = "opposite"});
    }

    static QImage pictureOf(const Level& level) {
        return QImage::fromData(
            QByteArray::fromStdString(scenes::must(pngFormat.write(level, {.dotsPerInch = 100})).bytes));
    }

    static QString saved(const Studio& studio, const QImage& picture) {
        const QString path = toQt(studio.scratch.path("maze.png"));
        picture.save(path);
        return path;
    }

    /// Lets `work` use the dialog that `open` brings up, once its first reading is shown.
    static void review(Studio& studio, const std::function<void()>& open,
                       const std::function<void(ReadingDialog&)>& work) {
        bool done = false;
        studio.onNextDialog([&](QWidget& shown) {
            if (auto* dialog = qobject_cast<ReadingDialog*>(&shown)) {
                settle(*dialog);
                work(*dialog);
                done = true;
            }
            shown.close();
        });
        open();
        VERIFY_SOON(done);
    }

    static void settle(ReadingDialog& dialog) { VERIFY_SOON(!dialog.isBusy()); }
    static ReadingView& viewOf(QWidget& dialog) { return *dialog.findChild<ReadingView*>(); }
    static QString label(QWidget& dialog, const char* name) {
        return dialog.findChild<QLabel*>(name)->text();
    }
    static void click(QWidget& dialog, const char* name) {
        QTest::mouseClick(dialog.findChild<QWidget*>(name), Qt::LeftButton);
    }

    static void drag(ReadingDialog& dialog, QPointF from, QPointF to) {
        QTest::mousePress(&viewOf(dialog), Qt::LeftButton, {}, from.toPoint());
        QTest::mouseRelease(&viewOf(dialog), Qt::LeftButton, {}, to.toPoint());
        settle(dialog);
    }

    static QColor colourAt(QWidget& dialog, Vec2 onBoard) {
        return viewOf(dialog).grab().toImage().pixelColor(viewOf(dialog).positionOnBoard(onBoard).toPoint());
    }

private slots:
    void cleanup() {
        QSettings().setValue("window/language", "en");
        installLanguage();
        QLocale::setDefault(QLocale::c());
    }

    void plainTextOpensAtOnceFromAFileOrTheClipboard() {
        Studio studio;
        studio.dropFile(
            toQt(studio.scratch.write("maze.txt", "%%%%%%%\n%A    %\n%%%%% %\n%B    %\n%%%%%%%\n")));
        COMPARE_SOON(studio.level().graph().cellCount(), 6U);
        QGuiApplication::clipboard()->setText("maze = [[1,0,1,1],\n[1,0,0,1],\n[1,1,0,1]]");
        studio.press(Qt::Key_V, Qt::ControlModifier);
        COMPARE_SOON(studio.level().graph().cellCount(), 4U);
        QVERIFY(studio.window().isWindowModified());

        QGuiApplication::clipboard()->setText("Just some words.");
        studio.press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(studio.takeMessage().contains("not a maze"));
        QCOMPARE(studio.level().graph().cellCount(), 4U);
    }

    void aDoubtfulWallIsMarkedAndCancellingKeepsTheDocument() {
        Studio studio;
        const Level before = studio.level();
        review(
            studio, [&] { studio.dropFile(toQt(studio.scratch.write("maze.txt", halfDrawn))); },
            [](ReadingDialog& dialog) {
                QVERIFY(label(dialog, "trouble").contains("only partly drawn"));
                const QColor doubted = colourAt(dialog, {1.5, 1});
                const QColor wall = colourAt(dialog, {0.5, 1});
                QVERIFY(doubted.red() > doubted.blue() && doubted.blue() > doubted.green());
                QVERIFY(wall.blue() > wall.red() + 50);
            });
        QVERIFY(studio.level() == before);
    }

    void aClickFlipsADoubtfulWallAndMovingAnEndKeepsThat() {
        Studio studio;
        std::size_t doors = 0;
        review(
            studio, [&] { studio.dropFile(toQt(studio.scratch.write("maze.txt", halfDrawn))); },
            [&](ReadingDialog& dialog) {
                const auto doorsAfterClickOn = [&](Vec2 point) {
                    drag(dialog, viewOf(dialog).positionOnBoard(point),
                         viewOf(dialog).positionOnBoard(point));
                    return dialog.reading()->level.maze.doors().count();
                };
                const std::size_t before = doorsAfterClickOn({0.5, 1}); // That wall is in no doubt.
                QCOMPARE(before, 5U);
                QCOMPARE(doorsAfterClickOn({1.5, 1}), 6U);
                QCOMPARE(doorsAfterClickOn({1.5, 1}), 5U);
                doors = doorsAfterClickOn({1.5, 1});
                drag(dialog, viewOf(dialog).positionOnBoard({0.5, 1.5}),
                     viewOf(dialog).positionOnBoard({2.5, 1.5}));
                drag(dialog, viewOf(dialog).positionOnBoard({2.5, 1.5}),
                     viewOf(dialog).positionOnBoard({3.4, 1.5}));
                click(dialog, "openMaze");
            });
        COMPARE_SOON(studio.level().maze.doors().count(), doors);
        QCOMPARE(startPoint(studio.level()), Vec2(2.5, 1.5));
    }

    void theWheelZoomsAboutThePointerAndTheRightButtonPans() {
        Studio studio;
        review(
            studio, [&] { studio.dropFile(saved(studio, pictureOf(mazeOf(8, 6)))); },
            [](ReadingDialog& dialog) {
                ReadingView& view = viewOf(dialog);
                const auto cellPixels = [&] {
                    return (view.positionOnBoard({1, 0}) - view.positionOnBoard({0, 0})).x();
                };
                const auto isAt = [&](QPointF place) {
                    return (view.positionOnBoard({3, 2}) - place).manhattanLength() < 4;
                };
                const double fitted = cellPixels();
                const QPointF held = view.positionOnBoard({3, 2});
                QWheelEvent wheel(held, view.mapToGlobal(held), {}, {0, 480}, {}, {}, Qt::NoScrollPhase,
                                  false);
                QCoreApplication::sendEvent(&view, &wheel);
                QVERIFY(cellPixels() > 3 * fitted && isAt(held));
                QTest::mousePress(&view, Qt::RightButton, {}, {200, 200});
                QTest::mouseRelease(&view, Qt::RightButton, {}, {260, 170});
                QVERIFY(isAt(held + QPointF(60, -30)) && !dialog.isBusy());
                QTest::keyClick(&view, Qt::Key_0);
                QVERIFY(std::abs(cellPixels() - fitted) < 0.01 && isAt(held));
            });
    }

    void theWallsOfATextAndItsEndsCanBeCorrected() {
        Studio studio;
        QGuiApplication::clipboard()->setText("0010\n0110\n0000\n1011\n");
        review(
            studio, [&] { studio.press(Qt::Key_V, Qt::ControlModifier); },
            [](ReadingDialog& dialog) {
                QVERIFY2(label(dialog, "trouble").contains("“Walls” settles it"),
                         qPrintable(label(dialog, "trouble")));
                QTest::keyClicks(dialog.findChild<QLineEdit*>("wallChars"), "7");
                settle(dialog);
                QVERIFY(!dialog.findChild<QPushButton*>("openMaze")->isEnabled());
                click(dialog, "startOver");
                QTest::keyClicks(dialog.findChild<QLineEdit*>("wallChars"), "1");
                settle(dialog);
                QCOMPARE(label(dialog, "trouble"), "");
                drag(dialog, viewOf(dialog).positionOnBoard(startPoint(dialog.reading()->level)),
                     viewOf(dialog).positionOnBoard({1.5, 1.5}));
                click(dialog, "openMaze");
            });
        COMPARE_SOON(studio.level().graph().cellCount(), 10U);
        QCOMPARE(startPoint(studio.level()), Vec2(1.5, 1.5));
    }

    void aPastedPictureIsShownAndOneClickAcceptsIt() {
        Studio studio;
        const Level level = mazeOf(11, 7);
        QGuiApplication::clipboard()->setImage(pictureOf(level));
        review(
            studio, [&] { studio.press(Qt::Key_V, Qt::ControlModifier); },
            [](ReadingDialog& dialog) {
                QVERIFY2(label(dialog, "summary").contains("11 × 7 cells"),
                         qPrintable(label(dialog, "summary")));
                click(dialog, "openMaze");
            });
        VERIFY_SOON(studio.level().maze == level.maze);
    }

    void aCropOrTheCornersChooseBetweenTwoMazes() {
        Studio studio;
        const QImage large = pictureOf(mazeOf(12, 10));
        const QImage small = pictureOf(mazeOf(7, 6));
        QImage page(large.width() + small.width() + 100, large.height(), QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter(&page).drawImage(0, 0, large);
        QPainter(&page).drawImage(large.width() + 80, 20, small);
        review(
            studio, [&] { studio.dropFile(saved(studio, page)); },
            [&](ReadingDialog& dialog) {
                const ReadingView& view = viewOf(dialog);
                const std::array<Vec2, 4> ofLarge{{{0, 10}, {12, 10}, {12, 0}, {0, 0}}};
                const std::array<Vec2, 4> ofSmall{{{0, 6}, {7, 6}, {7, 0}, {0, 0}}};
                QCOMPARE(dialog.reading().value().reading.columns, 12);
                std::array<Vec2, 4> from;
                std::ranges::transform(ofLarge, from.begin(), [&](Vec2 at) {
                    return sourcePoint(*dialog.reading()->reading.toSource, at);
                });

                drag(dialog, view.positionInSource({large.width() + 50, 5}),
                     view.positionInSource({page.width(), page.height()}));
                QCOMPARE(dialog.reading().value().reading.columns, 7);
                const glm::dmat3 toSmall = *dialog.reading()->reading.toSource;
                click(dialog, "startOver");
                settle(dialog);
                QCOMPARE(dialog.reading().value().reading.columns, 12);
                for (const int corner : {1, 2, 0, 3})
                    drag(dialog, view.positionInSource(from[corner]),
                         view.positionInSource(sourcePoint(toSmall, ofSmall[corner])));
                click(dialog, "openMaze");
            });
        VERIFY_SOON(studio.level().maze == mazeOf(7, 6).maze);
    }

    void theThresholdAndTheGridReachTheReader() {
        Studio studio;
        review(
            studio, [&] { studio.dropFile(saved(studio, pictureOf(mazeOf(8, 6)))); },
            [](ReadingDialog& dialog) {
                dialog.findChild<QComboBox*>("grid")->setCurrentText("Squares");
                dialog.findChild<QSpinBox*>("columns")->setValue(16);
                QCOMPARE(dialog.findChild<QSpinBox*>("rows")->value(), 6);
                dialog.findChild<QSpinBox*>("rows")->setValue(12);
                dialog.findChild<QSlider*>("threshold")->setValue(60);
                QVERIFY(!dialog.findChild<QPushButton*>("openMaze")->isEnabled());
                settle(dialog);
                QVERIFY(!dialog.findChild<QCheckBox*>("findsThreshold")->isChecked());
                QCOMPARE(dialog.reading().value().level.graph().cellCount(), 16U * 12U);
            });
    }

    void aPictureOfNoMazeIsShownWithTheCause() {
        Studio studio;
        QImage blank(300, 200, QImage::Format_RGB32);
        blank.fill(Qt::white);
        QPainter(&blank).drawEllipse(100, 60, 30, 30);
        review(
            studio, [&] { studio.dropFile(saved(studio, blank)); },
            [](ReadingDialog& dialog) {
                QVERIFY2(label(dialog, "trouble").contains("no maze"), qPrintable(label(dialog, "trouble")));
                QVERIFY(!dialog.findChild<QPushButton*>("openMaze")->isEnabled());
            });
    }

    void theDialogIsInFrench() {
        Studio studio;
        QSettings().setValue("window/language", "fr");
        installLanguage();
        for (const QString& path :
             {toQt(studio.scratch.write("dédale", halfDrawn)), saved(studio, pictureOf(mazeOf(8, 6)))}) {
            review(
                studio, [&] { studio.dropFile(path); },
                [](ReadingDialog& dialog) {
                    QVERIFY(dialog.windowTitle().startsWith("Lecture de"));
                    dialog.setWindowTitle({}); // It quotes the file's name.
                    QCOMPARE(wordsOutsideFrench(dialog).join(", "), "");
                    QCOMPARE(textsCutOff(dialog).join(", "), "");
                });
        }
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::ReadingTest)
#include "reading_test.moc"
