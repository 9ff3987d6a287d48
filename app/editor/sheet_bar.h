// Floats over a board that is not flat, and chooses the part of it that is in hand: a floor, the folded board
// or its plan, the decks or the ground under them.
#pragma once

#include <QFrame>

class QLabel;
class QToolBar;

namespace roulis {

class Document;
class EditorMode;

/// Its actions() belong in a menu too. Each is visible only on the boards that it is for.
class SheetBar : public QFrame {
    Q_OBJECT

public:
    SheetBar(Document& document, EditorMode& mode);

private:
    void refresh();

    Document& document_;
    EditorMode& mode_;
    QAction* down_;
    QAction* up_;
    QAction* unfold_;
    QAction* under_;
    QLabel* floor_;
    QToolBar* buttons_;
    QAction* floorHolder_ = nullptr;
};

} // namespace roulis
