#include "core/level/reach/heights.h"

#include "core/maze/cell_locator.h"
#include "core/maze/convex.h"
#include "core/maze/sheets.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// A gate in the door between a ramp and its deck is on the bridge, whichever way its place was rounded.
bool standsInCell(const CellGraph& graph, CellId cell, Vec2 place) {
    constexpr double onTheLine = 0.02;
    return cellBounds(graph, cell).grown(onTheLine).overlaps({place, place}) &&
           depthInside(graph.polygon(cell), place) > -onTheLine;
}

} // namespace

bool isAtHeightOf(const ItemMap& items, std::uint32_t item, Vec2 place, CellId cell) {
    const CellGraph& graph = items.level().graph();
    if (graph.form() != BoardForm::weave)
        return true;
    const WeaveBridge* bridge = bridgeAt(graph, cell);
    if (const CellId home = items.cellOf(item); isDeck(graph, home) && standsInCell(graph, home, place))
        return bridge == bridgeAt(graph, home) && cell != bridge->under;
    if (bridge == nullptr)
        return true;
    if (std::ranges::any_of(bridge->ramps, [&](CellId ramp) { return standsInCell(graph, ramp, place); }))
        return cell != bridge->under;
    if (cell == bridge->under || cell == bridge->deck)
        return cell == bridge->under;
    // A ramp meets the ground at its foot, but passes over all that is in line with the tunnel.
    const auto along = [&](Vec2 point) { return std::abs(dot(point - bridge->centre, bridge->axis)); };
    return along(place) > along(graph.segment(graph.borders(bridge->deck).front().edge).middle());
}

} // namespace roulis
