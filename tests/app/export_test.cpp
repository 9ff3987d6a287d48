#include "app/common/qt_text.h"
#include "app/print/all_formats.h"
#include "app/workshop/book/book_dialog.h"
#include "app/workshop/export_dialog.h"
#include "core/game/modes/pack.h"
#include "core/level/making/recipe_forms.h"
#include "tests/app/driver/studio.h"
#include "tests/scenes/scenes.h"

#include <QAccessible>

#include <set>

namespace roulis {

class ExportTest : public QObject {
    Q_OBJECT

    static void settle(OutputDialog& dialog) {
        QVERIFY(QTest::qWaitFor([&] { return !dialog.isBusy(); }, 60'000));
    }

    static void chooseFormat(OutputDialog& dialog, std::string_view name) {
        auto* formats = dialog.findChild<QComboBox*>("format");
        formats->setCurrentIndex(formats->findData(toQt(name)));
        settle(dialog);
    }

    static void type(OutputDialog& dialog, const QString& name, const QString& text) {
        auto* field = dialog.findChild<QWidget*>(name);
        auto* line = field->inherits("QLineEdit") ? field : field->findChild<QLineEdit*>();
        QTest::keyClick(line, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(line, text);
        settle(dialog);
    }

    static void choose(OutputDialog& dialog, const QString& name, int index) {
        dialog.findChild<QComboBox*>(name)->setCurrentIndex(index);
        settle(dialog);
    }

    static void tick(OutputDialog& dialog, const QString& name) {
        QTest::keyClick(dialog.findChild<QCheckBox*>(name), Qt::Key_Space);
        settle(dialog);
    }

    static QString label(OutputDialog& dialog, const QString& name) {
        return dialog.findChild<QLabel*>(name)->text();
    }
    static QImage preview(OutputDialog& dialog) {
        return dialog.findChild<QWidget*>("preview")->grab().toImage();
    }

    static void save(Studio& studio, OutputDialog& dialog, const std::string& name) {
        studio.answerFileDialog(toQt(studio.scratch.path(name)));
        QTest::mouseClick(dialog.findChild<QPushButton*>("save"), Qt::LeftButton);
    }

    template <class Dialog>
    static std::unique_ptr<Dialog> open(Studio& studio, const Recipe& recipe) {
        auto dialog = std::make_unique<Dialog>(std::make_shared<Level>(scenes::generated(recipe)),
                                               toQt(studio.scratch.path("maze.svg")), &studio.window());
        dialog->open();
        settle(*dialog);
        return dialog;
    }

private slots:
    void theShortcutExportsTheOpenLevelWithTheChosenOptions() {
        Studio studio;
        studio.onNextDialog([&](QWidget& opened) {
            auto& dialog = dynamic_cast<ExportDialog&>(opened);
            tick(dialog, "solution");
            type(dialog, "margin-mm", "12");
            save(studio, dialog, "out");
        });
        studio.press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(studio.scratch.read("out.svg"),
                 svgFormat.write(studio.level(), {.solution = true, .marginMm = 12})->bytes);
    }

    void theShortcutWorksFromAFieldAndExportsWhatIsStillBeingTyped() {
        Studio studio;
        auto* width = studio.find("width").findChild<QAbstractSpinBox*>();
        width->setFocus();
        width->selectAll();
        studio.press(Qt::Key_5);
        studio.onNextDialog([&](QWidget& opened) {
            auto& dialog = dynamic_cast<ExportDialog&>(opened);
            settle(dialog);
            save(studio, dialog, "out");
        });
        studio.press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(studio.scratch.read("out.svg"), svgFormat.write(scenes::generated({.width = 5}), {})->bytes);
    }

    void everyFormatHasAPreview() {
        Studio studio;
        const auto dialog = open<ExportDialog>(studio, {.width = 16, .height = 16});
        for (const Format& format : allFormats()) {
            if (format.write == nullptr)
                continue;
            chooseFormat(*dialog, format.name);
            const QImage image = preview(*dialog);
            int bright = 0;
            for (int y = 0; y < image.height(); y += 2)
                for (int x = 0; x < image.width(); x += 2)
                    bright += qGray(image.pixel(x, y)) > 110 ? 1 : 0;
            QVERIFY2(bright > 100, format.name.data());
        }
    }

    void optionsChangeTheDimensionsAndWarningsAndAreRemembered() {
        Studio studio;
        auto dialog = open<ExportDialog>(studio, {});
        chooseFormat(*dialog, "stl");
        QVERIFY(dialog->findChild<QWidget*>("kerf-mm") == nullptr);
        QVERIFY(label(*dialog, "summary").contains("174 x 174 x 11 mm"));
        QCOMPARE(label(*dialog, "trouble"), "");
        const QImage bare = preview(*dialog);
        tick(*dialog, "lid");
        QVERIFY(preview(*dialog) != bare);

        tick(*dialog, "cell-mm-auto");
        QVERIFY(dialog->findChild<QCheckBox*>("ball-mm-auto")->isChecked());
        type(*dialog, "cell-mm", "40");
        QVERIFY(label(*dialog, "trouble").contains("larger than the bed"));
        const QString summary = label(*dialog, "summary");
        dialog.reset();
        QCOMPARE(label(*open<ExportDialog>(studio, {}), "summary"), summary);
    }

    void aPresetFillsTheFieldsInAndOnlyThoseThatMatterShow() {
        Studio studio;
        const auto dialog = open<ExportDialog>(studio, {});
        chooseFormat(*dialog, "3mf");
        const auto shows = [&](const char* name) { return dialog->findChild<QWidget*>(name)->isVisible(); };
        QVERIFY(!shows("lid-style") && !shows("nozzle-mm"));
        for (const char* expected : {"snaps in", "clear sheet"}) {
            QTest::keyClick(dialog->findChild<QComboBox*>("preset"), Qt::Key_Down);
            QTRY_VERIFY(label(*dialog, "summary").contains(expected));
        }
        QVERIFY(shows("lid-style") && shows("clear-sheet-mm"));
        tick(*dialog, "fine");
        QVERIFY(shows("fit-mm") && !shows("screw-mm"));
        tick(*dialog, "multicolour");
        QCOMPARE(dialog->findChild<QComboBox*>("preset")->currentIndex(), -1);
        save(studio, *dialog, "coaster");
        QCOMPARE(studio.scratch.run("ls coaster.3mf clear-sheet-*.svg").status, 0);
    }

    void aBoardThatIsNotFlatIsOfferedOnlyWhatItCanHave() {
        Studio studio;
        auto dialog = open<ExportDialog>(studio, {});
        chooseFormat(*dialog, "3mf");
        for (const char* name : {"tray", "solution", "open-ends", "fine"})
            tick(*dialog, name);
        const auto shows = [&](const char* name) {
            const auto* field = dialog->findChild<QWidget*>(name);
            return field != nullptr && field->isVisible();
        };
        for (const BoardForm form :
             {BoardForm::weave, BoardForm::floors, BoardForm::cube, BoardForm::cylinder}) {
            dialog.reset();
            dialog = open<ExportDialog>(studio, withForm({}, form));
            QVERIFY2(dialog->findChild<QPushButton*>("save")->isEnabled(),
                     qPrintable(label(*dialog, "trouble")));
            for (const char* name :
                 {"preset", "across-mm", "tray", "title-style", "open-ends", "multicolour", "solution"})
                QVERIFY2(!shows(name), name);
            QVERIFY(shows("ball-mm") && shows("bed-mm"));
            QCOMPARE(shows("lid"), form == BoardForm::weave);
            QCOMPARE(shows("screw-mm"), form == BoardForm::floors);
            QCOMPARE(shows("fit-mm"), form == BoardForm::floors || form == BoardForm::cylinder);
        }
        type(*dialog, "fit-mm", "0.3");
        dialog.reset();
        QVERIFY(open<ExportDialog>(studio, {})->findChild<QCheckBox*>("tray")->isChecked());
    }

    void aMessageNamesFormatsAsTheListDoes() {
        Studio studio;
        auto dialog = open<ExportDialog>(studio, withForm({}, BoardForm::cube));
        chooseFormat(*dialog, "laser-svg");
        QCOMPARE(label(*dialog, "trouble"),
                 "The file cannot be made: the format 'SVG sheets' cannot hold a maze on a cube; these can: "
                 "Roulis level, Cell graph, SVG drawing, PDF page, PNG picture, STL solid, 3MF solid, glTF "
                 "scene, OBJ model, Roulis mesh.");

        Level level = scenes::generated({});
        level.openEdges = OpenEdges({Vec2(2.5, 0)});
        ExportDialog ledge(std::make_shared<Level>(level), "maze.svg", &studio.window());
        chooseFormat(ledge, "movingai");
        QVERIFY2(label(ledge, "trouble").contains("the format 'Moving AI map' does not keep"),
                 qPrintable(label(ledge, "trouble")));
    }

    void scrollingTheSettingsChangesNoListUnderThePointer() {
        Studio studio;
        const auto dialog = open<ExportDialog>(studio, {});
        chooseFormat(*dialog, "stl");
        for (const char* name : {"preset", "title-style"}) {
            auto* list = dialog->findChild<QComboBox*>(name);
            const int chosen = list->currentIndex();
            QWheelEvent turn({5, 5}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(list, &turn);
            QCOMPARE(list->currentIndex(), chosen);
        }
    }

    void aRefusalIsShownInPlaceOfThePreviewAndAFailedWriteKeepsTheDialog() {
        Studio studio;
        const auto dialog = open<ExportDialog>(studio, {"hex"});
        chooseFormat(*dialog, "num");
        QVERIFY(label(*dialog, "trouble").contains("square grid"));
        QVERIFY(!dialog->findChild<QPushButton*>("save")->isEnabled());

        chooseFormat(*dialog, "graph");
        save(studio, *dialog, "absent/maze.json");
        QVERIFY(studio.takeMessage().contains("not written"));
        QVERIFY(dialog->isVisible());
    }

    void aBookIsPreviewedPageByPageAndSavedWithItsCover() {
        Studio studio;
        const auto dialog = open<BookDialog>(studio, {"hex"});
        choose(*dialog, "source", 1);
        choose(*dialog, "lengthUnit", 1);
        choose(*dialog, "printer", 1);
        type(*dialog, "length", "20");
        QVERIFY(label(*dialog, "trouble").contains("the nearest size is 24 pages"));
        type(*dialog, "length", "26");
        type(*dialog, "title", "<i>Rainy</i> day");
        QCOMPARE(label(*dialog, "pageLabel"), "1 of 26");
        const QImage first = preview(*dialog);
        QTest::mouseClick(dialog->findChild<QPushButton*>("nextPage"), Qt::LeftButton);
        settle(*dialog);
        QVERIFY(preview(*dialog) != first);
        save(studio, *dialog, "book");
        QVERIFY(toQt(studio.scratch.run("pdftotext book.pdf -").out).contains("<i>Rainy</i> day"));
        choose(*dialog, "part", 1);
        save(studio, *dialog, "cover");
        QVERIFY(toQt(studio.scratch.run("pdfinfo cover.pdf").out).contains("1212.77 x 859.89"));
    }

    void aBookIsReorderedSavedAsAProjectAndOpenedAgain() {
        Studio studio;
        const auto click = [](OutputDialog& dialog, const char* name) {
            QTest::mouseClick(dialog.findChild<QPushButton*>(name), Qt::LeftButton);
            QCoreApplication::processEvents();
            settle(dialog);
        };
        const auto dialog = open<BookDialog>(studio, {});
        type(*dialog, "length", "6");
        auto& tree = *dialog->findChild<QTreeWidget*>("outline");
        const QString second = tree.topLevelItem(1)->text(0);
        tree.setCurrentItem(tree.topLevelItem(1));
        QCOMPARE(label(*dialog, "pageLabel"), "9 of 15");
        click(*dialog, "moveUp");
        QCOMPARE(tree.topLevelItem(0)->text(0), second);
        tree.setCurrentItem(tree.topLevelItem(0)->child(2));
        click(*dialog, "moveDown");
        QCOMPARE(label(*dialog, "pageLabel"), "10 of 15");
        QCOMPARE(tree.topLevelItem(0)->child(2)->text(0), "Maze 3  ★");
        studio.onNextDialog([](QWidget& question) { question.close(); });
        dialog->reject();
        QVERIFY(dialog->isVisible());

        const QString project = toQt(studio.scratch.path("book.json"));
        studio.answerFileDialog(project);
        click(*dialog, "saveProject");
        save(studio, *dialog, "first");
        dialog->reject();
        const auto again = open<BookDialog>(studio, {});
        studio.answerFileDialog(project);
        click(*again, "openProject");
        save(studio, *again, "second");
        const auto pages = [&](const std::string& name) {
            return studio.scratch.run("pdftoppm -r 20 " + name + ".pdf").out;
        };
        studio.scratch.run("roulis-cli book --project book.json -o third.pdf");
        QVERIFY(!pages("first").empty() && pages("first") == pages("second") &&
                pages("first") == pages("third"));
    }

    void tabReachesEveryControlAndEachHasAName() {
        Studio studio;
        const auto check = [](OutputDialog& dialog) {
            QVERIFY(QTest::qWaitForWindowExposed(&dialog));
            std::set<QWidget*> reached;
            while (reached.insert(dialog.focusWidget()).second)
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
            for (QWidget* widget : dialog.findChildren<QWidget*>()) {
                if (!widget->isVisible() || !widget->isEnabled() || widget->focusProxy() != nullptr ||
                    (widget->focusPolicy() & Qt::TabFocus) == 0)
                    continue;
                const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                QVERIFY2(!name.isEmpty(), widget->metaObject()->className());
                QVERIFY2(reached.contains(widget), qPrintable(name));
            }
        };
        check(*open<BookDialog>(studio, {}));
        const auto dialog = open<ExportDialog>(studio, {});
        for (const char* format : {"png", "dxf", "stl"}) {
            chooseFormat(*dialog, format);
            check(*dialog);
        }
    }

    void theKeysZoomThePreviewAndTurnItsPages() {
        Studio studio;
        const auto dialog = open<BookDialog>(studio, {});
        const auto press = [&](Qt::Key key) {
            QTest::keyClick(dialog->findChild<QWidget*>("preview"), key);
            settle(*dialog);
            return preview(*dialog);
        };
        const QImage whole = press(Qt::Key_PageDown);
        QCOMPARE(label(*dialog, "pageLabel"), "2 of 76");
        const QImage zoomed = press(Qt::Key_Plus);
        QVERIFY(zoomed != whole);
        QVERIFY(press(Qt::Key_Left) != zoomed);
        QCOMPARE(press(Qt::Key_Home), whole);
    }

    void aBookTakesItsMazesFromAPack() {
        Studio studio;
        Pack pack{"Seven"};
        for (std::uint64_t seed = 0; seed < 7; ++seed)
            pack.levels.push_back({scenes::generated({.seed = seed})});
        const auto dialog = open<BookDialog>(studio, {});
        choose(*dialog, "theme", 3);
        choose(*dialog, "source", 3);
        studio.answerFileDialog(toQt(studio.scratch.write("seven.roulispack", packJson(pack))));
        dialog->findChild<QPushButton*>("files")->menu()->actions().first()->trigger();
        settle(*dialog);
        QCOMPARE(label(*dialog, "pageLabel"), "1 of 4");
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::ExportTest)
#include "export_test.moc"
