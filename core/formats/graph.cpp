// The neutral form of a maze, for game engines and scripts.
#include "core/formats/formats.h"
#include "core/formats/graph_cells.h"
#include "core/formats/sheet_graph.h"
#include "core/level/files/board_json.h"
#include "core/level/files/item_json.h"
#include "core/level/files/sketch_json.h"
#include "core/level/model/sketched_level.h"

#include <algorithm>
#include <utility>

namespace roulis {
namespace {

constexpr int flatGraphVersion = 1;
constexpr int sheetGraphVersion = 2;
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

/// What the pieces of a drawn level were cut from. They may be slivers, on which no marble could start.
std::string drawingJson(const Sketch& sketch) {
    std::vector<JsonMember> members{{"sketch", sketchJson(sketch)}};
    if (sketch.lattice && sketch.lattice->graph().isFlat()) {
        members.push_back({"board", boardJson(sketch.lattice->graph())});
        members.push_back({"open", jsonArrayOf(sketch.lattice->doors().members(),
                                               [](EdgeId edge) { return std::to_string(index(edge)); })});
    }
    std::string text = jsonObject(members);
    std::erase_if(text, [](char letter) { return letter == '\n' || letter == ' '; });
    return text;
}

Level readDrawing(Json json) {
    std::optional<Maze> lattice;
    if (const auto board = json.find("board")) {
        lattice.emplace(std::make_shared<CellGraph>(readBoard(*board)));
        for (const Json edge : json["open"].elements())
            lattice->setOpen(static_cast<EdgeId>(edge.integer(0, lattice->graph().edgeCount() - 1)), true);
    }
    return json.require(levelFromSketch(readSketch(json["sketch"], std::move(lattice))));
}

/// Whether the file still lists the level's own pieces, doors and ends. A script may have changed them.
bool listsPiecesOf(Json json, const Level& level) {
    const CellGraph& graph = level.graph();
    const auto edges = json.find("edges");
    const auto start = json.find("start");
    const auto goals = json.find("goals");
    if (!edges || !start || !goals || edges->size() != graph.edgeCount() ||
        json["cells"].size() != graph.cellCount() || json["vertices"].size() != graph.vertexCount())
        return false;
    for (const VertexId vertex : graph.vertices())
        if (distance(readPoint(json["vertices"].at(index(vertex))), graph.vertex(vertex)) > 1e-6)
            return false;
    for (const EdgeId edge : graph.edges())
        if (edges->at(index(edge))["open"].boolean() != level.maze.isOpen(edge))
            return false;
    return readCell(*start, graph) == level.start && readCellList(*goals, graph) == level.goals;
}

/// Floors that are drawn are listed by their rooms, and "drawn_from" adds the curves and the free walls.
Level sheetLevelFromJson(Json json) {
    Level level{readSheetGraph(json)};
    if (const auto drawing = json.find("drawn_from"))
        return drawing->require(levelFromSketch(readSketch((*drawing)["sketch"], level.maze)));
    level.start = readCell(json["start"], level.graph());
    level.goals = readCellList(json["goals"], level.graph());
    return level;
}

std::string sheetGraphText(const Level& level) {
    const Level listed = graphLevel(level);
    std::vector<JsonMember> members{{"format", jsonText("roulis-graph")},
                                    {"version", jsonNumber(sheetGraphVersion)},
                                    {"start", std::to_string(index(listed.start))},
                                    {"goals", cellListJson(listed.goals)}};
    if (const Sketch* sketch = level.sketch())
        members.push_back({"drawn_from", drawingJson(*sketch)});
    std::ranges::move(sheetGraphJson(listed.maze), std::back_inserter(members));
    return jsonObject(members) + '\n';
}

Imported graphFromJson(Json json) {
    if (json.formatVersion("roulis-graph", sheetGraphVersion) == sheetGraphVersion)
        return {sheetLevelFromJson(json)};
    const auto drawing = json.find("drawn_from");
    if (drawing)
        if (Level drawn = readDrawing(*drawing); listsPiecesOf(json, drawn))
            return {std::move(drawn)};
    Imported imported{Level{Maze(std::make_shared<CellGraph>(readPolygons(json)))}};
    Level& level = imported.level;
    if (drawing)
        imported.warnings.push_back(say(
            "graph.redrawn"_id,
            "the cells no longer match the walls that they were cut from, so they are read as plain cells"));
    if (const auto edges = json.find("edges"))
        readEdges(*edges, imported);
    if (const auto start = json.find("start"))
        level.start = readCell(*start, level.graph());
    if (const auto goals = json.find("goals"))
        level.goals = readCellList(*goals, level.graph());
    return imported;
}

Result<Imported> readGraph(std::string_view bytes) {
    return readJson(bytes, [](Json json) {
        Imported imported = graphFromJson(json);
        if (const auto items = json.find("items"))
            imported.level.items = readItems(*items);
        return imported;
    });
}

/// On one line, so that many mazes can follow each other in a stream.
std::string graphText(const Level& level) {
    const CellGraph& graph = level.graph();
    const auto edgeJson = [&](EdgeId id) {
        const Edge& edge = graph.edge(id);
        return fmt::format(R"({{"v":[{},{}],"cells":[{},{}],"open":{}}})", index(edge.from), index(edge.to),
                           fileIndex(edge.left), fileIndex(edge.right), level.maze.isOpen(id));
    };
    std::vector<JsonMember> members{{"format", jsonText("roulis-graph")},
                                    {"version", jsonNumber(flatGraphVersion)}};
    std::ranges::move(polygonsJson(graph), std::back_inserter(members));
    members.push_back({"start", std::to_string(index(level.start))});
    members.push_back({"goals", cellListJson(level.goals)});
    if (const Sketch* sketch = level.sketch())
        members.push_back({"drawn_from", drawingJson(*sketch)});

    // The edges are most of the file, and the largest level's take half a gigabyte, so they are never copied.
    std::string text = jsonObject(std::exchange(members, {}));
    text.back() = ',';
    text.reserve(text.size() + longestEdgeJson * graph.edgeCount());
    text += R"("edges":[)";
    for (const EdgeId edge : graph.edges())
        (text += edgeJson(edge)) += ',';
    text.back() = ']';
    text += "}\n";
    return text;
}

Result<Exported> writeGraph(const Level& level, const ExportOptions& options) {
    std::string text = !level.graph().isFlat() ? sheetGraphText(level)
                       : level.drawn           ? graphText(graphLevel(level))
                                               : graphText(level);
    if (options.withItems) {
        std::string items = itemsJson(level.items);
        std::erase(items, '\n');
        text.insert(text.rfind('}'), R"(,"items":)" + items);
    }
    return Exported{std::move(text)};
}

} // namespace

const Format graphFormat{.name = "graph",
                         .label = "Cell graph",
                         .extension = ".json",
                         .recognises = recognisesGraph,
                         .read = readGraph,
                         .write = writeGraph,
                         .forms = everyForm};

} // namespace roulis
