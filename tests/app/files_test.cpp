#include "app/common/qt_text.h"
#include "app/shell/file_actions.h"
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
