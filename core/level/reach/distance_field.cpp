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
constexpr double brinkCost = 8;
constexpr double hopCost = 1.5;
/// A ride takes time and stops the marble. At any less, the autopilot would rather dither beside it.
constexpr double linkCost = 2;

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
    double exposure = 0;
    for (const Barrier& brink : obstacles.brinks)
        exposure = std::max(exposure, 1 - length(brink.offsetTo(centre)) / clearOfBrink);
    return (1 + tightness * tightness + brinkCost * exposure * exposure) *
           std::sqrt(std::max(obstacles.frictionFactorAt(centre), 1.0));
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

double coverSideFor(const Box& bounds) {
    constexpr double mostCoverCells = 100'000;
    return std::ceil(std::sqrt(bounds.size().x * bounds.size().y / mostCoverCells) + 1e-9);
}

Maze openSquares(Vec2 corner, double side, glm::ivec2 size) {
    Polygons polygons;
    for (int y = 0; y <= size.y; ++y)
        for (int x = 0; x <= size.x; ++x)
            polygons.vertices.add(corner + Vec2(x, y) * side);
    for (int square = 0; square < size.x * size.y; ++square) {
        const int first = square + square / size.x;
        for (const int vertex : {first, first + 1, first + size.x + 2, first + size.x + 1})
            polygons.corners.push_back(static_cast<VertexId>(vertex));
        polygons.closeCell();
    }
    Maze maze(std::make_shared<CellGraph>(CellGraph::ofPieces(std::move(polygons))));
    for (const EdgeId edge : maze.graph().edges())
        maze.setOpen(edge, true);
    return maze;
}

Box boxOfPolygon(std::span<const Vec2> polygon) {
    Box box;
    for (const Vec2 corner : polygon)
        box.include(corner);
    return box;
}

} // namespace

/// Dijkstra's algorithm, which lays each cell's tile as it gets there.
class DistanceField::Flood {
public:
    Flood(DistanceField& field, const ItemMap& items)
        : field_(field), items_(items), pitch_(field.options_.pitch) {
        for (const FloorLink& link : items.level().maze.links())
            for (const CellId from : {link.upper, link.lower})
                if (link.leadsFrom(from))
                    linksInto_.emplace(field.coverCell(link.beyond(from), link.placeIn(link.beyond(from))),
                                       Ride{&link, from});
        if (!field.options_.ramps)
            return;
        const Level& level = items.level();
        clearsWalls_ = std::ranges::any_of(level.items, [&](const Item& item) {
            return traitsOf(item).letsHop && item.amount > level.parameters.wallHeight;
        });
        const CellLocator locator(field.cover_.sharedGraph());
        for (std::uint32_t item = 0; item < level.items.size(); ++item) {
            if (!traitsOf(level.items[item]).throws || items.cellOf(item) == outside ||
                (traitsOf(level.items[item]).catches && !field.options_.fences.empty()))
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
        forEachSquareNear(cell, centre, reach, [&](std::uint32_t square) { offer(square, 0, square); });
    }

    /// For a drawn board. Every square that the disc may touch counts.
    void seedDisc(Vec2 centre, double radius) {
        for (const CellId cell : field_.coverCells(Box{centre, centre}.grown(radius)))
            seed(cell, centre, radius + (field_.options_.givesEveryDoubt ? 0.71 * pitch_ : 0));
    }

    void seedFence(const Fence& target) {
        for (const CellId cell :
             CellLocator(field_.cover_.sharedGraph()).cellsNear(target.bounds().grown(pitch_))) {
            if ((!field_.level_.drawn && !target.isMetFrom(items_, cell)) || !lay(cell))
                continue;
            const Tile& tile = field_.tiles_[field_.tileOf_[cell]];
            for (std::uint32_t square = tile.first; square < tile.first + tile.size.x * tile.size.y; ++square)
                if (target.holds(field_.centreOf(field_.placeOf(square))))
                    offer(square, 0, square);
        }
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

    struct Ride {
        const FloorLink* link;
        CellId from;
    };

    /// No marble rolls over a square that is wholly within a drop, so only the drop leads on from there.
    bool isInDrop(std::uint32_t square) const {
        const Vec2 centre = field_.centreOf(field_.placeOf(square));
        const CellId cell = field_.tiles_[field_.squares_[square].tile].cell;
        return (field_.level_.drawn || field_.level_.maze.hasLink(cell)) &&
               std::ranges::any_of(field_.level_.maze.links(), [&](const FloorLink& link) {
                   return link.kind == LinkKind::drop &&
                          distance(link.top, centre) < linkRadius - 0.71 * pitch_;
               });
    }

    void spreadLinksFrom(std::uint32_t landing, CellId cell) {
        const auto [first, end] = linksInto_.equal_range(cell);
        for (auto entry = first; entry != end; ++entry) {
            const auto [link, from] = entry->second;
            if (field_.placeAt(link->placeIn(link->beyond(from))) != field_.placeOf(landing))
                continue;
            const Vec2 centre = link->placeIn(from);
            const double reach = linkRadius + (field_.options_.givesEveryDoubt ? 0.71 * pitch_ : 0);
            const auto reached = static_cast<float>(field_.squares_[landing].distance +
                                                    (field_.options_.lowerBound ? 0 : linkCost));
            for (const CellId near : field_.level_.drawn ? field_.coverCells(Box{centre, centre}.grown(reach))
                                                         : std::vector{from})
                forEachSquareNear(near, centre, reach,
                                  [&](std::uint32_t square) { offer(square, reached, landing); });
        }
    }

    template <class Visit>
    void forEachSquareNear(CellId cell, Vec2 centre, double reach, Visit visit) {
        if (!lay(cell))
            return;
        const Tile& tile = field_.tiles_[field_.tileOf_[cell]];
        for (std::uint32_t square = tile.first; square < tile.first + tile.size.x * tile.size.y; ++square)
            if (distance(field_.centreOf(field_.placeOf(square)), centre) <= reach)
                visit(square);
    }

    /// The squares on the two sides of a seam may not line up, so each that this one overlaps counts.
    void spreadOverSeam(std::uint32_t square, CellId cell, Border border) {
        const Vec2 centre =
            field_.cover_.graph().carry(cell, border.edge)(field_.centreOf(field_.placeOf(square)));
        for (const glm::ivec2 diagonal : std::span(neighbours).last(4))
            if (const auto twin = field_.tiles_[field_.tileOf_[border.across]].find(
                    field_.placeAt(centre + Vec2(diagonal) * (0.499 * pitch_))))
                offer(*twin, field_.squares_[square].distance, square);
    }

    Obstacles obstaclesOf(CellId cell, const Box& box) const {
        if (!field_.level_.drawn)
            return {items_, cell, comfortableRoom};
        Obstacles obstacles(items_, box.grown(pitch_), comfortableRoom);
        if (field_.options_.givesEveryDoubt)
            obstacles.brinks.clear();
        else
            obstacles.plugTightGaps();
        return obstacles;
    }

    /// Those that are over the cell or under it keep their numbers, but hold nothing. Empty on any other
    /// board.
    std::vector<Fence> fencesOnWeave(CellId cell, const Box& box) const {
        if (field_.level_.graph().form() != BoardForm::weave)
            return {};
        std::vector<Fence> fences(field_.options_.fences.begin(), field_.options_.fences.end());
        for (Fence& fence : fences)
            if (fence.bounds().overlaps(box) && !fence.isMetFrom(items_, cell))
                fence.reach = -1;
        return fences;
    }

    bool lay(CellId cell) {
        const FieldOptions& options = field_.options_;
        if (field_.tileOf_[cell] != noTile)
            return true;
        if (options.region != nullptr && !field_.level_.drawn && !options.region->contains(cell))
            return false;
        const std::vector<Vec2> polygon = field_.cover_.graph().polygon(cell);
        Box box = boxOfPolygon(polygon);
        const Vec2 across = box.size() / pitch_ + 2.0;
        if (static_cast<double>(field_.squares_.size()) + across.x * across.y >
            static_cast<double>(options.maxSquares))
            return field_.complete_ = false;

        box = box.grown(pitch_ * 1e-3);
        const glm::ivec2 corner = field_.placeAt(box.min);
        const Tile tile{cell, corner, field_.placeAt(box.max) - corner + 1,
                        static_cast<std::uint32_t>(field_.squares_.size())};
        const auto number = static_cast<std::uint32_t>(field_.tiles_.size());
        const Obstacles obstacles = obstaclesOf(cell, box);
        const std::vector<Fence> woven = fencesOnWeave(cell, box.grown(pitch_));
        const NearFences fences(woven.empty() ? options.fences : std::span<const Fence>(woven),
                                box.grown(pitch_));
        for (int at = 0; at < tile.size.x * tile.size.y; ++at) {
            const Vec2 centre = field_.centreOf(corner + glm::ivec2(at % tile.size.x, at / tile.size.x));
            const double weight =
                touchesPolygon(polygon, centre, pitch_) ? weightAt(obstacles, centre, pitch_) : 0;
            field_.squares_.push_back(
                {.weight = static_cast<float>(weight), .tile = number, .fence = fences.at(centre)});
        }
        field_.tiles_.push_back(tile);
        field_.tileOf_[cell] = number;
        return true;
    }

    bool isFencedOff(std::uint32_t square, std::uint32_t next) const {
        const std::uint32_t entered = field_.squares_[next].fence;
        if (entered == noFence || entered == field_.squares_[square].fence)
            return false;
        const Fence& fence = field_.options_.fences[entered];
        return fence != field_.options_.target &&
               !fence.letsIn(field_.centreOf(field_.placeOf(square)), pitch_);
    }

    void offer(std::uint32_t square, float reached, std::uint32_t next) {
        Square& offered = field_.squares_[square];
        if (offered.weight == 0 || reached >= offered.distance || isFencedOff(square, next))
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
            if (!beside || (!linksInto_.empty() && field_.squares_[*beside].distance > from.distance &&
                            isInDrop(*beside)))
                continue;
            const double length = step.x != 0 && step.y != 0 ? std::numbers::sqrt2 : 1;
            const double weight = (from.weight + field_.squares_[*beside].weight) / 2;
            const double cost = field_.options_.lowerBound ? pitch_ : pitch_ * length * weight;
            offer(*beside, static_cast<float>(from.distance + cost), square);
        }

        const Maze& maze = field_.cover_;
        for (const Border border : maze.graph().borders(tile.cell)) {
            if (!maze.isOpen(border.edge) ||
                distanceBetween(maze.graph().segment(border.edge, tile.cell), field_.centreOf(place)) >
                    pitch_ * 0.71 ||
                !lay(border.across))
                continue;
            if (maze.graph().isSeam(border.edge))
                spreadOverSeam(square, tile.cell, border);
            else if (const auto twin = field_.tiles_[field_.tileOf_[border.across]].find(place))
                offer(*twin, from.distance, square);
        }
        if (!linksInto_.empty())
            spreadLinksFrom(square, tile.cell);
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
                offerLeap(field_.coverCell(items_.cellOf(ramp), items_.level().items[ramp].position),
                          items_.level().items[ramp].position, square, off / 2);
        }
    }

    /// A hop is taken to end on a cell's anchor. The autopilot's search finds the true place.
    void spreadHopsFrom(std::uint32_t landing, CellId cell) {
        const CellGraph& graph = field_.cover_.graph();
        for (const Border border : graph.borders(cell)) {
            if (border.across == outside || (!clearsWalls_ && !field_.cover_.isOpen(border.edge)) ||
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
    std::multimap<CellId, Ride> linksInto_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

double suitablePitch(const CellGraph& graph) {
    if (!graph.isFlat())
        return suitablePitch(*graph.sheets().base);
    const Vec2 size = graph.bounds().size();
    const double cellSide = std::sqrt(size.x * size.y / graph.cellCount());
    const double finest = std::max(size.x, size.y) / 1e8; // Keeps the squares' numbers within 32 bits.
    return std::max(std::clamp(0.1, cellSide / 40, cellSide / 10), finest);
}

double suitablePitch(const Level& level) {
    // No square may reach from one side of a wall to the other.
    return level.drawn ? std::clamp(level.parameters.contactDistance() / 2, 0.01, 0.1)
                       : suitablePitch(level.graph());
}

DistanceField::DistanceField(const ItemMap& items, const FieldOptions& options, const Progress* progress)
    : level_(items.level()), options_(options), coverSide_(coverSideFor(level_.graph().bounds())),
      coverSize_(glm::ceil(level_.graph().bounds().size() / coverSide_)),
      cover_(level_.drawn ? openSquares(level_.graph().bounds().min, coverSide_, coverSize_) : level_.maze),
      tileOf_(cover_.graph().cellCount(), noTile) {
    Flood flood(*this, items);
    if (options.target) {
        flood.seedFence(*options.target);
    } else if (options.item) {
        const Item& item = level_.items[*options.item];
        const double reach = meetingDistance(item, level_.parameters.ballRadius);
        if (level_.drawn)
            flood.seedDisc(item.position, reach);
        else
            flood.seed(items.cellOf(*options.item), item.position, reach);
    } else if (level_.drawn) {
        for (const Vec2 goal : level_.sketch()->goals)
            flood.seedDisc(goal, goalRadius);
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
    if (level_.drawn) {
        const std::vector<Vec2> polygon = level_.graph().polygon(cell);
        const glm::ivec2 first = placeAt(boxOfPolygon(polygon).min);
        const glm::ivec2 last = placeAt(boxOfPolygon(polygon).max);
        double least = infinity;
        for (int y = first.y; y <= last.y; ++y)
            for (int x = first.x; x <= last.x; ++x)
                if (touchesPolygon(polygon, centreOf({x, y}), options_.pitch))
                    least = std::min(least, read(cell, centreOf({x, y})).distance);
        return least;
    }
    if (tileOf_[cell] == noTile)
        return infinity;
    const Tile& tile = tiles_[tileOf_[cell]];
    return std::ranges::min(std::span(squares_).subspan(tile.first, tile.size.x * tile.size.y), {},
                            &Square::distance)
        .distance;
}

CellId DistanceField::coverCell(CellId cell, Vec2 point) const {
    if (!level_.drawn)
        return cell;
    const glm::ivec2 at =
        glm::clamp((point - level_.graph().bounds().min) / coverSide_, Vec2(0), Vec2(coverSize_ - 1));
    return static_cast<CellId>(at.y * coverSize_.x + at.x);
}

std::vector<CellId> DistanceField::coverCells(const Box& box) const {
    const std::uint32_t first = index(coverCell(outside, box.min));
    const std::uint32_t last = index(coverCell(outside, box.max));
    const auto width = static_cast<std::uint32_t>(coverSize_.x);
    std::vector<CellId> cells;
    for (std::uint32_t y = first / width; y <= last / width; ++y)
        for (std::uint32_t x = first % width; x <= last % width; ++x)
            cells.push_back(static_cast<CellId>(y * width + x));
    return cells;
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
