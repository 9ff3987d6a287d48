#include "tests/app/driver/studio.h"

#include "app/editor/editor.h"
#include "app/viewport/board_view.h"

namespace roulis {
namespace {

template <class Condition>
void await(const char* what, Condition condition) {
    if (!QTest::qWaitFor(condition, patienceMilliseconds))
        qFatal("gave up waiting for %s", what);
}

} // namespace

void catchUp() {
    QTest::qWait(10);
    constexpr int deepestNesting = 32;
    for (int turn = 0; turn < deepestNesting; ++turn)
        for (const QEvent::Type type : {QEvent::MetaCall, QEvent::LayoutRequest})
            QCoreApplication::sendPostedEvents(nullptr, type);
}

Studio::Studio(QSize windowSize) {
    qputenv("XDG_DATA_HOME", scratch.path("data").c_str());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch.path("config").c_str());
    QSettings().setValue("view/quality", "low");
    window_ = std::make_unique<MainWindow>();
    window_->resize(windowSize);
    showWindow();
    settle();
}

Studio::~Studio() {
    window_.reset();
    static const scenes::Scratch
        betweenTests; // Or a setting that is written now would bring the folder back.
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, betweenTests.path("config").c_str());
}

void Studio::showWindow() {
    window_->show();
    await("the window", [&] { return window_->view().isPictureComplete(); });
    focusWindow();
}

void Studio::focusWindow() {
    if (QApplication::activeWindow() == window_.get())
        return;
    window_->activateWindow(); // With no window manager, a closed dialog does not hand focus back.
    await("focus", [&] { return QApplication::activeWindow() == window_.get(); });
}

void Studio::restart() {
    window_->close();
    window_.reset();
    window_ = std::make_unique<MainWindow>();
    showWindow();
}

void Studio::load(Level level) {
    document().replace(std::move(level), {});
    settle();
}

void Studio::settle() {
    await("the edit", [&] { return !document().job().isRunning(); });
    catchUp();
    if (window_->editor().isActive())
        window_->view().mode()->advance(std::chrono::seconds(10));
}

void Studio::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    focusWindow();
    QTest::keyClick(window_->windowHandle(), key, modifiers);
}

void Studio::click(QWidget& widget) {
    for (QWidget* holder = &widget; holder != nullptr; holder = holder->parentWidget()) {
        if (holder->inherits("QDockWidget")) {
            holder->show();
            holder->raise();
        } else if (auto* area = qobject_cast<QScrollArea*>(holder)) {
            area->ensureWidgetVisible(&widget);
        }
    }
    catchUp();
    QWidget* top = widget.window();
    QTest::mouseClick(top->windowHandle(), Qt::LeftButton, {}, widget.mapTo(top, widget.rect().center()));
}

void Studio::clickAction(const QString& name) {
    if (const auto& folded = find<QToolBar>("drawingBar");
        folded.isHidden() && folded.actions().contains(&find<QAction>(name))) {
        clickAction("moreTools");
        settle();
    }
    catchUp();
    for (const QToolBar* bar : window_->findChildren<QToolBar*>()) {
        if (QWidget* button = bar->widgetForAction(&find<QAction>(name));
            button != nullptr && button->isVisible()) {
            click(*button);
            return;
        }
    }
    qFatal("no button for '%s' is showing", qPrintable(name));
}

void Studio::type(const QString& field, const QString& text) {
    auto* line = qobject_cast<QLineEdit*>(&find(field));
    focusWindow();
    click(line != nullptr ? *line : *find(field).findChild<QLineEdit*>());
    press(Qt::Key_A, Qt::ControlModifier);
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, window_->windowHandle(), Qt::Key_unknown, QString(letter), {});
    press(Qt::Key_Return);
    window_->view().mode()->setFocus();
    settle();
}

void Studio::choose(const QString& comboBox, const QString& data) {
    auto& box = find<QComboBox>(comboBox);
    focusWindow();
    // The list shuts again if a busy machine holds the button down for long, or the focus arrives late.
    await("the list", [&] {
        click(box);
        return box.view()->isVisible();
    });
    box.view()->setCurrentIndex(box.model()->index(box.findData(data), 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    window_->view().mode()->setFocus();
    settle();
}

QPoint Studio::positionOf(Vec2 place, double height) {
    Mode& mode = *window_->view().mode();
    const Frame frame = mode.frame();
    const Vec2 screen = frame.camera.project(frame.board.apply({place, height}), mode.aspect());
    return positionOf(
        mode, QPointF((1 + screen.x) * mode.width() / 2, (1 - screen.y) * mode.height() / 2).toPoint());
}

void Studio::moveTo(QPoint position) {
    QTest::mouseMove(window_->windowHandle(), position);
}

void Studio::drag(const QList<QPoint>& positions, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    QWindow* handle = window_->windowHandle();
    moveTo(positions.front());
    QTest::mousePress(handle, button, modifiers, positions.front());
    for (const QPoint position : positions.mid(1))
        QTest::mouseEvent(QTest::MouseMove, handle, Qt::NoButton, modifiers, position);
    QTest::mouseRelease(handle, button, modifiers, positions.back());
    settle();
}

void Studio::dragOver(const std::vector<Vec2>& places, Qt::KeyboardModifiers modifiers) {
    QList<QPoint> positions;
    for (const Vec2 place : places)
        positions += positionOf(place);
    drag(positions, Qt::LeftButton, modifiers);
}

void Studio::dropFile(const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint middle = window_->rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_->windowHandle(), &enter);
    QDropEvent drop(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_->windowHandle(), &drop);
}

void Studio::onNextDialog(const std::function<void(QWidget&)>& answer) {
    auto* poll = new QTimer(window_.get());
    QObject::connect(poll, &QTimer::timeout, poll, [poll, answer, old = QApplication::activeModalWidget()] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog == nullptr || dialog == old || dialog->inherits("QProgressDialog"))
            return;
        poll->stop();
        answer(*dialog);
    });
    poll->start(10);
}

void Studio::answerFileDialog(const QString& path) {
    onNextDialog([path](QWidget& dialog) { enterFileName(dialog, path); });
}

void Studio::enterFileName(QWidget& dialog, const QString& path) {
    // Until its field has the focus, the dialog rewrites the name from what is selected in its list.
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    await("the file dialog's focus", [&] {
        dialog.activateWindow();
        name->setFocus();
        return name->hasFocus();
    });
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    if (dialog.isVisible())
        qFatal("the file dialog did not take '%s', and shows '%s'", qPrintable(path),
               qPrintable(name->text()));
}

QString Studio::takeMessage() {
    QMessageBox* box = nullptr;
    await("a message",
          [&] { return (box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) != nullptr; });
    QString text = box->text();
    QTest::mouseClick(box->button(QMessageBox::Ok), Qt::LeftButton);
    return text;
}

} // namespace roulis
