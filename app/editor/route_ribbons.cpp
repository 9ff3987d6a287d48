#include "app/editor/route_ribbons.h"

namespace roulis {

std::vector<LineRun> runsAlong(const CellGraph& graph, std::span<const CellId> cells) {
    std::vector<LineRun> runs;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const Vec2 anchor = graph.anchor(cells[at]);
        LineRun& run = runs.emplace_back(LineRun{cells[at], {anchor}});
        if (at > 0)
            run.points.insert(run.points.begin(),
                              anchor + strideBetween(graph, cells[at], cells[at - 1]) / 2.0);
        if (at + 1 < cells.size())
            run.points.push_back(anchor + strideBetween(graph, cells[at], cells[at + 1]) / 2.0);
    }
    return runs;
}

void addRuns(Overlay& overlay, std::span<const LineRun> runs, double width, Colour colour) {
    constexpr double touching = 1e-6;
    const LineRun* last = nullptr;
    for (const LineRun& run : runs) {
        if (run.points.empty())
            continue;
        if (last == nullptr || distance(last->points.back(), run.points.front()) > touching)
            overlay.ribbons.push_back({{}, width, colour});
        std::vector<Vec2>& line = overlay.ribbons.back().points;
        for (const Vec2 point : run.points)
            if (line.empty() || distance(line.back(), point) > touching)
                line.push_back(point);
        last = &run;
    }
}

} // namespace roulis
