#include "core/level/pictures/trace_easing.h"

#include "core/level/pictures/point_bins.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// As shares of the pitch: how far off a line is felt, and how far a point moves for the hardest push.
constexpr double pushReach = 1.25;
constexpr double pushStep = 0.1;

Trace evenlySpaced(const Trace& line) {
    Trace even{line.front()};
    double left = postSpacing;
    for (std::size_t at = 1; at < line.size(); ++at) {
        const double step = distance(line[at - 1], line[at]);
        for (; left < step; left += postSpacing)
            even.push_back(line[at - 1] + (line[at] - line[at - 1]) * (left / step));
        left -= step;
    }
    return even;
}

/// Each second pass gives back most of what the first took from the wide bends.
void fair(Trace& line) {
    for (const double pull : {0.33, -0.2, 0.33, -0.2, 0.25}) {
        Vec2 before = line.front();
        for (std::size_t at = 1; at + 1 < line.size(); ++at) {
            const Vec2 here = line[at];
            line[at] += (before + line[at + 1] - 2.0 * here) * pull;
            before = here;
        }
    }
}

/// From the points near this one, apart from those that are next to it on its own line.
Vec2 pushOn(const PointBins& points, std::uint32_t number, double pitch) {
    const double reach = pushReach * pitch;
    const auto ownPoints = static_cast<std::uint32_t>(reach / postSpacing);
    Vec2 push(0);
    points.forEachNear(points[number], reach, [&](std::uint32_t other) {
        const Vec2 away = points[number] - points[other];
        if (std::max(number, other) - std::min(number, other) > ownPoints)
            push += away * (1 / (length(away) + 1e-9) - 1 / reach);
    });
    return limitLength(push * postSpacing * 0.6, pushStep * pitch);
}

} // namespace

void easeTraces(const Easel& easel, std::vector<Trace>& traces, int rounds) {
    const Trace frame = evenlySpaced({{0, 0}, {easel.size.x, 0}, easel.size, {0, easel.size.y}, {0, 0}});
    for (int round = 0; round < rounds; ++round) {
        PointBins points(easel.size);
        for (Trace& trace : traces) {
            trace = evenlySpaced(trace);
            for (const Vec2 point : trace)
                points.add(point);
        }
        for (const Vec2 point : frame)
            points.add(point);
        std::uint32_t first = 0;
        for (Trace& trace : traces) {
            const auto count = static_cast<std::uint32_t>(trace.size());
            for (std::uint32_t at = 1; at + 1 < count; ++at) {
                const Vec2 along = points[first + at + 1] - points[first + at - 1];
                const Vec2 aside = leftOf(along) / (length(along) + 1e-9);
                trace[at] += aside * dot(aside, pushOn(points, first + at, easel.pitch(trace[at])));
            }
            fair(trace);
            first += count;
        }
    }
    for (Trace& trace : traces)
        trace = evenlySpaced(trace);
}

} // namespace roulis
