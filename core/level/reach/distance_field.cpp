#include "core/level/reach/distance_field.h"

#include "core/level/reach/leaps.h"
#include "core/maze/cell_locator.h"

#include <algorithm>
#include <map>
#include <numbers>
#include <queue>

namespace roulis {
namespace {

constexpr std::uint32_t noTile = UINT32_MAX;
constexpr double comfortableRoom = 0.15;
constexpr double hopCost = 1.5;

constexpr std::array<glm::ivec2, 8> neighbours{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// Room changes no faster than position, so a square whose middle is far too tight is tight all over.
bool mayHaveRoom(const Obstacles& obstacles, Vec2 centre, double room, double side, int halvingsLeft) {
    if (room < -side / std::numbers::sqrt2)
        return false;
    if (room >= 0 || halvingsLeft == 0)
        return true;
    return std::ranges::any_of(std::span(neighbours).last(4), [&](glm::ivec2 diagonal) {
        const Vec2 quarter = centre + Vec2(diagonal) * (side / 4);
        return mayHaveRoom(obstacles, quarter, obstacles.roomAt(quarter), side / 2, halvingsLeft - 1);
    });
}

double weightAt(const Obstacles& obstacles, Vec2 centre, double pitch) {
    const double room = obstacles.roomAt(centre);
    if (!mayHaveRoom(obstacles, centre, room, pitch, 4))
        return 0;
    const double tightness = 1 - room / comfortableRoom;
    return (1 + tightness * tightness) * std::sqrt(std::max(obstacles.frictionFactor, 1.0));
}

bool touchesPolygon(std::span<const Vec2> polygon, Vec2 centre, double side) {
    Vec2 from = polygon.back();
    for (const Vec2 to : polygon) {
        const Vec2 along = to - from;
        if (cross(along, centre - from) < -(std::abs(along.x) + std::abs(along.y)) * side * 0.501)
            return false;
        from = to;
    }
    return true;
}

} // namespace

/// Dijkstra's algorithm, which lays each cell's tile as it gets there.
class DistanceField::Flood {
public:
    Flood(DistanceField& field, const ItemMap& items)
        : field_(field), items_(items), pitch_(field.options_.pitch) {
        if (!field.options_.ramps)
            return;
        const Level& level = items.level();
        clearsWalls_ = std::ranges::any_of(level.items, [&](const Item& item) {
            return traitsOf(item).letsHop && item.amount > level.parameters.wallHeight;
        });
        const CellLocator locator(level.maze.sharedGraph());
        for (std::uint32_t item = 0; item < level.items.size(); ++item) {
            if (!traitsOf(level.items[item]).throws || items.cellOf(item) == outside)
                continue;
            const Landing landing{item, rampLanding(level.items[item], level.parameters),
                                  driftInAir(level.items[item], level.parameters)};
            if (!field.options_.steeredLeaps)
                rampsInto_.emplace(locator.cellAt(landing.centre), landing);
            else
                for (const CellId cell :
                     locator.cellsNear(Box{landing.centre, landing.centre}.grown(landing.drift)))
                    rampsInto_.emplace(cell, landing);
        }
    }

    void seed(CellId cell, Vec2 centre, double reach) {
        if (!lay(cell))
            return;
        const Tile& tile = field_.tiles_[field_.tileOf_[cell]];
        for (std::uint32_t square = tile.first; square < tile.first + tile.size.x * tile.size.y; ++square)
            if (distance(field_.centreOf(field_.placeOf(square)), centre) <= reach)
                offer(square, 0, square);
    }

    void run(const Progress* progress) {
        while (!queue_.empty() && field_.complete_) {
            const auto [reached, square] = queue_.top();
            queue_.pop();
            if (reached == field_.squares_[square].distance)
                spreadFrom(square);
            if (progress != nullptr && progress->isCancelled())
                field_.complete_ = false;
        }
    }

private:
    using Entry = std::pair<float, std::uint32_t>;

    struct Landing {
        std::uint32_t ramp;
        Vec2 centre;
        double drift;
    };

    bool lay(CellId cell) {
        const FieldOptions& options = field_.options_;
        if (field_.tileOf_[cell] != noTile)
            return true;
        if (options.region != nullptr && !options.region->contains(cell))
            return false;
        const std::vector<Vec2> polygon = field_.level_.graph().polygon(cell);
        Box box;
        for (const Vec2 corner : polygon)
            box.include(corner);
        const Vec2 across = box.size() / pitch_ + 2.0;
        if (static_cast<double>(field_.squares_.size()) + across.x * across.y >
            static_cast<double>(options.maxSquares))
            return field_.complete_ = false;

        box = box.grown(pitch_ * 1e-3);
        const glm::ivec2 corner = field_.placeAt(box.min);
        const Tile tile{cell, corner, field_.placeAt(box.max) - corner + 1,
                        static_cast<std::uint32_t>(field_.squares_.size())};
        const auto number = static_cast<std::uint32_t>(field_.tiles_.size());
        const Obstacles obstacles(items_, cell, comfortableRoom);
        for (int at = 0; at < tile.size.x * tile.size.y; ++at) {
            const Vec2 centre = field_.centreOf(corner + glm::ivec2(at % tile.size.x, at / tile.size.x));
            const double weight =
                touchesPolygon(polygon, centre, pitch_) ? weightAt(obstacles, centre, pitch_) : 0;
            field_.squares_.push_back({.weight = static_cast<float>(weight), .tile = number});
        }
        field_.tiles_.push_back(tile);
        field_.tileOf_[cell] = number;
        return true;
    }

    void offer(std::uint32_t square, float reached, std::uint32_t next) {
        Square& offered = field_.squares_[square];
        if (offered.weight == 0 || reached >= offered.distance)
            return;
        offered.distance = reached;
        offered.next = next;
        queue_.emplace(reached, square);
    }

    void spreadFrom(std::uint32_t square) {
        const Square from = field_.squares_[square];
        const Tile tile = field_.tiles_[from.tile];
        const glm::ivec2 place = field_.placeOf(square);
        for (const glm::ivec2 step : neighbours) {
            const std::optional<std::uint32_t> beside = tile.find(place + step);
            if (!beside)
                continue;
            const double length = step.x != 0 && step.y != 0 ? std::numbers::sqrt2 : 1;
            const double weight = (from.weight + field_.squares_[*beside].weight) / 2;
            const double cost = field_.options_.lowerBound ? pitch_ : pitch_ * length * weight;
            offer(*beside, static_cast<float>(from.distance + cost), square);
        }

        const Maze& maze = field_.level_.maze;
        for (const Border border : maze.graph().borders(tile.cell)) {
            if (!maze.isOpen(border.edge) ||
                distanceBetween(maze.graph().segment(border.edge), field_.centreOf(place)) > pitch_ * 0.71 ||
                !lay(border.across))
                continue;
            if (const auto twin = field_.tiles_[field_.tileOf_[border.across]].find(place))
                offer(*twin, from.distance, square);
        }
        if (!field_.options_.hops && rampsInto_.empty())
            return;
        const bool isAnchor = place == field_.placeAt(maze.graph().anchor(tile.cell));
        if (isAnchor || field_.options_.steeredLeaps)
            spreadRampsFrom(square, tile.cell);
        if (isAnchor && field_.options_.hops)
            spreadHopsFrom(square, tile.cell);
    }

    void spreadRampsFrom(std::uint32_t square, CellId cell) {
        const auto [first, end] = rampsInto_.equal_range(cell);
        for (auto entry = first; entry != end; ++entry) {
            const auto& [ramp, centre, drift] = entry->second;
            const double off =
                field_.options_.steeredLeaps ? distance(centre, field_.centreOf(field_.placeOf(square))) : 0;
            if (off <= drift)
                offerLeap(items_.cellOf(ramp), items_.level().items[ramp].position, square, off / 2);
        }
    }

    /// A hop is taken to end on a cell's anchor. The autopilot's search finds the true place.
    void spreadHopsFrom(std::uint32_t landing, CellId cell) {
        const CellGraph& graph = field_.level_.graph();
        for (const Border border : graph.borders(cell)) {
            if (border.across == outside || (!clearsWalls_ && !field_.level_.maze.isOpen(border.edge)) ||
                offerLeap(border.across, graph.anchor(border.across), landing, hopCost))
                continue;
            for (const Border beyond : graph.borders(border.across))
                if (beyond.across != outside)
                    offerLeap(beyond.across, graph.anchor(beyond.across), landing, 2 * hopCost);
        }
    }

    /// Returns whether a marble can be at the point.
    bool offerLeap(CellId cell, Vec2 point, std::uint32_t landing, double extraCost) {
        if (!lay(cell))
            return false;
        const auto square = field_.tiles_[field_.tileOf_[cell]].find(field_.placeAt(point));
        if (!square)
            return false;
        const double cost = distance(point, field_.centreOf(field_.placeOf(landing))) + extraCost;
        offer(*square, static_cast<float>(field_.squares_[landing].distance + cost), landing);
        return field_.squares_[*square].weight > 0;
    }

    DistanceField& field_;
    const ItemMap& items_;
    double pitch_;
    bool clearsWalls_ = false;
    std::multimap<CellId, Landing> rampsInto_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

double suitablePitch(const CellGraph& graph) {
    const Vec2 size = graph.bounds().size();
    const double cellSide = std::sqrt(size.x * size.y / graph.cellCount());
    const double finest = std::max(size.x, size.y) / 1e8; // Keeps the squares' numbers within 32 bits.
    return std::max(std::clamp(0.1, cellSide / 40, cellSide / 10), finest);
}

DistanceField::DistanceField(const ItemMap& items, const FieldOptions& options, const Progress* progress)
    : level_(items.level()), options_(options), tileOf_(level_.graph().cellCount(), noTile) {
    Flood flood(*this, items);
    if (options.item) {
        const Item& item = level_.items[*options.item];
        flood.seed(items.cellOf(*options.item), item.position,
                   meetingDistance(item, level_.parameters.ballRadius));
    } else {
        for (const CellId goal : level_.goals)
            flood.seed(goal, Vec2(0), infinity);
    }
    flood.run(progress);
}

bool DistanceField::reaches(CellId cell) const {
    return leastDistance(cell) < infinity;
}

double DistanceField::leastDistance(CellId cell) const {
    if (tileOf_[cell] == noTile)
        return infinity;
    const Tile& tile = tiles_[tileOf_[cell]];
    return std::ranges::min(std::span(squares_).subspan(tile.first, tile.size.x * tile.size.y), {},
                            &Square::distance)
        .distance;
}

DistanceField::Reading DistanceField::read(CellId cell, Vec2 point) const {
    if (tileOf_[cell] == noTile)
        return {};
    const Tile& tile = tiles_[tileOf_[cell]];
    const glm::ivec2 place = placeAt(point);
    const std::optional<std::uint32_t> own = tile.find(place);
    if (!own || squares_[*own].distance == infinity)
        return {};
    // Going by the next square instead of the point's own makes the distance fall smoothly within a square.
    const Square& square = squares_[*own];
    std::uint32_t next = square.next;
    if (placeOf(next) == place)
        next = squares_[next].next;
    const double stride = options_.lowerBound ? 0 : distance(point, centreOf(placeOf(next))) * square.weight;
    return {squares_[next].distance + stride, *own};
}

Vec2 DistanceField::ahead(const Reading& reading, double length) const {
    std::uint32_t square = reading.square;
    for (auto steps = static_cast<int>(length / options_.pitch); steps >= 0; --steps)
        square = squares_[square].next;
    if (squares_[square].next != square)
        return centreOf(placeOf(square));
    return options_.item ? level_.items[*options_.item].position
                         : level_.graph().anchor(tiles_[squares_[square].tile].cell);
}

std::optional<std::uint32_t> DistanceField::Tile::find(glm::ivec2 place) const {
    const glm::ivec2 local = place - corner;
    if (local.x < 0 || local.y < 0 || local.x >= size.x || local.y >= size.y)
        return std::nullopt;
    return first + local.y * size.x + local.x;
}

// Centres lie on whole multiples of the pitch, which puts a row of them down the middle of a square corridor.
glm::ivec2 DistanceField::placeAt(Vec2 point) const {
    return glm::floor((point - level_.graph().bounds().min) / options_.pitch + 0.5);
}

Vec2 DistanceField::centreOf(glm::ivec2 place) const {
    return level_.graph().bounds().min + Vec2(place) * options_.pitch;
}

glm::ivec2 DistanceField::placeOf(std::uint32_t square) const {
    const Tile& tile = tiles_[squares_[square].tile];
    const auto at = static_cast<int>(square - tile.first);
    return tile.corner + glm::ivec2(at % tile.size.x, at / tile.size.x);
}

} // namespace roulis
