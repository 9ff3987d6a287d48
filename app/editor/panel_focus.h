// Moving through the panels from the keyboard.
#pragma once

class QMainWindow;
class QWidget;

namespace roulis {

/// Tab also reaches the fields of panels that are behind others. This brings each into view as it does.
void revealFocusedFields(QMainWindow& window);

/// Gives the keyboard to the next open panel (`step` 1) or the previous one (-1). The board counts as one.
void focusNextPanel(QMainWindow& window, QWidget& board, int step);

} // namespace roulis
