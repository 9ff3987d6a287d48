#include "app/common/qt_text.h"
#include "app/shell/file_actions.h"
#include "core/level/level_json.h"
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
