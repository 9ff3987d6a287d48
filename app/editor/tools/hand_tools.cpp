#include "app/editor/tools/hand_tools.h"

#include "app/editor/drawing/glass.h"
#include "core/math/curve_fitting.h"

namespace roulis {
namespace {

/// Takes the tremor out, and leaves the ends where they are.
std::vector<Vec2> steadied(std::vector<Vec2> points) {
    for (int pass = 0; pass < 3; ++pass) {
        const std::vector<Vec2> rough = points;
        for (std::size_t at = 1; at + 1 < points.size(); ++at)
            points[at] = (rough[at - 1] + 2.0 * rough[at] + rough[at + 1]) / 4.0;
    }
    return points;
}

} // namespace

void HandTool::follow(std::span<const Pointer> trail, double spacing) {
    DrawingTool::drag(trail);
    for (const Pointer& passed : trail)
        if (!path_.empty() && distance(passed.at, path_.back()) >= spacing)
            path_.push_back(passed.at);
}

Vec2 FreehandTool::endOfStroke() {
    Snapping ends = aids().choices().snapping;
    ends.toGrid = ends.toAngles = false;
    const std::span<const Vec2> first = std::span(path()).first(path().size() > 8 ? 1 : 0);
    return snapPoint(level(), document().hasLattice() ? &document().locator() : nullptr, ends,
                     {pointer().at, pointer().unsnapped ? 0 : pointer().reach, first})
        .at;
}

void FreehandTool::drag(std::span<const Pointer> trail) {
    // It keeps clear of its first point, which may have been drawn aside.
    for (const Pointer& passed : trail)
        follow({&passed, 1}, passed.reach * (path().size() == 1 ? 1.5 : 0.4));
    if (path().size() > 1)
        foreseeChain(chainThrough(path()));
}

void FreehandTool::release() {
    const Vec2 last = endOfStroke();
    std::vector<Vec2> points = std::exchange(path(), {});
    if (points.size() < 2)
        return;
    while (points.size() > 1 && distance(points.back(), last) < 1.5 * pointer().reach)
        points.pop_back();
    points.push_back(last);
    if (points.size() > 2 || points.front() != last)
        drawChain(fitChain(steadied(std::move(points)), Closure::open, pointer().reach / 4));
}

void FreehandTool::paintStroke(Glass& glass, bool pointing) {
    if (path().size() > 1)
        showChain(glass, chainThrough(path()));
    if (pointing)
        glass.grip(endOfStroke(), Glass::Grip::bend, glassColours::adding);
}

double EraserTool::radius() const {
    return isUnderWay() ? radius_ : std::max(1.5 * pointer().reach, level().parameters.wallThickness);
}

void EraserTool::begin() {
    radius_ = radius();
    path() = {pointer().at};
}

void EraserTool::drag(std::span<const Pointer> trail) {
    follow(trail, radius_ / 2);
}

void EraserTool::release() {
    if (!isUnderWay())
        return;
    path().push_back(pointer().at);
    const Chain swept = chainThrough(std::exchange(path(), {}));
    Draft draft(level());
    for (const Similarity& image : aids().images())
        eraseAlong(draft, flattened(image(swept), Closure::open), radius_);
    document().attempt(tr("erase"), finishDraft(std::move(draft)));
}

void EraserTool::paintStroke(Glass& glass, bool pointing) {
    for (const Similarity& image : aids().images()) {
        if (path().size() > 1)
            glass.band(image(chainThrough(path())), 2 * radius_, glassColours::warning);
        if (pointing)
            glass.line(circleChain(image(pointer().at), radius()), Closure::closed, glassColours::warning);
    }
}

} // namespace roulis
