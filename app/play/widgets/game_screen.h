// What the game's screens share: their look, Escape as the way back, and the keyboard to themselves.
#pragma once

#include "app/play/input/gamepad.h"
#include "app/viewport/mode.h"

namespace roulis {

class GameScreen : public Mode {
    Q_OBJECT

public:
    GameScreen();

    /// Returns whether the screen has its own use for the button. If not, the button works the menus.
    virtual bool padPressed(PadButton /*button*/) { return false; }

signals:
    void backRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace roulis
