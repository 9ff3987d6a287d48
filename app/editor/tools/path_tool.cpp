#include "app/editor/tools/path_tool.h"

#include "app/common/actions.h"
#include "app/editor/remaker.h"
#include "app/editor/route_ribbons.h"
#include "core/level/making/edits.h"
#include "core/level/making/lattice_edits.h"
#include "core/level/making/link_edits.h"
#include "core/maze/generators/settling.h"
#include "core/maze/sheets.h"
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
    atLink_ = false;
    Tool::press(pointer);
}

void PathTool::drag(std::span<const Pointer> trail) {
    for (const Pointer& pointer : trail)
        if (pointer.cell != outside && !atLink_)
            extendTo(cellFollowing(*graph_, path_.empty() ? outside : path_.back(), pointer.cell));
    refresh();
}

void PathTool::extendTo(CellId cell) {
    const Maze& maze = lattice().maze;
    if (maze.links().empty())
        return extendPath(path_, cell, *graph_, usable_);
    if (path_.empty() ? maze.hasLink(cell) : path_.back() == cell)
        return;
    // A gap is filled round the links, since the marble cannot roll across one.
    std::vector<FloorLink> others = maze.links();
    std::erase_if(others, [&](const FloorLink& link) {
        return link.joins(cell) || (!path_.empty() && link.joins(path_.back()));
    });
    extendPath(path_, cell, *graph_, doorsClearOf(others, *graph_, usable_));
    const FloorLink* link = linkIn(maze, path_.back());
    atLink_ = link != nullptr && std::ranges::count(path_, link->beyond(path_.back())) == 0;
    if (atLink_)
        path_.push_back(link->beyond(path_.back()));
}

void PathTool::release() {
    if (!path_.empty() && lattice().maze.hasLink(path_.back())) {
        document().takeFloor(sheetOf(*graph_, path_.back()));
        emit document().noticed(tr("The path has changed floors. Draw on from its end."));
    } else if (path_.size() > 1) {
        grow();
    }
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
    if (path_.size() > 1)
        addRuns(overlay, runsAlong(*graph_, path_), 0.22, {235, 90, 30});
    marks_ = std::make_shared<Overlay>(std::move(overlay));
    again_->setEnabled(path_.size() > 1);
    emit marksChanged();
}

} // namespace roulis
