#include "app/editor/tools/sheet_tools.h"

#include "app/editor/symbols.h"
#include "core/level/making/link_edits.h"
#include "core/maze/sheets.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr Colour fittingColour{20, 140, 80, 210};
constexpr double fittingMarkReach = 0.2;

void highlightBridge(const CellGraph& graph, const WeaveBridge& bridge, bool removes, Overlay& overlay) {
    for (const CellId ramp : bridge.ramps)
        highlightCell(graph, ramp, removes ? toolColours::remove : toolColours::add, overlay);
    highlightChange(graph, removes ? bridge.deck : bridge.under, removes, overlay);
}

} // namespace

bool CrossingTool::applies() const {
    return !level().drawn && groundOf(level().maze)->isFlat();
}

void CrossingTool::survey() {
    if (surveyed_ == level().maze.sharedGraph())
        return;
    surveyed_ = level().maze.sharedGraph();
    places_.emplace(level().maze);
    Overlay overlay;
    if (surveyed_->cellCount() <= mostSymbols) {
        for (const CellId cell : surveyed_->cells()) {
            for (const WeaveBridge& bridge : places_->over(cell)) {
                const Vec2 half = bridge.axis * fittingMarkReach;
                overlay.ribbons.push_back(
                    {{bridge.centre - half, bridge.centre + half}, 0.06, fittingColour});
            }
        }
    }
    marks_ = std::make_shared<Overlay>(std::move(overlay));
}

std::shared_ptr<const Overlay> CrossingTool::marks() {
    if (!applies())
        return nullptr;
    survey();
    return marks_;
}

std::optional<WeaveBridge> CrossingTool::bridgeFor(const Pointer& pointer) {
    if (!applies() || pointer.reversed)
        return std::nullopt;
    survey();
    const std::vector<WeaveBridge> fitting = places_->over(pointer.cell);
    if (fitting.empty())
        return std::nullopt;
    return std::ranges::max(fitting, {}, [&](const WeaveBridge& bridge) {
        return std::abs(dot(pointer.at - bridge.centre, bridge.axis));
    });
}

void CrossingTool::highlight(const Pointer& pointer, Overlay& overlay) {
    if (const WeaveBridge* standing = bridgeAt(level().graph(), pointer.cell))
        highlightBridge(level().graph(), *standing, true, overlay);
    else if (const std::optional<WeaveBridge> bridge = bridgeFor(pointer))
        highlightBridge(level().graph(), *bridge, false, overlay);
}

void CrossingTool::press(const Pointer& pointer) {
    if (bridgeAt(level().graph(), pointer.cell) != nullptr)
        document().attempt(tr("remove a crossing"), removeCrossing(level(), pointer.cell));
    else if (pointer.cell != outside && !pointer.reversed)
        document().attempt(
            tr("add a crossing"),
            addCrossing(level(), pointer.cell, bridgeFor(pointer).value_or(WeaveBridge{}).side));
}

bool LinkTool::removes(const Pointer& pointer) const {
    const FloorLink* link = linkIn(lattice().maze, pointer.cell);
    return link != nullptr && (link->kind == kind_ || pointer.reversed);
}

Vec2 LinkTool::topFor(const Pointer& pointer) const {
    if (const FloorLink* link = linkIn(lattice().maze, pointer.cell))
        return link->top;
    const CellGraph& graph = lattice().graph();
    const Vec2 place = level().drawn ? placeFor(pointer) : graph.anchor(pointer.cell);
    return kind_ == LinkKind::lift && floorAt(graph, place) == 0 ? place + sheetOrigin(graph, 1) : place;
}

void LinkTool::highlight(const Pointer& pointer, Overlay& overlay) {
    if (pointer.cell == outside || (pointer.reversed && !removes(pointer)))
        return;
    const std::optional<FloorLink> link = linkDownFrom(document().locator(), kind_, topFor(pointer));
    if (!link)
        return;
    for (const Vec2 end : {link->top, link->bottom}) {
        overlay.ribbons.push_back(
            ringAround(end, linkRadius, removes(pointer) ? Colour{240, 70, 55} : Colour{20, 160, 90}));
        addSymbol(overlay, removes(pointer) ? Symbol::cross : Symbol::plus, end);
    }
}

void LinkTool::press(const Pointer& pointer) {
    if (removes(pointer)) {
        const bool isDrop = linkIn(lattice().maze, pointer.cell)->kind == LinkKind::drop;
        document().attempt(isDrop ? tr("remove a drop") : tr("remove a lift"),
                           removeLink(level(), pointer.cell));
    } else if (pointer.cell != outside && !pointer.reversed) {
        Phrases notices;
        document().attempt(kind_ == LinkKind::drop ? tr("add a drop") : tr("add a lift"),
                           addLink(level(), kind_, topFor(pointer), notices));
        document().announce(notices);
    }
}

} // namespace roulis
