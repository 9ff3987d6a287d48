#include "core/game/pilot/crew/way_down.h"

#include <algorithm>
#include <queue>

namespace roulis {

namespace {

constexpr double steepestClimb = 0.5;
constexpr double steepestTraverse = 0.75;
constexpr double effortInWater = 4;
constexpr double effortThroughFixture = 60;
/// What cannot be rolled is not shut, so that every node is shown some way.
constexpr double effortUpCliff = 200;

double effortAt(const Island& island, Vec2 place, double height) {
    if (height < 0)
        return effortInWater;
    for (const Fixture& fixture : island.fixtures)
        if (!fixture.sinks() && fixture.kind != Fixture::Kind::jetty && fixture.prism.top() > height + 0.15 &&
            distance(place, Vec2(fixture.prism.pose.position)) < 5 &&
            gapTo(fixture.prism, {place, height + roamerRadius}).metres < 0.6)
            return effortThroughFixture;
    return 1;
}

} // namespace

// Dijkstra's algorithm, outwards from the jetty.
WayDown::WayDown(const Island& island) : island_(&island), steps_(island.relief.nodeCount()) {
    const Relief& relief = island.relief;
    using Entry = std::tuple<double, int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    std::vector<double> efforts(relief.nodeCount(), infinity);
    for (const TrailPoint& point : island.trail) {
        if (distanceBetween(Segment{island.jetty->root, island.jetty->end}, Vec2(point.place)) > 1)
            break;
        const glm::ivec2 node = relief.nearestNode(point.place);
        efforts[relief.numberOf(node)] = 0;
        queue.emplace(0, node.x, node.y);
    }
    while (!queue.empty()) {
        const auto [effort, x, y] = queue.top();
        queue.pop();
        const glm::ivec2 to(x, y);
        if (effort != efforts[relief.numberOf(to)])
            continue;
        const Ground ground = relief.at(relief.placeOf(to));
        const double weight = effortAt(island, relief.placeOf(to), ground.height);
        for (int way = 0; way < 9; ++way) {
            const glm::ivec2 step(way % 3 - 1, way / 3 - 1);
            const glm::ivec2 from = to - step;
            if (from == to || !relief.covers(relief.placeOf(from)))
                continue;
            const double metres = length(Vec2(step));
            const double rise =
                (std::max(relief.node(to).height, 0.F) - std::max(relief.node(from).height, 0.F)) / metres;
            const bool rolls =
                rise < (ground.height > 0 && length(ground.slope) > steepestTraverse ? -0.5 : steepestClimb);
            const double offered = effort + metres * (rolls ? weight : effortUpCliff);
            if (offered < efforts[relief.numberOf(from)]) {
                efforts[relief.numberOf(from)] = offered;
                steps_[relief.numberOf(from)] = step;
                queue.emplace(offered, from.x, from.y);
            }
        }
    }
}

Vec2 WayDown::ahead(Vec2 place) const {
    const Relief& relief = island_->relief;
    if (!relief.covers(place))
        return island_->jetty->end;
    glm::ivec2 node = relief.nearestNode(place);
    for (int left = 2; left > 0; --left)
        node += glm::ivec2(steps_[relief.numberOf(node)]);
    return relief.placeOf(node);
}

} // namespace roulis
