#include "app/editor/analysis.h"

#include "core/maze/routes.h"

#include <array>

namespace roulis {
namespace {

constexpr Colour solutionColour{20, 110, 235, 235};

/// From pale to dark, so that it reads without colour vision too.
Colour heatColour(double share) {
    constexpr std::array<Vec3, 4> stops{{{255, 244, 170}, {250, 150, 50}, {200, 45, 85}, {60, 20, 110}}};
    const double along = share * (stops.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(along), stops.size() - 2);
    const glm::vec<3, std::uint8_t> mixed(
        glm::mix(stops[below], stops[below + 1], along - static_cast<double>(below)));
    return {mixed.r, mixed.g, mixed.b, 220};
}

void tintCells(const Level& level, Analysis::Layers layers, Overlay& overlay) {
    const Distances distances = distancesFrom(level.maze, level.start);
    const double farthest = std::max<double>(distances[farthestCell(distances)], 1);
    for (const CellId cell : level.graph().cells()) {
        const int doors = level.maze.doorCount(cell);
        if (distances[cell] == unreachable)
            overlay.cells.push_back({cell, featureColours::unreachable});
        else if (layers.features && doors != 2)
            overlay.cells.push_back({cell, doors < 2 ? featureColours::deadEnd : featureColours::junction});
        else if (layers.heatMap)
            overlay.cells.push_back({cell, heatColour(distances[cell] / farthest)});
    }
}

Analysis::Findings analyse(const std::shared_ptr<const Level>& level, Analysis::Layers layers,
                           Progress& progress) {
    Analysis::Findings findings{level, measureMaze(level->maze, level->start, level->goals)};
    findings.timeLimitSeconds =
        level->times.limit.value_or(timeLimitSeconds(level->parameters, findings.statistics.routeLength));
    if (progress.isCancelled())
        return findings;
    findings.problems = checkLevel(*level);

    Overlay overlay;
    if (layers.heatMap || layers.features)
        tintCells(*level, layers, overlay);
    if (layers.solution && findings.statistics.route.size() > 1)
        overlay.ribbons.push_back({routeLine(level->maze, findings.statistics.route), 0.16, solutionColour});
    if (!overlay.cells.empty() || !overlay.ribbons.empty())
        findings.overlay = std::make_shared<Overlay>(std::move(overlay));
    return findings;
}

} // namespace

Analysis::Analysis(Document& document) : document_(document) {
    Progress unwatched;
    findings_ = analyse(document.sharedLevel(), layers_, unwatched);
    connect(&document, &Document::levelChanged, this, &Analysis::restart);
}

std::shared_ptr<const Overlay> Analysis::overlay() const {
    return findings_.level->maze.sharedGraph() == document_.level().maze.sharedGraph() ? findings_.overlay
                                                                                       : nullptr;
}

void Analysis::setLayer(bool Layers::* layer, bool shown) {
    layers_.*layer = shown;
    restart();
}

void Analysis::restart() {
    job_.start([level = document_.sharedLevel(),
                layers = layers_](Progress& progress) { return analyse(level, layers, progress); },
               [this](Findings findings) {
                   findings_ = std::move(findings);
                   emit updated();
               });
}

} // namespace roulis
