#include "core/maze/generators/generators.h"

#include <array>

namespace roulis {
namespace {

void carveWilson(Maze& maze, Random& random) {
    const CellGraph& graph = maze.graph();
    CellSet inTree(graph.cellCount());
    inTree.insert(CellId{0});
    IdVector<CellId, Border> lastExit(graph.cellCount());
    for (const CellId first : graph.cells()) {
        for (CellId cell = first; !inTree.contains(cell);) {
            const Border exit = random.pick(graph.borders(cell));
            if (exit.across != outside)
                cell = (lastExit[cell] = exit).across;
        }
        for (CellId cell = first; !inTree.contains(cell); cell = lastExit[cell].across) {
            inTree.insert(cell);
            maze.setOpen(lastExit[cell].edge, true);
        }
    }
}

constexpr std::array table{Generator{"wilson", "Wilson", carveWilson}};

} // namespace

std::span<const Generator> generators() {
    return table;
}

} // namespace roulis
