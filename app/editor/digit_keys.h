// The row of digits chooses tools under any layout, though a French or a Czech one needs Shift to type a
// digit.
#pragma once

#include <QList>

class QAction;
class QWidget;

namespace roulis {

/// Each action whose shortcut is a digit also answers to the plain key at that digit's place. A field that
/// takes text keeps the key, and so does a command whose own shortcut it is.
void takeDigitsByPlace(QWidget& window, const QList<QAction*>& actions);

} // namespace roulis
