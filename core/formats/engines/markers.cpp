#include "core/formats/engines/markers.h"

#include "core/level/files/item_json.h"
#include "core/level/items/item_table.h"
#include "core/level/reach/item_map.h"
#include "core/maze/cell_locator.h"
#include "core/maze/sheets.h"

#include <cassert>
#include <map>

namespace roulis {
namespace {

std::string jsonOfValue(Json value) {
    if (value.isArray())
        return jsonArrayOf(value.elements(), jsonOfValue);
    if (value.isObject()) {
        const std::vector<std::string> keys = value.keys();
        std::vector<JsonMember> members;
        members.reserve(keys.size());
        for (const std::string& key : keys)
            members.push_back({key, jsonOfValue(value[key])});
        return jsonObject(members);
    }
    if (value.isText())
        return jsonText(value.text());
    return value.isNumber() ? jsonNumber(value.number()) : fmt::format("{}", value.boolean());
}

/// Read off the level's own file, so that whatever a kind of item stores is exported with it.
std::vector<MarkerField> fieldsOfItem(Json item) {
    using enum MarkerField::Type;
    std::vector<MarkerField> fields;
    for (const std::string& key : item.keys()) {
        if (key == "kind" || key == "at")
            continue;
        const Json value = item[key];
        const std::string json = jsonOfValue(value);
        if (value.isText())
            fields.push_back({key, json, text, value.text()});
        else
            fields.push_back({key, json,
                              value.isNumber()                      ? number
                              : value.isArray() || value.isObject() ? list
                                                                    : truth,
                              json});
    }
    return fields;
}

void placeInSpace(const Level& level, std::span<Marker> markers) {
    for (Marker& marker : markers)
        marker.pose.position = {marker.at, 0};
    if (level.graph().isFlat())
        return;
    const CellLocator locator(level.maze.sharedGraph());
    const std::size_t firstItem = markers.size() - level.items.size();
    for (std::size_t at = 0; at < markers.size(); ++at) {
        Marker& marker = markers[at];
        const bool isOnTop =
            at >= firstItem
                ? level.items[at - firstItem].onBridge
                : !level.drawn && isDeck(level.graph(), at == 0 ? level.start : level.goals[at - 1]);
        if (const CellId cell = isOnTop ? locator.topCellAt(marker.at) : locator.cellAt(marker.at);
            cell != outside)
            marker.pose = surfaceAt(level.graph(), cell, marker.at);
    }
}

} // namespace

std::vector<Marker> markersOf(const Level& level) {
    std::vector<Marker> markers{
        {std::string(startKind), startKind, startPoint(level), level.parameters.ballRadius}};
    std::map<std::string_view, int> counts;
    const auto add = [&](std::string_view kind, Vec2 at, double radius) -> Marker& {
        return markers.emplace_back(Marker{fmt::format("{}_{}", kind, counts[kind]++), kind, at, radius});
    };
    for (const Vec2 goal : goalPoints(level))
        add(goalKind, goal, goalRadius);
    const std::vector<CellId> cells = itemCells(level);
    const auto addItems = [&](Json items) {
        for (std::size_t at = 0; at < level.items.size(); ++at) {
            const Item& item = level.items[at];
            Marker& marker = add(itemType(item.kind).name, item.position, item.radius);
            marker.isSolid = traitsOf(item).isSolid;
            marker.fields = fieldsOfItem(items.at(at));
            if (!item.shape.empty())
                for (const Vec2 offset : flattened(item.shape, Closure::closed, 0.01))
                    marker.outline.push_back(item.position + offset);
            else if (traitsOf(item).coversCell && !level.drawn && cells[at] != outside)
                for (const Border border : level.graph().borders(cells[at]))
                    marker.outline.push_back(level.graph().vertex(level.graph().corner(cells[at], border)));
        }
    };
    [[maybe_unused]] const Result<void> read = visitJson(itemsJson(level.items), addItems);
    assert(read);
    placeInSpace(level, markers);
    for (const FloorLink& link : level.maze.links())
        add(link.kind == LinkKind::drop ? "drop" : "lift", link.top, linkRadius).pose =
            surfaceAt(level.graph(), link.upper, link.top);
    return markers;
}

std::string markerJson(const Marker& marker) {
    std::vector<JsonMember> members{{"kind", jsonText(marker.kind)}};
    for (const MarkerField& field : marker.fields)
        members.push_back({field.key, field.json});
    return jsonObject(members);
}

} // namespace roulis
