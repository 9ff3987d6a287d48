#include "app/play/input/screen_control.h"

#include <QKeyEvent>
#include <QWidget>

namespace roulis {

ScreenControl::ScreenControl(QWidget& screen, const Gamepad& gamepad) {
    screen.installEventFilter(this);
    connect(&gamepad, &Gamepad::stickMoved, this, [this](Vec2 stick) { stickMoved(stick); });
    connect(&gamepad, &Gamepad::released, this, [this](PadButton button) {
        if (button == PadButton::accept)
            hopButtonChanged(false);
    });
}

bool ScreenControl::eventFilter(QObject* screen, QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyRelease:
        if (const auto& key = static_cast<QKeyEvent&>(*event); !key.isAutoRepeat())
            keyChanged(key.key(), false);
        return true;
    case QEvent::MouseMove:
        pointerMoved(static_cast<QMouseEvent&>(*event).position(), static_cast<QWidget*>(screen)->size());
        return true;
    case QEvent::MouseButtonRelease:
        hopButtonChanged(false);
        return true;
    case QEvent::FocusOut: // To another window or to a menu, which would get the release of any key that is
                           // down.
        releaseKeys();
        return false;
    default:
        return false;
    }
}

} // namespace roulis
