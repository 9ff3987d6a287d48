#include "core/maze/bridge_sites.h"

#include <algorithm>

namespace roulis {

std::array<Border, 2> oppositeBorders(const CellGraph& graph, CellId cell, std::size_t side) {
    const std::span<const Border> sides = graph.borders(cell);
    return {sides[side % sides.size()], sides[(side + sides.size() / 2) % sides.size()]};
}

std::size_t sideWith(const CellGraph& graph, CellId cell, CellId across) {
    const std::span<const Border> sides = graph.borders(cell);
    return static_cast<std::size_t>(std::ranges::find(sides, across, &Border::across) - sides.begin());
}

std::size_t tunnelSide(const CellGraph& graph, const WeaveBridge& bridge) {
    return bridge.side + graph.borders(bridge.under).size() / 4;
}

Border footOf(const CellGraph& graph, CellId ramp, CellId beyond) {
    return oppositeBorders(graph, ramp, sideWith(graph, ramp, beyond))[1];
}

BridgeSites::BridgeSites(const CellGraph& flat)
    : flat_(flat), taken_(flat.cellCount()), open_(flat.edgeCount()), shut_(flat.edgeCount()) {}

bool BridgeSites::fits(const WeaveBridge& bridge, const EdgeSet& usable) const {
    return !taken_.contains(bridge.under) && !taken_.contains(bridge.ramps[0]) &&
           !taken_.contains(bridge.ramps[1]) &&
           std::ranges::all_of(doorsOf(bridge),
                               [&](EdgeId edge) { return !shut_.contains(edge) && usable.contains(edge); }) &&
           std::ranges::none_of(wallsOf(bridge), [&](EdgeId edge) { return open_.contains(edge); });
}

void BridgeSites::add(const WeaveBridge& bridge) {
    for (const CellId cell : {bridge.under, bridge.ramps[0], bridge.ramps[1]})
        taken_.insert(cell);
    for (const EdgeId edge : doorsOf(bridge))
        open_.insert(edge);
    for (const EdgeId edge : wallsOf(bridge))
        shut_.insert(edge);
}

std::vector<EdgeId> BridgeSites::doorsOf(const WeaveBridge& bridge) const {
    const std::array<Border, 2> tunnel = oppositeBorders(flat_, bridge.under, tunnelSide(flat_, bridge));
    return {tunnel[0].edge, tunnel[1].edge, footOf(flat_, bridge.ramps[0], bridge.under).edge,
            footOf(flat_, bridge.ramps[1], bridge.under).edge};
}

std::vector<EdgeId> BridgeSites::wallsOf(const WeaveBridge& bridge) const {
    std::vector<EdgeId> walls;
    for (const CellId ramp : bridge.ramps)
        for (const Border border : flat_.borders(ramp))
            if (border != footOf(flat_, ramp, bridge.under))
                walls.push_back(border.edge);
    return walls;
}

} // namespace roulis
