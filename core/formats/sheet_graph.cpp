#include "core/formats/sheet_graph.h"

#include "core/level/files/board_json.h"
#include "core/level/files/sheets_json.h"
#include "core/maze/sheets.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace roulis {
namespace {

/// Corners that meet in space are one vertex, though the plan may have several copies of it.
class SpaceVertices {
public:
    explicit SpaceVertices(const CellGraph& graph) : graph_(graph) {}

    std::size_t numberOf(CellId cell, VertexId corner) {
        const Vec3 place = glm::round(inSpace(graph_, cell, {graph_.vertex(corner), 0}) * 1e9) / 1e9 + 0.0;
        constexpr double offGrid = 0.137; // So that no round number lies on the edge of a bin.
        const std::array bin{std::llround(place.x * 1e5 + offGrid), std::llround(place.y * 1e5 + offGrid),
                             std::llround(place.z * 1e5 + offGrid)};
        const auto [found, isNew] = numbers_.emplace(bin, places.size());
        if (isNew)
            places.push_back(place);
        return found->second;
    }

    std::vector<Vec3> places;

private:
    const CellGraph& graph_;
    std::map<std::array<long long, 3>, std::size_t> numbers_;
};

std::string onOneLine(std::string json) {
    std::erase_if(json, [](char letter) { return letter == '\n' || letter == ' '; });
    return json;
}

} // namespace

std::vector<JsonMember> sheetGraphJson(const Maze& maze) {
    const CellGraph& graph = maze.graph();
    SpaceVertices vertices(graph);
    const auto ringJson = [&](CellId cell) {
        return jsonArrayOf(graph.borders(cell), [&](Border border) {
            return std::to_string(vertices.numberOf(cell, graph.corner(cell, border)));
        });
    };
    const auto edgeJson = [&](EdgeId id) {
        const Edge& edge = graph.edge(id);
        return fmt::format(R"({{"v":[{},{}],"cells":[{},{}],"open":{}}})",
                           vertices.numberOf(edge.left, edge.from), vertices.numberOf(edge.left, edge.to),
                           index(edge.left), static_cast<std::int32_t>(index(edge.right)), maze.isOpen(id));
    };
    std::string cells = jsonArrayOf(graph.cells(), ringJson);
    std::vector<JsonMember> members;
    members.push_back({"vertices", jsonArrayOf(vertices.places, [](Vec3 place) {
                           return fmt::format("[{},{},{}]", jsonNumber(place.x), jsonNumber(place.y),
                                              jsonNumber(place.z));
                       })});
    members.push_back({"cells", std::move(cells)});
    members.push_back({"links", linksJson(maze.links())});
    for (JsonMember& member : sheetsJson(graph))
        members.push_back({member.key, onOneLine(std::move(member.value))});
    members.push_back({"edges", jsonArrayOf(graph.edges(), edgeJson)});
    return members;
}

Maze readSheetGraph(Json json) {
    if (!json.find("sheets"))
        json.refuse(
            "graph.no-sheets"_id,
            "a graph in space is read only with the members 'board' and 'sheets', as Roulis writes them");
    Maze maze(
        readSheets(json, json.find("drawn_from") ? readRooms(json["board"]) : readBoard(json["board"])));
    const CellGraph& graph = maze.graph();
    if (json["cells"].size() != graph.cellCount())
        json["cells"].refuse("graph.other-cells"_id, "its sheets have {} cells, but {} are listed",
                             graph.cellCount(), json["cells"].size());
    const Json edges = json["edges"];
    for (std::uint32_t at = 0; at < edges.size(); ++at) {
        const Json cells = edges.at(at)["cells"];
        if (!edges.at(at)["open"].boolean())
            continue;
        if (cells.size() != 2)
            cells.refuse("graph.pair"_id, "expected two numbers, found {}", cells.size());
        const CellId near = readCell(cells.at(0), graph);
        const CellId far = readCell(cells.at(1), graph);
        // Two rooms may share several edges, and then the place in the list tells which.
        std::optional<EdgeId> door;
        for (const Border border : graph.borders(near))
            if (border.across == far && graph.canOpen(border.edge) && (!door || index(border.edge) == at))
                door = border.edge;
        if (!door)
            cells.refuse("graph.no-door"_id, "no door can join cells {} and {}", index(near), index(far));
        maze.setOpen(*door, true);
    }
    if (const auto links = json.find("links"))
        readLinks(*links, maze);
    return maze;
}

} // namespace roulis
