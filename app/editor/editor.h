// Designing: puts the editor's mode, tools, panels and commands into a window.
#pragma once

#include "app/editor/analysis.h"
#include "app/editor/docks.h"
#include "app/editor/generator_show.h"
#include "app/editor/prover.h"
#include "app/editor/remaker.h"
#include "app/editor/selection_commands.h"
#include "app/editor/toolbox.h"
#include "core/level/making/edits.h"

class QMainWindow;
class QMenu;
class QToolBar;

namespace roulis {

class BoardView;
class EditorMode;
class HintBar;

class Editor : public QObject {
    Q_OBJECT

public:
    Editor(Document& document, BoardView& view, QMainWindow& window, QToolBar& toolBar);

    /// Gives the board view to the editor.
    void activate();
    bool isActive() const;

    /// Puts each panel where it first stands in a window of this width.
    void arrangeDocks() { docks_.arrange(); }

    QMenu& viewMenu() { return *viewMenu_; }
    Toolbox& toolbox() { return toolbox_; }
    EditorMode& mode() { return *mode_; }
    SelectionCommands& commands() { return commands_; }

signals:
    /// To try the level from another cell.
    void playRequested(std::shared_ptr<const roulis::Level> level);
    /// To watch a run that proves the level.
    void watchRequested(std::shared_ptr<const roulis::Level> level, const std::vector<roulis::Input>& inputs);

private:
    void addCentre();
    void addEditMenu(QToolBar& toolBar);
    /// Returns those of its commands that the Maze panel offers too.
    QList<QAction*> addMazeCommands(QMenu& menu);
    void addTools();
    void addViewMenu(QToolBar& toolBar);
    void addPreview(QToolBar& toolBar);
    void addBlankCommands(QMenu& menu);
    void clearWalls(Blank blank);
    void startDrawingBoard();
    void addPanels();
    void addDrawPanel();
    void addPanelKeys();
    void addVerdict();
    void updateHint();
    void followLevel();
    void followMode();

    Document& document_;
    BoardView& view_;
    QMainWindow& window_;
    Analysis analysis_;
    Prover prover_;
    DrawingAids aids_;
    Toolbox toolbox_;
    Remaker remaker_;
    GeneratorShow show_;
    Docks docks_;
    EditorMode* mode_;
    SelectionCommands commands_;
    HintBar* hintBar_;
    QToolBar* drawingBar_ = nullptr;
    QAction* topView_ = nullptr;
    QList<QAction*> needingLattice_;
    QMenu* viewMenu_ = nullptr;
    QList<QMenu*> menus_; ///< Their shortcuts are off while another mode has the keyboard.
    QAction* previewing_ = nullptr;
    QAction* restartPreview_ = nullptr;
};

} // namespace roulis
