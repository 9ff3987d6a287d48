#include "core/shape/mark_plan.h"

#include "core/level/model/mark_shapes.h"

#include <algorithm>
#include <utility>

namespace roulis {
namespace {

constexpr std::size_t mostMarkCorners = 1'000'000;

/// It winds round each point of the box as the ring did. Marks may lie anywhere, and the lattice has an end.
Ring clippedRing(Ring ring, const Box& box) {
    for (const auto& [axis, sign] :
         {std::pair(0, 1.0), std::pair(0, -1.0), std::pair(1, 1.0), std::pair(1, -1.0)}) {
        const double edge = sign > 0 ? box.max[axis] : box.min[axis];
        const Ring whole = std::exchange(ring, {});
        for (std::size_t at = 0; at < whole.size(); ++at) {
            const Vec2 from = whole[at];
            const Vec2 to = whole[(at + 1) % whole.size()];
            const double fromBeyond = sign * (from[axis] - edge);
            const double toBeyond = sign * (to[axis] - edge);
            if (fromBeyond <= 0)
                ring.push_back(from);
            if ((fromBeyond <= 0) != (toBeyond <= 0))
                ring.push_back(glm::mix(from, to, fromBeyond / (fromBeyond - toBeyond)));
        }
    }
    return ring;
}

class MarkTracer {
public:
    /// With a groove of no limit, the marks are whole.
    MarkTracer(const BoardPlan& plan, double grooveMm)
        : plan_(plan), grooveMm_(grooveMm), board_(boundsOf(plan.body()).grown(1)) {}

    Result<Terraces> lay(const Rings& keptClear) {
        const auto refusal = [] {
            return fail("solid.intricate-marks"_id,
                        "the marks on the floor curve or cross at more than {} points", mostMarkCorners);
        };
        for (const FloorMark& mark : markShapes(plan_.level()))
            if (!(mark.closure() == Closure::open ? addLines(mark) : addFill(mark)))
                return refusal();
        if (isTangled(lines_) || isTangled(fills_) || isTangled(rims_))
            return refusal();
        enum Region { lines, fills, rims, interior, clear };
        const bool whole = grooveMm_ == infinity;
        return plan_.lay({lines_, fills_, rims_, plan_.interior(), keptClear},
                         [whole](const Terraces::Inside& inside) {
                             const bool marked = inside[lines] || (inside[fills] && (whole || inside[rims]));
                             return marked && inside[interior] && !inside[clear] ? 1 : 0;
                         });
    }

private:
    std::vector<Vec2> pointsOf(const Chain& chain, Closure closure) {
        std::vector<Vec2> points;
        if (!chain.empty())
            points.push_back(chain.front().at);
        for (const Curve& curve : curvesOf(chain, closure))
            if (corners_ + points.size() <= mostMarkCorners)
                flatten(curve, plan_.toleranceMm() / plan_.size().mmPerUnit, points);
        for (Vec2& point : points)
            point *= plan_.size().mmPerUnit;
        corners_ += points.size();
        return points;
    }

    void addBand(std::span<const Vec2> line, double halfWidthMm, Rings& rings) const {
        rings.push_back(clippedRing(plan_.band(line, halfWidthMm), board_));
    }

    bool addLines(const FloorMark& mark) {
        for (const Chain& chain : mark.chains)
            addBand(pointsOf(chain, Closure::open),
                    std::min(mark.width * plan_.size().mmPerUnit, grooveMm_) / 2, lines_);
        return corners_ <= mostMarkCorners;
    }

    bool addFill(const FloorMark& mark) {
        Rings outlines;
        for (const Chain& chain : mark.chains)
            outlines.push_back(clippedRing(pointsOf(chain, Closure::closed), board_));
        if (corners_ > mostMarkCorners || isTangled(outlines))
            return false;
        if (std::ranges::all_of(outlines, [](const Ring& outline) { return outline.empty(); }))
            return true;
        const auto rule = [](const Terraces::Inside& inside) { return inside[0] ? 1 : 0; };
        for (Ring& ring :
             Terraces::lay({outlines}, rule, plan_.stepMm(), nullptr, Terraces::Filling::evenOdd)->rings()) {
            fills_.push_back(ring);
            ring.push_back(Vec2(ring.front()));
            if (grooveMm_ != infinity)
                addBand(ring, grooveMm_, rims_);
        }
        return true;
    }

    bool isTangled(const Rings& rings) const {
        std::vector<Side<LatticePoint>> sides;
        for (const Ring& ring : rings)
            for (std::size_t at = 0; at < ring.size(); ++at)
                sides.push_back({glm::round(ring[at] / plan_.stepMm()),
                                 glm::round(ring[(at + 1) % ring.size()] / plan_.stepMm()), 0});
        return !sides.empty() && !snapRound(sides, mostMarkCorners);
    }

    const BoardPlan& plan_;
    double grooveMm_;
    Box board_;
    std::size_t corners_ = 0;
    Rings lines_;
    Rings fills_;
    Rings rims_; ///< Along the edges of the fills, on both sides.
};

} // namespace

bool hasFloorMarks(const Level& level) {
    return !level.marks.empty() ||
           std::ranges::any_of(level.items, [](const Item& item) { return item.number > 0; });
}

Result<Terraces> layMarks(const BoardPlan& plan, const Rings& keptClear) {
    return MarkTracer(plan, infinity).lay(keptClear);
}

Result<Rings> markGrooves(const BoardPlan& plan, const Rings& keptClear) {
    const Result<Terraces> grooves = MarkTracer(plan, plan.size().grooveMm).lay(keptClear);
    if (!grooves)
        return grooves.failure();
    return grooves->rings();
}

} // namespace roulis
