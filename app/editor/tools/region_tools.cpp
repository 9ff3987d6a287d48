#include "app/editor/tools/region_tools.h"

#include "app/common/actions.h"
#include "core/level/making/lattice_edits.h"
#include "core/maze/sheets.h"

namespace roulis {

RegionTool::RegionTool(Document& document, DrawingAids& aids, Colour colour, std::optional<Symbol> symbol,
                       const char* actionName, const QString& actionText, Regenerate regenerate)
    : LatticeTool(document, aids), colour_(colour), symbol_(symbol),
      boxing_(makeSwitch(this,
                         {"boxRegion", tr("Box"), "select", Qt::Key_B,
                          tr("Drag out a box of cells, instead of painting them one by one")},
                         [](bool /*on*/) {})) {
    const auto run = [this, regenerate] {
        this->document().editInBackground(
            tr("regenerate"), [regenerate, cells = cells_,
                               seed = freshSeed()](const Level& level, Progress& progress, Phrases& notices) {
                return throughLattice(level, [&](Level plain) {
                    return regenerate(std::move(plain), cells, growthOf(level, seed), &progress, notices);
                });
            });
    };
    actions_ = {makeAction(this, {actionName, actionText, "dice", Qt::Key_R}, run),
                makeAction(this, {"clearRegion", tr("Clear"), "close", Qt::Key_Escape}, &RegionTool::clear)};
    connect(&document, &Document::replaced, this, &RegionTool::clear);
    connect(&document, &Document::levelChanged, this, [this] {
        if (!areSameCells(*graph_, lattice().graph()))
            clear();
        else if (markedAsDrawn_ != (level().drawn != nullptr))
            refresh();
    });
    clear();
}

void RegionTool::press(const Pointer& pointer) {
    erasing_ = erases(pointer);
    beforeStroke_ = cells_;
    firstCorner_ = cornerAt(pointer);
    Tool::press(pointer);
}

void RegionTool::drag(std::span<const Pointer> trail) {
    const CellSet before = cells_;
    if (boxing_->isChecked())
        paintBox(cornerAt(trail.back()));
    else
        for (const Pointer& pointer : trail)
            paintCell(pointer.cell);
    if (cells_ != before)
        refresh();
}

/// A deck and the ground under it go together.
void RegionTool::paintCell(CellId cell) {
    if (isDeck(*graph_, cell) || isUnderBridge(*graph_, cell)) {
        cells_.set(bridgeAt(*graph_, cell)->deck, !erasing_);
        cells_.set(bridgeAt(*graph_, cell)->under, !erasing_);
    } else if (cell != outside) {
        cells_.set(cell, !erasing_);
    }
}

void RegionTool::paintBox(Vec2 corner) {
    Box box;
    box.include(firstCorner_);
    box.include(corner);
    box = box.grown(0.1); // Anchors in one row may differ by rounding.
    cells_ = beforeStroke_;
    for (const CellId cell : graph_->cells())
        if (const Vec2 anchor = graph_->anchor(cell); box.overlaps({anchor, anchor}))
            cells_.set(cell, !erasing_);
}

Vec2 RegionTool::cornerAt(const Pointer& pointer) const {
    return pointer.cell != outside ? graph_->anchor(pointer.cell) : pointer.at;
}

void RegionTool::highlight(const Pointer& pointer, Overlay& overlay) {
    highlightChange(lattice().graph(), pointer.cell, pointer.pressed ? erasing_ : erases(pointer), overlay);
}

bool RegionTool::erases(const Pointer& pointer) const {
    return pointer.reversed || (pointer.cell != outside && cells_.contains(pointer.cell));
}

Selection RegionTool::selection() const {
    Selection found;
    // A wall on a seam is copied from where its left cell has it, which may be far from the right one.
    for (const EdgeId id : graph_->edges())
        if (const Edge& edge = graph_->edge(id);
            !edge.onOutline() && !lattice().maze.isOpen(id) &&
            (cells_.contains(edge.left) ||
             (cells_.contains(edge.right) && graph_->carry(edge.left, id).isStill())))
            found.edges.push_back(id);
    for (std::size_t at = 0; at < level().items.size(); ++at)
        if (const CellId cell = document().locator().cellAt(level().items[at].position);
            cell != outside && cells_.contains(cell))
            found.items.push_back(at);
    return found;
}

void RegionTool::clear() {
    graph_ = lattice().maze.sharedGraph();
    beforeStroke_ = cells_ = CellSet(graph_->cellCount());
    refresh();
}

void RegionTool::refresh() {
    Overlay overlay;
    for (const CellId cell : cells_.members()) {
        overlay.cells.push_back({cell, colour_});
        if (symbol_ && overlay.cells.size() <= mostSymbols)
            addSymbol(overlay, *symbol_, graph_->anchor(cell));
    }
    const bool any = !overlay.cells.empty();
    markedAsDrawn_ = level().drawn != nullptr;
    if (markedAsDrawn_)
        tintsToPatches(*graph_, overlay);
    marks_ = any ? std::make_shared<Overlay>(std::move(overlay)) : nullptr;
    for (QAction* action : actions_)
        action->setEnabled(any);
    emit marksChanged();
}

SelectTool::SelectTool(Document& document, DrawingAids& aids)
    : RegionTool(document, aids, {40, 190, 200, 150}, std::nullopt, "regenerateSelection",
                 tr("Regenerate These"), regenerateSelection) {}

LockTool::LockTool(Document& document, DrawingAids& aids)
    : RegionTool(document, aids, {110, 80, 210, 150}, Symbol::padlock, "regenerateRest",
                 tr("Regenerate the Rest"), regenerateAround) {}

} // namespace roulis
