#include "core/physics/marble/wall_index.h"

#include "core/maze/cell_locator.h"

namespace roulis {
namespace {

/// Covers a centre that rounding has left just outside its cell.
constexpr double reachMargin = 1e-3;

void addItems(Surroundings& near, const ItemMap& items, CellId cell) {
    for (const std::uint32_t number : items.near(cell)) {
        const Item& item = items.level().items[number];
        const PlanMove move = items.carryInto(cell, number);
        if (traitsOf(item).isSolid && !move.isStill())
            near.carriedBumpers.emplace_back(number, move);
        if (!item.shape.empty())
            near.painted.push_back(&item);
        else if (traitsOf(item).coversCell)
            near.frictionFactor = item.amount;
        else if (traitsOf(item).isSolid)
            near.bumpers.push_back(number);
        else if (!traitsOf(item).isMechanism || traitsOf(item).isPlate)
            near.zones.push_back(
                {move(item.position), meetingDistance(item, items.level().parameters.ballRadius), number});
    }
}

void addLinks(Surroundings& near, const Maze& maze, CellId cell) {
    const Box box = cellBounds(maze.graph(), cell).grown(linkRadius + reachMargin);
    std::uint32_t zone = firstLinkZone;
    for (const FloorLink& link : maze.links()) {
        for (const CellId end : {link.upper, link.lower})
            if (const Vec2 place = link.placeIn(end); link.leadsFrom(end) && box.overlaps({place, place}))
                near.goals.push_back({place, linkRadius, zone});
        ++zone;
    }
}

void addDrawnWalls(Surroundings& near, const Walls& walls, CellId cell, double contactDistance) {
    // A marble that glides off the end of an arc is still on its last chord.
    constexpr double chordMargin = 0.05;
    for (const WallCurve& wall : walls.curvesNear(cell, contactDistance + chordMargin)) {
        if (wall.curve.isStraight() && wall.extra == 0 && wall.curve.from != wall.curve.to) {
            near.walls.emplace_back(wall.curve.chord());
            continue;
        }
        const Barrier& added = near.curves.emplace_back(wall.curve, contactDistance + wall.extra);
        near.curveBoxes.push_back(wall.curve.bounds().grown(added.reach + reachMargin));
        if (added.radius > added.reach)
            near.sharpestTurn = std::max(near.sharpestTurn, 1 / (added.radius - added.reach));
    }
    Box box;
    for (const Vec2 corner : walls.graph().polygon(cell))
        box.include(corner);
    for (const Vec2 goal : walls.drawn()->sketch.goals)
        if (box.grown(goalRadius + reachMargin).overlaps({goal, goal}))
            near.goals.push_back({goal, goalRadius, goalZone});
}

} // namespace

[[gnu::noinline]] double Surroundings::paintedFrictionAt(Vec2 point) const {
    double factor = frictionFactor;
    for (const Item* surface : painted)
        factor = isPaintedAt(*surface, point) ? surface->amount : factor;
    return factor;
}

WallIndex::WallIndex(const Walls& walls, double contactDistance, const ItemMap* items)
    : walls_(walls.kept()), contactDistance_(contactDistance), items_(items),
      isPlain_(walls.drawn() == nullptr && walls.openEdges().empty() &&
               (items == nullptr || !anyItem(items->level().items, &ItemTraits::isMechanism))),
      built_(walls.graph().cellCount()) {}

WallIndex::WallIndex(const Maze& maze, double contactDistance, const ItemMap* items)
    : WallIndex(Walls(maze), contactDistance, items) {}

WallIndex::~WallIndex() {
    for (const auto& entry : built_)
        delete entry.load(std::memory_order_relaxed);
}

const Surroundings& WallIndex::build(CellId cell) const {
    const CellGraph& graph = walls_.graph();
    auto fresh = std::make_unique<Surroundings>();
    if (walls_.drawn() != nullptr) {
        addDrawnWalls(*fresh, walls_, cell, contactDistance_);
    } else {
        // With runs there is less to test, and no seam for a sliding marble to catch on.
        const std::vector<Segment> runs = straightRuns(walls_.near(cell, contactDistance_ + reachMargin));
        fresh->walls = std::vector<SweptSegment>(runs.begin(), runs.end());
    }
    for (const Border border : graph.borders(cell)) {
        if (walls_.standsOn(border.edge))
            continue;
        Segment line = graph.segment(border.edge, cell);
        if (graph.edge(border.edge).left != cell)
            std::swap(line.from, line.to);
        if (border.across == outside)
            fresh->brinks.emplace_back(line);
        else
            fresh->doors.push_back({SweptSegment(line), border.across, border.edge});
    }
    if (graph.form() == BoardForm::floors)
        addLinks(*fresh, walls_.maze(), cell);
    else if (!graph.isFlat())
        fresh->neighbours = cellsWithinReach(walls_.maze(), cell, 2 * contactDistance_);
    if (items_ != nullptr)
        addItems(*fresh, *items_, cell);

    const Surroundings* earlier = nullptr;
    if (built_[index(cell)].compare_exchange_strong(earlier, fresh.get(), std::memory_order_acq_rel))
        return *fresh.release();
    return *earlier; // Another thread was quicker.
}

} // namespace roulis
