#include "app/editor/tools/tool.h"

#include "app/editor/symbols.h"
#include "core/level/making/lattice_edits.h"
#include "core/level/model/sketched_level.h"
#include "core/math/portable.h"
#include "core/maze/sheets.h"

#include <QRandomGenerator>

namespace roulis {

std::uint64_t Tool::freshSeed() {
    return QRandomGenerator::global()->generate64();
}

Vec2 Tool::placeFor(const Pointer& pointer) const {
    constexpr double snapDistance = 0.14;
    const Snapping& snapping = aids_.choices().snapping;
    std::optional<Vec2> usual;
    if (document_.hasLattice() && pointer.cell != outside)
        usual = lattice().graph().anchor(pointer.cell);
    else if (!document_.hasLattice() && snapping.toGrid)
        usual = glm::round(pointer.at / snapping.gridStep) * snapping.gridStep;
    if (usual && !pointer.unsnapped && distance(*usual, pointer.at) < snapDistance)
        return *usual;
    return glm::round(pointer.at * 100.0) / 100.0;
}

void Tool::editMaze(const QString& label, const std::function<void(Level&)>& mutate) {
    Level next = lattice();
    mutate(next);
    if (next == lattice())
        return;
    repeatDoors(next.maze, lattice().maze, document_.locator(),
                std::span<const Similarity>(aids_.images()).subspan(1));
    next.edited = true;
    document_.attempt(label, withLatticeLevel(level(), std::move(next)), stroke_);
}

QString LatticeTool::noLatticeReason() {
    return tr("This works on a maze’s cells, and this board has none.");
}

void tintsToPatches(const CellGraph& lattice, Overlay& overlay) {
    std::vector<Overlay::Patch> patches;
    for (const auto& [cell, colour] : std::exchange(overlay.cells, {}))
        patches.push_back({lattice.polygon(cell), colour});
    overlay.patches.insert(overlay.patches.begin(), patches.begin(), patches.end());
}

bool areSameCells(const CellGraph& one, const CellGraph& other) {
    return &one == &other || one == other;
}

Overlay::Ribbon ringAround(Vec2 centre, double radius, Colour colour) {
    constexpr int sides = 32;
    Overlay::Ribbon ring{{}, 0.05, colour};
    for (int corner = 0; corner <= sides; ++corner)
        ring.points.push_back(centre + portable::direction(2 * pi * corner / sides) * radius);
    return ring;
}

void highlightCell(const CellGraph& graph, CellId cell, Colour colour, Overlay& overlay) {
    if (cell != outside)
        overlay.patches.push_back({graph.polygon(cell), colour});
}

void highlightChange(const CellGraph& graph, CellId cell, bool removes, Overlay& overlay) {
    if (cell == outside)
        return;
    highlightCell(graph, cell, removes ? toolColours::remove : toolColours::add, overlay);
    addSymbol(overlay, removes ? Symbol::cross : Symbol::plus, graph.anchor(cell));
}

CellId cellFollowing(const CellGraph& graph, CellId last, CellId pointed) {
    const WeaveBridge* bridge = bridgeAt(graph, pointed);
    if (last == outside || bridge == nullptr)
        return pointed;
    const bool isUp = bridgeAt(graph, last) == bridge && last != bridge->under;
    if (pointed == bridge->deck || pointed == bridge->under)
        return isUp ? bridge->deck : bridge->under;
    // Seen at a slant, a ramp hides the ground beside it.
    const auto leadsOn = [&](Border border) { return border.across == last && !graph.canOpen(border.edge); };
    return last == bridge->under || std::ranges::any_of(graph.borders(pointed), leadsOn) ? last : pointed;
}

std::vector<Border> stepsBetween(const CellGraph& graph, CellId from, CellId to) {
    if (from == outside || to == outside)
        return {};
    // Breadth first, and not far: cells that are not close are not meant to be joined.
    constexpr std::size_t mostCells = 60;
    struct Visit {
        CellId cell;
        std::vector<Border> steps;
    };
    std::vector<Visit> visits{{from, {}}};
    for (std::size_t next = 0; next < std::min(visits.size(), mostCells); ++next) {
        if (visits[next].cell == to)
            return visits[next].steps;
        for (const Border border : graph.borders(visits[next].cell)) {
            if (!graph.canOpen(border.edge) || std::ranges::count(visits, border.across, &Visit::cell) > 0)
                continue;
            visits.push_back({border.across, visits[next].steps});
            visits.back().steps.push_back(border);
        }
    }
    return {};
}

} // namespace roulis
