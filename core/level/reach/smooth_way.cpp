#include "core/level/reach/smooth_way.h"

#include "core/level/reach/distance_field.h"
#include "core/level/reach/goals.h"
#include "core/maze/sheets.h"
#include <algorithm>
#include <iterator>
#include <map>

namespace roulis {

namespace {

constexpr double spareRoom = 0.12;
constexpr double pointSpacing = 0.08;
constexpr std::size_t squaresForAWay = 12'000'000;

class LineSmoother {
public:
    explicit LineSmoother(const ItemMap& items) : items_(items) {}

    /// A field's way runs in eight directions only. This cuts straight across wherever there is room.
    std::vector<Vec2> taut(std::span<const Vec2> line) {
        constexpr std::size_t farthestCut = 400;
        std::vector<Vec2> kept{line.front()};
        for (std::size_t from = 0; from + 1 < line.size();) {
            std::size_t to = from + 1;
            for (std::size_t stride = 2; stride <= farthestCut && to + 1 < line.size();
                 stride += 1 + stride / 4) {
                const std::size_t farther = std::min(from + stride, line.size() - 1);
                if (!isRoomy(line[from], line[farther]))
                    break;
                to = farther;
            }
            kept.push_back(line[to]);
            from = to;
        }
        return kept;
    }

    /// Each point moves towards its neighbours, and away from whatever is too near.
    void round(std::vector<Vec2>& line) {
        constexpr int smoothings = 24;
        constexpr int clearings = 8;
        for (int pass = 0; pass < smoothings; ++pass) {
            for (std::size_t at = 1; at + 1 < line.size(); ++at) {
                line[at] = (line[at - 1] + line[at] * 2.0 + line[at + 1]) / 4.0;
                line[at] += pushAt(line[at], spareRoom) * 0.4;
            }
        }
        for (std::size_t at = 1; at + 1 < line.size(); ++at)
            for (int pass = 0; pass < clearings && around(line[at]).roomAt(line[at]) < 0; ++pass)
                line[at] += pushAt(line[at], 1e-4);
    }

    bool isClear(Vec2 from, Vec2 to) { return around(from).roomAlong({from, to}) >= 0; }

private:
    const Obstacles& around(Vec2 point) {
        const Vec2 corner = glm::floor(point);
        return tiles_
            .try_emplace({corner.x, corner.y}, items_, Box{corner, corner + 1.0}.grown(goalRadius), spareRoom)
            .first->second;
    }

    bool isRoomy(Vec2 from, Vec2 to) {
        const int steps = static_cast<int>(distance(from, to) / pointSpacing) + 1;
        for (int step = 1; step < steps; ++step)
            if (const Vec2 point = glm::mix(from, to, static_cast<double>(step) / steps);
                around(point).roomAt(point) < spareRoom / 2)
                return false;
        return true;
    }

    /// Out of the tightest obstacle, and out of the tightest of those that face it.
    Vec2 pushAt(Vec2 point, double wanted) {
        const Obstacles& obstacles = around(point);
        pushes_.clear();
        const auto add = [&](Vec2 offset, double reach) {
            if (const double away = length(offset); away > 0 && away < reach + wanted)
                pushes_.push_back(offset * ((reach + wanted - away) / away));
        };
        for (const Barrier& wall : obstacles.curves)
            add(wall.offsetTo(point), wall.reach);
        for (const Barrier& brink : obstacles.brinks)
            add(brink.offsetTo(point), brink.reach);
        for (const Obstacles::Disc& disc : obstacles.discs)
            add(point - disc.centre, disc.reach);
        Vec2 hardest{0};
        Vec2 facing{0};
        for (const Vec2 push : pushes_)
            hardest = lengthSquared(push) > lengthSquared(hardest) ? push : hardest;
        for (const Vec2 push : pushes_)
            facing = dot(push, hardest) < 0 && lengthSquared(push) > lengthSquared(facing) ? push : facing;
        return hardest + facing;
    }

    const ItemMap& items_;
    std::map<std::pair<double, double>, Obstacles> tiles_;
    std::vector<Vec2> pushes_;
};

/// Without the points that lie on a straight stretch.
std::vector<Vec2> thinned(std::span<const Vec2> line) {
    std::vector<Vec2> kept{line.front()};
    for (std::size_t at = 1; at + 1 < line.size(); ++at)
        if (distanceBetween({kept.back(), line[at + 1] + 1e-12}, line[at]) > 3e-4)
            kept.push_back(line[at]);
    kept.push_back(line.back());
    return kept;
}

} // namespace

double lengthOf(std::span<const Vec2> line) {
    double total = 0;
    for (std::size_t at = 1; at < line.size(); ++at)
        total += distance(line[at - 1], line[at]);
    return total;
}

std::vector<std::vector<Vec2>> splitAtFloors(const CellGraph& graph, std::span<const Vec2> line) {
    std::vector<std::vector<Vec2>> runs;
    for (const Vec2 point : line) {
        if (runs.empty() || floorAt(graph, point) != floorAt(graph, runs.back().back()))
            runs.emplace_back();
        runs.back().push_back(point);
    }
    return runs;
}

double lengthOnFloors(const CellGraph& graph, std::span<const Vec2> line) {
    double total = 0;
    for (const std::vector<Vec2>& run : splitAtFloors(graph, line))
        total += lengthOf(run);
    return total;
}

std::vector<Vec2> resampled(std::span<const Vec2> line, double spacing) {
    const double total = lengthOf(line);
    const double count = std::ceil(total / spacing);
    std::vector<Vec2> points{line.front()};
    double before = 0;
    for (std::size_t at = 1; at < line.size(); ++at) {
        const double piece = distance(line[at - 1], line[at]);
        for (auto next = static_cast<double>(points.size());
             next < count && next * total / count < before + piece; next += 1)
            points.push_back(glm::mix(line[at - 1], line[at], (next * total / count - before) / piece));
        before += piece;
    }
    points.push_back(line.back());
    return points;
}

std::optional<std::vector<Vec2>> smoothWay(const Level& level) {
    if (startsOnGoal(level))
        return std::vector{startPoint(level)};
    const ItemMap items(level);
    const DistanceField field(items, {.pitch = suitablePitch(level), .maxSquares = squaresForAWay});
    const DistanceField::Reading reading = field.read(level.start, startPoint(level));
    if (reading.distance == infinity)
        return field.isComplete() ? std::optional(std::vector<Vec2>()) : std::nullopt;

    LineSmoother smoother(items);
    std::vector<Vec2> line = field.trail(reading);
    line.insert(line.begin(), startPoint(level));
    if (const Vec2 goal = nearestGoal(level, line.back()); smoother.isClear(line.back(), goal))
        line.push_back(goal);
    std::vector<std::vector<Vec2>> runs = splitAtFloors(level.graph(), line);
    line.clear();
    for (std::size_t at = 0; at < runs.size(); ++at) {
        if (at + 1 < runs.size()) // It ends right above or below where the next starts.
            runs[at].push_back(runs[at + 1].front() +
                               sheetOrigin(level.graph(), floorAt(level.graph(), runs[at].back()) -
                                                              floorAt(level.graph(), runs[at + 1].front())));
        std::vector<Vec2> run = resampled(smoother.taut(runs[at]), pointSpacing);
        smoother.round(run);
        std::ranges::copy(thinned(run), std::back_inserter(line));
    }
    return line;
}

} // namespace roulis
