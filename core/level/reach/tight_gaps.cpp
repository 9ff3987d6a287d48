#include "core/level/reach/tight_gaps.h"

#include <algorithm>

namespace roulis {

namespace {

/// The points of one curve that may be nearest to another.
std::vector<Vec2> approachesOf(const Barrier& own, const Barrier& other) {
    std::vector<Vec2> points{own.curve.from, own.curve.to};
    if (other.radius == 0)
        return points;
    if (own.radius == 0 || own.centre == other.centre) {
        points.push_back(other.centre - own.offsetTo(other.centre));
        return points;
    }
    for (const double side : {-1.0, 1.0})
        if (const Vec2 point = own.centre + normalize(other.centre - own.centre) * (side * own.radius);
            own.curve.spans(point))
            points.push_back(point);
    return points;
}

} // namespace

std::vector<Pinch> pinchesBetween(const Barrier& first, const Barrier& second) {
    std::vector<Pinch> pinches;
    const auto consider = [&](Vec2 onFirst, Vec2 onSecond) {
        const double apart = distance(onFirst, onSecond);
        const double room = (apart - first.reach - second.reach) / 2;
        if (room >= -1e-9 || apart < 1e-6)
            return;
        const Vec2 middle = glm::mix(onFirst, onSecond, (first.reach + room) / apart);
        // Beside a true narrows both walls lead away, or at least come no nearer.
        if (std::min(first.roomAt(middle), second.roomAt(middle)) > room - 1e-5 &&
            std::ranges::none_of(pinches,
                                 [&](const Pinch& found) { return distance(found.middle, middle) < 1e-3; }))
            pinches.push_back({{onFirst, onSecond}, room, middle});
    };
    for (const Vec2 point : approachesOf(first, second))
        consider(point, point - second.offsetTo(point));
    for (const Vec2 point : approachesOf(second, first))
        consider(point - first.offsetTo(point), point);
    return pinches;
}

std::vector<Segment> tightGaps(const Level& level, double leastWidth) {
    if (!level.drawn)
        return {};
    const FreeBoard& board = *level.drawn;
    const double ball = level.parameters.ballRadius;
    std::vector<Barrier> walls;
    for (const WallCurve& wall : board.curves)
        walls.emplace_back(wall.curve, level.parameters.contactDistance() + wall.extra);
    const auto isOpen = [&](const Pinch& pinch) {
        return std::ranges::all_of(
            board.curveBoxes.touching(
                Box{pinch.middle, pinch.middle}.grown(level.parameters.contactDistance())),
            [&](std::uint32_t wall) { return walls[wall].roomAt(pinch.middle) > pinch.room - 1e-5; });
    };
    std::vector<Segment> gaps;
    for (std::uint32_t one = 0; one < walls.size(); ++one) {
        const Box near =
            walls[one].curve.bounds().grown(walls[one].reach + level.parameters.contactDistance());
        for (const std::uint32_t other : board.curveBoxes.touching(near)) {
            if (other >= one)
                break;
            for (const Pinch& pinch : pinchesBetween(walls[one], walls[other])) {
                const Vec2 half = normalize(pinch.across.to - pinch.across.from) * (ball + pinch.room);
                if (2 * (ball + pinch.room) > leastWidth && isOpen(pinch))
                    gaps.push_back({pinch.middle - half, pinch.middle + half});
            }
        }
    }
    // Walls that meet at a joint find its gap once each.
    const auto placeOf = [](const Segment& gap) {
        return std::pair(std::round(gap.middle().x * 1e3), std::round(gap.middle().y * 1e3));
    };
    std::ranges::stable_sort(gaps, {}, placeOf);
    gaps.erase(std::ranges::unique(gaps, {}, placeOf).begin(), gaps.end());
    return gaps;
}

} // namespace roulis
