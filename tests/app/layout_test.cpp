// The game's screens in a short window, in each language. CMake also runs this under a taller font.
#include "app/editor/editor.h"
#include "app/play/input/settings_dialog.h"
#include "app/play/menus/level_tile.h"
#include "app/race/race_club.h"
#include "app/shell/language.h"
#include "app/shell/race_actions.h"
#include "app/viewport/board_view.h"
#include "app/workshop/book/book_dialog.h"
#include "app/workshop/export_dialog.h"
#include "tests/app/driver/sea_visit.h"
#include "tests/app/driver/wording.h"

namespace roulis {

class LayoutTest : public QObject {
    Q_OBJECT

    static void speak(Studio& studio) {
        QFETCH_GLOBAL(QString, language);
        QSettings().setValue("window/language", language);
        installLanguage();
        studio.restart();
    }

    static void inspect(Studio& studio, QSize size = smallWindow) {
        studio.window().resize(size);
        catchUp();
        COMPARE_SOON(studio.window().height(), size.height());
        QCOMPARE(textsCutOff(studio.window()).join(", "), "");
        QCOMPARE(overlappingButtons(studio.window()).join(", "), "");
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << "en";
        QTest::newRow("French") << "fr";
    }

    void cleanup() {
        QSettings().setValue("window/language", "en");
        installLanguage();
        QLocale::setDefault(QLocale::c());
    }

    void theEditorsPanelsAreWhole() {
        Studio studio;
        speak(studio);
        for (QDockWidget* dock : studio.window().findChildren<QDockWidget*>()) {
            dock->show();
            dock->raise();
            inspect(studio, {1366, 700});
        }
    }

    void everyToolIsInSightInASmallWindow() {
        Studio studio;
        speak(studio);
        studio.window().resize(smallWindow);
        COMPARE_SOON(studio.window().size(), smallWindow);
        studio.clickAction("moreTools");
        for (const char* name : {"toolsBar", "drawingBar", "mainToolBar"}) {
            const auto& bar = studio.find<QToolBar>(name);
            for (QAction* action : bar.actions())
                QTRY_VERIFY2_WITH_TIMEOUT(!action->isVisible() || bar.widgetForAction(action)->isVisible(),
                                          qPrintable(action->text()), patienceMilliseconds);
        }
        studio.window().resize(1400, 800);
        COMPARE_SOON(studio.find<QToolBar>("toolsBar").iconSize(), QSize(20, 20));
    }

    void theRarerToolsShowOnlyOnceTheyAreAskedFor() {
        Studio studio;
        const auto shown = [&] { return studio.find("drawingBar").isVisible(); };
        QVERIFY(!shown());
        studio.clickAction("wall");
        QVERIFY(!shown());
        studio.find<QAction>("line").trigger();
        VERIFY_SOON(shown());
        studio.restart();
        studio.window().editor().activate();
        VERIFY_SOON(shown());
        studio.clickAction("moreTools");
        VERIFY_SOON(!shown());
    }

    void squeezedPanelsWidenAgainWithTheWindow() {
        Studio studio;
        speak(studio);
        const auto isWhole = [&](const char* dock) {
            const auto& area = *studio.find(dock).findChild<QScrollArea*>();
            return area.widget()->width() <= area.viewport()->width();
        };
        studio.window().resize(800, 600);
        VERIFY_SOON(!isWhole("mazeDock"));
        studio.window().resize(1366, 700);
        VERIFY_SOON(isWhole("mazeDock") && isWhole("physicsDock"));
    }

    void theBookAndExportDialogsFitASmallScreen() {
        Studio studio;
        speak(studio);
        const auto check = [](OutputDialog& dialog) {
            dialog.open();
            VERIFY_SOON(!dialog.isBusy());
            dialog.resize(1000, 550);
            COMPARE_SOON(dialog.size(), QSize(1000, 550));
            COMPARE_SOON(textsCutOff(dialog).join(", "), "");
        };
        BookDialog book(studio.document().sharedLevel(), "maze.pdf", &studio.window());
        check(book);
        book.hide();
        ExportDialog page(studio.document().sharedLevel(), "maze.pdf", &studio.window());
        check(page);
    }

    void everyToolsHintIsWholeInANarrowWindow() {
        Studio studio;
        speak(studio);
        studio.window().resize(1024, 700);
        const auto& hint = *studio.find("hintBar").findChild<QLabel*>("hint");
        QStringList cutOff;
        for (int key = Qt::Key_1; key <= Qt::Key_9; ++key) {
            studio.press(static_cast<Qt::Key>(key));
            catchUp();
            if (hint.heightForWidth(hint.width()) > hint.height())
                cutOff += hint.text();
        }
        QCOMPARE(cutOff.join(", "), "");
    }

    void theMenusAndCardsAreWhole() {
        ArcadeVisit visit;
        speak(visit);
        for (const char* action : {"mainMenu", "showCampaign"}) {
            visit.find<QAction>(action).trigger();
            inspect(visit);
        }
        visit.pick("marbles");
        inspect(visit);
        visit.find<QAction>("backToEditor").trigger();
        visit.play(corridor());
        visit.press(Qt::Key_Escape);
        inspect(visit);
        visit.pick("resume");
        visit.rollEast();
        inspect(visit);
        visit.pick("watch");
        inspect(visit);
    }

    void theViewersControlsAreWholeInASmallWindow() {
        ArcadeVisit visit;
        speak(visit);
        visit.play(corridor());
        visit.rollEast();
        visit.pick("watch");
        const QWidget& screen = *visit.window().view().mode();
        const QWidget& timeline = *screen.findChild<QWidget*>("timeline");
        const QWidget& play = *screen.findChild<QWidget*>("playOrPause");
        for (const int width : {800, 1280, 800}) {
            inspect(visit, {width, 600});
            COMPARE_SOON(timeline.geometry().bottom() < play.y(), width == 800);
            QVERIFY(timeline.width() >= 100);
            QVERIFY(timeline.parentWidget()->width() >= timeline.parentWidget()->minimumSizeHint().width());
        }
    }

    void theOpenSeasScreensAreWholeAndNothingCoversAnythingElse() {
        SeaVisit visit;
        speak(visit);
        visit.window().resize(smallWindow);
        visit.tour([&] {
            inspect(visit);
            const QWidget& screen = *visit.window().view().mode();
            QRegion taken;
            for (const QWidget* part : screen.findChildren<QWidget*>()) {
                const QString role = part->property("role").toString();
                if (!part->isVisible() ||
                    !(role == "card" || role == "pill" || role == "keys" ||
                      part->inherits("roulis::IslesChart") || part->inherits("roulis::WindVane")))
                    continue;
                const QRect place(part->mapTo(&screen, QPoint()), part->size());
                QVERIFY2(screen.rect().contains(place) && !taken.intersects(place),
                         qPrintable(part->objectName() + role));
                taken += place;
            }
        });
    }

    void theSettingsFitAShortScreen() {
        ArcadeVisit visit;
        speak(visit);
        visit.arcade().showSettings();
        const auto& dialog = *visit.window().findChild<SettingsDialog*>();
        catchUp();
        QVERIFY2(dialog.height() <= 600, qPrintable(QString::number(dialog.height())));
        QCOMPARE(textsCutOff(dialog).join(", "), "");
    }

    void theButtonsWithPicturesKeepTheirHeight() {
        ArcadeVisit visit;
        visit.find<QAction>("mainMenu").trigger();
        inspect(visit, {1024, 600});
        QCOMPARE(visit.find("campaign").height(), 196);
        QCOMPARE(visit.find("design").height(), 196);
        visit.find<QAction>("showCampaign").trigger();
        inspect(visit);
        QCOMPARE(visit.find("level1").size(), LevelTile::tileSize);
    }

    void aFullRoomsScreensAreWhole() {
        ArcadeVisit visit;
        speak(visit);
        keepHostingPort(0);
        visit.load(corridor());
        visit.press(Qt::Key_F8);
        const auto shows = [&](const QString& name) {
            visit.passTicks(2);
            const auto* widget = visit.window().view().mode()->findChild<QWidget*>(name);
            return widget != nullptr && widget->isVisible();
        };
        VERIFY_SOON(shows("addBot"));
        RaceLink& link = visit.window().race().club().link();
        for (const RaceKind kind : {RaceKind::regatta, RaceKind::contact, RaceKind::ghosts}) {
            link.request(Arrange{.kind = kind});
            VERIFY_SOON(shows("ready") && link.lobby().kind == kind);
            inspect(visit);
        }
        link.request(Arrange{.bots = maxRacers - 1});
        VERIFY_SOON(shows("ready") && link.lobby().racers.size() == maxRacers);
        inspect(visit);
        visit.pick("ready");
        VERIFY_SOON(shows("standings") || shows("raceResults"));
        inspect(visit);
        VERIFY_SOON(shows("raceResults"));
        inspect(visit);
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::LayoutTest)
#include "layout_test.moc"
