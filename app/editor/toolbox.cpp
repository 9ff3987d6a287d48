#include "app/editor/toolbox.h"

#include "app/common/actions.h"
#include "app/editor/tools/end_tools.h"
#include "app/editor/tools/item_tool.h"
#include "app/editor/tools/mask_tool.h"
#include "app/editor/tools/path_tool.h"
#include "app/editor/tools/region_tools.h"
#include "app/editor/tools/wall_tools.h"

namespace roulis {

Toolbox::Toolbox(Document& document, QObject* parent) : QObject(parent) {
    add(nullptr, "look", tr("Look"), Qt::Key_1,
        tr("Drag to orbit, Shift-drag to pan, and scroll to zoom. With any other tool, use the right "
           "button."));
    addSeparator();
    add(new WallTool(document), "wall", tr("Walls"), Qt::Key_2,
        tr("Click an edge to build or remove its wall, or drag along a line of edges."));
    add(new CarveTool(document), "carve", tr("Carve"), Qt::Key_3,
        tr("Drag from cell to cell to carve a passage. Hold Shift to wall it up."));
    add(new StartTool(document), "start", tr("Start"), Qt::Key_4,
        tr("Click the cell where the marble starts."));
    add(new GoalTool(document), "goal", tr("Goals"), Qt::Key_5,
        tr("Paint goal cells: reaching any of them wins. Begin on a goal to erase."));
    add(new ItemTool(document), "items", tr("Items"), Qt::Key_6,
        tr("Click to place the item chosen in the Items panel. Drag one to move it; Shift-click deletes."));
    addSeparator();
    add(new MaskTool(document), "mask", tr("Shape"), Qt::Key_7,
        tr("Paint cells away, or begin on an empty place to paint them back."));
    add(new PathTool(document), "path", tr("Path"), Qt::Key_8,
        tr("Draw the solution from start to goal, and a maze grows around it."));
    add(new SelectTool(document), "select", tr("Select"), Qt::Key_9,
        tr("Paint the cells to regenerate. Begin on a selected cell to erase."));
    add(new LockTool(document), "lock", tr("Lock"), Qt::Key_0,
        tr("Paint the cells to keep. A new seed or algorithm then changes only the others."));
    addSeparator();
    add(new PlayFromTool(document), "test", tr("Test"), Qt::Key_T,
        tr("Click a cell to play the level from there."));
    actions_.front()->setChecked(true);
}

void Toolbox::choose(const Tool* tool) {
    actionFor_.value(tool)->trigger();
}

void Toolbox::add(Tool* tool, const char* name, const QString& text, Qt::Key key, const QString& hint) {
    if (tool != nullptr)
        tool->setParent(this);
    QAction* action = makeAction(this, {name, text, name, key, hint}, [this, tool] {
        current_ = tool;
        emit chosen();
    });
    action->setCheckable(true);
    actions_ += choice_.addAction(action);
    actionFor_[tool] = action;
}

void Toolbox::addSeparator() {
    actions_ += new QAction(this);
    actions_.back()->setSeparator(true);
}

} // namespace roulis
