#include "core/level/making/lattice_edits.h"

#include "core/level/making/draft.h"
#include "core/level/model/sketched_level.h"
#include "core/level/model/walls.h"

namespace roulis {

Result<Level> throughLattice(const Level& level, const std::function<Result<Level>(Level)>& edit) {
    std::optional<Level> lattice = latticeLevel(level);
    if (!lattice)
        return fail("edit.no-lattice"_id, "this board is drawn freely, so it has no cells to work on");
    Result<Level> changed = edit(std::move(*lattice));
    return changed ? withLatticeLevel(level, std::move(*changed)) : changed;
}

bool hasPlainCells(const Level& level) {
    const Sketch* sketch = level.sketch();
    return sketch == nullptr ||
           (sketch->lattice && sketch->outlines.empty() && sketch->bulges.empty() && sketch->extras.empty());
}

Result<Level> withDrawingOf(Level fresh, const Level& old) {
    fresh.marks = old.marks;
    fresh.openEdges = old.openEdges;
    fresh.openEdges = liveOpenEdges(fresh);
    // Until a level is edited, all that is on it is its recipe's.
    if (!old.drawn || old.sketch()->walls.empty() || (old.recipe && !old.edited))
        return fresh;
    Draft draft(std::move(fresh));
    draft.sketch.walls.insert(draft.sketch.walls.end(), old.sketch()->walls.begin(),
                              old.sketch()->walls.end());
    return finishDraft(std::move(draft));
}

std::optional<EdgeId> edgeAlong(const CellLocator& locator, const Segment& segment) {
    constexpr double slack = 1e-4;
    const auto meet = [](Vec2 one, Vec2 other) { return distance(one, other) < slack; };
    std::optional<EdgeId> found; // At a bridge two edges lie in one place, of which only one can open.
    for (const CellId cell : locator.cellsNear(Box{segment.middle(), segment.middle()}.grown(slack))) {
        for (const Border border : locator.graph().borders(cell)) {
            const auto [from, to] = locator.graph().segment(border.edge, cell);
            if ((!found || !locator.graph().canOpen(*found)) &&
                ((meet(from, segment.from) && meet(to, segment.to)) ||
                 (meet(from, segment.to) && meet(to, segment.from))))
                found = border.edge;
        }
    }
    return found;
}

void repeatDoors(Maze& maze, const Maze& before, const CellLocator& locator,
                 std::span<const Similarity> images) {
    for (const EdgeId edge : (maze.doors() ^ before.doors()).members()) {
        const Segment line = maze.graph().segment(edge);
        for (const Similarity& image : images)
            if (const std::optional<EdgeId> twin = edgeAlong(locator, {image(line.from), image(line.to)}))
                maze.setOpen(*twin, !before.isOpen(edge));
    }
}

} // namespace roulis
