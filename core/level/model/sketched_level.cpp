#include "core/level/model/sketched_level.h"

#include "core/level/items/item_table.h"
#include "core/level/model/free_board.h"
#include "core/maze/cell_locator.h"
#include <algorithm>

namespace roulis {

namespace {

/// The one that holds the point, or else the one whose anchor is nearest.
CellId cellNearest(const CellLocator& locator, Vec2 point) {
    CellId nearest = locator.cellAt(point);
    if (nearest != outside)
        return nearest;
    double least = infinity;
    for (const CellId cell : locator.graph().cells()) {
        if (const double away = lengthSquared(locator.graph().anchor(cell) - point); away < least) {
            least = away;
            nearest = cell;
        }
    }
    return nearest;
}

void sortGoals(Level& level) {
    std::ranges::sort(level.goals);
    level.goals.erase(std::unique(level.goals.begin(), level.goals.end()), level.goals.end());
}

Result<Level> withFreeBoard(Level level, FreeBoard built) {
    level.drawn = {std::make_shared<const FreeBoard>(std::move(built))};
    level.maze = level.drawn->pieces;
    const CellLocator locator(level.maze.sharedGraph());
    const Sketch& sketch = level.drawn->sketch;
    level.start = locator.cellAt(sketch.start);
    if (level.start == outside)
        return fail("sketch.start-off"_id, "the start, at ({:.6g}, {:.6g}), is off the board", sketch.start.x,
                    sketch.start.y);
    level.goals.clear();
    for (const Vec2 goal : sketch.goals)
        if (level.goals.emplace_back(locator.cellAt(goal)) == outside)
            return fail("sketch.goal-off"_id, "the goal at ({:.6g}, {:.6g}) is off the board", goal.x,
                        goal.y);
    sortGoals(level);
    return level;
}

} // namespace

void shapeSurfaces(Level& level) {
    std::optional<CellLocator> locator;
    for (Item& item : level.items) {
        if (!traitsOf(item).coversCell || !item.shape.empty())
            continue;
        if (!level.drawn && !locator)
            locator.emplace(level.maze.sharedGraph());
        const CellId cell = locator ? locator->cellAt(item.position) : outside;
        if (cell == outside)
            item.shape = boxChain({Vec2(-0.5), Vec2(0.5)});
        else
            for (const Vec2 corner : level.graph().polygon(cell))
                item.shape.push_back({corner - item.position});
    }
}

Sketch sketchOf(const Level& level) {
    return level.drawn
               ? level.drawn->sketch
               : Sketch{.lattice = level.maze, .start = startPoint(level), .goals = goalPoints(level)};
}

Result<Level> withSketch(Level level, Sketch sketch) {
    Result<FreeBoard> built = buildFreeBoard(std::move(sketch));
    if (!built)
        return built.failure();
    shapeSurfaces(level);
    return withFreeBoard(std::move(level), std::move(*built));
}

Result<Level> levelFromSketch(Sketch sketch, const Parameters& parameters) {
    Result<FreeBoard> built = buildFreeBoard(std::move(sketch));
    if (!built)
        return built.failure();
    return levelOnFreeBoard(std::move(*built), parameters);
}

Result<Level> levelOnFreeBoard(FreeBoard board, const Parameters& parameters) {
    Level level{.maze = board.pieces, .parameters = parameters};
    return withFreeBoard(std::move(level), std::move(board));
}

std::optional<Level> latticeLevel(const Level& level) {
    const Sketch* sketch = level.sketch();
    if (!sketch || !sketch->lattice)
        return sketch ? std::nullopt : std::optional(level);
    Level plain = level;
    plain.drawn = {};
    plain.maze = *sketch->lattice;
    const CellLocator locator(plain.maze.sharedGraph());
    plain.start = cellNearest(locator, sketch->start);
    plain.goals.clear();
    for (const Vec2 goal : sketch->goals)
        plain.goals.push_back(cellNearest(locator, goal));
    sortGoals(plain);
    return plain;
}

Result<Level> withLatticeLevel(const Level& drawn, Level changed) {
    if (!drawn.drawn)
        return changed;
    const std::optional<Level> before = latticeLevel(drawn);
    Sketch sketch = drawn.drawn->sketch;
    if (!before || before->graph() != changed.graph()) {
        sketch.bulges.clear();
        sketch.extras.clear();
    }
    if (!before || startPoint(*before) != startPoint(changed))
        sketch.start = startPoint(changed);
    if (!before || goalPoints(*before) != goalPoints(changed))
        sketch.goals = goalPoints(changed);
    sketch.lattice = changed.maze;
    return withSketch(std::move(changed), std::move(sketch));
}

} // namespace roulis
