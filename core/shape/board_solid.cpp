#include "core/shape/board_solid.h"

#include "core/shape/mark_plan.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace roulis {
namespace {

constexpr double thinnestRibMm = 0.9;
constexpr double deepestGrooveMm = 0.4;

double dimpleRadiusMm(const BoardSize& size) {
    return std::min(size.ballMm / 2, 0.3 * size.mmPerUnit);
}

/// Shallow cones. The start's holds the marble until the board tilts by about 4 degrees, and a goal's keeps
/// it.
std::vector<Dent> addDimples(const BoardPlan& plan, Rings& rims) {
    const BoardSize& size = plan.size();
    std::vector<Dent> dents;
    const auto add = [&](Vec2 place, double share, double slope) {
        const double radius = share * dimpleRadiusMm(size);
        plan.addCircle(rims, place, radius);
        rims.push_back({place});
        dents.push_back({place, std::min(radius * slope, size.floorMm / 2)});
    };
    const std::vector<Vec2> goals = plan.goalPlaces();
    if (std::ranges::count(goals, plan.startPlace()) == 0)
        add(plan.startPlace(), 0.8, 0.07);
    for (const Vec2 goal : goals)
        add(goal, 1, 0.3);
    return dents;
}

/// They stop short of the dimples, whose cones have no corners but their tips.
Result<Rings> groovesBetween(const BoardPlan& plan, const std::vector<Dent>& dents) {
    if (plan.size().grooveMm == 0 || !hasFloorMarks(plan.level()))
        return Rings{};
    Rings dimples;
    for (const Dent& dent : dents)
        plan.addCircle(dimples, dent.at, 1.05 * dimpleRadiusMm(plan.size()));
    return markGrooves(plan, dimples);
}

Result<Solid> buildBoard(const BoardPlan& plan, double unitsPerMm, Progress* progress) {
    enum Region { body, corridors, bumpers, holes, screws, dimples, grooves };
    const BoardSize& size = plan.size();
    std::vector<Rings> regions{plan.body(),
                               plan.corridors(),
                               plan.bumpers(),
                               plan.holes(),
                               plan.screwHoles(size.screwMm * tightScrewShare),
                               {}};
    const std::vector<Dent> dents = addDimples(plan, regions[dimples]);
    const Result<Rings> marks = groovesBetween(plan, dents);
    if (!marks)
        return marks.failure();
    regions.push_back(*marks);
    std::vector<double> heights{0, size.floorMm, size.floorMm + size.wallHeightMm};
    if (!marks->empty())
        heights.insert(heights.begin() + 1, size.floorMm - std::min(deepestGrooveMm, size.floorMm / 4));
    const int top = static_cast<int>(heights.size()) - 1;
    const auto rule = [top](const Terraces::Inside& inside) {
        if (!inside[body] || inside[screws] || (inside[corridors] && inside[holes]))
            return 0;
        if (!inside[corridors] || inside[bumpers])
            return top;
        return inside[grooves] ? 1 : top - 1;
    };
    const Result<Terraces> terraces = plan.lay(regions, rule, progress);
    if (!terraces)
        return terraces.failure();
    return raiseSolid(*terraces, heights, dents, unitsPerMm);
}

/// Hexagons too small for the marble, all over the board. A marble that is tiny beside its cells gets them
/// further apart, so that their number follows the number of cells.
Rings honeycomb(const BoardPlan& plan, const Box& area, double ribMm) {
    constexpr double mostWindowsACell = 16;
    const double acrossMm = 0.8 * plan.size().ballMm;
    const double areaEach = area.size().x * area.size().y / roomCount(plan.level());
    const double pitchMm = std::max(acrossMm + ribMm, std::sqrt(areaEach / mostWindowsACell));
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

/// A printed lid is opaque, so over the maze it is a grille.
Solid buildLid(const BoardPlan& plan, double unitsPerMm) {
    enum Region { body, screws, opening, collar, interior, windows };
    const BoardSize& size = plan.size();
    const double ribMm = std::max(thinnestRibMm, size.ballMm / 8);
    std::vector<Rings> regions{plan.body(), plan.screwHoles(size.screwMm * looseScrewShare),
                               plan.lidOpening(), plan.lidOpening(-ribMm), plan.interior()};
    regions.push_back(honeycomb(plan, boundsOf(plan.body(-size.frameMm)), ribMm));

    const double shiftMm = boundsOf(regions[body]).size().x + lidGapMm;
    const auto rule = [](const Terraces::Inside& inside) {
        const bool window = inside[windows] && inside[interior] && !inside[collar];
        return inside[body] && !inside[screws] && !inside[opening] && !window ? 1 : 0;
    };
    Solid lid = raiseSolid(*plan.lay(regions, rule), {0, size.floorMm}, {}, unitsPerMm);
    for (glm::vec3& vertex : lid.vertices)
        vertex.x += static_cast<float>(std::ceil(shiftMm) * unitsPerMm);
    return lid;
}

} // namespace

Result<BoardPlan> planSolids(const Level& level, const BoardSize& size, double unitsPerMm) {
    // With a step that is a power of two in the file's unit, floats hold every corner exactly.
    const double stepMm = std::exp2(std::floor(std::log2(size.mmPerUnit * unitsPerMm / 4096))) / unitsPerMm;
    return BoardPlan::make(level, size, stepMm, size.mmPerUnit / 800);
}

Result<BoardSolids> buildSolids(const Level& level, const BoardSize& size, double unitsPerMm,
                                Progress* progress) {
    const Result<BoardPlan> plan = planSolids(level, size, unitsPerMm);
    if (!plan)
        return plan.failure();
    Result<Solid> board = buildBoard(*plan, unitsPerMm, progress);
    if (!board)
        return board.failure();
    if (!keepGoing(progress, 0.6))
        return cancelled();
    if (const Result<void> checked = checkSolid(*board); !checked)
        return checked.failure(say("solid.board"_id, "the board would not be one sound solid"));

    BoardSolids solids{std::move(*board), {}, plan->screwCount()};
    if (!keepGoing(progress, 0.7))
        return cancelled();
    if (size.screwMm > 0) {
        solids.lid = buildLid(*plan, unitsPerMm);
        if (const Result<void> checked = checkSolid(solids.lid); !checked)
            return checked.failure(say("solid.lid"_id, "the lid would not be one sound solid"));
    }
    return solids;
}

} // namespace roulis
