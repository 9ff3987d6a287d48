#include "core/game/pilot/route_guide.h"

#include "core/game/pilot/detours.h"
#include "core/game/world/scenarios.h"
#include "core/level/reach/way_search.h"

#include "core/level/reach/smooth_way.h"
#include <algorithm>

namespace roulis {
namespace {

/// Bounds a guide to 8 MB. A larger board gets a field only beside its shortest route.
constexpr std::size_t mostSquares = 500'000;
constexpr std::uint32_t cellsGuidedWhole = 1000;

constexpr std::size_t mostHopBonuses = 2;
constexpr std::size_t mostTimeBonuses = 6;
constexpr int longestHopTicks = 2 * ticksPerSecond;

CellSet guidedCells(const Level& level) {
    CellSet cells(level.graph().cellCount());
    if (level.drawn) // Its field takes no region.
        return cells;
    const std::vector<CellId> route = solution(level);
    if (level.graph().cellCount() <= cellsGuidedWhole || route.empty())
        for (const CellId cell : level.graph().cells())
            cells.insert(cell);
    for (const CellId cell : route)
        for (const Border border : level.graph().borders(cell))
            if (level.maze.isOpen(border.edge))
                cells.insert(border.across);
    return cells;
}

bool needsLeaps(const Level& level) {
    if (!hasLaunchers(level))
        return false;
    if (level.drawn)
        return smoothWay(level) == std::vector<Vec2>();
    WayBudget budget(level);
    const std::optional<Way> rolled = searchWay(level, budget);
    return rolled && rolled->cells.empty();
}

bool leadsFromStart(const DistanceField& field, const Level& level) {
    return level.drawn ? field.read(level.start, startPoint(level)).distance < infinity
                       : field.reaches(level.start);
}

double distanceOn(const DistanceField& field, SeatView own) {
    return field.read(own.ball().cell, own.ball().position).distance;
}

} // namespace

RouteGuide::RouteGuide(std::shared_ptr<const Course> course)
    : course_(std::move(course)), doorsToGoal_(distancesTo(level().maze, level().goals)),
      region_(guidedCells(level())),
      field_(course_->items, {.pitch = suitablePitch(level()),
                              .region = &region_,
                              .maxSquares = level().drawn ? 8 * mostSquares : mostSquares,
                              .ramps = needsLeaps(level())}) {
    if (hasErrands(level()) &&
        plan_.emplace(course_->items, PlanOptions{.maxSquares = 4 * mostSquares}).leadsFromStart())
        return;
    plan_.reset();
    if (leadsFromStart(field_, level()))
        planTimeBonuses();
    if (leadsFromStart(field_, level()) || !hasLaunchers(level()))
        return;
    FieldOptions options{
        .pitch = suitablePitch(level()), .maxSquares = mostSquares / 4, .ramps = true, .hops = true};
    hopping_.emplace(course_->items, options);
    options.hops = false;
    for (std::uint32_t item = 0; item < level().items.size() && toHopBonuses_.size() < mostHopBonuses;
         ++item) {
        options.item = item;
        if (traitsOf(level().items[item]).letsHop)
            toHopBonuses_.emplace_back(course_->items, options);
    }
}

void RouteGuide::planTimeBonuses() {
    const double speed = 0.6 * Steering(level().parameters).cornerSpeed();
    const double way = field_.read(level().start, startPoint(level())).distance;
    if (way / speed < static_cast<double>(course_->timeLimitTicks) * tickSeconds)
        return;
    for (const std::uint32_t item : bonusesWorthADetour(course_->items, 1 / speed, mostTimeBonuses))
        toTimeBonuses_.emplace_back(item, DistanceField(course_->items, {.pitch = suitablePitch(level()),
                                                                         .maxSquares = mostSquares / 8,
                                                                         .item = item}));
}

std::vector<std::uint32_t> RouteGuide::errands() const {
    std::vector<std::uint32_t> items = plan_ ? plan_->pearls() : std::vector<std::uint32_t>();
    for (const auto& [item, field] : toTimeBonuses_)
        items.push_back(item);
    return items;
}

double RouteGuide::lengthLeft(SeatView own) const {
    return plan_ ? adviseOnErrands(*plan_, own).reading.distance : distanceOn(fieldFor(own), own);
}

const DistanceField& RouteGuide::fieldFor(SeatView own) const {
    if (const DistanceField* advised = plan_ ? adviseOnErrands(*plan_, own).field : nullptr)
        return *advised;
    for (const auto& [item, field] : toTimeBonuses_)
        if (!own.hasTaken(item) && distanceOn(field, own) < infinity)
            return field;
    if (!hopping_ || distanceOn(field_, own) < infinity)
        return field_;
    if (own.player().hop().isActive() || toHopBonuses_.empty())
        return *hopping_;
    return *std::ranges::min_element(toHopBonuses_, {},
                                     [&](const DistanceField& field) { return distanceOn(field, own); });
}

bool RouteGuide::advisesHop(SeatView own) const {
    if (!hopping_ || &fieldFor(own) != &*hopping_ || !own.player().hop().isActive() || !own.isRolling() ||
        distance(ahead(own, 0.5), own.ball().position) < 0.7)
        return false;
    World trial = soloWorld(own);
    step(trial, Input{own.player().tilt, true});
    while (trial.has<Airborne>(trial.marble) && !trial.isOver() && trial.tick < own.tick() + longestHopTicks)
        step(trial, Input{own.player().tilt});
    return isRolling(trial, trial.marble) && distanceOn(*hopping_, trial) < distanceOn(*hopping_, own) - 1;
}

Vec2 RouteGuide::ahead(SeatView own, double length) const {
    const Ball& ball = own.ball();
    const DistanceField& field = fieldFor(own);
    if (const DistanceField::Reading reading = field.read(ball.cell, ball.position);
        reading.distance < infinity)
        return field.ahead(reading, length);
    const CellGraph& graph = level().graph();
    CellId closer = outside;
    level().maze.forEachPassage(ball.cell, [&](CellId beyond, bool leadsThere, bool /*leadsHere*/) {
        if (closer == outside && leadsThere && doorsToGoal_[beyond] < doorsToGoal_[ball.cell])
            closer = beyond;
    });
    if (closer != outside) {
        const Vec2 door = exitTowards(level().maze, ball.cell, closer);
        return door + (carryBetween(graph, closer, ball.cell)(graph.anchor(closer)) - door) * 0.3;
    }
    return graph.anchor(ball.cell);
}

} // namespace roulis
