#include "core/maze/sheets.h"

#include "core/math/portable.h"
#include "core/maze/cell_locator.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace roulis {

int sheetOf(const CellGraph& graph, CellId cell) {
    if (graph.isFlat())
        return 0;
    const std::uint32_t baseCells = graph.sheets().base->cellCount();
    if (graph.form() == BoardForm::cube)
        return static_cast<int>(index(cell) / baseCells);
    return isDeck(graph, cell) ? static_cast<int>(index(cell) - baseCells) + 1
                               : floorAt(graph, graph.anchor(cell));
}

int sheetCount(const CellGraph& graph) {
    return graph.form() == BoardForm::cube
               ? cubeFaces
               : graph.sheets().floors + static_cast<int>(graph.sheets().bridges.size());
}

int floorAt(const CellGraph& graph, Vec2 point) {
    const Sheets& sheets = graph.sheets();
    if (sheets.form != BoardForm::floors)
        return 0;
    const double floor = std::round((point.x - sheets.base->bounds().centre().x) / sheets.pitch);
    return static_cast<int>(std::clamp(floor, 0.0, sheets.floors - 1.0));
}

Vec2 sheetOrigin(const CellGraph& graph, int sheet) {
    if (graph.form() == BoardForm::cube)
        return facePlaceInNet(sheet) * graph.sheets().pitch;
    return graph.form() == BoardForm::floors ? Vec2(sheet * graph.sheets().pitch, 0) : Vec2(0);
}

Vec2 facePlaceInNet(int face) {
    constexpr std::array<Vec2, cubeFaces> places{{{0, 1}, {1, 1}, {2, 1}, {3, 1}, {1, 2}, {1, 0}}};
    return places[face];
}

Pose facePose(int face, double side) {
    constexpr double root = std::numbers::sqrt2 / 2;
    static const std::array<Pose, cubeFaces> unit{{{{0, 1, 0}, {0.5, 0.5, -0.5, -0.5}},
                                                   {{0, 0, 0}, {root, root, 0, 0}},
                                                   {{1, 0, 0}, {0.5, 0.5, 0.5, 0.5}},
                                                   {{1, 1, 0}, {0, 0, root, root}},
                                                   {{0, 0, 1}, {1, 0, 0, 0}},
                                                   {{0, 1, 0}, {0, 1, 0, 0}}}};
    return {unit[face].position * side, unit[face].rotation};
}

const WeaveBridge* bridgeAt(const CellGraph& graph, CellId cell) {
    const Sheets& sheets = graph.sheets();
    return sheets.form == BoardForm::weave && cell != outside && sheets.bridgeOf[cell] < sheets.bridges.size()
               ? &sheets.bridges[sheets.bridgeOf[cell]]
               : nullptr;
}

bool isDeck(const CellGraph& graph, CellId cell) {
    const WeaveBridge* bridge = bridgeAt(graph, cell);
    return bridge != nullptr && bridge->deck == cell;
}

bool isUnderBridge(const CellGraph& graph, CellId cell) {
    const WeaveBridge* bridge = bridgeAt(graph, cell);
    return bridge != nullptr && bridge->under == cell;
}

bool isAtOtherHeight(const CellGraph& graph, CellId cell, CellId other) {
    const WeaveBridge* bridge = bridgeAt(graph, other);
    if (bridge == nullptr)
        return false;
    const bool isRaised = bridgeAt(graph, cell) == bridge && cell != bridge->under;
    return other == (isRaised ? bridge->under : bridge->deck);
}

bool isRim(const CellGraph& graph, EdgeId edge) {
    const CellId cell = graph.edge(edge).left;
    if (!graph.edge(edge).onOutline() || isDeck(graph, cell))
        return false;
    if (!isUnderBridge(graph, cell))
        return true;
    const std::span<const Border> sides = graph.borders(cell);
    const std::uint32_t first = bridgeAt(graph, cell)->side;
    return edge != sides[first].edge && edge != sides[first + sides.size() / 2].edge;
}

double archHeightAt(const CellGraph& graph, CellId cell, Vec2 point) {
    const WeaveBridge* bridge = bridgeAt(graph, cell);
    if (bridge == nullptr || bridge->under == cell)
        return 0;
    const double along = dot(point - bridge->centre, bridge->axis);
    const double share = std::min(std::abs(along) / bridge->reach[along >= 0 ? 0 : 1], 1.0);
    return archHeight * (1 - share * share) * (1 - share * share);
}

Pose surfaceAt(const CellGraph& graph, CellId cell, Vec2 point) {
    const double pitch = graph.sheets().pitch;
    if (graph.form() == BoardForm::cylinder) {
        const double angle = 2 * std::numbers::pi * (point.x - graph.bounds().centre().x) / pitch;
        const Vec2 outwards = portable::direction(angle) * (pitch / (2 * std::numbers::pi));
        const Vec2 half = portable::direction(angle / 2);
        return {{outwards.y, point.y, outwards.x}, {half.x, 0, half.y, 0}};
    }
    const int sheet = sheetOf(graph, cell);
    const Vec2 own = point - sheetOrigin(graph, sheet);
    if (graph.form() == BoardForm::cube)
        return facePose(sheet, pitch) * Pose{{own, 0}};
    return {
        {own, graph.form() == BoardForm::floors ? sheet * floorSpacing : archHeightAt(graph, cell, point)}};
}

Vec3 inSpace(const CellGraph& graph, CellId cell, Vec3 point) {
    return graph.isFlat() ? point : surfaceAt(graph, cell, point).apply({0, 0, point.z});
}

std::optional<FloorLink> linkDownFrom(const CellLocator& locator, LinkKind kind, Vec2 top) {
    const Vec2 bottom = top - Vec2(locator.graph().sheets().pitch, 0);
    const FloorLink link{kind, locator.cellAt(top), locator.cellAt(bottom), top, bottom};
    const bool stands = floorAt(locator.graph(), top) > 0 && link.upper != outside && link.lower != outside;
    return stands ? std::optional(link) : std::nullopt;
}

} // namespace roulis
