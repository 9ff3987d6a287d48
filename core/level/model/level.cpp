#include "core/level/model/level.h"

#include "core/level/items/item_table.h"
#include "core/maze/routes.h"

#include "core/level/model/free_board.h"
#include <algorithm>

namespace roulis {

bool SharedFreeBoard::operator==(const SharedFreeBoard& other) const {
    return get() == other.get() || (get() != nullptr && other && get()->sketch == other->sketch);
}

const Sketch* Level::sketch() const {
    return drawn ? &drawn->sketch : nullptr;
}

Vec2 startPoint(const Level& level) {
    return level.drawn ? level.drawn->sketch.start : level.graph().anchor(level.start);
}

std::vector<Vec2> goalPoints(const Level& level) {
    if (level.drawn)
        return level.drawn->sketch.goals;
    std::vector<Vec2> points;
    for (const CellId goal : level.goals)
        points.push_back(level.graph().anchor(goal));
    return points;
}

bool Level::isGoal(CellId cell) const {
    return std::ranges::binary_search(goals, cell);
}

bool hasLaunchers(const Level& level) {
    return std::ranges::any_of(level.items, [](const Item& item) { return traitsOf(item).lifts(); });
}

bool hasFlight(const Level& level) {
    return !level.openEdges.empty() || hasLaunchers(level);
}

bool isAtSea(const Level& level) {
    return level.parameters.scene == Scene::sea &&
           (level.graph().isFlat() || level.graph().form() == BoardForm::weave);
}

std::vector<CellId> doorRoute(const Level& level) {
    return shortestRoute(level.maze, level.start, level.goals);
}

} // namespace roulis
