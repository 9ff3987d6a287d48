#include "core/shape/ring_arcs.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

namespace roulis {
namespace {

bool keepsTo(const Curve& curve, std::span<const Vec2> run, double tolerance) {
    for (std::size_t at = 1; at < run.size(); ++at)
        if (distanceTo(curve, run[at]) > tolerance ||
            distanceTo(curve, (run[at - 1] + run[at]) / 2.0) > tolerance)
            return false;
    return true;
}

/// Of the one curve that follows the whole run, if there is one.
std::optional<double> bulgeAlong(std::span<const Vec2> run, double tolerance) {
    const Curve chord{run.front(), run.back()};
    if (keepsTo(chord, run, tolerance))
        return 0;
    const Vec2 farthest = std::ranges::max(run, {}, [&](Vec2 point) { return distanceTo(chord, point); });
    const Curve arc = curveThrough(run.front(), farthest, run.back());
    if (std::abs(arc.bulge) < 1.05 && keepsTo(arc, run, tolerance))
        return arc.bulge;
    return std::nullopt;
}

/// A ring that starts there has no arc cut in two.
std::ptrdiff_t sharpestCorner(const Ring& ring) {
    std::vector<double> straightness;
    for (std::size_t at = 0; at < ring.size(); ++at)
        straightness.push_back(dot(normalize(ring[at] - ring[(at + ring.size() - 1) % ring.size()]),
                                   normalize(ring[(at + 1) % ring.size()] - ring[at])));
    return std::ranges::min_element(straightness) - straightness.begin();
}

} // namespace

Chain arcsOfRing(const Ring& ring, double tolerance) {
    if (ring.size() < 4)
        return chainThrough(ring);
    Ring points = ring;
    std::ranges::rotate(points, points.begin() + sharpestCorner(ring));
    points.push_back(points.front());
    Chain chain;
    for (std::span<const Vec2> rest = points; rest.size() > 1;) {
        // The run grows by doubling until it fails, and then by halves.
        std::size_t sides = 1;
        double bulge = 0;
        bool doubling = true;
        for (std::size_t step = 1; step > 0; step = doubling ? 2 * step : step / 2) {
            const std::optional<double> longer = sides + step < rest.size()
                                                     ? bulgeAlong(rest.first(sides + step + 1), tolerance)
                                                     : std::nullopt;
            doubling = doubling && longer;
            sides += longer ? step : 0;
            bulge = longer.value_or(bulge);
        }
        chain.push_back({rest.front(), bulge});
        rest = rest.subspan(sides);
    }
    const bool isFlat = chain.size() < 3 && chain.front().bulge == 0 && chain.back().bulge == 0;
    return isFlat ? chainThrough(ring) : chain;
}

} // namespace roulis
