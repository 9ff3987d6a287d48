#include "app/editor/editor.h"

#include "app/common/actions.h"
#include "app/common/job_progress.h"
#include "app/common/style.h"
#include "app/editor/digit_keys.h"
#include "app/editor/drawing/drawing_dialogs.h"
#include "app/editor/editor_mode.h"
#include "app/editor/hint_bar.h"
#include "app/editor/legend.h"
#include "app/editor/obstacle.h"
#include "app/editor/panel_focus.h"
#include "app/editor/panels/analysis_panel.h"
#include "app/editor/panels/draw_panel.h"
#include "app/editor/panels/gallery_panel.h"
#include "app/editor/panels/items_panel.h"
#include "app/editor/panels/parameter_panel.h"
#include "app/editor/panels/problems_panel.h"
#include "app/editor/panels/props_panel.h"
#include "app/editor/panels/recipe_panel.h"
#include "app/editor/panels/times_panel.h"
#include "app/editor/panels/verdict_line.h"
#include "app/editor/sheet_bar.h"
#include "app/editor/tool_bars.h"
#include "app/editor/tools/end_tools.h"
#include "app/editor/tools/figure_tool.h"
#include "app/editor/tools/hand_tools.h"
#include "app/editor/tools/move_tool.h"
#include "app/editor/tools/region_tools.h"
#include "app/viewport/board_view.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>

#include <algorithm>

namespace roulis {

Editor::Editor(Document& document, BoardView& view, QMainWindow& window, QToolBar& toolBar)
    : QObject(&window), document_(document), view_(view), window_(window), analysis_(document),
      prover_(document), aids_(document), toolbox_(document, aids_, this),
      remaker_(document, toolbox_.tool<LockTool>()), show_(document, this), docks_(window),
      mode_(new EditorMode(document, aids_)), commands_(document, toolbox_, *mode_), hintBar_(new HintBar) {
    addCentre();
    addEditMenu(toolBar);
    addTools();
    addViewMenu(toolBar);
    addPreview(toolBar);
    addPanels();
    addPanelKeys();
    addVerdict();
    updateHint();

    connect(&document, &Document::levelChanged, this, &Editor::followLevel);
    mode_->addOverlaySource([this] { return mode_->preview() != nullptr ? nullptr : aids_.grid(); });
    mode_->addOverlaySource([this] { return analysis_.overlay(); });
    connect(&analysis_, &Analysis::updated, mode_, &Mode::changed);
    // Locks act on the Maze panel too, so they show whichever tool is in hand.
    mode_->addOverlaySource([this, locks = &toolbox_.tool<LockTool>()] {
        return toolbox_.current() == locks ? nullptr : locks->marks();
    });
    connect(&show_, &GeneratorShow::pictureChanged, mode_, &EditorMode::showStandIn);
    connect(&show_, &GeneratorShow::pictureChanged, this, &Editor::updateHint);
    connect(mode_, &EditorMode::penChanged, this, &Editor::updateHint);
    connect(mode_, &EditorMode::sceneChanged, this, [this, solid = mode_->showsSolid()]() mutable {
        if (std::exchange(solid, mode_->showsSolid()) != mode_->showsSolid())
            updateHint();
    });
    connect(&view, &BoardView::modeChanged, this, &Editor::followMode);
}

void Editor::activate() {
    view_.setMode(mode_);
}

bool Editor::isActive() const {
    return view_.mode() == mode_;
}

void Editor::addCentre() {
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(hintBar_);
    column->addWidget(&view_, 1);
    window_.setCentralWidget(centre);

    auto* progress = new JobProgress(document_.job());
    progress->setFixedWidth(260);
    window_.statusBar()->addPermanentWidget(progress);
    window_.statusBar()->setMinimumHeight(progress->sizeHint().height() + 6);

    connect(&document_, &Document::levelChanged, hintBar_, &HintBar::clearNotice);
    connect(&document_, &Document::noticed, hintBar_,
            [this](const QString& text) { hintBar_->notify(text, "warning"); });
    connect(&document_, &Document::refused, hintBar_,
            [this](const QString& text) { hintBar_->notify(text, "error"); });
}

void Editor::addEditMenu(QToolBar& toolBar) {
    QAction* undo = document_.history().createUndoAction(this, tr("&Undo"));
    QAction* redo = document_.history().createRedoAction(this, tr("&Redo"));
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setIcon(studioIcon("undo"));
    redo->setIcon(studioIcon("redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menus_ += window_.menuBar()->addMenu(tr("&Edit"));
    menus_.back()->addActions(QList{undo, redo} + commands_.actions());
    toolBar.addSeparator();
    toolBar.addActions({undo, redo});
}

void Editor::addTools() {
    menus_ += window_.menuBar()->addMenu(tr("&Tools"));
    QToolBar* mazeBar = addToolColumn(window_, tr("Tools"), "toolsBar", toolbox_.columns().front());
    drawingBar_ = addToolColumn(window_, tr("Drawing Tools"), "drawingBar", toolbox_.columns().back());
    foldAway(*drawingBar_, *mazeBar, tr("More"));
    fitToolColumns({mazeBar, drawingBar_});
    window_.insertToolBarBreak(drawingBar_);
    takeDigitsByPlace(window_, toolbox_.columns().front());
    menus_.back()->addActions(toolbox_.columns().front());
    menus_.back()->addSeparator();
    menus_.back()->addMenu(tr("&More Tools"))->addActions(toolbox_.columns().back());
    menus_.back()->addActions(commands_.markActions());

    QAction* pen = makeAction(this, {"takePen", tr("Point with the &Keyboard")}, [this] {
        previewing_->setChecked(false);
        show_.stop();
        mode_->takePen();
    });
    pen->setEnabled(false);
    menus_.back()->addSeparator();
    menus_.back()->addAction(pen);

    connect(&toolbox_, &Toolbox::chosen, this, [this, pen] {
        pen->setEnabled(toolbox_.current() != nullptr);
        if (isActive() && std::ranges::any_of(drawingBar_->actions(), &QAction::isChecked))
            drawingBar_->show();
        previewing_->setChecked(false);
        show_.stop();
        mode_->setTool(toolbox_.current());
        updateHint();
    });
    connect(&toolbox_.tool<PlayFromTool>(), &PlayFromTool::playRequested, this, &Editor::playRequested);
}

void Editor::addViewMenu(QToolBar& toolBar) {
    const auto layer = [this, legend = new Legend(mode_)](const ActionLook& look,
                                                          bool Analysis::Layers::* which) {
        return makeSwitch(this, look, [this, legend, which](bool shown) {
            analysis_.setLayer(which, shown);
            legend->explain(analysis_.layers());
        });
    };
    const QList<QAction*> camera{
        makeAction(this, {"fit", tr("&Fit"), "fit", Qt::Key_F, tr("Show the whole board")},
                   [this] { mode_->fitBoard(); }),
        makeSwitch(this, {"topView", tr("&Top View"), "top", Qt::Key_V, tr("Look straight down")},
                   [this](bool top) { mode_->setTopView(top); }),
    };
    QAction* closer = makeAction(this, {"zoomIn", tr("Zoom &In")}, [this] { mode_->zoom(0.75); });
    closer->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    QAction* farther = makeAction(this, {"zoomOut", tr("Zoom &Out"), {}, QKeySequence::ZoomOut},
                                  [this] { mode_->zoom(1 / 0.75); });
    const QList<QAction*> layers{
        layer({"solution", tr("&Solution"), "solution", Qt::Key_O, tr("Show the shortest route")},
              &Analysis::Layers::solution),
        layer({"heatMap", tr("&Heat Map"), "heat", Qt::Key_H,
               tr("Darken cells by their distance from the start")},
              &Analysis::Layers::heatMap),
        layer({"features", tr("&Dead Ends"), "features", Qt::Key_J,
               tr("Mark dead ends, junctions, loops, and cells that are cut off")},
              &Analysis::Layers::features),
    };

    topView_ = camera.back();
    needingLattice_ += layers.mid(1);

    menus_ += viewMenu_ = window_.menuBar()->addMenu(tr("&View"));
    viewMenu_->addActions(camera + QList{closer, farther} + (new SheetBar(document_, *mode_))->actions());
    viewMenu_->addSeparator();
    viewMenu_->addActions(layers);
    toolBar.addSeparator();
    addLabelled(toolBar, camera);
    dropLabelsWhenNarrow(window_, toolBar, camera);
    toolBar.addSeparator();
    addLabelled(toolBar, layers);
}

void Editor::addPreview(QToolBar& toolBar) {
    previewing_ = makeSwitch(
        this, {"preview", tr("P&review"), "preview", Qt::Key_F6, tr("Roll the marble while you edit")},
        [this](bool on) {
            show_.stop();
            toolbox_.tool<MoveTool>().dropSelection(); // Its keys are the preview's too.
            mode_->setPreviewing(on);
            updateHint();
        });
    restartPreview_ = makeAction(this, {"restartPreview", tr("Back to the Start"), "restart", Qt::Key_R},
                                 [this] { mode_->preview()->restart(); });
    viewMenu_->addSeparator();
    viewMenu_->addAction(previewing_);

    toolBar.addSeparator();
    addLabelled(toolBar, {previewing_});
}

void Editor::clearWalls(Blank blank) {
    Draft draft(document_.level());
    draft.sketch.walls.clear();
    if (draft.sketch.lattice)
        draft.sketch.lattice = blankBoard(document_.lattice(), blank).maze;
    document_.attempt(tr("clear the board"), finishDraft(std::move(draft)));
}

void Editor::startDrawingBoard() {
    const std::optional<Chain> outline =
        askForBlankOutline(&window_, document_.level().graph().bounds().size());
    if (!outline ||
        !document_.attempt(tr("clear the board"), blankLevel(*outline, document_.level().parameters)))
        return;
    topView_->setChecked(true);
    mode_->fitBoard();
    toolbox_.choose(&toolbox_.tool<FigureTool>());
}

void Editor::addBlankCommands(QMenu& menu) {
    menu.addAction(
        makeAction(this, {"blankOpen", tr("With &No Walls")}, [this] { clearWalls(Blank::open); }));
    needingLattice_ +=
        makeAction(this, {"blankWalled", tr("With &Every Wall")}, [this] { clearWalls(Blank::walled); });
    menu.addAction(needingLattice_.back());
    menu.addAction(makeAction(this, {"blankDrawn", tr("To &Draw On…")}, &Editor::startDrawingBoard));
}

QList<QAction*> Editor::addMazeCommands(QMenu& menu) {
    menu.addSeparator();
    QMenu* blank = menu.addMenu(studioIcon("new"), tr("&Blank Board"));
    blank->menuAction()->setIconText(tr("Blank"));
    addBlankCommands(*blank);

    QAction* animate = makeAction(this,
                                  {"animate", tr("&Animate the Generator"), "step", Qt::Key_F7,
                                   tr("Watch the algorithm make this maze")},
                                  [this] {
                                      previewing_->setChecked(false);
                                      show_.start(remaker_.recipe());
                                  });
    needingLattice_ += animate;
    animate->setIconText(tr("Animate"));
    QAction* gallery =
        docks_.add(Docks::Place::bottom, "galleryDock", tr("Gallery"), new GalleryPanel(remaker_))
            ->toggleViewAction();
    gallery->setIcon(studioIcon("gallery"));
    gallery->setShortcut(Qt::Key_G);
    gallery->setStatusTip(tr("Pick from the neighbouring seeds by eye"));
    menu.addActions({animate, gallery});
    return {gallery, animate, blank->menuAction()};
}

void Editor::addPanels() {
    using enum Docks::Place;
    QMenu& editMenu = *menus_.front();
    auto* recipe = new RecipePanel(document_, remaker_, analysis_, addMazeCommands(editMenu));
    editMenu.addSeparator();
    editMenu.addActions(recipe->actions()); // So that their keys work while the panel is closed.
    docks_.add(upperLeft, "mazeDock", tr("Maze"), recipe);

    ItemTool* itemTool = &toolbox_.tool<ItemTool>();
    auto* items = new ItemsPanel(document_, *itemTool);
    QDockWidget* itemsDock = docks_.add(upperLeft, "itemsDock", tr("Items"), items);
    connect(items, &ItemsPanel::toolWanted, this, [this, itemTool] { toolbox_.choose(itemTool); });
    connect(&toolbox_, &Toolbox::chosen, itemsDock, [this, itemTool, itemsDock] {
        if (toolbox_.current() == itemTool) {
            itemsDock->show();
            itemsDock->raise();
        }
    });

    addDrawPanel();
    docks_.add(upperLeft, "propsDock", tr("Props"), new PropsPanel(document_));

    const auto isEnvironment = [](const Parameter& row) {
        return row.group == "Environment" || row.group == "At sea";
    };
    docks_.add(upperRight, "physicsDock", tr("Physics"),
               new ParameterPanel(document_, std::not_fn(isEnvironment)));
    docks_.add(upperRight, "timesDock", tr("Times"), new TimesPanel(document_, analysis_, prover_));
    docks_.add(upperRight, "environmentDock", tr("Environment"),
               new ParameterPanel(document_, isEnvironment));

    docks_.add(lowerLeft, "analysisDock", tr("Analysis"), new AnalysisPanel(analysis_));
    auto* problems = new ProblemsPanel(analysis_);
    QDockWidget* problemsDock = docks_.add(lowerRight, "problemsDock", problems->windowTitle(), problems);
    connect(problems, &QWidget::windowTitleChanged, problemsDock, &QWidget::setWindowTitle);
    connect(problems, &ProblemsPanel::placeChosen, mode_, &EditorMode::flyTo);
}

void Editor::addDrawPanel() {
    auto* panel = new DrawPanel(document_, aids_, commands_.markActions());
    QDockWidget* dock = docks_.add(Docks::Place::upperLeft, "drawDock", tr("Draw"), panel);
    const auto isDrawing = [this] {
        return qobject_cast<FigureTool*>(toolbox_.current()) != nullptr ||
               qobject_cast<FreehandTool*>(toolbox_.current()) != nullptr;
    };
    connect(panel, &DrawPanel::toolWanted, this, [this, isDrawing] {
        if (!isDrawing())
            toolbox_.choose(&toolbox_.tool<FreehandTool>());
    });
    connect(panel, &DrawPanel::tracingBegun, this, [this] { topView_->setChecked(true); });
    connect(&toolbox_, &Toolbox::chosen, dock, [dock, isDrawing] {
        if (isDrawing()) {
            dock->show();
            dock->raise();
        }
    });
}

void Editor::addPanelKeys() {
    revealFocusedFields(window_);
    const auto moveFocus = [this](int step) {
        return [this, step] { focusNextPanel(window_, *mode_, step); };
    };
    QAction* previous =
        makeAction(this, {"previousPanel", tr("Pre&vious Panel"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_Tab},
                   moveFocus(-1));
    viewMenu_->addSeparator();
    viewMenu_->addActions(
        {makeAction(this, {"nextPanel", tr("&Next Panel"), {}, Qt::CTRL | Qt::Key_Tab}, moveFocus(1)),
         previous});
}

void Editor::addVerdict() {
    auto* verdict = new VerdictLine(prover_);
    window_.statusBar()->addPermanentWidget(verdict);
    window_.statusBar()->setSizeGripEnabled(false);
    connect(verdict, &VerdictLine::placeChosen, mode_, &EditorMode::flyTo);
    connect(verdict, &VerdictLine::watchRequested, this,
            [this] { emit watchRequested(document_.sharedLevel(), prover_.proof()->inputs); });
}

void Editor::updateHint() {
    Tool* tool = toolbox_.current();
    if (show_.isOn())
        hintBar_->setHint(show_.caption(), show_.controls());
    else if (previewing_->isChecked())
        hintBar_->setHint(
            tr("Tilt with the pointer or the arrow keys. Move a slider while the marble rolls, and "
               "feel the change."),
            {restartPreview_});
    else if (mode_->hasPen())
        hintBar_->setHint(
            tr("Arrows move the pen, finely with Ctrl. Enter clicks. Space puts the pen down to "
               "draw, and lifts it. Esc puts it away."),
            tool->actions());
    else if (tool == nullptr && mode_->showsSolid())
        hintBar_->setHint(
            tr("Drag to turn the board, or use the arrows. With any other tool, use the right button."), {});
    else
        hintBar_->setHint(toolbox_.hint(), tool != nullptr ? tool->actions() : QList<QAction*>());
}

void Editor::followLevel() {
    for (QAction* action : needingLattice_) {
        if (!document_.hasLattice())
            action->setChecked(false);
        setObstacle(*action, document_.hasLattice() ? QString() : LatticeTool::noLatticeReason());
    }
}

void Editor::followMode() {
    // A layout that an earlier release saved has one column of tools.
    if (!window_.toolBarBreak(drawingBar_))
        window_.insertToolBarBreak(drawingBar_);
    const bool active = isActive();
    if (!active) {
        previewing_->setChecked(false);
        show_.stop();
    }
    hintBar_->setVisible(active);
    for (QMenu* menu : menus_)
        menu->menuAction()->setVisible(active);
}

} // namespace roulis
