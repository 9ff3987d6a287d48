#include "core/physics/marble/wall_index.h"

namespace roulis {
namespace {

/// Covers a centre that rounding has left just outside its cell.
constexpr double reachMargin = 1e-3;

/// The two segments as one, if one carries straight on from an end of the other.
std::optional<Segment> joinStraight(Segment a, Segment b) {
    if (a.from == b.from || a.from == b.to)
        std::swap(a.from, a.to);
    if (a.to == b.to)
        std::swap(b.from, b.to);
    const Vec2 first = a.to - a.from;
    const Vec2 second = b.to - b.from;
    if (a.to != b.from || dot(first, second) <= 0 ||
        std::abs(cross(first, second)) > 1e-12 * dot(first, second))
        return std::nullopt;
    return Segment{a.from, b.to};
}

/// Straight runs become one wall: there is less to test, and no seam for a sliding marble to catch on.
void addWall(std::vector<Segment>& runs, Segment wall) {
    std::erase_if(runs, [&](const Segment& run) {
        const std::optional<Segment> joined = joinStraight(run, wall);
        wall = joined.value_or(wall);
        return joined.has_value();
    });
    runs.push_back(wall);
}

void addItems(Surroundings& near, const ItemMap& items, CellId cell) {
    for (const std::uint32_t number : items.near(cell)) {
        const Item& item = items.level().items[number];
        if (traitsOf(item).coversCell)
            near.frictionFactor = item.amount;
        else if (traitsOf(item).isSolid)
            near.bumpers.push_back(number);
        else
            near.zones.push_back(
                {item.position, meetingDistance(item, items.level().parameters.ballRadius), number});
    }
}

} // namespace

WallIndex::WallIndex(Maze maze, double contactDistance, const ItemMap* items)
    : maze_(std::move(maze)), contactDistance_(contactDistance), items_(items),
      built_(maze_.graph().cellCount()) {}

WallIndex::~WallIndex() {
    for (const auto& entry : built_)
        delete entry.load(std::memory_order_relaxed);
}

const Surroundings& WallIndex::build(CellId cell) const {
    const CellGraph& graph = maze_.graph();
    std::vector<Segment> runs;
    for (const EdgeId wall : wallsWithinReach(maze_, cell, contactDistance_ + reachMargin))
        addWall(runs, graph.segment(wall));

    auto fresh = std::make_unique<Surroundings>();
    fresh->walls = std::vector<SweptSegment>(runs.begin(), runs.end());
    for (const Border border : graph.borders(cell)) {
        if (!maze_.isOpen(border.edge))
            continue;
        Segment line = graph.segment(border.edge);
        if (graph.edge(border.edge).left != cell)
            std::swap(line.from, line.to);
        fresh->doors.push_back({SweptSegment(line), border.across});
    }
    if (items_ != nullptr)
        addItems(*fresh, *items_, cell);

    const Surroundings* earlier = nullptr;
    if (built_[index(cell)].compare_exchange_strong(earlier, fresh.get(), std::memory_order_acq_rel))
        return *fresh.release();
    return *earlier; // Another thread was quicker.
}

} // namespace roulis
