// The neutral form of a maze, for game engines and scripts.
#include "core/formats/formats.h"
#include "core/level/files/board_json.h"

#include <algorithm>
#include <utility>

namespace roulis {
namespace {

constexpr int version = 1;
constexpr std::size_t longestEdgeJson = 68;

bool recognisesGraph(std::string_view bytes) {
    return bytes.find("\"roulis-graph\"") != std::string_view::npos;
}

std::int32_t fileIndex(CellId cell) {
    return static_cast<std::int32_t>(index(cell)); // The outside wraps to -1.
}

void readEdges(Json edges, Imported& imported) {
    Maze& maze = imported.level.maze;
    const CellGraph& graph = maze.graph();
    std::size_t gaps = 0;
    EdgeSet settled(graph.edgeCount());
    for (const Json listed : edges.elements()) {
        const Json cells = listed["cells"];
        for (const Json pair : {cells, listed["v"]})
            if (pair.size() != 2)
                pair.refuse("graph.pair"_id, "expected two numbers, found {}", pair.size());
        const auto cellAt = [&](int at) {
            return static_cast<CellId>(cells.at(at).integer(-1, graph.cellCount() - 1));
        };
        const auto vertexAt = [&](int at) {
            return static_cast<VertexId>(listed["v"].at(at).integer(0, graph.vertexCount() - 1));
        };
        const CellId near = std::min(cellAt(0), cellAt(1));
        const CellId far = std::max(cellAt(0), cellAt(1));
        const Segment line{graph.vertex(vertexAt(0)), graph.vertex(vertexAt(1))};
        if (near == outside)
            cells.refuse("graph.no-cell"_id, "an edge needs a cell on at least one side");

        // Splitting a T-junction can turn one listed edge into several.
        const bool open = listed["open"].boolean();
        bool found = false;
        for (const Border border : graph.borders(near)) {
            if (border.across != far || distanceBetween(line, graph.segment(border.edge).middle()) > 1e-6)
                continue;
            if (settled.contains(border.edge) && maze.isOpen(border.edge) != (open && far != outside))
                listed.refuse("graph.open-and-closed"_id, "this edge is listed as both open and closed");
            settled.insert(border.edge);
            maze.setOpen(border.edge, open);
            found = true;
        }
        if (!found)
            listed.refuse("graph.no-border"_id, "cells {} and {} share no border between vertices {} and {}",
                          fileIndex(near), fileIndex(far), index(vertexAt(0)), index(vertexAt(1)));
        gaps += open && far == outside ? 1 : 0;
    }
    if (gaps > 0)
        imported.warnings.push_back(say("import.gaps-closed"_id, "gaps in the border were closed: {}", gaps));
}

Imported graphFromJson(Json json) {
    json.formatVersion("roulis-graph", version);
    Imported imported{Level{Maze(std::make_shared<CellGraph>(readPolygons(json)))}};
    Level& level = imported.level;
    if (const auto edges = json.find("edges"))
        readEdges(*edges, imported);
    if (const auto start = json.find("start"))
        level.start = readCell(*start, level.graph());
    if (const auto goals = json.find("goals"))
        level.goals = readCellList(*goals, level.graph());
    return imported;
}

Result<Imported> readGraph(std::string_view bytes) {
    return readJson(bytes, graphFromJson);
}

/// On one line, so that many mazes can follow each other in a stream.
Result<Exported> writeGraph(const Level& level, const ExportOptions& /*options*/) {
    const CellGraph& graph = level.graph();
    const auto edgeJson = [&](EdgeId id) {
        const Edge& edge = graph.edge(id);
        return fmt::format(R"({{"v":[{},{}],"cells":[{},{}],"open":{}}})", index(edge.from), index(edge.to),
                           fileIndex(edge.left), fileIndex(edge.right), level.maze.isOpen(id));
    };
    std::vector<JsonMember> members{{"format", jsonText("roulis-graph")}, {"version", jsonNumber(version)}};
    std::ranges::move(polygonsJson(graph), std::back_inserter(members));
    members.push_back({"start", std::to_string(index(level.start))});
    members.push_back({"goals", cellListJson(level.goals)});

    // The edges are most of the file, and the largest level's take half a gigabyte, so they are never copied.
    std::string text = jsonObject(std::exchange(members, {}));
    text.back() = ',';
    text.reserve(text.size() + longestEdgeJson * graph.edgeCount());
    text += R"("edges":[)";
    for (const EdgeId edge : graph.edges())
        (text += edgeJson(edge)) += ',';
    text.back() = ']';
    return Exported{std::move(text += "}\n")};
}

} // namespace

const Format graphFormat{"graph", "Cell graph", ".json", recognisesGraph, readGraph, writeGraph};

} // namespace roulis
