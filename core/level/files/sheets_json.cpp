#include "core/level/files/sheets_json.h"

#include "core/base/text.h"
#include "core/level/files/board_json.h"
#include "core/level/model/mesh.h"
#include "core/maze/cell_locator.h"
#include "core/maze/polygon_checks.h"
#include "core/maze/sheet_boards.h"
#include "core/maze/sheets.h"
#include "core/maze/weave.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr std::array<std::string_view, 2> linkKindNames{"drop", "lift"};

template <class Enum>
Enum readNamed(Json json, std::string_view what, std::span<const std::string_view> names) {
    const auto name = std::ranges::find(names, json.text());
    if (name == names.end())
        json.refuse(unknownName(what, json.text(), names).value());
    return static_cast<Enum>(name - names.begin());
}

std::vector<WeaveBridge> readBridges(Json json, const CellGraph& flat) {
    std::vector<WeaveBridge> bridges;
    for (const Json bridge : json.elements())
        bridges.push_back({readCell(bridge["over"], flat),
                           static_cast<std::uint32_t>(bridge["side"].integer(0, INT32_MAX))});
    return bridges;
}

} // namespace

std::vector<JsonMember> sheetsJson(const CellGraph& graph) {
    std::vector<JsonMember> whole; // A list in braces would copy the board's text.
    whole.push_back({"board", boardJson(graph.isFlat() ? graph : *graph.sheets().base)});
    if (graph.isFlat())
        return whole;
    const Sheets& sheets = graph.sheets();
    std::vector<JsonMember> members{
        {"form", jsonText(boardFormNames[static_cast<std::size_t>(sheets.form)])}};
    if (sheets.form == BoardForm::floors)
        members.push_back({"floors", jsonNumber(sheets.floors)});
    if (sheets.form == BoardForm::cylinder)
        members.push_back({"circumference", jsonNumber(sheets.pitch)});
    if (sheets.form == BoardForm::weave)
        members.push_back({"bridges", jsonArrayOf(sheets.bridges, [](const WeaveBridge& bridge) {
                               return fmt::format(R"({{"over":{},"side":{}}})", index(bridge.under),
                                                  bridge.side);
                           })});
    whole.push_back({"sheets", jsonObject(members)});
    return whole;
}

std::shared_ptr<const CellGraph> readSheets(Json json, CellGraph base) {
    auto flat = std::make_shared<const CellGraph>(std::move(base));
    const std::optional<Json> sheets = json.find("sheets");
    const auto form =
        sheets ? readNamed<BoardForm>((*sheets)["form"], "surface", boardFormNames) : BoardForm::flat;
    if (form == BoardForm::flat)
        return flat;
    if (form == BoardForm::weave)
        return sheets->require(weaveBoard(flat, readBridges((*sheets)["bridges"], *flat)));
    return std::make_shared<const CellGraph>(
        sheets->require(form == BoardForm::cube ? foldCube(flat)
                        : form == BoardForm::floors
                            ? stackFloors(flat, static_cast<int>((*sheets)["floors"].integer(2, maxFloors)))
                            : rollCylinder(flat, readNumber((*sheets)["circumference"], 0, maxCoordinate))));
}

std::string linksJson(std::span<const FloorLink> links) {
    return jsonArrayOf(links, [](const FloorLink& link) {
        return jsonObject({{"kind", jsonText(linkKindNames[static_cast<std::size_t>(link.kind)])},
                           {"cells", cellListJson(std::array{link.upper, link.lower})},
                           {"at", pointJson(link.top)}});
    });
}

void readLinks(Json json, Maze& maze) {
    if (json.size() > maxLinks)
        json.refuse("links.too-many"_id, "a board has at most {} drops and lifts", maxLinks);
    if (json.size() == 0)
        return;
    const CellGraph& graph = maze.graph();
    const CellLocator locator(maze.sharedGraph());
    std::vector<FloorLink> links;
    for (const Json listed : json.elements()) {
        const Json cells = listed["cells"];
        if (cells.size() != 2)
            cells.refuse("graph.pair"_id, "expected two numbers, found {}", cells.size());
        const auto [lower, upper] = std::minmax({readCell(cells.at(0), graph), readCell(cells.at(1), graph)});
        const std::optional<Json> at = listed.find("at");
        const std::optional<FloorLink> link =
            linkDownFrom(locator, readNamed<LinkKind>(listed["kind"], "link", linkKindNames),
                         at ? readPoint(*at) : graph.anchor(upper));
        if (!link || link->upper != upper || link->lower != lower)
            listed.refuse("links.not-above"_id, "a drop or a lift joins a cell to the one right below it");
        links.push_back(*link);
    }
    maze.setLinks(std::move(links));
}

} // namespace roulis
