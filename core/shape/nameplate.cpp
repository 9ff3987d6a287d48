#include "core/shape/nameplate.h"

#include <algorithm>

namespace roulis {
namespace {

/// 1 for the north and -1 for the south, which is taken unless only it has a channel.
double plateSide(const BoardPlan& plan) {
    const auto hasChannel = [&](double side) {
        return std::ranges::any_of(plan.channels().lines(), [&](const Segment& line) {
            return side * normalize(line.to - line.from).y > 0.3;
        });
    };
    return hasChannel(-1) && !hasChannel(1) ? 1 : -1;
}

/// How far towards that side the rings reach on an upright line, as a multiple of `side`.
double reachAt(const Rings& rings, double x, double side) {
    double reach = side * boundsOf(rings).centre().y;
    for (const Ring& ring : rings) {
        for (std::size_t at = 0; at < ring.size(); ++at) {
            const Vec2 from = ring[at];
            const Vec2 to = ring[(at + 1) % ring.size()];
            if ((from.x < x) != (to.x < x))
                reach = std::max(reach, side * glm::mix(from.y, to.y, (x - from.x) / (to.x - from.x)));
        }
    }
    return reach;
}

} // namespace

Nameplate nameplateOf(const BoardPlan& plan, double growthMm) {
    Box words;
    for (const Chain& outline : plan.fittings().title) {
        words.include(boundsOf(outline, Closure::closed).min);
        words.include(boundsOf(outline, Closure::closed).max);
    }
    if (plan.fittings().title.empty())
        return {};
    const Rings& silhouette = plan.silhouette();
    const Box maze = boundsOf(silhouette);
    const bool isOblong = signedArea(silhouette.front()) > 0.999 * maze.size().x * maze.size().y;
    const double scale = std::min(std::clamp(0.075 * maze.size().x, 6.0, 20.0) / words.size().y,
                                  (isOblong ? 0.95 : 0.7) * maze.size().x / words.size().x);
    const Vec2 half = words.size() * scale / 2.0;
    const double marginMm = std::max(1.5, 0.6 * half.y);
    const double side = plateSide(plan);
    const double rimMm = plan.size().rimMm();
    const Vec2 centre = maze.centre() + Vec2(0, side * (maze.size().y / 2 + rimMm + marginMm / 2 + half.y));

    Rings letters;
    for (const Chain& outline : plan.fittings().title)
        for (Vec2& point :
             letters.emplace_back(flattened(outline, Closure::closed, plan.toleranceMm() / scale)))
            point = centre + (point - words.centre()) * scale;
    const auto rule = [](const Terraces::Inside& inside) { return inside[0] ? 1 : 0; };
    letters = Terraces::lay({letters}, rule, plan.stepMm(), nullptr, Terraces::Filling::evenOdd)->rings();

    const double cornerMm = isOblong ? rimMm : std::min(rimMm, 2 * marginMm);
    const double halfWidthMm = isOblong ? maze.size().x / 2 : half.x + 2 * marginMm - cornerMm;
    double root = infinity;
    for (const double along : {-1.0, -0.5, 0.0, 0.5, 1.0})
        root = std::min(root, reachAt(silhouette, centre.x + along * halfWidthMm * 0.999, side));
    Box core;
    core.include({centre.x - halfWidthMm, side * root});
    core.include({centre.x + halfWidthMm, centre.y + side * (half.y + marginMm - cornerMm)});
    return {offsetRings({boxRing(core)}, -cornerMm - growthMm, plan.toleranceMm()), std::move(letters),
            2 * half.y};
}

} // namespace roulis
