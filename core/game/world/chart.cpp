#include "core/game/world/chart.h"

#include <algorithm>
#include <cmath>
#include <queue>

namespace roulis {
namespace {

constexpr double finestPitchMetres = 8;
constexpr double waterUnderKeelMetres = 1.5;

/// Shoals are not shut, so that a raft which has strayed on to one is still shown the way off.
constexpr double effortOverShoal = 40;
constexpr double effortNearShoal = 3;

/// The knight's moves let a way run at more angles than eight.
constexpr std::array<glm::ivec2, 8> halfOfSteps{
    {{1, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 1}, {-1, 2}, {-1, 1}, {-2, 1}}};

double effortToWindward(Vec2 course, Vec2 downwind) {
    const double upwind = std::max(-dot(course, downwind), 0.0);
    return 1 + 1.4 * upwind * upwind;
}

} // namespace

Chart::Chart(const Anchorage& anchorage, double reachMetres)
    : pitch_(std::max({finestPitchMetres, anchorage.hull.bumpRadius(), reachMetres / 100})),
      half_(static_cast<int>(std::ceil(reachMetres / pitch_))), squares_(numberOf({half_, half_}) + 1),
      towardsIsland_(normalize(anchorage.ocean.terrain.islandCentre())) {
    const Ocean& ocean = anchorage.ocean;
    const double needed =
        anchorage.hull.halfSize.z + waterUnderKeelMetres + std::sqrt(ocean.spectrum.variance());
    for (std::size_t at = 0; at < squares_.size(); ++at) {
        squares_[at].ground = ocean.terrain.height(centreOf(at));
        squares_[at].shoal = squares_[at].ground > -needed;
    }
    flood(ocean.spectrum.downwind);
}

// Dijkstra's algorithm, outwards from the mooring.
void Chart::flood(Vec2 downwind) {
    std::vector<double> weights;
    for (std::size_t at = 0; at < squares_.size(); ++at) {
        const double weight = isOpenWater(centreOf(at), 2 * pitch_) ? 1 : effortNearShoal;
        weights.push_back(squares_[at].shoal ? effortOverShoal + std::max(squares_[at].ground, 0.0) : weight);
    }
    using Entry = std::pair<double, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    const std::size_t mooring = numberOf({0, 0});
    squares_[mooring].effort = 0;
    squares_[mooring].next = mooring;
    for (queue.emplace(0, mooring); !queue.empty();) {
        const auto [effort, at] = queue.top();
        queue.pop();
        if (effort != squares_[at].effort)
            continue;
        const glm::ivec2 place(glm::round(centreOf(at) / pitch_));
        for (std::size_t way = 0; way < 2 * halfOfSteps.size(); ++way) {
            const glm::ivec2 step = way % 2 == 0 ? halfOfSteps[way / 2] : -halfOfSteps[way / 2];
            if (!isOnChart(place - step))
                continue;
            const std::size_t from = numberOf(place - step);
            const double metres = length(Vec2(step)) * pitch_;
            const double offered = effort + metres * (weights[at] + weights[from]) / 2 *
                                                effortToWindward(normalize(Vec2(step)), downwind);
            if (offered < squares_[from].effort) {
                squares_[from].effort = offered;
                squares_[from].metres = squares_[at].metres + metres;
                squares_[from].next = at;
                queue.emplace(offered, from);
            }
        }
    }
}

double Chart::metresToMooring(Vec2 place) const {
    const std::size_t next = squares_[squares_[squareAt(place)].next].next;
    return squares_[next].metres + distance(place, centreOf(next));
}

Vec2 Chart::ahead(Vec2 place, double metres) const {
    std::size_t square = squareAt(place);
    const double wanted = std::max(squares_[square].metres - metres, 0.0);
    while (squares_[square].metres > wanted)
        square = squares_[square].next;
    return centreOf(square);
}

bool Chart::isOpenWater(Vec2 place, double metres) const {
    const auto reach = static_cast<int>(std::ceil(metres / pitch_));
    for (int y = -reach; y <= reach; ++y)
        for (int x = -reach; x <= reach; ++x)
            if (x * x + y * y <= reach * reach && squares_[squareAt(place + Vec2(x, y) * pitch_)].shoal)
                return false;
    return true;
}

Vec2 Chart::departure(double metres, double roomMetres) const {
    std::pair<double, std::size_t> best{infinity, numberOf({0, 0})};
    for (std::size_t at = 0; at < squares_.size(); ++at) {
        const Square& square = squares_[at];
        const double fault = 2 * std::abs(square.effort - metres) + square.effort - square.metres;
        if (fault >= best.first || !isOpenWater(centreOf(at), roomMetres))
            continue;
        const Vec2 astern = centreOf(at) + normalize(centreOf(at) + 1e-9) * (roomMetres + 40);
        const bool offLand = squares_[squareAt(astern)].ground > 0;
        const double islandAstern = std::max(dot(normalize(astern), towardsIsland_) + 0.3, 0.0);
        best = std::min(best, {fault + metres * ((offLand ? 0 : 0.25) + 0.5 * islandAstern), at});
    }
    return centreOf(best.second);
}

bool Chart::isOnChart(glm::ivec2 place) const {
    return std::abs(place.x) <= half_ && std::abs(place.y) <= half_;
}

std::size_t Chart::numberOf(glm::ivec2 place) const {
    return static_cast<std::size_t>(place.y + half_) * (2 * half_ + 1) + place.x + half_;
}

std::size_t Chart::squareAt(Vec2 place) const {
    return numberOf(glm::round(glm::clamp(place, -reachMetres(), reachMetres()) / pitch_));
}

Vec2 Chart::centreOf(std::size_t square) const {
    const int side = 2 * half_ + 1;
    const auto number = static_cast<int>(square);
    return Vec2(glm::ivec2(number % side, number / side) - half_) * pitch_;
}

} // namespace roulis
