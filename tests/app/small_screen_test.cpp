// The editor as it first opens on a screen of 1024x600.
#include "app/viewport/board_view.h"
#include "core/level/making/recipe_forms.h"
#include "tests/app/driver/studio.h"
#include "tests/scenes/scenes.h"

namespace roulis {

class SmallScreenTest : public QObject {
    Q_OBJECT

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

    void eachProblemHasRoomForAllOfItsLinesAtAnyWidth() {
        Studio studio;
        Level level = studio.level();
        level.parameters.ballRadius = 0.48;
        studio.load(level);
        auto& list = studio.find<QListWidget>("problems");
        VERIFY_SOON(list.item(0)->data(Qt::AccessibleTextRole).toString().startsWith("Error"));
        list.item(0)->setText("An item is inside a wall: the hole at (4.55, 6.50)");
        list.addItem("Another");
        for (int width = 150; width < 400; ++width) {
            list.setFixedWidth(width);
            list.doItemsLayout();
            QStyleOptionViewItem look;
            look.initFrom(&list);
            look.features = QStyleOptionViewItem::HasDisplay | QStyleOptionViewItem::HasDecoration |
                            QStyleOptionViewItem::WrapText;
            look.text = list.item(0)->text();
            look.icon = list.item(0)->icon();
            look.decorationSize = QSize(1, 1) * list.style()->pixelMetric(QStyle::PM_ListViewIconSize);
            look.showDecorationSelected = true;
            look.rect = list.visualItemRect(list.item(0));
            const int margin = list.style()->pixelMetric(QStyle::PM_FocusFrameHMargin) + 1;
            const int room = list.style()->subElementRect(QStyle::SE_ItemViewItemText, &look, &list).width();
            const QRect needed =
                list.fontMetrics().boundingRect(0, 0, room - 2 * margin, 0, Qt::TextWordWrap, look.text);
            const int gap = list.visualItemRect(list.item(1)).top() - look.rect.bottom() - 1;
            QVERIFY2(needed.height() <= look.rect.height() && gap == 2 * list.spacing(),
                     qPrintable(QString::number(width)));
        }
    }

    void theBarOverAFoldedBoardIsNoWiderThanItsButtons() {
        Studio studio;
        const auto& bar = *studio.find("sheetBar").findChild<QToolBar*>();
        for (const BoardForm form : {BoardForm::cube, BoardForm::floors, BoardForm::cylinder}) {
            studio.load(scenes::generated(withForm({}, form)));
            const QWidget& last = *bar.widgetForAction(&studio.find<QAction>("unfold"));
            VERIFY_SOON(last.isVisible() && bar.width() - last.geometry().right() <= 6);
        }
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
