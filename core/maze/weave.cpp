#include "core/maze/weave.h"

#include "core/math/random.h"
#include "core/maze/bridge_sites.h"
#include "core/maze/convex.h"
#include "core/maze/disjoint_sets.h"
#include "core/maze/sheet_boards.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace roulis {
namespace {

constexpr std::uint32_t noBridge = UINT32_MAX;

/// Whether the marble can roll straight through the cell, in by this side and out by an equal one.
bool leadsStraightThrough(const CellGraph& graph, CellId cell, std::size_t side) {
    const std::vector<Vec2> corners = graph.polygon(cell);
    if (corners.size() % 2 != 0)
        return false;
    const Segment in = sideOf(corners, side % corners.size());
    const Segment out = sideOf(corners, (side + corners.size() / 2) % corners.size());
    return std::ranges::count(oppositeBorders(graph, cell, side), outside, &Border::across) == 0 &&
           distance(in.to - in.from, out.from - out.to) < 1e-6 &&
           distanceBetween(Segment{in.to, out.from}, Segment{out.to, in.from}) >= 2 * passageRadius - 1e-6;
}

/// Drops bridges whose ramps shut some cells in. Returns whether there were any.
bool dropEnclosingBridges(const CellGraph& flat, EdgeSet usable, std::vector<WeaveBridge>& bridges) {
    const BridgeSites sites(flat);
    const EdgeSet couldOpen = usable;
    DisjointSets parts(flat.cellCount());
    for (const WeaveBridge& bridge : bridges) {
        parts.join(index(bridge.ramps[0]), index(bridge.ramps[1]));
        for (const EdgeId wall : sites.wallsOf(bridge))
            usable.erase(wall);
    }
    const auto joins = [&](EdgeId id) {
        return parts.join(index(flat.edge(id).left), index(flat.edge(id).right));
    };
    std::ranges::for_each(usable.members(), joins);
    return std::erase_if(bridges, [&](const WeaveBridge& bridge) {
               return std::ranges::count_if(sites.wallsOf(bridge), [&](EdgeId wall) {
                          return couldOpen.contains(wall) && joins(wall);
                      }) > 0;
           }) > 0;
}

} // namespace

std::optional<WeaveBridge> bridgeOver(const CellGraph& flat, CellId under, std::uint32_t side) {
    WeaveBridge bridge{under, side};
    if (flat.hasRooms() || side >= flat.borders(under).size() / 2 ||
        !leadsStraightThrough(flat, under, side) ||
        !leadsStraightThrough(flat, under, tunnelSide(flat, bridge)))
        return std::nullopt;
    const std::array<Border, 2> ends = oppositeBorders(flat, under, side);
    const Segment first = sideOf(flat.polygon(under), side);
    bridge.centre = (first.middle() + flat.segment(ends[1].edge).middle()) / 2.0;
    bridge.axis = leftOf(normalize(first.from - first.to));
    for (const std::size_t end : {0, 1}) {
        const CellId ramp = bridge.ramps[end] = ends[end].across;
        if (std::ranges::count(flat.borders(ramp), under, &Border::across) != 1 ||
            !leadsStraightThrough(flat, ramp, sideWith(flat, ramp, under)))
            return std::nullopt;
        bridge.reach[end] =
            std::abs(dot(flat.segment(footOf(flat, ramp, under).edge).middle() - bridge.centre, bridge.axis));
    }
    return bridge;
}

Result<std::shared_ptr<const CellGraph>> weaveBoard(const std::shared_ptr<const CellGraph>& flat,
                                                    std::span<const WeaveBridge> bridges) {
    if (bridges.empty())
        return flat;
    if (flat->cellCount() + bridges.size() > maxCells)
        return fail("tiling.cell-count"_id, "a board has from 1 to {} cells, not {}", maxCells,
                    flat->cellCount() + bridges.size());
    Polygons polygons = polygonsOf(*flat);
    Sheets sheets{BoardForm::weave, flat};
    sheets.bridgeOf.assign(flat->cellCount() + bridges.size(), noBridge);
    GluedSides glued;
    for (const WeaveBridge& asked : bridges) {
        std::optional<WeaveBridge> bridge = bridgeOver(*flat, asked.under, asked.side);
        if (!bridge)
            return fail("weave.no-room"_id, "no bridge fits over cell {}", index(asked.under));
        bridge->deck = CellId{polygons.cellCount()};
        for (const CellId cell : {bridge->under, bridge->ramps[0], bridge->ramps[1], bridge->deck})
            if (std::exchange(sheets.bridgeOf[cell], sheets.bridges.size()) != noBridge)
                return fail("weave.shared-cell"_id, "two bridges need cell {}", index(cell));
        const auto sides = static_cast<std::uint32_t>(flat->borders(bridge->under).size());
        for (const std::uint32_t end : {0, 1}) {
            const std::uint32_t side = bridge->side + end * sides / 2;
            const std::uint32_t pier = polygons.firstCorner[index(bridge->under)] + side;
            const auto slot = static_cast<std::uint32_t>(polygons.corners.size());
            const CellId ramp = bridge->ramps[end];
            glued.emplace_back(pier, pier);
            glued.emplace_back(slot,
                               polygons.firstCorner[index(ramp)] + sideWith(*flat, ramp, bridge->under));
            glued.emplace_back(slot + 1, slot + 1); // A rail.
            for (const std::uint32_t corner : {side, (side + 1) % sides})
                polygons.corners.push_back(VertexId(polygons.ring(bridge->under)[corner]));
        }
        polygons.closeCell();
        sheets.bridges.push_back(*bridge);
    }
    return std::make_shared<const CellGraph>(
        CellGraph::ofSheets(std::move(polygons), glued, std::move(sheets)));
}

std::vector<WeaveBridge> scatterBridges(const CellGraph& flat, const EdgeSet& usable, double share,
                                        std::uint64_t seed) {
    std::vector<std::pair<CellId, std::uint32_t>> places;
    for (const CellId cell : flat.cells())
        for (std::uint32_t side = 0; side < flat.borders(cell).size() / 2; ++side)
            places.emplace_back(cell, side);
    Random(mixBits(seed + 1)).shuffle(places);
    BridgeSites sites(flat);
    std::vector<WeaveBridge> bridges;
    for (const auto& [cell, side] : places)
        if (const auto bridge = bridgeOver(flat, cell, side); bridge && sites.fits(*bridge, usable))
            sites.add(bridges.emplace_back(*bridge));
    while (dropEnclosingBridges(flat, usable, bridges))
        ;
    bridges.resize(static_cast<std::size_t>(std::ceil(share * static_cast<double>(bridges.size()))));
    return bridges;
}

std::vector<EdgeId> crossingDoors(const CellGraph& woven) {
    std::vector<EdgeId> doors;
    for (const WeaveBridge& bridge : woven.sheets().bridges)
        for (const Border end : oppositeBorders(woven, bridge.deck, 0))
            doors.push_back(end.edge);
    for (const WeaveBridge& bridge : woven.sheets().bridges) {
        for (const CellId ramp : bridge.ramps)
            doors.push_back(footOf(woven, ramp, bridge.deck).edge);
        for (const Border mouth : oppositeBorders(woven, bridge.under, tunnelSide(woven, bridge)))
            doors.push_back(mouth.edge);
    }
    return doors;
}

} // namespace roulis
