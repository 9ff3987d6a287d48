#include "app/editor/tools/path_tool.h"

#include "app/common/actions.h"
#include "app/editor/remaker.h"
#include "core/level/making/edits.h"
#include "core/level/making/lattice_edits.h"
#include "core/maze/usable_doors.h"

namespace roulis {

PathTool::PathTool(Document& document, DrawingAids& aids)
    : LatticeTool(document, aids),
      again_(makeAction(this, {"growAgain", tr("Grow Again"), "dice", Qt::Key_R}, &PathTool::grow)) {
    // The path is kept, to be drawn on from its end, for as long as it is the solution.
    connect(&document, &Document::levelChanged, this, [this] {
        if (path_.empty() || (areSameCells(*graph_, lattice().graph()) && lattice().start == path_.front() &&
                              lattice().isGoal(path_.back())))
            return;
        path_.clear();
        refresh();
    });
    refresh();
}

void PathTool::press(const Pointer& pointer) {
    if (graph_ != lattice().maze.sharedGraph()) {
        graph_ = lattice().maze.sharedGraph();
        usable_ = usableDoors(*graph_).doors;
    }
    if (std::ranges::count(path_, pointer.cell) == 0)
        path_.clear();
    Tool::press(pointer);
}

void PathTool::drag(std::span<const Pointer> trail) {
    for (const Pointer& pointer : trail)
        if (pointer.cell != outside)
            extendPath(path_, pointer.cell, *graph_, usable_);
    refresh();
}

void PathTool::release() {
    if (path_.size() > 1)
        grow();
}

void PathTool::highlight(const Pointer& pointer, Overlay& overlay) {
    highlightCell(lattice().graph(), pointer.cell, toolColours::point, overlay);
}

void PathTool::grow() {
    document().editInBackground(
        tr("draw the solution"),
        [path = path_, seed = freshSeed()](const Level& level, Progress& progress, Phrases& /*notices*/) {
            return rescattered(throughLattice(level, [&](Level cells) {
                return growAroundPath(std::move(cells), path, growthOf(level, seed), &progress);
            }));
        });
}

void PathTool::refresh() {
    Overlay overlay;
    Overlay::Ribbon line{{}, 0.22, {235, 90, 30}};
    for (const CellId cell : path_)
        line.points.push_back(graph_->anchor(cell));
    if (path_.size() > 1)
        overlay.ribbons.push_back(std::move(line));
    marks_ = std::make_shared<Overlay>(std::move(overlay));
    again_->setEnabled(path_.size() > 1);
    emit marksChanged();
}

} // namespace roulis
