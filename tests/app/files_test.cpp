#include "app/common/qt_text.h"
#include "app/editor/panels/recipe_dialogs.h"
#include "app/files/user_files.h"
#include "app/play/packs/pack_files.h"
#include "app/play/replays/replay_files.h"
#include "app/shell/file_actions.h"
#include "app/workshop/export_dialog.h"
#include "core/base/json_limits.h"
#include "core/level/files/level_json.h"
#include "tests/app/driver/studio.h"
#include "tests/scenes/scenes.h"

namespace roulis {

class FilesTest : public QObject {
    Q_OBJECT

    static void answerQuestion(Studio& studio, QMessageBox::StandardButton button) {
        studio.onNextDialog([button](QWidget& box) {
            QTest::mouseClick(qobject_cast<QMessageBox*>(&box)->button(button), Qt::LeftButton);
        });
    }

    static void answerQuestion(Studio& studio, const QString& text) {
        studio.onNextDialog([text](QWidget& box) {
            const QList<QAbstractButton*> buttons = qobject_cast<QMessageBox*>(&box)->buttons();
            QTest::mouseClick(*std::ranges::find(buttons, text, &QAbstractButton::text), Qt::LeftButton);
        });
    }

    /// Names the file in the next dialog, and agrees to replace it.
    static void chooseToReplace(Studio& studio, const std::string& name) {
        studio.onNextDialog([&studio, name](QWidget& dialog) {
            answerQuestion(studio, QMessageBox::Yes);
            Studio::enterFileName(dialog, toQt(studio.scratch.path(name)));
        });
    }

    static void expectKept(Studio& studio, const std::string& name, const std::function<void()>& save) {
        const std::string before = studio.scratch.read(name);
        chooseToReplace(studio, name);
        save();
        QVERIFY2(studio.takeMessage().contains("this file is an input"), name.c_str());
        QCOMPARE(studio.scratch.read(name), before);
    }

    /// Work that lasts until it is cancelled or `done` is set.
    static void remakeSlowly(Studio& studio, const Level& next,
                             const std::shared_ptr<std::atomic<bool>>& done) {
        studio.document().editInBackground(
            "remake", [next, done](const Level&, Progress& progress, Phrases&) -> Result<Level> {
                while (!*done && progress.report(0))
                    QThread::msleep(1);
                return next;
            });
    }

private slots:
    void savesAndReopensTheSameLevel() {
        Studio studio;
        studio.choose("tiling", "hex");
        studio.type("title", "Été <b>&</b> 迷路");
        QVERIFY(studio.window().isWindowModified());
        const Level made = studio.level();

        studio.answerFileDialog(toQt(studio.scratch.path("my mäze")));
        studio.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!studio.window().isWindowModified());
        QVERIFY(studio.window().windowTitle().startsWith("my mäze.roulis"));

        studio.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(studio.level() != made);
        studio.answerFileDialog(toQt(studio.scratch.path("my mäze.roulis")));
        studio.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(studio.level() == made);
        QCOMPARE(studio.level().parameters.title, "Été <b>&</b> 迷路");
        QCOMPARE(studio.find<QComboBox>("tiling").currentData(), "hex");
    }

    void aBadFileNamesItsCauseAndLeavesTheDocument() {
        Studio studio;
        studio.type("seed", "9");
        const Level before = studio.level();
        const std::string good = levelJson(before);
        const auto changed = [&](const std::string& from, const std::string& to) {
            return std::string(good).replace(good.find(from), from.size(), to);
        };
        const std::vector<std::pair<std::string, QString>> cases{
            {studio.scratch.path("absent.roulis"), "No such file"},
            {studio.scratch.write("empty.roulis", ""), "empty"},
            {studio.scratch.write("cut.roulis", good.substr(0, good.size() / 2)), "cut off"},
            {studio.scratch.write("typed.roulis", changed("\"ball.mass\": 1", "\"ball.mass\": \"1\"")),
             "ball.mass: expected a number"},
            {studio.scratch.write("newer.roulis", changed("\"version\": 1", "\"version\": 99")),
             "newer Roulis"},
        };
        for (const auto& [path, cause] : cases) {
            studio.dropFile(toQt(path));
            const QString message = studio.takeMessage();
            QVERIFY2(message.contains(cause) && message.contains(toQt(path)), qPrintable(message));
            QVERIFY(studio.level() == before);
            QCOMPARE(studio.document().history().count(), 1);
        }
    }

    void unsavedChangesAreAskedAbout() {
        Studio studio;
        studio.type("seed", "3");
        answerQuestion(studio, QMessageBox::Cancel);
        QVERIFY(!studio.window().close());
        answerQuestion(studio, QMessageBox::Cancel);
        studio.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(studio.level().recipe->seed, 3U);

        const Level other = scenes::generated({.seed = 77});
        answerQuestion(studio, QMessageBox::Discard);
        studio.dropFile(toQt(studio.scratch.write("other.roulis", levelJson(other))));
        QTRY_VERIFY(studio.level() == other);

        studio.type("seed", "4");
        answerQuestion(studio, QMessageBox::Save);
        QVERIFY(studio.window().close());
        QCOMPARE(scenes::must(parseLevel(studio.scratch.read("other.roulis"))).recipe->seed, 4U);
    }

    void aTitleThatIsStillBeingTypedIsAnUnsavedChange() {
        Studio studio;
        studio.click(studio.find("title"));
        studio.press(Qt::Key_7);
        answerQuestion(studio, QMessageBox::Cancel);
        QVERIFY(!studio.window().close());
        QCOMPARE(studio.level().parameters.title, std::string("7"));
    }

    void aMazeThatIsStillBeingMadeIsAnUnsavedChange() {
        Studio studio;
        studio.window().files().open(toQt(studio.scratch.write("maze.roulis", levelJson(studio.level()))));
        const Level next = scenes::generated({.seed = 8});
        const auto done = std::make_shared<std::atomic<bool>>(false);
        remakeSlowly(studio, next, done);
        answerQuestion(studio, QMessageBox::Cancel);
        QVERIFY(!studio.window().close());
        QVERIFY(studio.document().job().isRunning());

        studio.onNextDialog([done](QWidget& box) {
            qobject_cast<QMessageBox*>(&box)->button(QMessageBox::Save)->click();
            *done = true;
        });
        QVERIFY(studio.window().close());
        QCOMPARE(studio.scratch.read("maze.roulis"), levelJson(next));
    }

    void noInputIsReplacedByAnotherKindOfFile() {
        Studio studio;
        const auto path = [&](const std::string& name) { return toQt(studio.scratch.path(name)); };
        QVERIFY(QFile::copy("resources/models/oar.gmesh", path("oar.gmesh")));
        QVERIFY(QFile::copy("tests/fixtures/1/two.roulispack", path("two.roulispack")));
        QVERIFY(QFile::copy("tests/fixtures/1/table.replay", path("run.replay")));
        QVERIFY(QFile::link("maze.json", path("link.roulis")));
        studio.scratch.write("mask.txt", "...\n.#.\n...\n");
        for (const char* name : {"maze.json", "cells.json"})
            studio.scratch.write(name, scenes::must(graphFormat.write(studio.level(), {})).bytes);

        studio.window().files().open(path("maze.json"));
        studio.answerFileDialog(path("oar.gmesh"));
        studio.click(studio.find("addProp"));
        COMPARE_SOON(studio.level().props.size(), 1U);
        studio.onNextDialog([&](QWidget& chooser) {
            studio.onNextDialog([](QWidget& preview) { qobject_cast<QDialog*>(&preview)->accept(); });
            Studio::enterFileName(chooser, path("mask.txt"));
        });
        QVERIFY(askForMaskFile(&studio.window()).value());
        studio.answerFileDialog(path("cells.json"));
        QVERIFY(askForTilingFile(&studio.window()).value());
        QVERIFY(loadPack(path("two.roulispack")) && loadReplay(path("run.replay")));

        const auto saveAs = [&] { studio.find<QAction>("saveAs").trigger(); };
        for (const char* name : {"maze.json", "link.roulis", "oar.gmesh", "mask.txt", "cells.json",
                                 "two.roulispack", "run.replay"})
            expectKept(studio, name, saveAs);

        studio.answerFileDialog(path("mine.roulis"));
        saveAs();
        expectKept(studio, "mine.roulis", [&] { saveReplayAs(&studio.window(), "run", "{}"); });
        ExportDialog exporting(studio.document().sharedLevel(), path("maze.svg"), &studio.window());
        expectKept(studio, "mine.roulis", [&] { exporting.findChild<QPushButton*>("save")->click(); });
        studio.find<QAction>("editPack").trigger();
        studio.find<QPushButton>("addOpenLevel").click();
        expectKept(studio, "mine.roulis", [&] { studio.find<QPushButton>("savePack").click(); });
    }

    void aPackThatCouldNotBeOpenedAgainIsNotSaved() {
        const scenes::Scratch scratch;
        const std::string tooLong = "[" + std::string(maxJsonListLength, ',') + "]";
        QVERIFY(
            toQt(scenes::errorOf(saveFile(scratch.path("big"), tooLong, packKind))).contains("opened again"));
        QVERIFY(!scratch.has("big"));
    }

    void anImportedFileIsNotSavedOver() {
        Studio studio;
        const std::string graph = scenes::must(graphFormat.write(studio.level(), {})).bytes;
        studio.window().files().open(toQt(studio.scratch.write("maze.json", graph)));
        studio.type("ball.mass", "2");
        studio.answerFileDialog(toQt(studio.scratch.path("maze")));
        studio.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(studio.scratch.read("maze.json"), graph);
        QCOMPARE(scenes::must(parseLevel(studio.scratch.read("maze.roulis"))).parameters.ballMass, 2.0);
    }

    void aFileThatSomethingElseChangedIsNotSavedOverUnasked() {
        Studio studio;
        const std::string ours = levelJson(studio.level());
        const std::string theirs = levelJson(scenes::generated({.seed = 5}));
        studio.window().files().open(toQt(studio.scratch.write("maze.roulis", ours)));
        studio.scratch.write("maze.roulis", ours); // Written again, but no different.
        studio.type("seed", "1");
        studio.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(studio.scratch.read("maze.roulis"), levelJson(studio.level()));

        studio.scratch.write("maze.roulis", theirs);
        studio.type("seed", "2");
        answerQuestion(studio, QMessageBox::Cancel);
        studio.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(studio.scratch.read("maze.roulis"), theirs);
        QVERIFY(studio.document().isModified());

        answerQuestion(studio, "&Overwrite");
        studio.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(studio.scratch.read("maze.roulis"), levelJson(studio.level()));
    }

    void aFailedSaveSaysWhyAndKeepsTheWork() {
        Studio studio;
        const std::string old = levelJson(studio.level());
        QVERIFY(QDir().mkdir(toQt(studio.scratch.path("gone"))));
        studio.window().files().open(toQt(studio.scratch.write("gone/maze.roulis", old)));
        studio.type("seed", "1");
        QVERIFY(QDir(toQt(studio.scratch.path("gone"))).removeRecursively());
        studio.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(studio.takeMessage().contains("maze.roulis: cannot write"));
        QVERIFY(studio.document().isModified());
    }

    void unsavedWorkComesBackAfterACrash() {
        Studio studio;
        const QString path = toQt(studio.scratch.write("mäze.roulis", levelJson(studio.level())));
        const auto copies = [&] {
            return QDir(toQt(studio.scratch.path("data/roulis/unsaved"))).entryList({"*.roulis"});
        };
        studio.window().files().open(path);
        studio.type("seed", "31");
        const Level unsaved = studio.level();
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 1, 60'000);
        QVERIFY(!studio.window().files().autosave().offerRecovery()); // Its studio is still running.

        // A kill leaves the copy behind, with the lock of a process that is no more.
        QCOMPARE(
            studio.scratch.run("cp -r data/roulis/unsaved kept && sed -i \"1s/.*/$$/\" kept/*.lock").status,
            0);
        answerQuestion(studio, QMessageBox::Discard);
        studio.restart();
        QCOMPARE(copies().size(), 0);
        QCOMPARE(studio.scratch.run("cp kept/* data/roulis/unsaved").status, 0);

        answerQuestion(studio, "&Not Now");
        QVERIFY(!studio.window().files().autosave().offerRecovery());
        answerQuestion(studio, "&Recover");
        QVERIFY(studio.window().files().autosave().offerRecovery());
        QVERIFY(studio.level() == unsaved && studio.window().isWindowModified());
        QCOMPARE(studio.document().path(), path);
        QCOMPARE(copies().size(), 1);

        studio.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(studio.scratch.read("mäze.roulis"), levelJson(unsaved));
        QTRY_COMPARE(copies().size(), 0);
    }

    void theLayoutAndRecentFilesAreRemembered() {
        Studio studio;
        const Level saved = scenes::generated({.seed = 12});
        studio.window().files().open(toQt(studio.scratch.write("a&b.roulis", levelJson(saved))));
        studio.find("analysisDock").close();
        studio.window().addDockWidget(Qt::RightDockWidgetArea, &studio.find<QDockWidget>("mazeDock"));
        studio.restart();

        QVERIFY(!studio.find("analysisDock").isVisible());
        QCOMPARE(studio.window().dockWidgetArea(&studio.find<QDockWidget>("mazeDock")),
                 Qt::RightDockWidgetArea);
        auto& recent = studio.find<QMenu>("recentFiles");
        emit recent.aboutToShow();
        QCOMPARE(recent.actions().front()->text(), "a&&b.roulis");
        recent.actions().front()->trigger();
        QVERIFY(studio.level() == saved);
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::FilesTest)
#include "files_test.moc"
