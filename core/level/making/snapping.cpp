#include "core/level/making/snapping.h"

#include "core/level/model/free_board.h"
#include "core/math/portable.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace roulis {
namespace {

struct SnapTargets {
    std::vector<Vec2> ends;
    std::vector<Vec2> onWalls;
};

void addLatticeTargets(const Level& level, const CellLocator& lattice, const SnapRequest& request,
                       SnapTargets& targets) {
    for (const CellId cell : lattice.cellsNear(Box{request.point, request.point}.grown(request.reach))) {
        for (const Border border : lattice.graph().borders(cell)) {
            targets.ends.push_back(lattice.graph().vertex(lattice.graph().corner(cell, border)));
            if (!level.drawn && !level.maze.isOpen(border.edge))
                targets.onWalls.push_back(nearestPoint(lattice.graph().segment(border.edge), request.point));
        }
    }
}

SnapTargets snapTargetsNear(const Level& level, const CellLocator* lattice, const SnapRequest& request) {
    SnapTargets targets{{request.drawn.begin(), request.drawn.end()}, {}};
    if (lattice != nullptr)
        addLatticeTargets(level, *lattice, request, targets);
    if (level.drawn) {
        for (const std::uint32_t number :
             level.drawn->curveBoxes.touching(Box{request.point, request.point}.grown(request.reach))) {
            const Curve& curve = level.drawn->curves[number].curve;
            targets.ends.insert(targets.ends.end(), {curve.from, curve.to});
            targets.onWalls.push_back(nearestOn(curve, request.point));
        }
    }
    for (const FloorMark& mark : level.marks)
        for (const Chain& chain : mark.chains)
            if (mark.closure() == Closure::open && !chain.empty())
                targets.ends.insert(targets.ends.end(), {chain.front().at, chain.back().at});
    return targets;
}

std::vector<Vec2> onRoundAngle(const SnapRequest& request) {
    if (request.drawn.empty())
        return {};
    const Vec2 step = request.point - request.drawn.back();
    const double stride = snapDegrees * radiansPerDegree;
    const Vec2 way = portable::direction(std::round(portable::atan2(step.y, step.x) / stride) * stride);
    const Vec2 exact = glm::round(way * 1e12) / 1e12; // So that a level line is level to the bit.
    return {request.drawn.back() + exact * (std::round(dot(step, exact) * 100) / 100)};
}

} // namespace

Snap snapPoint(const Level& level, const CellLocator* lattice, const Snapping& snapping,
               const SnapRequest& request) {
    using enum Snap::Target;
    const SnapTargets targets = snapping.toEnds ? snapTargetsNear(level, lattice, request) : SnapTargets{};
    Snap found{glm::round(request.point * 100.0) / 100.0};
    const auto offer = [&](Snap::Target target, const std::vector<Vec2>& points) {
        double least = found.target == nothing ? request.reach : 0;
        for (const Vec2 point : points) {
            if (const double away = distance(point, request.point); away < least) {
                least = away;
                found = {point, target};
            }
        }
    };
    offer(end, targets.ends);
    if (snapping.toGrid)
        offer(grid, {glm::round(request.point / snapping.gridStep) * snapping.gridStep});
    offer(wall, targets.onWalls);
    if (snapping.toAngles)
        offer(angle, onRoundAngle(request));
    return found;
}

double snapBulge(const Segment& chord, Vec2 through, double reach) {
    constexpr double roundest = 20;
    constexpr double quarterCircle = std::numbers::sqrt2 - 1;
    const double bulge = std::clamp(curveThrough(chord.from, through, chord.to).bulge, -roundest, roundest);
    for (const double usual : {0.0, quarterCircle, -quarterCircle, 1.0, -1.0})
        if (distanceTo(Curve{chord.from, chord.to, usual}, through) < reach / 2)
            return usual;
    return bulge;
}

} // namespace roulis
