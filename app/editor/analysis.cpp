#include "app/editor/analysis.h"

#include "app/editor/route_ribbons.h"
#include "app/editor/tools/tool.h"
#include "core/level/model/sketched_level.h"
#include "core/level/reach/way.h"
#include "core/maze/disjoint_sets.h"
#include "core/maze/routes.h"

#include <algorithm>
#include <array>

namespace roulis {
namespace {

constexpr Colour solutionColour{20, 110, 235, 235};
/// Up to here, new findings come before the eye has read the old ones.
constexpr std::uint32_t mostCellsAtOnce = 100'000;
/// The way among free walls takes far longer to find.
constexpr std::uint32_t mostPiecesAtOnce = 3'000;

const FeatureLook* featureOf(const Maze& maze, CellId cell, const Distances& distances, bool all) {
    if (distances[cell] == unreachable)
        return &features::unreachable;
    const int doors = maze.doorCount(cell);
    if (!all || doors == 2)
        return nullptr;
    return doors < 2 ? &features::deadEnd : &features::junction;
}

/// Of each loop, it marks the door where the two ways from the start meet again.
void markLoops(const Maze& maze, const Distances& distances, Overlay& overlay) {
    const CellGraph& graph = maze.graph();
    std::vector<EdgeId> doors = maze.doors().members();
    std::ranges::stable_sort(doors, {}, [&](EdgeId door) {
        return std::uint64_t{distances[graph.edge(door).left]} + distances[graph.edge(door).right];
    });
    DisjointSets parts(graph.cellCount());
    for (const FloorLink& link : maze.links())
        parts.join(index(link.upper), index(link.lower));
    for (const EdgeId door : doors)
        if (!parts.join(index(graph.edge(door).left), index(graph.edge(door).right)))
            addSymbol(overlay, features::loop.symbol, graph.segment(door).middle(), features::loop.ink);
}

void markCells(const Level& level, Analysis::Layers layers, Overlay& overlay) {
    const CellGraph& graph = level.graph();
    const Distances distances = distancesFrom(level.maze, level.start);
    const double farthest = std::max<double>(distances[farthestCell(distances)], 1);
    const bool symbols = graph.cellCount() <= mostSymbols;
    for (const CellId cell : graph.cells()) {
        const FeatureLook* feature = featureOf(level.maze, cell, distances, layers.features);
        if (feature != nullptr && symbols)
            addSymbol(overlay, feature->symbol, graph.anchor(cell), feature->ink);
        if (layers.heatMap && distances[cell] != unreachable && (feature == nullptr || symbols))
            overlay.cells.push_back({cell, heatColour(distances[cell] / farthest)});
        else if (feature != nullptr)
            overlay.cells.push_back({cell, feature->tint});
    }
    if (layers.features && symbols)
        markLoops(level.maze, distances, overlay);
}

Analysis::Findings measure(const std::shared_ptr<const Level>& level, const Progress& progress) {
    const Way way = findWay(*level);
    Analysis::Findings findings{level, measureLevel(*level, way)};
    findings.solution = runsOf(way);
    findings.timeLimitSeconds = timeLimitSeconds(*level);
    if (!progress.isCancelled())
        findings.problems = checkLevel(*level);
    return findings;
}

Analysis::Findings withLayers(Analysis::Findings findings, Analysis::Layers layers) {
    const std::shared_ptr<const Level>& level = findings.level;
    findings.overlay = nullptr;
    Overlay overlay;
    if (const std::optional<Level> lattice =
            layers.heatMap || layers.features ? latticeLevel(*level) : std::nullopt) {
        markCells(*lattice, layers, overlay);
        if (level->drawn)
            tintsToPatches(lattice->graph(), overlay);
    }
    if (layers.solution &&
        (level->drawn ? joinRuns(findings.solution).size() : findings.statistics.route.size()) > 1)
        addRuns(overlay, findings.solution, 0.16, solutionColour);
    if (!overlay.cells.empty() || !overlay.patches.empty() || !overlay.ribbons.empty())
        findings.overlay = std::make_shared<Overlay>(std::move(overlay));
    return findings;
}

} // namespace

Colour heatColour(double share) {
    constexpr std::array<Vec3, 4> stops{{{255, 244, 170}, {250, 150, 50}, {200, 45, 85}, {60, 20, 110}}};
    const double along = share * (stops.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(along), stops.size() - 2);
    const glm::vec<3, std::uint8_t> mixed(
        glm::mix(stops[below], stops[below + 1], along - static_cast<double>(below)));
    return {mixed.r, mixed.g, mixed.b, 220};
}

Analysis::Analysis(Document& document) : document_(document) {
    findings_ = withLayers(measure(document.sharedLevel(), Progress()), layers_);
    connect(&document, &Document::levelChanged, this, [this] {
        if (const Level& level = document_.level();
            level.graph().cellCount() > (level.drawn ? mostPiecesAtOnce : mostCellsAtOnce))
            emit outdated();
        restart();
    });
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
    const std::shared_ptr<const Level> level = document_.sharedLevel();
    // Another layer needs no new figures.
    const std::optional<Findings> known = findings_.level == level ? std::optional(findings_) : std::nullopt;
    job_.start(
        [level, known, layers = layers_](Progress& progress) {
            Findings findings = known ? *known : measure(level, progress);
            return progress.isCancelled() ? findings : withLayers(std::move(findings), layers);
        },
        [this](Findings findings) {
            findings_ = std::move(findings);
            emit updated();
        });
}

} // namespace roulis
