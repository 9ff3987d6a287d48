// The editor's panels without a mouse, without colour vision, and under another locale.
#include "app/editor/editor.h"
#include "app/editor/editor_mode.h"
#include "app/editor/tools/item_tool.h"
#include "core/level/making/edits.h"
#include "core/maze/statistics.h"
#include "tests/app/driver/studio.h"
#include "tests/scenes/scenes.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QDockWidget>
#include <QListWidget>
#include <QScopeGuard>
#include <QStyleOption>

#include <map>

namespace roulis {

class PanelsTest : public QObject {
    Q_OBJECT

    /// What a user can work in the open panels, leaving out the parts of other controls.
    static QList<QWidget*> controlsOf(Studio& studio) {
        const auto isControl = [](const QWidget* widget) {
            return std::ranges::any_of(std::array{"QAbstractButton", "QSlider", "QAbstractSpinBox",
                                                  "QComboBox", "QLineEdit", "QAbstractItemView"},
                                       [&](const char* type) { return widget->inherits(type); });
        };
        QList<QWidget*> controls;
        for (const QDockWidget* dock : studio.window().findChildren<QDockWidget*>())
            for (QWidget* widget : dock->widget()->findChildren<QWidget*>())
                if (isControl(widget) && widget->objectName() != "dockAgain" &&
                    !isControl(widget->parentWidget()) && widget->window() == dock->window())
                    controls += widget;
        return controls;
    }

    static QByteArray describe(const QWidget* widget) {
        return (QStringList{widget->metaObject()->className(), widget->objectName(),
                            widget->accessibleName()})
            .join(' ')
            .toUtf8();
    }

    static bool isInSight(const QWidget& widget) {
        const QWidget* top = widget.window();
        const QWidget* there = top->childAt(widget.mapTo(top, widget.rect().center()));
        return there == &widget || widget.isAncestorOf(there);
    }

    static QString focusedPanel() {
        for (const QWidget* holder = QApplication::focusWidget(); holder != nullptr;
             holder = holder->parentWidget())
            if (holder->inherits("QDockWidget"))
                return holder->objectName();
        return {};
    }

private slots:
    void everyControlHasAName() {
        Studio studio;
        const QList<QWidget*> controls = controlsOf(studio);
        QVERIFY(controls.size() > 80);
        for (const QWidget* control : controls) {
            const auto* button = qobject_cast<const QAbstractButton*>(control);
            QVERIFY2(!control->accessibleName().isEmpty() || (button != nullptr && !button->text().isEmpty()),
                     describe(control));
        }
    }

    void everyChoiceInTheRecipeFitsItsBox() {
        Studio studio;
        for (const QComboBox* box : studio.find("mazeDock").findChildren<QComboBox*>()) {
            QStyleOptionComboBox look;
            look.initFrom(box);
            const int room =
                box->style()
                    ->subControlRect(QStyle::CC_ComboBox, &look, QStyle::SC_ComboBoxEditField, box)
                    .width();
            for (int row = 0; row < box->count(); ++row)
                QVERIFY2(box->fontMetrics().horizontalAdvance(box->itemText(row)) <= room,
                         qPrintable(box->itemText(row)));
        }
    }

    void tabReachesEveryControlAndBringsItIntoView() {
        Studio studio;
        studio.press(Qt::Key_G);
        studio.settle();
        const QWidget* first = QApplication::focusWidget();
        QSet<const QWidget*> reached;
        for (int presses = 0; presses < 400 && !reached.contains(first); ++presses) {
            studio.press(Qt::Key_Tab);
            const QWidget* focused = QApplication::focusWidget();
            QTRY_VERIFY2(isInSight(*focused), describe(focused));
            reached += focused;
        }
        for (const QWidget* control : controlsOf(studio)) {
            // Tab stops once in a group of choices, and the arrows move within it.
            const auto* button = qobject_cast<const QAbstractButton*>(control);
            const bool passedOver = button != nullptr && button->autoExclusive() && !button->isChecked();
            if (control->isVisible() && control->isEnabled() && !passedOver)
                QVERIFY2(reached.contains(control), describe(control));
        }
    }

    void aKeyGoesRoundThePanelsAndBackToTheBoard() {
        Studio studio;
        QStringList visited;
        do {
            studio.press(Qt::Key_Tab, Qt::ControlModifier);
            visited += focusedPanel();
        } while (!visited.back().isEmpty() && visited.size() < 30);
        QCOMPARE(QApplication::focusWidget(), &studio.window().editor().mode());
        for (const char* panel : {"mazeDock", "itemsDock", "physicsDock", "timesDock", "problemsDock"})
            QCOMPARE(visited.count(panel), 1);
        studio.press(Qt::Key_Backtab, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(focusedPanel(), visited[visited.size() - 2]);
    }

    void theArrowKeysChooseTheItemToPlace() {
        Studio studio;
        studio.clickAction("items");
        studio.find("place.hole").setFocus();
        studio.press(Qt::Key_Right);
        QCOMPARE(studio.window().findChild<ItemTool*>()->kind(), ItemKind::checkpoint);
    }

    void theSeedKeysWorkWhileTheirPanelIsClosed() {
        Studio studio;
        studio.find("mazeDock").close();
        studio.press(Qt::Key_BracketRight);
        studio.settle();
        QCOMPARE(studio.level().recipe->seed, 1U);
    }

    void numbersAreTypedWithEitherMarkUnderADecimalComma() {
        QLocale::setDefault(QLocale::French);
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        Studio studio;
        studio.type("ball.mass", "2,5");
        studio.type("physics.friction", "0.75");
        QCOMPARE(studio.level().parameters.ballMass, 2.5);
        QCOMPARE(studio.level().parameters.friction, 0.75);
        QCOMPARE(studio.find("physics.friction").findChild<QAbstractSpinBox*>()->text(), "0,75");

        studio.type("leastDifficulty", "26,25");
        studio.type("mostDifficulty", "26.5");
        const Level& found = studio.level();
        const double difficulty = measureMaze(found.maze, found.start, found.goals).difficulty;
        QVERIFY(difficulty >= 26.25 && difficulty <= 26.5);
        QTRY_VERIFY(studio.find<QLabel>("figure.difficulty").text().startsWith("26,"));
    }

    void eachFeatureHasASymbolOfItsOwnAndALegend() {
        Studio studio;
        Level level = blankBoard(scenes::generated({.width = 4, .height = 2}), Blank::walled);
        level.start = CellId{0};
        // A ring of four cells, with a dead end off it. The three other cells are cut off.
        for (const auto& [cell, side] : {std::pair{0U, 1}, {0U, 2}, {1U, 2}, {4U, 1}, {1U, 1}})
            level.maze.setOpen(level.graph().borders(CellId{cell})[side].edge, true);
        studio.load(level);
        QVERIFY(!studio.find("legend").isVisible());
        studio.press(Qt::Key_J);
        QVERIFY(studio.find("legend").isVisible());

        EditorMode& mode = studio.window().editor().mode();
        QTRY_COMPARE(mode.frame().overlays.size(), 1U);
        std::map<std::pair<int, int>, std::size_t> corners; // Of the symbol at each half unit.
        for (const Overlay::Patch& patch : mode.frame().overlays[0]->patches) {
            const glm::ivec2 place(glm::round(patch.polygon.front() * 2.0));
            corners[{place.x, place.y}] += patch.polygon.size();
        }
        const bool loopMarked = corners.erase({2, 3}) + corners.erase({3, 2}) == 1;
        QVERIFY(loopMarked);
        const decltype(corners) expected{{{3, 1}, 3}, {{5, 1}, 4}, {{7, 1}, 8}, {{5, 3}, 8}, {{7, 3}, 8}};
        QVERIFY(corners == expected);
    }

    void problemsAreCountedAndSayHowGraveTheyAre() {
        Studio studio;
        studio.type("ball.radius", "0.48");
        const auto& problems = studio.find<QListWidget>("problems");
        QTRY_VERIFY(problems.item(0)->data(Qt::AccessibleTextRole).toString().startsWith("Error"));
        QCOMPARE(studio.find("problemsDock").windowTitle(), QString("Problems (%1)").arg(problems.count()));
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::PanelsTest)
#include "panels_test.moc"
