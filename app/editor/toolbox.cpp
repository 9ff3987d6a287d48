#include "app/editor/toolbox.h"

#include "app/common/actions.h"
#include "app/editor/obstacle.h"
#include "app/editor/tools/end_tools.h"
#include "app/editor/tools/figure_tool.h"
#include "app/editor/tools/hand_tools.h"
#include "app/editor/tools/item_tool.h"
#include "app/editor/tools/mask_tool.h"
#include "app/editor/tools/move_tool.h"
#include "app/editor/tools/open_edge_tool.h"
#include "app/editor/tools/path_tool.h"
#include "app/editor/tools/region_tools.h"
#include "app/editor/tools/reshape_tool.h"
#include "app/editor/tools/sheet_tools.h"
#include "app/editor/tools/wall_tools.h"

namespace roulis {

Toolbox::Toolbox(Document& document, DrawingAids& aids, QObject* parent) : QObject(parent) {
    add(nullptr, "look", tr("Look"), Qt::Key_1,
        tr("Drag to orbit, Shift-drag to pan, and scroll to zoom. With any other tool, use the right "
           "button."));
    addSeparator();
    add(new WallTool(document, aids), "wall", tr("Walls"), Qt::Key_2,
        tr("Click an edge to build or remove its wall, or drag along a line of edges."));
    add(new CarveTool(document, aids), "carve", tr("Carve"), Qt::Key_3,
        tr("Drag from cell to cell to carve a passage. Hold Shift to wall it up."));
    add(new StartTool(document, aids), "start", tr("Start"), Qt::Key_4, tr("Click where the marble starts."));
    add(new GoalTool(document, aids), "goal", tr("Goals"), Qt::Key_5,
        tr("Paint or click goals: reaching any of them wins. Begin on a goal to erase."));
    add(new ItemTool(document, aids), "items", tr("Items"), Qt::Key_6,
        tr("Click to place the item chosen in the Items panel. Drag one to move it; Shift-click deletes."));
    addSeparator();
    add(new MaskTool(document, aids), "mask", tr("Shape"), Qt::Key_7,
        tr("Paint cells away, or begin on an empty place to paint them back."));
    add(new PathTool(document, aids), "path", tr("Path"), Qt::Key_8,
        tr("Draw the solution from start to goal, and a maze grows around it."));
    add(new SelectTool(document, aids), "select", tr("Select"), Qt::Key_9,
        tr("Paint the cells to regenerate. Begin on a selected cell to erase."));
    add(new LockTool(document, aids), "lock", tr("Lock"), Qt::Key_0,
        tr("Paint the cells to keep. A new seed or algorithm then changes only the others."));
    addSeparator();
    add(new PlayFromTool(document, aids), "test", tr("Test"), Qt::Key_T,
        tr("Click the board to play the level from there."));
    filling_ = &columns_.back();
    addDrawingTools(document, aids);
    addSheetTools(document, aids);
    columns_.front().front()->setChecked(true);
    connect(&document, &Document::levelChanged, this, &Toolbox::followLevel);
    followLevel();
}

void Toolbox::addDrawingTools(Document& document, DrawingAids& aids) {
    using enum FigureTool::Shape;
    add(new MoveTool(document, aids), "move", tr("Move"), Qt::Key_M,
        tr("Click or drag round things, then drag them. Shift adds; arrows nudge."));
    add(new ReshapeTool(document, aids), "reshape", tr("Points"), Qt::Key_K,
        tr("Drag a point of what you drew, or bend a side. Shift-click adds or removes a point."));
    addSeparator();
    add(new FigureTool(document, aids, line), "line", tr("Line"), Qt::Key_L,
        tr("Drag a line, or click from point to point and press Enter. You can type a length."));
    add(new FigureTool(document, aids, arc), "arc", tr("Arc"), Qt::Key_C,
        tr("Drag from end to end, then bend the arc and click. You can type its radius."));
    add(new FreehandTool(document, aids), "freehand", tr("Pencil"), Qt::Key_U,
        tr("Draw freehand, and the stroke is smoothed. A red cross marks a gap too tight for the marble."));
    add(new FigureTool(document, aids, box), "box", tr("Box"), Qt::SHIFT | Qt::Key_L,
        tr("Drag from corner to corner, or click one and type a size such as 3x2."));
    add(new FigureTool(document, aids, circle), "circle", tr("Circle"), Qt::SHIFT | Qt::Key_C,
        tr("Drag from the centre, or click it and type a radius."));
    addSeparator();
    add(new EraserTool(document, aids), "eraser", tr("Eraser"), Qt::Key_E,
        tr("Drag over walls and the guide line to rub them out. Zoom in for a finer eraser."));
}

void Toolbox::addSheetTools(Document& document, DrawingAids& aids) {
    add(new OpenEdgeTool(document, aids), "open-edge", tr("Ledge"), Qt::SHIFT | Qt::Key_O,
        tr("Click or drag along the outer wall, or a bridge’s rail, to let the marble fall off there."));
    add(new CrossingTool(document, aids), "crossing", tr("Bridge"), Qt::SHIFT | Qt::Key_B,
        tr("Click a green mark to build a bridge along it, over a tunnel. Click a bridge to remove it."));
    add(new LinkTool(document, aids, LinkKind::drop), "drop", tr("Drop"), Qt::SHIFT | Qt::Key_D,
        tr("Click to cut a hole that leads to the floor below. Click a drop to remove it."));
    add(new LinkTool(document, aids, LinkKind::lift), "lift", tr("Lift"), Qt::SHIFT | Qt::Key_U,
        tr("Click to join this floor and the one below, both ways. Click a lift to remove it."));
}

void Toolbox::followLevel() {
    for (const Tool* each : findChildren<Tool*>()) {
        QAction* action = actionFor_.value(each);
        const QString obstacle = each->obstacle();
        action->setVisible(each->applies());
        if (each->applies())
            setObstacle(*action, obstacle);
        if (each == current_ && !action->isEnabled())
            choose(nullptr);
    }
}

void Toolbox::choose(const Tool* tool) {
    actionFor_.value(tool)->trigger();
}

void Toolbox::add(Tool* tool, const char* name, const QString& text, const QKeySequence& key,
                  const QString& hint) {
    if (tool != nullptr)
        tool->setParent(this);
    QAction* action = makeAction(this, {name, text, name, key, hint}, [this, tool] {
        if (Tool* last = std::exchange(current_, tool); last != tool) {
            if (last != nullptr)
                last->setInHand(false);
            if (tool != nullptr)
                tool->setInHand(true);
        }
        emit chosen();
    });
    action->setCheckable(true);
    *filling_ += choice_.addAction(action);
    actionFor_[tool] = action;
}

void Toolbox::addSeparator() {
    *filling_ += new QAction(this);
    filling_->back()->setSeparator(true);
}

} // namespace roulis
