#include "app/play/input/pad_navigation.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace roulis {
namespace {

Qt::Key keyFor(PadButton button, const QWidget& window) {
    const bool inDialog = window.inherits("QDialog");
    switch (button) {
    case PadButton::up:
        return inDialog ? Qt::Key_Backtab : Qt::Key_Up;
    case PadButton::down:
        return inDialog ? Qt::Key_Tab : Qt::Key_Down;
    case PadButton::left:
        return Qt::Key_Left;
    case PadButton::right:
        return Qt::Key_Right;
    case PadButton::previous:
        return Qt::Key_PageDown;
    case PadButton::next:
        return Qt::Key_PageUp;
    case PadButton::accept:
        return window.windowType() == Qt::Popup ? Qt::Key_Return : Qt::Key_Space;
    case PadButton::back:
    case PadButton::pause:
        return Qt::Key_Escape;
    default:
        return Qt::Key_unknown;
    }
}

} // namespace

void navigateByPad(QWidget& focused, PadButton button) {
    const Qt::Key key = keyFor(button, *focused.window());
    if (key == Qt::Key_unknown)
        return;
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
        QApplication::postEvent(&focused, new QKeyEvent(type, key, Qt::NoModifier));
}

} // namespace roulis
