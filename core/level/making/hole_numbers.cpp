#include "core/level/making/hole_numbers.h"

#include "core/level/items/item_table.h"

#include <algorithm>

namespace roulis {
namespace {

double distanceAlongGuide(const FloorMark& guide, Vec2 point) {
    double least = infinity;
    double found = 0;
    double passed = 0;
    for (const Chain& chain : guide.chains) {
        for (const Curve& curve : curvesOf(chain, Closure::open)) {
            const Vec2 nearest = nearestOn(curve, point);
            if (const double away = distance(nearest, point); away < least) {
                least = away;
                found = passed + curve.between(curve.from, nearest).length();
            }
            passed += curve.length();
        }
    }
    return found;
}

} // namespace

Result<Level> numberedAlongGuideLine(Level level) {
    const auto guide = std::ranges::find(level.marks, FloorMark::Kind::line, &FloorMark::kind);
    if (guide == level.marks.end())
        return fail("numbers.no-guide"_id, "draw a guide line first, from the start to the goal");
    const auto isHole = [](const Item& item) { return traitsOf(item).swallows; };
    if (std::ranges::count_if(level.items, isHole) > maxHoleNumber)
        return fail("numbers.too-many"_id, "at most {} holes can be numbered", maxHoleNumber);
    std::vector<std::pair<double, std::size_t>> holes;
    for (std::size_t at = 0; at < level.items.size(); ++at)
        if (isHole(level.items[at]))
            holes.emplace_back(distanceAlongGuide(*guide, level.items[at].position), at);
    std::ranges::sort(holes);
    int number = 0;
    for (const auto& hole : holes)
        level.items[hole.second].number = ++number;
    if (number > 0)
        level.scatter.reset();
    return level;
}

} // namespace roulis
