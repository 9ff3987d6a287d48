#include "core/level/files/item_json.h"

#include "core/base/text.h"
#include "core/level/files/board_json.h"
#include "core/level/files/sketch_json.h"
#include "core/level/items/item_table.h"
#include "core/level/model/mesh.h"

namespace roulis {
namespace {

std::string itemJson(const Item& item) {
    const ItemType& type = itemType(item.kind);
    std::vector<JsonMember> members{{"kind", jsonText(type.name)}, {"at", pointJson(item.position)}};
    for (const ItemField& field : type.fields)
        if (const double value = item.*field.value; field.choices.empty())
            members.push_back({field.name, jsonNumber(value)});
        else if (value != field.initial)
            members.push_back({field.name, jsonText(field.choices[static_cast<std::size_t>(value)].name)});
    if (type.patrols && !item.patrol.empty())
        members.push_back({"patrol", jsonArrayOf(item.patrol, pointJson)});
    if (type.traits.coversCell && !item.shape.empty())
        members.push_back({"shape", chainJson(item.shape)});
    if (type.traits.swallows && item.number != 0)
        members.push_back({"number", std::to_string(item.number)});
    if (item.onBridge)
        members.push_back({"on_bridge", "true"});
    return jsonObject(members);
}

std::vector<Vec2> readPatrol(Json json) {
    if (json.size() > maxPatrolPoints)
        json.refuse("item.long-patrol"_id, "a patrol has at most {} points", maxPatrolPoints);
    std::vector<Vec2> offsets;
    for (const Json point : json.elements())
        offsets.push_back(readPoint(point));
    return offsets;
}

double readItemField(Json json, const ItemField& field) {
    if (!field.choices.empty())
        return static_cast<double>(json.require(findNamed(field.choices, json.text(), "choice")) -
                                   field.choices.data());
    if (field.isWhole)
        return static_cast<double>(json.integer(static_cast<int>(field.least), static_cast<int>(field.most)));
    return readNumber(json, field.least, field.most);
}

Item readItem(Json json) {
    const ItemType& type = *json["kind"].require(findNamed(itemTypes(), json["kind"].text(), "item"));
    Item item = makeItem(type.kind, readPoint(json["at"]));
    for (const std::string& key : json.keys()) {
        if (key == "patrol" && type.patrols) {
            item.patrol = readPatrol(json[key]);
        } else if (key == "shape" && type.traits.coversCell) {
            std::size_t knotsLeft = maxShapeKnots;
            item.shape = readChain(json[key], knotsLeft, maxShapeKnots);
        } else if (key == "number" && type.traits.swallows) {
            item.number = static_cast<int>(json[key].integer(0, maxHoleNumber));
        } else if (key == "on_bridge") {
            item.onBridge = json[key].boolean();
        } else if (key != "kind" && key != "at") {
            const ItemField& field = *json.require(findNamed<ItemField>(type.fields, key, "field"));
            item.*field.value = readItemField(json[key], field);
        }
    }
    return item;
}

} // namespace

std::string itemsJson(std::span<const Item> items) {
    std::vector<std::string> rows;
    for (const Item& item : items)
        rows.push_back(itemJson(item));
    return jsonArray(rows, JsonLayout::indented);
}

std::vector<Item> readItems(Json json) {
    if (json.size() > maxItems)
        json.refuse("level.too-many-items"_id, "a level has at most {} items", maxItems);
    std::vector<Item> items;
    for (const Json element : json.elements())
        items.push_back(readItem(element));
    return items;
}

std::string scatterJson(const Scatter& scatter) {
    std::vector<JsonMember> members{{"seed", jsonText(std::to_string(scatter.seed))}};
    for (const ScatterShare& share : scatterShares())
        if (!share.isExtra || scatter.*share.value != 0)
            members.push_back({share.name, jsonNumber(scatter.*share.value)});
    return jsonObject(members);
}

Scatter readScatter(Json json) {
    Scatter scatter{json["seed"].unsigned64()};
    for (const ScatterShare& share : scatterShares())
        if (!share.isExtra || json.find(share.name))
            scatter.*share.value = readNumber(json[share.name], 0, 1);
    return scatter;
}

} // namespace roulis
