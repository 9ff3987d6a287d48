#include "core/game/world/start_area.h"

#include "core/game/world/mechanisms/works.h"
#include "core/level/items/mechanisms.h"
#include "core/maze/sheets.h"

#include <cmath>
#include <queue>

namespace roulis {
namespace {

constexpr std::size_t mostStartPlaces = 3000;
/// In pitches. A queue of eight takes 35.
constexpr double startAreaReach = 64;

/// The knight's moves keep a slanting way within 3% of its true length.
constexpr std::array<Vec2, 4> scoutSteps{{{1, 0}, {1, 1}, {2, 1}, {1, 2}}};

/// Watches a marble that is rolled one step, to see whether the floor there is free.
class Scout final : public RollListener {
public:
    Scout(const Course& course, Vec2 from) : course_(course), from_(from) {
        if (!course.machinery)
            return;
        for (const Part& part : course.machinery->atStart.parts)
            if (const Item& item = course.level.items[part.item];
                (traitsOf(item).shutsWay || traitsOf(item).isOneWay) &&
                distance(item.position, from) < extentOf(item) + 3 * course.walls.contactDistance())
                bars_.emplace_back(barAcross(item, item.position));
    }

    /// Where the marble comes to. It slides along what it meets, and so finds the way down any passage.
    std::optional<Ball> roll(Ball ball, Vec2 step) {
        static constexpr RollingConstants gliding{1, 0, 0, Bounce::slide, 1e6};
        origin_ = from_;
        isFree_ = true;
        ball.velocity = step / tickSeconds;
        rollBall(ball, Vec2(0), gliding, course_.walls, *this);
        ball.velocity = Vec2(0);
        return isFree_ ? std::optional(ball) : std::nullopt;
    }
    /// Where that roll began, as seen from beyond any seam that it crossed.
    Vec2 origin() const { return origin_; }

    bool entered(const Ball& ball) override {
        return isFree_ = course_.level.drawn || !course_.level.isGoal(ball.cell);
    }
    bool touched(const Ball& /*ball*/, std::uint32_t item) override {
        return isFree_ = item < firstLinkZone && mayBePassed(course_.level.items[item]);
    }
    void carried(const PlanMove& move) override { origin_ = move(origin_); }
    void rolledOff(const Ball& /*ball*/, Vec2 /*outwards*/) override { isFree_ = false; }
    Cylinder bumper(std::uint32_t item) const override {
        const Item& met = course_.level.items[item];
        return {.centre = met.position, .reach = meetingDistance(met, course_.level.parameters.ballRadius)};
    }
    std::span<const SweptSegment> bars() const override { return bars_; }

private:
    /// A racer can win without it.
    static bool mayBePassed(const Item& item) {
        const ItemTraits& traits = traitsOf(item);
        return traits.marksReturn || (traits.isCollected && !traits.letsHop && !opensGoal(item));
    }

    const Course& course_;
    Vec2 from_;
    Vec2 origin_{0};
    bool isFree_ = true;
    std::vector<SweptSegment> bars_;
};

/// Dijkstra's search. `linksOf` may add places, and is asked once for each, the nearest first.
template <class LinksOf>
std::vector<double> rollingDistances(std::size_t from, LinksOf linksOf) {
    using Reached = std::pair<double, std::size_t>;
    std::vector<double> distances(from + 1, infinity);
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
    for (open.emplace(distances[from] = 0, from); !open.empty();) {
        const auto [way, place] = open.top();
        open.pop();
        if (way > distances[place])
            continue;
        for (const auto& [to, length] : linksOf(place, way)) {
            distances.resize(std::max(distances.size(), to + 1), infinity);
            if (way + length < distances[to])
                open.emplace(distances[to] = way + length, to);
        }
    }
    return distances;
}

} // namespace

StartArea::StartArea(const Course& course) : course_(course), pitch_(course.level.parameters.ballRadius / 2) {
    add({.position = startPoint(course.level), .cell = course.level.start});
    rollingDistances(0, [&](std::size_t place, double way) -> const std::vector<Link>& {
        if (way < startAreaReach * pitch_ && places_.size() < mostStartPlaces)
            spreadFrom(place);
        return links_[place];
    });
}

std::vector<double> StartArea::distancesFrom(std::size_t place) const {
    return rollingDistances(place, [&](std::size_t reached, double /*way*/) -> const std::vector<Link>& {
        return links_[reached];
    });
}

std::optional<std::size_t> StartArea::placeNear(CellId cell, Vec2 point) const {
    for (const double east : {0, -1, 1})
        for (const double north : {0, -1, 1})
            if (const auto found = bySquare_.find(squareOf(cell, point + Vec2(east, north) * pitch_));
                found != bySquare_.end())
                return found->second;
    return std::nullopt;
}

StartArea::Square StartArea::squareOf(CellId cell, Vec2 point) const {
    const Vec2 steps = (point - startPoint(course_.level)) / pitch_;
    return {sheetOf(course_.level.graph(), cell), std::llround(steps.x), std::llround(steps.y)};
}

std::size_t StartArea::add(const Ball& place) {
    const auto [entry, isNew] = bySquare_.try_emplace(squareOf(place.cell, place.position), places_.size());
    if (isNew) {
        places_.push_back(place);
        links_.emplace_back();
    }
    return entry->second;
}

void StartArea::spreadFrom(std::size_t place) {
    Scout scout(course_, places_[place].position);
    for (const Vec2 step : scoutSteps) {
        for (int turns = 0; turns < 4; ++turns) {
            const std::optional<Ball> there = scout.roll(places_[place], quarterTurned(step, turns) * pitch_);
            if (!there)
                continue;
            const std::size_t to = add(*there);
            const double length = distance(scout.origin(), places_[to].position);
            links_[place].push_back({to, length});
            links_[to].push_back({place, length});
        }
    }
}

} // namespace roulis
