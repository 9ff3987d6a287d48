#include "app/common/qt_text.h"
#include "app/play/packs/pack_files.h"
#include "app/print/all_formats.h"
#include "app/race/race_club.h"
#include "app/shell/language.h"
#include "app/shell/race_actions.h"
#include "app/viewport/board_view.h"
#include "app/workshop/output_dialog.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/workshop/board_size.h"
#include "core/game/modes/endless.h"
#include "core/level/files/level_json.h"
#include "core/level/items/item_table.h"
#include "core/level/reach/checks.h"
#include "core/net/wire/reasons.h"
#include "tests/app/driver/sea_visit.h"
#include "tests/app/driver/wording.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/sheet_levels.h"

#include <QActionGroup>

#include <clocale>

namespace roulis {

class FrenchTest : public QObject {
    Q_OBJECT

    /// Chooses the language in the menu, and starts again on the smallest screen that the studio supports.
    static void switchToFrench(Studio& studio) {
        QString notice;
        studio.onNextDialog([&](QWidget& box) {
            notice = box.property("text").toString();
            box.close();
        });
        studio.find<QAction>("language.fr").trigger();
        QCOMPARE(notice, "La langue changera au prochain démarrage de Roulis.");
        installLanguage();
        studio.window().resize(1366, 700);
        studio.restart();
    }

    static void inspect(QWidget& window) {
        catchUp();
        QCOMPARE(wordsOutsideFrench(window).join(", "), "");
        QCOMPARE(textsCutOff(window).join(", "), "");
        QCOMPARE(overlappingButtons(window).join(", "), "");
        QCOMPARE(clashingMnemonics(window).join(", "), "");
    }

    /// Shows the dialog that an action or a button opens to `look`, and closes it.
    static void visit(Studio& studio, const QString& name,
                      const std::function<void(QWidget&)>& look = inspect) {
        bool seen = false;
        auto& opener = studio.find<QObject>(name);
        QMetaObject::invokeMethod(&opener, opener.inherits("QAction") ? "trigger" : "click",
                                  Qt::QueuedConnection);
        QTimer poll;
        connect(&poll, &QTimer::timeout, [&] {
            for (QWidget* top : QApplication::topLevelWidgets()) {
                if (top->isVisible() && top != &studio.window() && !top->inherits("QProgressDialog")) {
                    poll.stop();
                    look(*top);
                    seen = top->close();
                    return;
                }
            }
        });
        poll.start(10);
        VERIFY_SOON(seen);
    }

    static void inspectOutput(QWidget& dialog) {
        VERIFY_SOON(!qobject_cast<OutputDialog*>(&dialog)->isBusy());
        inspect(dialog);
    }

    static QString plainSpaces(QString text) { return text.replace(QChar::Nbsp, ' '); }

private slots:
    void cleanup() {
        QSettings().setValue("window/language", "en");
        installLanguage();
        QLocale::setDefault(QLocale::c());
    }

    void theEditorIsInFrench() {
        Studio studio;
        switchToFrench(studio);
        Level level = scenes::generated({});
        level.items = {makeItem(ItemKind::hole, level.graph().anchor(level.start)),
                       makeItem(ItemKind::mass, {-3.5, 0})};
        studio.load(level);
        VERIFY_SOON(studio.find<QListWidget>("problems").count() >= 2);
        for (QDockWidget* dock : studio.window().findChildren<QDockWidget*>()) {
            dock->show();
            dock->raise();
            inspect(studio.window());
        }
        for (QAction* tool : studio.find<QAction>("carve").actionGroup()->actions()) {
            tool->trigger();
            inspect(studio.window());
        }
        for (const char* action : {"select", "takePen", "features", "preview", "preview", "animate"}) {
            studio.find<QAction>(action).trigger();
            studio.settle();
            inspect(studio.window());
        }
        studio.find<QDockWidget>("mazeDock").raise();
        for (const std::string_view form : scenes::sheetForms) {
            studio.load(scenes::sheetLevel(form, 0));
            for (const char* tool : {"look", "crossing", "drop", "lift"}) {
                studio.find<QAction>(tool).trigger();
                inspect(studio.window());
            }
        }
    }

    void theDialogsAreInFrench() {
        ArcadeVisit studio;
        switchToFrench(studio);
        for (const char* action : {"gameSettings", "enterCode", "editPack", "about"})
            visit(studio, action);
        visit(studio, "book", inspectOutput);
        visit(studio, "export", [](QWidget& dialog) {
            auto* formats = dialog.findChild<QComboBox*>("format");
            for (int row = 0; row < formats->count(); ++row) {
                if (formats->itemData(row).isValid()) {
                    formats->setCurrentIndex(row);
                    inspectOutput(dialog);
                }
            }
        });
        studio.dropFile("/");
        const QString message = studio.takeMessage();
        QCOMPARE(plainSpaces(message.section('\n', 0, 0)), "Impossible d’ouvrir le fichier.");
        QVERIFY2(message.endsWith("c’est un dossier"), qPrintable(message));
    }

    void theGameIsInFrench() {
        ArcadeVisit studio;
        switchToFrench(studio);
        for (const char* action : {"mainMenu", "showCampaign", "playEndless", "playDaily"}) {
            studio.find<QAction>(action).trigger();
            inspect(studio.window());
        }
        studio.find<QAction>("backToEditor").trigger();
        studio.play(corridor());
        studio.press(Qt::Key_Escape);
        inspect(studio.window());
        studio.pick("resume");
        studio.rollEast();
        inspect(studio.window());
        QVERIFY2(studio.cardText().contains(QRegularExpression(R"(\d,\d\d)")), qPrintable(studio.cardText()));
        studio.pick("watch");
        inspect(studio.window());
    }

    void theSeaIsInFrench() {
        ArcadeVisit studio;
        switchToFrench(studio);
        Level island = corridor();
        island.parameters.scene = Scene::sea;
        island.parameters.windMetresPerSecond = 2;
        island.items = {makeItem(ItemKind::hop, island.graph().anchor(island.start))};
        studio.arcade().playPack({.levels = {{island}, {island}}});
        studio.passCountdown();
        studio.passTicks(5);
        inspect(studio.window());
        studio.rollEast();
        inspect(studio.window());
        studio.pick("sail");
        COMPARE_SOON(studio.modeName(), "voyageScreen");
        studio.passTicks(5);
        inspect(studio.window());
        studio.press(Qt::Key_Escape);
        inspect(studio.window());
    }

    void theOpenSeaIsInFrench() {
        SeaVisit studio;
        switchToFrench(studio);
        studio.tour([&] { inspect(studio.window()); });
        visit(studio, "chooseSeed");
    }

    void aSharedSeaIsInFrench() {
        ArcadeVisit studio;
        switchToFrench(studio);
        keepRacerName("Roulis");
        studio.arcade().showOpenSea();
        visit(studio, "hostSea");
        studio.window().race().club().hostSea({.seed = 7, .invitation = {.port = 0}});
        COMPARE_SOON(studio.modeName(), "sharedSeaScreen");
        studio.press(Qt::Key_Escape);
        inspect(studio.window());
    }

    void aRaceIsInFrench() {
        ArcadeVisit studio;
        switchToFrench(studio);
        keepHostingPort(0);
        keepRacerName("Roulis");
        studio.press(Qt::Key_F2);
        visit(studio, "join");
        studio.load(corridor());
        studio.press(Qt::Key_F8);
        const auto shows = [&](const QString& name) {
            studio.passTicks(2);
            const auto* widget = studio.window().view().mode()->findChild<QWidget*>(name);
            return widget != nullptr && widget->isVisible() && widget->isEnabled();
        };
        VERIFY_SOON(shows("addBot"));
        studio.pick("addBot");
        VERIFY_SOON(studio.window().race().club().link().lobby().racers.size() == 2);
        inspect(studio.window());
        visit(studio, "invite");
        studio.pick("ready");
        VERIFY_SOON(shows("standings") || shows("raceResults"));
        inspect(studio.window());
        VERIFY_SOON(shows("raceResults"));
        inspect(studio.window());
    }

    void aLevelOfTheCampaignHasItsTitleTranslatedWhereverItComesFrom() {
        ArcadeVisit studio;
        const Level english = scenes::must(loadCampaign()).levels.front().level;
        switchToFrench(studio);
        const Level french = scenes::must(loadCampaign()).levels.front().level;
        QVERIFY(french.parameters.title != english.parameters.title);
        QCOMPARE(boardName(english), toQt(french.parameters.title));
        QCOMPARE(withEnglishTitle(french).parameters.title, english.parameters.title);

        Level namesake = corridor();
        for (const std::string& title : {english.parameters.title, french.parameters.title}) {
            namesake.parameters.title = title;
            QCOMPARE(boardName(namesake), toQt(title));
            QCOMPARE(withEnglishTitle(namesake).parameters.title, title);
        }
        Level renamed = english;
        renamed.parameters.title = "The Lagoon";
        QCOMPARE(boardName(renamed), "The Lagoon");

        keepHostingPort(0);
        studio.load(english);
        studio.press(Qt::Key_F8);
        const auto served = [&] {
            studio.passTicks(2);
            const auto* title = studio.window().findChild<QLabel*>("trackTitle");
            return title != nullptr ? title->text() : QString();
        };
        COMPARE_SOON(served(), toQt(french.parameters.title));
    }

    void theUsersOwnWordsAreLeftAlone() {
        ArcadeVisit studio;
        switchToFrench(studio);
        Level level = corridor();
        level.parameters.title = "Heart";
        studio.play(level);
        QVERIFY(std::ranges::any_of(studio.screen().findChildren<QLabel*>(),
                                    [](const QLabel* label) { return label->text() == "Heart"; }));
        QCOMPARE(plainSpaces(translated(parseNumber("Heart: the hole").error())),
                 "« Heart: the hole » n’est pas un nombre");
        QCOMPARE(plainSpaces(translated(parseLevel("").failure("Heart").value())),
                 "Heart : le fichier est vide");
        QCOMPARE(plainSpaces(translated(
                     unknownName("tiling", "%3 1.5", std::array<std::string_view, 1>{"a.b"}).value())),
                 "« %3 1.5 » n’existe pas comme pavage ; choisissez parmi a.b");
    }

    void aPhraseIsTranslatedWithItsArgumentsAndPlaces() {
        Level level = scenes::generated({.width = 4, .height = 4});
        level.items = {makeItem(ItemKind::mass, {1.5, -2}), makeItem(ItemKind::ice, {0.5, 0.5})};
        const Result<void> text =
            visitJson("{\"size\": \"it's 1.5\"}", [](Json json) { json["size"].number(); });
        const QList<std::pair<Phrase, QString>> phrases{
            {text.failure(linePlace(3)).value(),
             "ligne 3 : size : il faut un nombre, et non le texte « it's 1.5 »"},
            {checkLevel(level).at(0).phrase,
             "Un objet est hors du plateau : l’objet « bonus de masse » en (1,5 ; -2)"},
            {playWarnings(level, *measureBoard(level, {}, Fastening::none)).back(),
             "les objets impossibles à fabriquer sont omis : masse (1), glace (1)"},
            {readFile("/", 100).error(), "/ : lecture impossible : c’est un dossier"},
            {dailyLevel({2031, 2, 3})->title, "Labyrinthe du 03/02/2031"},
            {say("file.empty"_id, "there is nothing in this file"), "le fichier est vide"},
            {say("test.untranslated"_id, "{} is {:.1f}% of {}", "v1.5", 2.25, term("sand")),
             "v1.5 is 2,2% of sable"},
            {reasonPhrase("the password is wrong"), "le mot de passe est incorrect"},
            {reasonPhrase(roomIsFull().english()),
             "le salon est complet : il accueille 8 joueurs et 16 spectateurs"},
            {reasonPhrase("this server is full, at 12 rooms"), "ce serveur est complet, avec 12 salons"},
            {reasonPhrase("words from a newer server, 100%1"), "words from a newer server, 100%1"}};
        for (const auto& [phrase, french] : phrases)
            QCOMPARE(translated(phrase), toQt(phrase.english()));
        Studio studio;
        switchToFrench(studio);
        for (const auto& [phrase, french] : phrases)
            QCOMPARE(plainSpaces(translated(phrase)), french);
    }

    void theLanguageFollowsTheSystem() {
        const scenes::Scratch scratch;
        const auto complaintIn = [&](const char* languages) {
            return toQt(scratch
                            .run(fmt::format("DISPLAY='{}' XDG_CONFIG_HOME=\"$PWD\" LANGUAGE={} "
                                             "QT_XCB_GL_INTEGRATION=none roulis --screenshot out.png",
                                             qgetenv("DISPLAY").constData(), languages))
                            .err);
        };
        QVERIFY(complaintIn("br:fr_CA:en").contains("a besoin d’OpenGL"));
        QVERIFY(complaintIn("en:fr").contains("needs OpenGL"));
    }

    void filesAreTheSameBytesUnderADecimalComma() {
        Studio studio;
        Level level = scenes::generated({.width = 4, .height = 4, .braid = 0.5});
        level.items = {makeItem(ItemKind::hole, {1.5, 1.5})};
        const auto writeAll = [&] {
            QMap<QString, QByteArray> files;
            for (const Format& format : allFormats())
                if (format.write != nullptr && format.name != "pdf") // It holds the time of its making.
                    if (const Result<Exported> file = format.write(level, {}))
                        files[toQt(format.name)] = QByteArray::fromStdString(file->bytes);
            return files;
        };
        const auto before = writeAll();
        QVERIFY(before.size() > 10);

        QCOMPARE(studio.scratch.run("localedef -i fr_FR -f UTF-8 ./fr_FR.UTF-8").status, 0);
        qputenv("LOCPATH", studio.scratch.path("").c_str());
        const auto restore = qScopeGuard([] {
            qunsetenv("LOCPATH");
            std::setlocale(LC_NUMERIC, "C"); // NOLINT(concurrency-mt-unsafe)
        });
        QVERIFY(std::setlocale(LC_NUMERIC, "fr_FR.UTF-8") != nullptr); // NOLINT(concurrency-mt-unsafe)
        switchToFrench(studio);
        QCOMPARE(writeAll(), before);
        QCOMPARE(levelJson(*parseLevel(levelJson(level))), before["roulis"].toStdString());

        studio.type("ball.radius", "0,125");
        QCOMPARE(studio.level().parameters.ballRadius, 0.125);
        QCOMPARE(studio.find("ball.radius").findChild<QLineEdit*>()->text(), "0,125");
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::FrenchTest)
#include "french_test.moc"
