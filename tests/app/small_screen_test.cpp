// The editor as it first opens on a screen of 1024x600.
#include "app/viewport/board_view.h"
#include "tests/app/driver/studio.h"

namespace roulis {

class SmallScreenTest : public QObject {
    Q_OBJECT

    static constexpr QSize smallWindow{1008, 552};

    static void layOutAt(Studio& studio, QSize size) {
        studio.window().resize(size);
        COMPARE_SOON(studio.window().size(), size);
        studio.find<QAction>("resetLayout").trigger();
    }

    static int boardsShare(MainWindow& window) { return 100 * window.view().width() / window.width(); }

    static QString openPanels(const MainWindow& window) {
        QStringList names;
        for (const QDockWidget* dock : window.findChildren<QDockWidget*>())
            if (!dock->visibleRegion().isEmpty())
                names += dock->objectName();
        names.sort();
        return names.join(' ');
    }

private slots:
    void theBoardHasMostOfANewWindow() {
        const Studio studio; // For its settings.
        MainWindow window(smallWindow);
        window.show();
        COMPARE_SOON(openPanels(window), "mazeDock");
        VERIFY_SOON(boardsShare(window) >= 60);
    }

    void theOtherPanelsAreAClickAwayAndOpenOneAtATime() {
        Studio studio;
        layOutAt(studio, smallWindow);
        COMPARE_SOON(openPanels(studio.window()), "mazeDock");
        for (const QString name :
             {"physicsDock", "timesDock", "environmentDock", "analysisDock", "problemsDock"}) {
            VERIFY_SOON(studio.find(name + "Button").isVisible());
            studio.click(studio.find(name + "Button"));
            COMPARE_SOON(openPanels(studio.window()).remove("mazeDock").trimmed(), name);
            if (const auto* area = studio.find(name).findChild<QScrollArea*>())
                VERIFY_SOON(area->widget()->width() <= area->viewport()->width());
        }
        studio.click(studio.find("problemsDockButton"));
        COMPARE_SOON(openPanels(studio.window()), "mazeDock");
        VERIFY_SOON(boardsShare(studio.window()) >= 60);
    }

    void everyMenuFitsTheScreenInOneColumn() {
        Studio studio;
        for (const QMenu* menu : studio.window().menuBar()->findChildren<QMenu*>())
            QVERIFY2(menu->sizeHint().height() <= smallWindow.height(), qPrintable(menu->title()));
    }

    void theClosedProblemsAreCountedOnTheirButton() {
        Studio studio;
        layOutAt(studio, smallWindow);
        Level level = studio.level();
        level.parameters.ballRadius = 0.48;
        studio.load(level);
        VERIFY_SOON(studio.find<QToolButton>("problemsDockButton").text().startsWith("Problems ("));
    }

    void theLayoutOutlastsPlayAndARestartAndAWideWindowHasNoStrip() {
        Studio studio;
        QVERIFY(!studio.find("panelStrip").isVisible());
        layOutAt(studio, smallWindow);
        studio.press(Qt::Key_F5);
        VERIFY_SOON(!studio.find("panelStrip").isVisible());
        studio.press(Qt::Key_F4);
        VERIFY_SOON(studio.find("panelStrip").isVisible());
        studio.restart();
        VERIFY_SOON(studio.find("panelStrip").isVisible());
        COMPARE_SOON(openPanels(studio.window()), "mazeDock");

        layOutAt(studio, {1366, 700});
        COMPARE_SOON(openPanels(studio.window()), "analysisDock mazeDock physicsDock problemsDock");
        QVERIFY(!studio.find("panelStrip").isVisible());
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::SmallScreenTest)
#include "small_screen_test.moc"
