// A TiltControl that follows a screen's pointer and the gamepad's stick, and hears of everything that is let
// go. Presses are the screen's to pass on, since it has other uses for them.
#pragma once

#include "app/play/input/gamepad.h"
#include "app/viewport/tilt_control.h"

class QWidget;

namespace roulis {

class ScreenControl : public QObject, public TiltControl {
public:
    ScreenControl(QWidget& screen, const Gamepad& gamepad);

protected:
    bool eventFilter(QObject* screen, QEvent* event) override;
};

} // namespace roulis
