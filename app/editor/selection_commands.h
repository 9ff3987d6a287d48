// Cut, copy, paste and the other commands that act on what is selected.
#pragma once

#include "app/editor/toolbox.h"
#include "core/level/making/scrap.h"

namespace roulis {

class EditorMode;
class MoveTool;

class SelectionCommands : public QObject {
    Q_OBJECT

public:
    SelectionCommands(Document& document, Toolbox& toolbox, EditorMode& mode);

    /// For a menu, with separators.
    const QList<QAction*>& actions() const { return actions_; }
    /// Those that ask for a text or a picture, and put it on the floor.
    const QList<QAction*>& markActions() const { return markActions_; }

signals:
    /// The clipboard holds a picture or a text, and no selection.
    void otherDataPasted();

private:
    void addMarkActions();
    Selection selection() const;
    void copy();
    void remove(const QString& label);
    void paste();
    void placeMark(const QString& label, const std::optional<FloorMark>& mark);
    MoveTool& takeMoveTool();
    void refresh();

    Document& document_;
    Toolbox& toolbox_;
    EditorMode& mode_;
    MoveTool& mover_;
    QList<QAction*> actions_;
    QList<QAction*> markActions_;
    QList<QAction*> forAnyTool_;  ///< They take the selection of whichever tool is in hand.
    QList<QAction*> forMoveTool_; ///< Other tools have their own use for these keys.
};

} // namespace roulis
