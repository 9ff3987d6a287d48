#include "core/formats/workshop/board_gaps.h"

#include "core/level/model/walls.h"
#include "core/level/reach/barrier.h"
#include "core/level/reach/tight_gaps.h"
#include "core/level/reach/way.h"

#include <algorithm>

namespace roulis {
namespace {

void addDoorGaps(const Level& level, double reach, std::vector<BoardGap>& gaps) {
    const CellGraph& graph = level.graph();
    const Walls walls(level);
    for (const EdgeId edge : level.maze.doors().members()) {
        const Segment door = graph.segment(edge);
        const std::vector<Stretch> near = walls.near(graph.edge(edge).left, reach);
        double widest = 0;
        for (const double along : {0.5, 0.45, 0.55, 0.4, 0.6, 0.3, 0.7, 0.15, 0.85, 0.0, 1.0}) {
            widest = std::max(widest, clearanceAmong(near, glm::mix(door.from, door.to, along), reach));
            if (widest == reach)
                break;
        }
        gaps.push_back({door.middle(), 2 * widest});
    }
}

/// The narrow places between two walls that a step of the route goes through.
std::vector<BoardGap> gapsAcross(const FreeBoard& board, const Segment& step, double reach) {
    std::vector<Barrier> near;
    for (const std::uint32_t number :
         board.curveBoxes.touching(Curve{step.from, step.to}.bounds().grown(2 * reach))) {
        const WallCurve& wall = board.curves[number];
        if (distanceTo(wall.curve, step) < 2 * reach + wall.extra)
            near.emplace_back(wall.curve, reach + wall.extra);
    }
    std::vector<BoardGap> gaps;
    for (std::size_t one = 0; one < near.size(); ++one)
        for (std::size_t other = 0; other < one; ++other)
            for (const Pinch& pinch : pinchesBetween(near[one], near[other]))
                if (distanceBetween(pinch.across, step) < 1e-9)
                    gaps.push_back({pinch.middle, 2 * (reach + pinch.room)});
    return gaps;
}

/// Those that follow each other closely count as one place.
void addRouteGaps(const Level& level, std::span<const Vec2> route, double reach,
                  std::vector<BoardGap>& gaps) {
    for (std::size_t at = 1; at < route.size(); ++at) {
        for (const BoardGap& gap : gapsAcross(*level.drawn, {route[at - 1], route[at]}, reach)) {
            if (distance(gap.at, gaps.back().at) > 0.5)
                gaps.push_back(gap);
            else if (gap.width < gaps.back().width)
                gaps.back() = gap;
        }
    }
}

} // namespace

std::vector<BoardGap> measureGaps(const Level& level, double reach) {
    const Vec2 start = startPoint(level);
    std::vector<BoardGap> gaps{{start, 2 * Walls(level).clearanceAt(level.start, start, reach)}};
    if (level.drawn)
        for (const LineRun& run : runsOf(findBareWay(level)))
            addRouteGaps(level, run.points, reach, gaps);
    else
        addDoorGaps(level, reach, gaps);
    return gaps;
}

} // namespace roulis
