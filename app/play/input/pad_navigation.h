// Works menus and dialogs from a gamepad, by pressing the keys that do the same.
#pragma once

#include "app/play/input/gamepad.h"

class QWidget;

namespace roulis {

void navigateByPad(QWidget& focused, PadButton button);

} // namespace roulis
