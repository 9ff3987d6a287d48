#include "render/board/bridge_mesh.h"

#include "render/board/bending.h"
#include "render/board/chunk_mesh.h"

namespace roulis {
namespace {

/// Whichever cell lists them.
std::vector<Stretch> wallsRound(const Walls& walls, std::span<const CellId> cells) {
    const CellGraph& graph = walls.graph();
    std::vector<Stretch> stretches;
    for (const CellId cell : cells)
        for (const Border border : graph.borders(cell))
            if (const Edge& edge = graph.edge(border.edge); walls.standsOn(border.edge))
                stretches.push_back({graph.segment(border.edge), JointId{index(edge.from)},
                                     JointId{index(edge.to)}, border.edge, edge.left,
                                     isRim(graph, border.edge)});
    return stretches;
}

} // namespace

bool isPier(const CellGraph& graph, const Stretch& stretch) {
    return isUnderBridge(graph, stretch.cell) && graph.edge(stretch.edge).onOutline() && !stretch.onOutline;
}

bool isPartOfBridge(const CellGraph& graph, const Stretch& stretch) {
    const Edge& edge = graph.edge(stretch.edge);
    return isPier(graph, stretch) || bridgeCarrying(graph, edge.left) != nullptr ||
           bridgeCarrying(graph, edge.right) != nullptr;
}

BridgeGeometry bridgesOf(const Walls& walls, std::span<const CellId> cells, const ReliefMap* relief) {
    const CellGraph& graph = walls.graph();
    Triangles ways;
    Triangles flanks;
    Triangles rails;
    Triangles piers;
    Triangles flankTops;
    Triangles railTops;
    for (const CellId deck : cells) {
        if (!isDeck(graph, deck))
            continue;
        const WeaveBridge& bridge = *bridgeAt(graph, deck);
        const auto addWalls = [&](Triangles& sides, Triangles& tops, const std::vector<Stretch>& stretches) {
            const WallRuns runs = findWallRuns(stretches);
            addArched(sides, wallSides(runs), MeshLayout::points, bridge);
            addArched(tops, strokesOf(runs.runs), MeshLayout::strokes, bridge);
        };
        addWalls(flanks, flankTops, wallsRound(walls, bridge.ramps));
        addWalls(rails, railTops, wallsRound(walls, std::array{deck}));
        std::vector<Stretch> tunnel = wallsRound(walls, std::array{bridge.under});
        std::erase_if(tunnel, [&](const Stretch& stretch) { return !isPier(graph, stretch); });
        addArched(piers, wallSides(findWallRuns(tunnel)), MeshLayout::points, bridge);
        const Triangles way = floorOf(graph, std::array{bridge.ramps[0], bridge.ramps[1], deck}, {});
        addArched(ways, overRelief(relief, way, MeshLayout::points), MeshLayout::points, bridge);
    }
    return {Geometry(ways),  Geometry(flanks),    Geometry(rails),
            Geometry(piers), Geometry(flankTops), Geometry(railTops)};
}

} // namespace roulis
