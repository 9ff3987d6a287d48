#include "core/shape/board_solid.h"

#include "core/level/model/floor_relief.h"
#include "core/level/reach/way.h"
#include "core/shape/lid_solid.h"
#include "core/shape/mark_plan.h"
#include "core/shape/nameplate.h"
#include "core/shape/tray_solid.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>

namespace roulis {
namespace {

constexpr double deepestGrooveMm = 0.4;
/// One layer, so that the marble still rolls over it.
constexpr double raisedSolutionMm = 0.2;
constexpr double letterReliefMm = 0.8;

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

/// What all else on the floor stops short of, since a dimple's cone has no corners but its tip.
Rings roundDimples(const BoardPlan& plan, const std::vector<Dent>& dents) {
    Rings rings;
    for (const Dent& dent : dents)
        plan.addCircle(rings, dent.at, 1.05 * dimpleRadiusMm(plan.size()));
    return rings;
}

/// In another colour they lie flush with the floor, so they can be whole: the start is a ring, and a goal a
/// disc.
Result<Rings> inlaidMarks(const BoardPlan& plan, const Rings& keptClear) {
    const double radiusMm = dimpleRadiusMm(plan.size());
    Rings disc;
    Rings middle;
    plan.addCircle(disc, plan.startPlace(), 1.25 * radiusMm);
    plan.addCircle(middle, plan.startPlace(), 0.85 * radiusMm);
    Rings marks = plan.tidied(disc, middle);
    for (const Vec2 goal : plan.goalPlaces())
        plan.addCircle(marks, goal, 1.25 * radiusMm);
    if (hasFloorMarks(plan.level())) {
        const Result<Terraces> laid = layMarks(plan, keptClear);
        if (!laid)
            return laid.failure();
        std::ranges::move(laid->rings(), std::back_inserter(marks));
    }
    return marks;
}

Result<Rings> sunkMarks(const BoardPlan& plan, const Rings& keptClear) {
    if (plan.fittings().multicolour)
        return inlaidMarks(plan, keptClear);
    if (plan.size().grooveMm == 0 || !hasFloorMarks(plan.level()))
        return Rings{};
    return markGrooves(plan, keptClear);
}

Rings solutionRidge(const BoardPlan& plan, const Rings& keptClear) {
    std::vector<Vec2> line = plan.fittings().solution ? findWay(plan.level()).line : std::vector<Vec2>();
    if (line.size() < 2)
        return {};
    for (Vec2& point : line)
        point *= plan.size().mmPerUnit;
    return plan.tidied({plan.band(line, std::max(plan.size().grooveMm, plan.size().mmPerUnit / 12))},
                       keptClear);
}

/// The board's top at every point, and any slice of what lies under that.
class BoardRelief {
public:
    /// What stands highest at a point.
    enum class Top { nothing, mark, floor, ridge, wall, letter, rim };

    static Result<BoardRelief> of(const BoardPlan& plan, double unitsPerMm, Progress* progress) {
        BoardRelief relief(plan, unitsPerMm, progress);
        const Rings keptClear = roundDimples(plan, relief.dents_);
        Result<Rings> sunk = sunkMarks(plan, keptClear);
        if (!sunk)
            return sunk.failure();
        relief.regions_[marks] = std::move(*sunk);
        relief.regions_[ridge] = solutionRidge(plan, keptClear);
        return relief;
    }

    double heightOf(Top top) const {
        const BoardSize& size = plan_.size();
        const double wallsMm = size.floorMm + size.wallHeightMm;
        const bool isEngraved = plan_.fittings().titleStyle == TitleStyle::engraved;
        // An inlay must be deeper than the dimple in it.
        const double depthMm =
            plan_.fittings().multicolour ? 0.6 * size.floorMm : std::min(deepestGrooveMm, size.floorMm / 4);
        const std::array heights{
            0.0,
            size.floorMm - depthMm,
            size.floorMm,
            size.floorMm + raisedSolutionMm,
            wallsMm,
            wallsMm + (isEngraved ? -std::min(letterReliefMm, size.wallHeightMm / 2) : letterReliefMm),
            rim_.empty() ? wallsMm : rim_.back()};
        return heights[static_cast<std::size_t>(top)];
    }

    /// From `baseMm` up to what `ceiling` gives for each top. There is nothing where that is no higher.
    Result<Solid> slice(double baseMm, const std::function<double(Top)>& ceiling) const {
        std::vector<double> heights{baseMm};
        for (const Top top : topsInUse())
            heights.push_back(std::max(baseMm, ceiling(top)));
        if (ceiling(Top::rim) == heightOf(Top::rim))
            heights.insert(heights.end(), rim_.begin(), rim_.end());
        std::ranges::sort(heights);
        heights.erase(std::ranges::unique(heights, [](double a, double b) { return b - a < 1e-4; }).begin(),
                      heights.end());
        if (heights.size() == 1)
            return Solid{};
        const auto levelAt = [&](double height) {
            return static_cast<int>(std::ranges::lower_bound(heights, height - 1e-4) - heights.begin());
        };
        std::array<int, 7> levels{};
        for (const Top top : topsInUse())
            levels[static_cast<std::size_t>(top)] = levelAt(ceiling(top));
        const Result<Terraces> terraces = plan_.lay(
            regions_,
            [&](const Terraces::Inside& inside) { return levels[static_cast<std::size_t>(topAt(inside))]; },
            progress_);
        if (!terraces)
            return terraces.failure();
        if (terraces->isEmpty())
            return Solid{};
        std::vector<Dent> dents = baseMm < plan_.size().floorMm ? dents_ : std::vector<Dent>();
        for (Dent& dent : dents)
            dent.level = levelAt(plan_.size().floorMm);
        Solid solid = raiseSolid(*terraces, heights, dents, unitsPerMm_);
        shapeLip(plan_, solid);
        return solid;
    }

private:
    enum Region {
        body,
        corridors,
        openings,
        bumpers,
        holes,
        screws,
        dimples,
        marks,
        ridge,
        seat,
        plate,
        letters
    };

    BoardRelief(const BoardPlan& plan, double unitsPerMm, Progress* progress)
        : plan_(plan), unitsPerMm_(unitsPerMm), progress_(progress), rim_(rimHeights(plan)),
          regions_(letters + 1) {
        Nameplate nameplate = nameplateOf(plan);
        regions_[body] = plan.body();
        regions_[corridors] = plan.corridors();
        regions_[openings] = plan.openings();
        regions_[bumpers] = plan.bumpers();
        regions_[holes] = plan.holes();
        regions_[screws] = plan.screwHoles(plan.size().screwMm * tightScrewShare);
        regions_[seat] = rim_.empty() ? Rings() : plan.body(-rimWallMm);
        regions_[plate] = std::move(nameplate.plate);
        regions_[letters] = std::move(nameplate.letters);
        dents_ = addDimples(plan, regions_[dimples]);
        std::ranges::move(reliefMesh(FloorRelief(plan.level()), plan.level().graph().bounds(),
                                     plan.size().mmPerUnit, dents_),
                          std::back_inserter(regions_[dimples]));
    }

    /// Each height cuts all the walls that pass it, so there are none to spare.
    std::vector<Top> topsInUse() const {
        std::vector<Top> tops{Top::floor, Top::wall, Top::rim};
        for (const auto& [top, region] :
             {std::pair(Top::mark, marks), {Top::ridge, ridge}, {Top::letter, letters}})
            if (!regions_[region].empty())
                tops.push_back(top);
        return tops;
    }

    Top topAt(const Terraces::Inside& inside) const {
        const bool isOpen = inside[corridors] || inside[openings];
        if ((!inside[body] && !inside[plate]) || inside[screws] || (isOpen && inside[holes]))
            return Top::nothing;
        if (isOpen && !inside[bumpers])
            return inside[ridge] ? Top::ridge : inside[marks] ? Top::mark : Top::floor;
        if (!inside[body])
            return inside[letters] ? Top::letter : Top::wall;
        return rim_.empty() || inside[seat] ? Top::wall : Top::rim;
    }

    const BoardPlan& plan_;
    double unitsPerMm_;
    Progress* progress_;
    std::vector<double> rim_;
    std::vector<Rings> regions_;
    std::vector<Dent> dents_;
};

Result<void> buildColouredParts(const BoardRelief& relief, std::array<Solid, 4>& parts) {
    using Top = BoardRelief::Top;
    struct Slice {
        BoardPart part;
        double baseMm;
        std::function<double(Top)> ceiling;
    };
    const double floorMm = relief.heightOf(Top::floor);
    const double wallsMm = relief.heightOf(Top::wall);
    const double lettersMm = relief.heightOf(Top::letter);
    const auto only = [](Top wanted, double heightMm) {
        return [=](Top top) { return top == wanted ? heightMm : 0; };
    };
    const auto walls = [&](Top top) {
        return top == Top::letter  ? std::min(wallsMm, lettersMm)
               : top == Top::ridge ? 0
                                   : relief.heightOf(top);
    };
    for (const Slice& slice :
         {Slice{BoardPart::floor, 0, [&](Top top) { return std::min(floorMm, relief.heightOf(top)); }},
          Slice{BoardPart::walls, floorMm, walls},
          Slice{BoardPart::marks, relief.heightOf(Top::mark), only(Top::mark, floorMm)},
          Slice{BoardPart::marks, std::min(wallsMm, lettersMm),
                only(Top::letter, std::max(wallsMm, lettersMm))},
          Slice{BoardPart::solution, floorMm, only(Top::ridge, relief.heightOf(Top::ridge))}}) {
        const Result<Solid> solid = relief.slice(slice.baseMm, slice.ceiling);
        if (!solid)
            return solid.failure();
        parts[static_cast<std::size_t>(slice.part)].append(*solid);
    }
    return {};
}

Result<void> buildBoard(const BoardPlan& plan, double unitsPerMm, Progress* progress, BoardSolids& solids) {
    const Result<BoardRelief> relief = BoardRelief::of(plan, unitsPerMm, progress);
    if (!relief)
        return relief.failure();
    if (plan.fittings().multicolour)
        return buildColouredParts(*relief, solids.parts);
    Result<Solid> board = relief->slice(0, [&](BoardRelief::Top top) { return relief->heightOf(top); });
    if (!board)
        return board.failure();
    solids.board = std::move(*board);
    return {};
}

Result<void> checkAll(const BoardSolids& solids) {
    const auto check = [](const Solid& solid, Shells shells) {
        return solid.triangles.empty() ? Result<void>() : checkSolid(solid, shells);
    };
    Result<void> board = check(solids.board, Shells::one);
    for (const Solid& part : solids.parts)
        if (board)
            board = check(part, &part == solids.parts.data() ? Shells::one : Shells::any);
    if (!board)
        return board.failure(say("solid.board"_id, "the board would not be one sound solid"));
    if (const Result<void> lid = check(solids.lid, Shells::one); !lid)
        return lid.failure(say("solid.lid"_id, "the lid would not be one sound solid"));
    if (const Result<void> tray = check(solids.tray, Shells::one); !tray)
        return tray.failure(say("solid.tray"_id, "the tray would not be one sound solid"));
    return {};
}

} // namespace

Result<BoardPlan> planSolids(const Level& level, const BoardSize& size, double unitsPerMm,
                             Fittings fittings) {
    // With a step that is a power of two in the file's unit, floats hold every corner exactly.
    const double stepMm = std::exp2(std::floor(std::log2(size.mmPerUnit * unitsPerMm / 4096))) / unitsPerMm;
    return BoardPlan::make(level, size, stepMm, size.mmPerUnit / 800, std::move(fittings));
}

Result<BoardSolids> buildSolids(const BoardPlan& plan, double unitsPerMm, Progress* progress) {
    BoardSolids solids{.screws = plan.screwCount()};
    if (const Result<void> built = buildBoard(plan, unitsPerMm, progress, solids); !built)
        return built.failure();
    std::vector bent{&solids.board};
    for (Solid& part : solids.parts)
        bent.push_back(&part);
    solids.reliefRoom = bendFloors(plan, bent, plan.size().floorMm + raisedSolutionMm, unitsPerMm);
    if (!keepGoing(progress, 0.6))
        return cancelled();
    solids.lid = buildLid(plan, unitsPerMm);
    const Box body = boundsOf(plan.body());
    solids.lid.shift(Vec3(std::ceil(body.size().x + lidGapMm) * unitsPerMm, 0, 0));
    if (plan.fittings().tray) {
        solids.tray = buildTray(plan);
        solids.tray.shift(Vec3(0, std::ceil(solids.tray.size().y + lidGapMm), 0));
    }
    if (const Result<void> checked = checkAll(solids); !checked)
        return checked.failure();
    if (!keepGoing(progress, 0.7))
        return cancelled();
    return solids;
}

Result<BoardSolids> buildSolids(const Level& level, const BoardSize& size, double unitsPerMm,
                                Progress* progress) {
    const Result<BoardPlan> plan = planSolids(level, size, unitsPerMm);
    if (!plan)
        return plan.failure();
    return buildSolids(*plan, unitsPerMm, progress);
}

} // namespace roulis
