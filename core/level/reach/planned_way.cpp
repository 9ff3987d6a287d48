#include "core/level/reach/planned_way.h"

#include "core/level/reach/errand_plan.h"
#include "core/level/reach/smooth_way.h"
#include "core/maze/cell_locator.h"

#include <algorithm>
#include <utility>

namespace roulis {
namespace {

/// A field's way runs in eight directions only.
void roundOff(std::vector<Vec2>& line) {
    for (int pass = 0; pass < 3; ++pass)
        for (std::size_t at = 1; at + 1 < line.size(); ++at)
            line[at] = (line[at - 1] + line[at] * 2.0 + line[at + 1]) / 4.0;
}

} // namespace

std::optional<PlannedWay> plannedWay(const Level& level) {
    if (!hasErrands(level))
        return std::nullopt;
    const ItemMap items(level);
    std::vector<std::vector<Vec2>> runs = ErrandPlan(items).way();
    if (runs.empty())
        return std::nullopt;
    PlannedWay planned{{}, 0};
    const CellLocator locator(level.maze.sharedGraph());
    Way& way = planned.way;
    for (std::vector<Vec2>& run : runs) {
        roundOff(run);
        planned.length += lengthOf(run);
        bool isNewRun = true;
        for (const Vec2 point : run) {
            const CellId cell = locator.cellAt(point);
            if (cell == outside)
                continue;
            if (way.cells.empty() || way.cells.back() != cell)
                way.cells.push_back(cell);
            if (std::exchange(isNewRun, false))
                way.runs.push_back({cell, {}});
            else if (!level.graph().isFlat() && way.runs.back().cell != cell)
                way.runs.push_back({cell, {way.line.back()}});
            way.runs.back().points.push_back(point);
            way.line.push_back(point);
        }
    }
    return planned;
}

double secondsOfWaiting(const Item& item) {
    const ItemTraits& traits = traitsOf(item);
    if (traits.slides)
        return 2 * (trackLength(item) / item.speed + item.seconds);
    return traits.catches || (traits.shutsWay && !isDriven(item)) ? item.seconds : 0;
}

double secondsOfWaiting(const Level& level) {
    double seconds = 0;
    for (const Item& item : level.items)
        seconds += secondsOfWaiting(item);
    return seconds;
}

} // namespace roulis
