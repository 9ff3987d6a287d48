#include "core/shape/tray_solid.h"

#include "core/shape/nameplate.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

namespace roulis {
namespace {

/// About 3.5 degrees.
constexpr double traySlope = 0.06;

/// From the furthest east that a marble can be in the basin, due east to beyond the board.
std::array<Vec2, 2> spoutOf(const BoardPlan& plan) {
    const BoardSize& size = plan.size();
    const Rings reach = plan.tidied(plan.body(-size.frameMm - size.wallMm - size.passageMm() / 2));
    const Box board = boundsOf(plan.body());
    const double eastMm = boundsOf(reach).max.x;
    Box eastmost;
    for (const Vec2 point : reach.empty() ? Ring{board.centre()} : hullOf(reach))
        if (point.x > eastMm - 0.01)
            eastmost.include(point);
    return {eastmost.centre(), Vec2(board.max.x + 0.75 * size.passageMm() + 2, eastmost.centre().y)};
}

/// Corners all over the basin and along its wall, so that its floor can curve.
Rings funnelCorners(const Rings& basin, Vec2 mouth) {
    const Box box = boundsOf(basin);
    const double pitch = std::max(box.size().x, box.size().y) / 12;
    Rings corners{{mouth}};
    const glm::ivec2 last = box.size() / pitch;
    for (int row = 0; row <= last.y; ++row)
        for (int column = 0; column <= last.x; ++column)
            if (const Vec2 point = box.min + Vec2(column, row) * pitch + pitch / 2; isWithin(basin, point))
                corners.push_back({point});
    for (const Ring& ring : basin) {
        for (std::size_t at = 0; at < ring.size(); ++at) {
            const Segment side{ring[at], ring[(at + 1) % ring.size()]};
            const int parts = static_cast<int>(std::ceil(side.length() / pitch));
            for (int part = 1; part < parts; ++part)
                corners.push_back({glm::mix(side.from, side.to, 1.0 * part / parts)});
        }
    }
    return corners;
}

} // namespace

Solid buildTray(const BoardPlan& plan) {
    enum Region { shell, spoutShell, seat, basin };
    enum Storey { none, floor, cup, ledge, lip };
    const BoardSize& size = plan.size();
    const double fitMm = plan.fittings().fitMm;
    const std::array<Vec2, 2> spout = spoutOf(plan);
    const double halfWidthMm = size.passageMm() / 2 + 1;
    const auto boardGrown = [&](double growthMm) {
        Rings rings = plan.body(growthMm);
        std::ranges::move(nameplateOf(plan, growthMm).plate, std::back_inserter(rings));
        return rings;
    };
    // The cup is wide enough for a fingertip.
    const auto spoutGrown = [&](double growthMm) {
        Rings rings{plan.band(spout, halfWidthMm + growthMm)};
        plan.addCircle(rings, spout[1], 0.75 * size.passageMm() + 2 + growthMm);
        return rings;
    };
    std::vector<Rings> regions{boardGrown(fitMm + rimWallMm), spoutGrown(rimWallMm), boardGrown(fitMm),
                               spoutGrown(0)};
    const Rings interior = plan.tidied(plan.interior());
    regions[basin].insert(regions[basin].end(), interior.begin(), interior.end());
    regions.push_back(funnelCorners(interior, spout[0]));
    regions.back().push_back({spout[1]});

    // A funnel to the spout's mouth. The basin is convex, so no wall stands between a marble and the mouth.
    const auto floorAt = [&](Vec2 point) {
        const double beside = distanceBetween({spout[0], spout[1]}, point) - halfWidthMm;
        const double toCup = spout[1].x - std::max(point.x, spout[0].x - halfWidthMm);
        return size.floorMm + traySlope * (std::max(0.0, beside) + std::max(0.0, toCup));
    };
    const double ledgeMm =
        floorAt(std::ranges::max(hullOf(regions[basin]), {}, floorAt)) + size.passageMm() + 0.5;
    const double cupMm = std::min(floorAt(spout[0]) + 0.6 * size.ballMm, ledgeMm - 0.1);
    const auto rule = [](const Terraces::Inside& inside) {
        if (inside[basin])
            return floor;
        if (inside[shell])
            return inside[seat] ? ledge : lip;
        return inside[spoutShell] ? cup : none;
    };
    // The floor is raised flat and then bent. Taller walls have corners at the cup's height too, which
    // must stay above it.
    const std::vector<double> heights{0, size.floorMm, cupMm, ledgeMm, ledgeMm + size.floorMm};
    Solid tray = raiseSolid(*plan.lay(regions, rule), heights, {}, 1);
    for (glm::vec3& vertex : tray.vertices) {
        const double floorMm = std::min(floorAt(Vec2(vertex)), ledgeMm - 0.2);
        if (vertex.z == static_cast<float>(size.floorMm))
            vertex.z = static_cast<float>(floorMm);
        else if (vertex.z == static_cast<float>(cupMm))
            vertex.z = static_cast<float>(std::max(cupMm, floorMm + 0.1));
    }
    return tray;
}

} // namespace roulis
