#include "core/level/making/line_scatter.h"

#include "core/level/items/item_table.h"
#include "core/level/model/walls.h"
#include "core/level/reach/smooth_way.h"
#include "core/math/hash.h"
#include "core/math/portable.h"
#include "core/maze/cell_locator.h"
#include <algorithm>
#include <iterator>

namespace roulis {

namespace {

class LineScatterer {
public:
    LineScatterer(const Level& level, std::span<const Vec2> line, std::uint64_t seed)
        : level_(level), locator_(level.maze.sharedGraph()), way_(pointsAlong(level, line)),
          wayBoxes_(boxesAround(way_)), seed_(seed) {}

    std::vector<Item> run(const Scatter& scatter) {
        const std::size_t flags = countFor(scatter.checkpoints, 9);
        for (std::size_t made = 1; made <= flags; ++made)
            add(makeItem(ItemKind::checkpoint, way_[made * way_.size() / (flags + 1)]));
        place(1, countFor(scatter.holes, 6),
              [&](Random& random, Vec2 at) { return addBeside(ItemKind::hole, at, random); });
        place(2, countFor(scatter.bumpers, 12),
              [&](Random& random, Vec2 at) { return addBeside(ItemKind::bumper, at, random); });
        place(3, countFor(scatter.bonuses, 8), [&](Random& random, Vec2 at) {
            using enum ItemKind;
            return add(makeItem(random.pick(std::array{time, mass, friction, restitution}), at));
        });
        place(4, countFor(scatter.ice, 14), [&](Random&, Vec2 at) { return paint(ItemKind::ice, at, 1.1); });
        place(5, countFor(scatter.sand, 16),
              [&](Random&, Vec2 at) { return paint(ItemKind::sand, at, 0.7); });
        items_.resize(std::min(items_.size(), maxItems));
        return std::move(items_);
    }

private:
    static constexpr double pace = 0.1;

    static std::vector<Vec2> pointsAlong(const Level& level, std::span<const Vec2> line) {
        std::vector<Vec2> points;
        for (const std::vector<Vec2>& run : splitAtFloors(level.graph(), line))
            std::ranges::copy(resampled(run, pace), std::back_inserter(points));
        return points;
    }

    static BoxTree boxesAround(std::span<const Vec2> points) {
        std::vector<Box> boxes;
        for (const Vec2 point : points)
            boxes.push_back({point, point});
        return BoxTree(boxes);
    }

    /// At the full share, one for each so many units of the way.
    std::size_t countFor(double share, double unitsEach) const {
        return static_cast<std::size_t>(
            std::ceil(share * static_cast<double>(way_.size()) * pace / unitsEach));
    }

    /// The marble is left 2.5 units in which to get going, and 1.5 before the goal.
    template <class Add>
    void place(int stream, std::size_t count, Add addAt) {
        std::vector<Vec2> places;
        for (std::size_t along = 25; along + 15 < way_.size(); along += 3)
            places.push_back(way_[along]);
        Random random(Hash().add(seed_, stream).value());
        random.shuffle(places);
        for (const Vec2 at : places)
            if (count > 0 && addAt(random, at))
                --count;
    }

    bool add(const Item& item) {
        const auto crowds = [&](const Item& other) {
            const double apart = item.shape.empty() && !(isObstacle(item) && isObstacle(other)) ? 0.8 : 1.8;
            return other.shape.empty() == item.shape.empty() &&
                   distance(other.position, item.position) < apart;
        };
        const auto isBeside = [&](const FloorLink& link) {
            return std::min(distance(link.top, item.position), distance(link.bottom, item.position)) < 1;
        };
        if (std::ranges::any_of(items_, crowds) || std::ranges::any_of(level_.maze.links(), isBeside))
            return false;
        items_.push_back(item);
        return true;
    }

    bool paint(ItemKind kind, Vec2 at, double radius) {
        Item item = makeItem(kind, at);
        item.shape = circleChain({0, 0}, radius);
        return add(item);
    }

    /// As near the way as is fair, wherever the walls leave room.
    bool addBeside(ItemKind kind, Vec2 at, Random& random) {
        constexpr int spokes = 16;
        Item item = makeItem(kind, at);
        const double fromWay = meetingDistance(item, level_.parameters.ballRadius) + 0.12;
        const double fromWalls = item.radius + level_.parameters.wallThickness / 2;
        const double first = random.between(0, 2 * pi);
        for (int spoke = 0; spoke < spokes; ++spoke) {
            item.position =
                glm::round((at + portable::direction(first + 2 * pi * spoke / spokes) * (fromWay + 0.02)) *
                           100.0) /
                100.0;
            const auto isTooNear = [&](std::uint32_t point) {
                return distance(way_[point], item.position) < fromWay;
            };
            const CellId cell = locator_.cellAt(item.position);
            if (cell != outside && Walls(level_).clearanceAt(cell, item.position, fromWalls) >= fromWalls &&
                std::ranges::none_of(wayBoxes_.touching(Box{item.position, item.position}.grown(fromWay)),
                                     isTooNear))
                return add(item);
        }
        return false;
    }

    const Level& level_;
    CellLocator locator_;
    std::vector<Vec2> way_;
    BoxTree wayBoxes_;
    std::uint64_t seed_;
    std::vector<Item> items_;
};

} // namespace

std::vector<Item> scatterAlongWay(const Level& level, const Scatter& scatter) {
    const std::optional<std::vector<Vec2>> line = smoothWay(level);
    return line && line->size() > 1 ? LineScatterer(level, *line, scatter.seed).run(scatter)
                                    : std::vector<Item>();
}

} // namespace roulis
