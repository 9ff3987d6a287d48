// The real window, worked as a user would work it: events enter at the window, and find their own widget.
#pragma once

#include "app/shell/main_window.h"
#include "tests/scenes/scratch.h"

#include <QTest>
#include <QtWidgets>

namespace roulis {

/// Generous, for a busy machine. Nothing waits this long unless it has failed.
constexpr int patienceMilliseconds = 60'000;

/// As the window opens on a screen of 1024x600.
constexpr QSize smallWindow{1008, 552};

/// Handles the events that are waiting, and then every change of layout that they cause. A wait alone will
/// not do: on a busy machine it is one turn of the event loop, and a change climbs by one widget in each
/// turn.
void catchUp();

using MakeTest = std::unique_ptr<QObject> (*)();

/// Lets `test-app NAME` run the Qt Test class of the file NAME_test.cpp. Returns true, to initialise a
/// constant.
bool addStudioTest(const char* file, MakeTest make);

template <class Test>
extern const bool isStudioTest;

class Studio {
public:
    /// Starts with settings and data folders of its own, in `scratch`.
    explicit Studio(QSize windowSize = {1200, 720});
    ~Studio();

    scenes::Scratch scratch;

    MainWindow& window() { return *window_; }
    Document& document() { return window_->document(); }
    const Level& level() { return document().level(); }

    /// Closes the window, and opens another on the same settings.
    void restart();
    void load(Level level);
    /// Waits until background edits are done, and the camera is at rest.
    void settle();

    template <class Wanted = QWidget>
    Wanted& find(const QString& name) {
        auto* found = window_->findChild<Wanted*>(name);
        if (found == nullptr)
            qFatal("the window has no '%s'", qPrintable(name));
        return *found;
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void click(QWidget& widget);
    /// Clicks the action's button in a tool bar.
    void clickAction(const QString& name);
    /// Replaces the text of a field, and presses Enter.
    void type(const QString& field, const QString& text);
    void choose(const QString& comboBox, const QString& data);

    // Positions are in the window.
    QPoint positionOf(const QWidget& widget, QPoint inside) const {
        return widget.mapTo(window_.get(), inside);
    }
    /// Where a point of the board is drawn.
    QPoint positionOf(Vec2 place, double height = 0);
    void moveTo(QPoint position);
    void drag(const QList<QPoint>& positions, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {});
    void dragOver(const std::vector<Vec2>& places, Qt::KeyboardModifiers modifiers = {});
    void dropFile(const QString& path);

    /// Calls `answer` on the next modal dialog that opens, while the code that opened it waits.
    void onNextDialog(const std::function<void(QWidget&)>& answer);
    /// Types the path into the next file dialog.
    void answerFileDialog(const QString& path);
    /// Types the path into a file dialog that is open, and presses Enter, which must close it.
    static void enterFileName(QWidget& dialog, const QString& path);
    /// Waits for a message box, dismisses it, and returns its text.
    QString takeMessage();

protected:
    void focusWindow();

private:
    void showWindow();

    std::unique_ptr<MainWindow> window_;
};

} // namespace roulis

#define VERIFY_SOON(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, roulis::patienceMilliseconds)
#define COMPARE_SOON(actual, expected)                                                                       \
    QTRY_COMPARE_WITH_TIMEOUT(actual, expected, roulis::patienceMilliseconds)

#define ROULIS_STUDIO_TEST(Class)                                                                            \
    template <>                                                                                              \
    const bool roulis::isStudioTest<Class> = roulis::addStudioTest(                                          \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
