#include "core/level/making/strokes.h"

#include "core/level/items/item_table.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace roulis {
namespace {

/// Whether each curve of one is in the other, either way round.
bool runsAlike(const Chain& one, const Chain& other, Closure closure) {
    const std::vector<Curve> others = curvesOf(other, closure);
    return std::ranges::all_of(curvesOf(one, closure), [&](const Curve& curve) {
        return std::ranges::any_of(others, [&](const Curve& twin) {
            return distance(curve.middle(), twin.middle()) < 1e-6 &&
                   std::min(distance(curve.from, twin.from), distance(curve.from, twin.to)) < 1e-6;
        });
    });
}

void extendGuideLine(std::vector<FloorMark>& marks, const Chain& chain) {
    const auto guide = std::ranges::find(marks, FloorMark::Kind::line, &FloorMark::kind);
    if (guide == marks.end())
        marks.push_back({.chains = {chain}, .width = guideLineWidth});
    else
        guide->chains.push_back(chain);
}

/// The room that an eraser sweeps.
class Swath {
public:
    Swath(std::span<const Vec2> path, double radius) : radius_(radius) {
        for (std::size_t at = 0; at < path.size(); ++at) {
            steps_.push_back({path[at > 0 ? at - 1 : 0], path[at]});
            box_.include(path[at]);
        }
        box_ = box_.grown(radius);
    }

    bool touches(const Curve& curve) const {
        return box_.overlaps(curve.bounds()) && std::ranges::any_of(steps_, [&](const Curve& step) {
                   return distanceTo(curve, step.chord()) < radius_;
               });
    }

    /// What is left of an open chain.
    std::vector<Chain> cut(const Chain& chain) const {
        const std::vector<Curve> curves = curvesOf(chain, Closure::open);
        if (std::ranges::none_of(curves, [this](const Curve& curve) { return touches(curve); }))
            return {chain};
        std::vector<Chain> left;
        for (const Curve& curve : curves) {
            for (const Curve& part : touches(curve) ? partsOutside(curve) : std::vector{curve}) {
                if (left.empty() || left.back().back().at != part.from)
                    left.push_back({{part.from}});
                left.back().back().bulge = part.bulge;
                left.back().push_back({part.to});
            }
        }
        return left;
    }

private:
    /// Negative inside.
    double clearanceOf(Vec2 point) const {
        double least = infinity;
        for (const Curve& step : steps_)
            least = std::min(least, distanceTo(step, point));
        return least - radius_;
    }

    /// It strides by the clearance, within which the curve cannot cross the swath's edge.
    std::vector<Curve> partsOutside(const Curve& curve) const {
        constexpr double shortestStride = 0.002;
        constexpr double shortestPart = 0.02;
        const double whole = curve.length();
        const auto pointAt = [&](double along) {
            return along <= 0 ? curve.from : along >= whole ? curve.to : curve.at(along / whole);
        };
        std::vector<Curve> parts;
        double begin = 0;
        const auto keepUpTo = [&](double end) {
            if (end - begin >= shortestPart)
                parts.push_back(curve.between(pointAt(begin), pointAt(end)));
        };
        for (double along = 0; along < whole;) {
            const double clear = clearanceOf(pointAt(along));
            const double next = along + std::max(std::abs(clear), shortestStride);
            if (clear < 0) {
                keepUpTo(along);
                begin = next;
            }
            along = next;
        }
        keepUpTo(whole);
        return parts;
    }

    double radius_;
    std::vector<Curve> steps_;
    Box box_;
};

} // namespace

Result<void> addStroke(Draft& draft, Chain chain, const StrokeMedium& medium,
                       std::span<const Similarity> images) {
    std::optional<Vec2> within;
    if (medium.closure() == Closure::closed) {
        if (chain.size() > 1 && chain.front().at == chain.back().at)
            chain.pop_back();
        within = pointWithin({&chain, 1}, boundsOf(chain, Closure::closed).centre(), 0.1);
        if (!within)
            return fail("stroke.open"_id, "that encloses nothing: draw all the way round the shape");
    }
    std::vector<Chain> drawn;
    for (const Similarity& image : medium.repeats() ? images : images.first(1)) {
        const Chain copy = image(chain);
        if (std::ranges::any_of(drawn,
                                [&](const Chain& twin) { return runsAlike(copy, twin, medium.closure()); }))
            continue;
        drawn.push_back(copy);
        if (medium.kind == StrokeMedium::Kind::wall) {
            draft.sketch.walls.push_back({copy, medium.extra});
        } else if (medium.kind == StrokeMedium::Kind::guideLine) {
            extendGuideLine(draft.level.marks, copy);
        } else if (medium.kind == StrokeMedium::Kind::outline) {
            draft.sketch.outlines = {copy};
        } else {
            Item& item = draft.level.items.emplace_back(makeItem(medium.surface, image(*within)));
            item.shape = Similarity::moveBy(-item.position)(copy);
            draft.level.scatter.reset();
        }
    }
    return {};
}

void eraseAlong(Draft& draft, std::span<const Vec2> path, double radius) {
    const Swath swath(path, radius);
    Sketch& sketch = draft.sketch;
    if (sketch.lattice)
        for (const EdgeId edge : sketch.lattice->graph().edges())
            if (!sketch.lattice->isOpen(edge) && swath.touches(sketch.curveOf(edge)))
                sketch.lattice->setOpen(edge, true);
    for (const FreeWall& wall : std::exchange(sketch.walls, {}))
        for (Chain& part : swath.cut(wall.chain))
            sketch.walls.push_back({std::move(part), wall.extra});
    for (FloorMark& mark : draft.level.marks)
        if (mark.closure() == Closure::open)
            for (const Chain& chain : std::exchange(mark.chains, {}))
                std::ranges::move(swath.cut(chain), std::back_inserter(mark.chains));
    std::erase_if(draft.level.marks, [](const FloorMark& mark) { return mark.chains.empty(); });
}

} // namespace roulis
