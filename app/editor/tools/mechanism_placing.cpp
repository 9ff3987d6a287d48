#include "app/editor/tools/mechanism_placing.h"

#include "app/editor/tools/relief_handles.h"
#include "app/editor/tools/tool.h"
#include "core/level/items/item_table.h"
#include "core/level/items/mechanisms.h"
#include "render/items/mechanism_parts.h"

#include <QColor>
#include <algorithm>

namespace roulis {

void fitToDoor(Item& item, const Maze& maze, CellId cell, Vec2 point) {
    if (!traitsOf(item).shutsWay && !traitsOf(item).isOneWay)
        return;
    double nearest = 0.35;
    for (const Border border : maze.graph().borders(cell)) {
        Segment door = maze.graph().segment(border.edge, cell);
        if (!maze.isOpen(border.edge) || distanceBetween(door, point) >= nearest)
            continue;
        nearest = distanceBetween(door, point);
        if (maze.graph().edge(border.edge).left == cell)
            std::swap(door.from, door.to);
        layAcross(item, door);
    }
}

Vec2 firstTrackOf(const Item& slider, const Box& board) {
    const Vec2 ahead = rampDirection(slider);
    const Vec2 offset =
        glm::round((isPlatform(slider) ? ahead * 2.0 : leftOf(ahead) * slider.length) * 100.0) / 100.0;
    return (board.overlaps({slider.position + offset, slider.position + offset}) ? offset : -offset) + 0.0;
}

void showOutline(const Item& item, Colour colour, Overlay& overlay) {
    if (traitsOf(item).bendsFloor)
        return showRelief(item, colour, overlay);
    std::vector<Segment> walls;
    if (const auto addWalls = itemType(item.kind).addWalls)
        addWalls(item, {item.position}, walls);
    for (const Segment& wall : walls)
        overlay.ribbons.push_back({{wall.from, wall.to}, 0.1, colour});
    if (item.radius > 0 || walls.empty())
        overlay.ribbons.push_back(
            ringAround(item.position, item.radius > 0 ? item.radius : extentOf(item), colour));
    if (isAimed(item) && !traitsOf(item).throws)
        overlay.ribbons.push_back({{item.position, item.position + rampDirection(item) * 0.5}, 0.06, colour});
}

void showWiring(const Level& level, const Item& item, Overlay& overlay) {
    const QColor colour = QColor::fromRgb(lookOfWire(item.wire).colour);
    const auto channel = [](int value) { return static_cast<std::uint8_t>(value); };
    const auto works = [](const Item& plate, const Item& other) {
        return traitsOf(plate).powersWire && isDriven(other);
    };
    for (const Item& other : level.items)
        if (other.wire == item.wire && other.position != item.position &&
            (works(item, other) || works(other, item) ||
             (traitsOf(item).teleports && other.kind == item.kind)))
            overlay.ribbons.push_back(
                {{item.position, other.position},
                 0.05,
                 {channel(colour.red()), channel(colour.green()), channel(colour.blue())}});
}

} // namespace roulis
