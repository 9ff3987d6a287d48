// What only the display server can say or do, because Qt has no call for it. There is a file for each system.
#pragma once

#include <QHash>
#include <QString>

#include <vector>

namespace roulis {

/// What is written on the key at each place. keyboard.h says what a place is.
using KeyLabels = QHash<int, QString>;

/// 0 for a key that types nothing on any keyboard, and on a system whose codes are not known.
int placeOfScanCode(quint32 scanCode);
/// Those that may be in use. There is one if the system says which, and none if it says nothing.
std::vector<KeyLabels> keyboardLayouts();

/// As a move of the mouse would.
void resetScreenSaver();

} // namespace roulis
