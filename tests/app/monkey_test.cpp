#include "app/common/qt_text.h"
#include "app/editor/editor.h"
#include "app/shell/file_actions.h"
#include "app/viewport/board_view.h"
#include "core/level/files/level_json.h"
#include "core/math/random.h"
#include "tests/app/driver/studio.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/sheet_levels.h"

#include <QSlider>

namespace roulis {

/// Works the window at random. ROULIS_SEED chooses another run.
class Monkey {
public:
    explicit Monkey(Studio& studio) : studio_(studio), random_(qEnvironmentVariableIntValue("ROULIS_SEED")) {
        const std::string level = levelJson(scenes::generated({.tiling = "cairo", .width = 5, .height = 4}));
        files_ = {toQt(studio.scratch.write("good.roulis", level)),
                  toQt(studio.scratch.write("cut.roulis", level.substr(0, 300))),
                  toQt(studio.scratch.write("blocks.txt", "#####\n#S  #\n# #G#\n#####\n"))};
        QObject::connect(&dialogWatch_, &QTimer::timeout, &dialogWatch_, [this] { dismissDialog(); });
        dialogWatch_.start(5);
    }

    void act() {
        const std::uint32_t roll = random_.below(100);
        if (!studio_.window().editor().isActive())
            playOrLeave(roll);
        else if (roll < 30)
            stroke();
        else if (roll < 33)
            studio_.press(random_.pick(std::array{Qt::Key_B, Qt::Key_D, Qt::Key_U, Qt::Key_F}),
                          Qt::ShiftModifier);
        else if (roll < 45)
            studio_.press(static_cast<Qt::Key>(random_.pick(std::string_view("0123456789MMKLCUE"))));
        else if (roll < 60)
            studio_.find<QAction>(roll < 55 ? "undo" : "redo").trigger();
        else if (roll < 78)
            changeField();
        else if (roll < 99)
            trigger();
        else
            studio_.window().files().open(random_.pick(files_));
    }

private:
    void stroke() {
        const Mode& mode = *studio_.window().view().mode();
        const auto inMiddle = [&](int size) {
            return size / 5 + static_cast<int>(random_.below(size * 3 / 5));
        };
        QList<QPoint> points(1 + random_.below(3));
        for (QPoint& point : points)
            point = studio_.positionOf(mode, {inMiddle(mode.width()), inMiddle(mode.height())});
        QWindow* window = studio_.window().windowHandle();
        const Qt::KeyboardModifiers modifiers = random_.below(5) == 0 ? Qt::ShiftModifier : Qt::NoModifier;
        QTest::mousePress(window, Qt::LeftButton, modifiers, points.front());
        for (const QPoint point : points.mid(1))
            QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, modifiers, point);
        if (random_.below(10) == 0)
            trigger(); // A shortcut, pressed in the middle of the stroke.
        QTest::mouseRelease(window, Qt::LeftButton, modifiers, points.back());
    }

    void changeField() {
        const QDockWidget* dock = random_.pick(studio_.window().findChildren<QDockWidget*>());
        const QList<QWidget*> fields = dock->findChildren<QWidget*>();
        for (int attempt = 0; attempt < 20; ++attempt) {
            QWidget* field = random_.pick(fields);
            if (field->isEnabled() && field->isVisibleTo(dock) &&
                (field->inherits("QSlider") || field->inherits("QComboBox"))) {
                QTest::keyClick(field, random_.below(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
                return;
            }
        }
    }

    void trigger() {
        // It stays off the network, keeps its window as it is, and leaves the slowest screens to their own
        // tests.
        static const QRegularExpression leftAlone(
            "^$|quit|host|join|race|fullScreen|quality|campaign|classics|^(qt|_q)_",
            QRegularExpression::CaseInsensitiveOption);
        QList<QAction*> actions;
        for (const QWidget* holder : studio_.window().findChildren<QWidget*>())
            if (holder->inherits("QMenu") || holder->isVisible())
                actions += holder->actions();
        actions.removeIf([](const QAction* action) { return action->objectName().contains(leftAlone); });
        if (QAction* action = random_.pick(actions); action->isEnabled())
            action->trigger();
    }

    void playOrLeave(std::uint32_t roll) {
        if (roll < 30)
            studio_.press(Qt::Key_F4);
        else if (roll < 45)
            trigger();
        else
            studio_.press(
                random_.pick(std::array{Qt::Key_Left, Qt::Key_Up, Qt::Key_R, Qt::Key_C, Qt::Key_Escape}));
    }

    void dismissDialog() {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        if (box != nullptr && box->button(QMessageBox::Discard) != nullptr && ++questions_ % 2 == 0)
            box->button(QMessageBox::Discard)->click();
        else if (dialog != nullptr)
            dialog->close();
    }

    Studio& studio_;
    Random random_;
    QStringList files_;
    QTimer dialogWatch_;
    int questions_ = 0;
};

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void thousandsOfRandomActionsLeaveAConsistentDocument() {
        Studio studio;
        Monkey monkey(studio);
        QUndoStack& history = studio.document().history();
        std::string opened = levelJson(studio.level());
        connect(&studio.document(), &Document::replaced, this, [&] { opened = levelJson(studio.level()); });
        int editsUndone = 0;
        for (int round = 0; round < 20; ++round) {
            if (round % 2 == 1)
                studio.load(scenes::sheetLevel(scenes::sheetForms[round / 2 % 4], round / 2));
            for (int action = 0; action < 100; ++action) {
                studio.window().view().setUpdatesEnabled(action % 10 == 9); // Drawing takes most of the time.
                monkey.act();
                while (QApplication::activeModalWidget() != nullptr)
                    QTest::qWait(5);
            }
            studio.settle();
            const std::string saved = levelJson(studio.level());
            QVERIFY(scenes::must(parseLevel(saved)) == studio.level());
            const int latest = history.index();
            history.setIndex(0);
            QCOMPARE(levelJson(studio.level()), opened);
            history.setIndex(latest);
            QCOMPARE(levelJson(studio.level()), saved);
            editsUndone += latest;
        }
        QVERIFY2(editsUndone > 50, "the monkey hardly edited");
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::MonkeyTest)
#include "monkey_test.moc"
