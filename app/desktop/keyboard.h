// Keys by where they are, so that the same fingers play under any layout.
// A place is the Qt::Key that a US keyboard has there: Qt::Key_W is labelled Z in France.
#pragma once

#include <QString>

class QKeyEvent;

namespace roulis {

/// A key that types nothing, such as an arrow, is its own place.
int placeOf(const QKeyEvent& event);
/// Where the present layout has this Qt::Key.
int placeOfKey(int key);
/// What the present layout has there; empty for 0.
QString labelAt(int place);

/// The layout is read when it is first needed, and again after this, or after a key that shows it has
/// changed.
void forgetKeyboardLayout();

} // namespace roulis
