#include "core/shape/lid_solid.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numbers>

namespace roulis {
namespace {

constexpr double thinnestRibMm = 0.9;
/// Held at both ends and bent by a catch's reach, a beam of this length strains by under 1%, which PLA bears.
constexpr double springLengthMm = 24;
constexpr double catchLengthMm = 6;

/// How far the lip leans in.
double lipMm(double fitMm) {
    return catchMm + fitMm;
}

/// From the frame's outer edge to that of a snap-fit lid, which just passes the lip.
double snapInsetMm(double fitMm) {
    return rimWallMm + lipMm(fitMm) + fitMm;
}

/// Hexagons too small for the marble, all over the board. A marble that is tiny beside its cells gets them
/// further apart, so that their number follows the number of cells.
Rings honeycomb(const BoardPlan& plan, const Box& area, double ribMm) {
    constexpr double mostWindowsACell = 16;
    const double acrossMm = 0.8 * plan.size().ballMm;
    const double areaEach = area.size().x * area.size().y / roomCount(plan.level());
    const double pitchMm = std::max(acrossMm + ribMm, std::sqrt(areaEach / mostWindowsACell));
    return hexagonWindows(area, acrossMm, pitchMm);
}

/// Each catch is a bump on the lid's edge, with a slot behind it so that the edge can give way.
void addCatches(const BoardPlan& plan, Rings& outline, Rings& slots) {
    enum Region { near, outer, inner };
    const double fitMm = plan.fittings().fitMm;
    const double insetMm = snapInsetMm(fitMm);
    const Vec2 span = boundsOf(outline).size();
    const auto strip = [&](double lengthMm, double outerMm, double innerMm) {
        Rings discs;
        for (const Vec2 place : plan.sideMiddles(insetMm))
            plan.addCircle(discs, place, std::min(lengthMm, 0.5 * std::min(span.x, span.y)) / 2);
        const auto rule = [](const Terraces::Inside& inside) {
            return inside[near] && inside[outer] && !inside[inner] ? 1 : 0;
        };
        return plan.lay({discs, plan.body(-outerMm), plan.body(-innerMm)}, rule)->rings();
    };
    std::ranges::move(strip(catchLengthMm, rimWallMm + fitMm, insetMm + springMm / 2),
                      std::back_inserter(outline));
    slots = strip(springLengthMm, insetMm + springMm, insetMm + 2 * springMm);
}

} // namespace

Rings hexagonWindows(const Box& area, double acrossMm, double pitchMm) {
    const Vec2 pitch(pitchMm, pitchMm * std::numbers::sqrt3 / 2);
    const glm::ivec2 last = glm::ceil(area.size() / pitch);
    Rings windows;
    for (int row = 0; row <= last.y; ++row) {
        for (int column = 0; column <= last.x; ++column) {
            const Vec2 centre = area.min + Vec2(column + (row % 2) / 2.0, row) * pitch;
            if (!area.grown(acrossMm).overlaps({centre, centre}))
                continue;
            Ring& window = windows.emplace_back();
            for (int corner = 0; corner < 6; ++corner) {
                const double angle = std::numbers::pi * (corner + 0.5) / 3;
                window.push_back(centre +
                                 Vec2(std::cos(angle), std::sin(angle)) * acrossMm / std::numbers::sqrt3);
            }
        }
    }
    return windows;
}

double leastFrameForRim(LidStyle style, double fitMm) {
    return style == LidStyle::snap ? snapInsetMm(fitMm) + 3 * springMm : rimWallMm + fitMm + 1;
}

std::vector<double> rimHeights(const BoardPlan& plan) {
    const Fittings& fittings = plan.fittings();
    const double top = plan.size().floorMm + plan.size().wallHeightMm;
    if (fittings.lid == LidStyle::sheet)
        return {top + fittings.clearSheetMm};
    if (fittings.lid != LidStyle::snap)
        return {};
    // The lip overhangs at 45 degrees, which needs no support, and a chamfer above it leads the lid in.
    const double seat = top + plan.size().floorMm;
    return {seat, seat + lipMm(fittings.fitMm), seat + 2.5 * lipMm(fittings.fitMm)};
}

void shapeLip(const BoardPlan& plan, Solid& board) {
    if (plan.fittings().lid != LidStyle::snap)
        return;
    const auto lipHeight = static_cast<float>(rimHeights(plan)[1]);
    const double faceMm = plan.size().rimMm() - rimWallMm;
    for (glm::vec3& vertex : board.vertices) {
        if (vertex.z != lipHeight)
            continue;
        const Vec2 inwards = nearestOn(plan.silhouette(), Vec2(vertex)) - Vec2(vertex);
        if (length(inwards) < faceMm + 0.1)
            vertex += glm::vec3(normalize(inwards) * lipMm(plan.fittings().fitMm), 0);
    }
}

/// A printed lid is opaque, so over the maze it is a grille.
Solid buildLid(const BoardPlan& plan, double unitsPerMm) {
    enum Region { outline, slots, opening, collar, interior, windows };
    const BoardSize& size = plan.size();
    const bool snaps = plan.fittings().lid == LidStyle::snap;
    if (!snaps && size.screwMm == 0)
        return {};
    const double ribMm = std::max(thinnestRibMm, size.ballMm / 8);
    std::vector<Rings> regions{plan.body(snaps ? -snapInsetMm(plan.fittings().fitMm) : 0),
                               plan.screwHoles(size.screwMm * looseScrewShare),
                               plan.lidOpening(),
                               plan.lidOpening(-ribMm),
                               plan.interior(),
                               honeycomb(plan, boundsOf(plan.body(-size.frameMm)), ribMm)};
    if (snaps)
        addCatches(plan, regions[outline], regions[slots]);
    const auto rule = [](const Terraces::Inside& inside) {
        const bool window = inside[windows] && inside[interior] && !inside[collar];
        return inside[outline] && !inside[slots] && !inside[opening] && !window ? 1 : 0;
    };
    return raiseSolid(*plan.lay(regions, rule), {0, size.floorMm}, {}, unitsPerMm);
}

Rings clearSheet(const BoardPlan& plan) {
    return plan.tidied(plan.body(-rimWallMm - plan.fittings().fitMm), plan.lidOpening());
}

} // namespace roulis
