#include "core/maze/generators/generators.h"

#include "core/maze/generators/algorithms.h"

#include <array>

namespace roulis {
namespace {

template <auto walk>
void carveByWalk(const Region& region, Carver& carver) {
    // Only where walls can be followed across the plan do they tell which doors are open.
    const bool isPlanar = region.graph->isFlat() || region.graph->form() == BoardForm::floors;
    if (region.nodeCount() <= mostCellsWalked || !isPlanar) {
        walk(region, Track::cells, carver);
        return;
    }
    carver.clear(region);
    walk(wallNetwork(region), Track::walls, carver);
}

constexpr std::array generatorTable{
    Generator{"wilson", "Wilson", "Random walks that erase their loops. Every maze is equally likely.",
              carveByWalk<walkWilson>, carveWilsonSquares},
    Generator{"aldous-broder", "Aldous-Broder", "One long random walk. Every maze is equally likely.",
              carveByWalk<walkAldousBroder>},
    Generator{"backtracker", "Backtracker", "Long winding corridors with few dead ends.", carveBacktracker},
    Generator{"hunt-and-kill", "Hunt and kill", "Long corridors that branch off the earliest cells.",
              carveHuntAndKill},
    Generator{"kruskal", "Kruskal", "Doors in random order. Many short dead ends.", carveKruskal},
    Generator{"prim", "Prim", "Spreads from one cell. Direct routes and many dead ends.", carvePrim},
    Generator{"growing-tree", "Growing tree", "Corridors that branch now and then.", carveGrowingTree},
    Generator{"division", "Recursive division", "Long walls that split rooms into smaller rooms.",
              carveDivision},
    Generator{"eller", "Eller", "Row by row, keeping every part connected to the next row.", carveEller},
    Generator{"sidewinder", "Sidewinder", "Runs along each row, each with one door northwards.",
              carveSidewinder},
    Generator{"binary-tree", "Binary tree", "Each cell opens north or east. Strongly diagonal.",
              carveBinaryTree},
    Generator{"origin-shift", "Origin shift", "A wandering origin rearranges a maze, one wall a step.",
              carveOriginShift},
};

bool isLargeWholeGrid(const CellGraph& graph, const EdgeSet& usable) {
    const std::optional<SquareGrid>& grid = graph.grid();
    return grid && grid->present.empty() && graph.cellCount() > mostCellsWalked &&
           usable.count() == 2 * graph.cellCount() - grid->width - grid->height;
}

} // namespace

std::span<const Generator> generators() {
    return generatorTable;
}

Result<void> carveDoors(const Generator& generator, const CellGraph& graph, const EdgeSet& usable,
                        Carver& carver) {
    try {
        if (generator.carveSquares != nullptr && !carver.bias && isLargeWholeGrid(graph, usable))
            generator.carveSquares(graph.grid()->width, graph.grid()->height, carver);
        else
            for (const Region& region : findRegions(graph, usable)) {
                carver.firstCell = index(region.cells.front());
                generator.carve(region, carver);
            }
        return {};
    } catch (const Carver::Cancelled&) {
        return cancelled();
    }
}

} // namespace roulis
