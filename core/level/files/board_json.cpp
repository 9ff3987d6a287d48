#include "core/level/files/board_json.h"

#include "core/maze/polygon_checks.h"

#include <algorithm>

namespace roulis {
namespace {

std::string gridMaskJson(const SquareGrid& grid) {
    std::vector<std::string> rows;
    for (int y = grid.height - 1; y >= 0; --y) {
        std::string row;
        for (int x = 0; x < grid.width; ++x)
            row += grid.has(x, y) ? '.' : '#';
        rows.push_back(jsonText(row));
    }
    return jsonArray(rows, JsonLayout::indented);
}

std::vector<bool> readGridMask(Json rows, int width, int height) {
    if (rows.size() != static_cast<std::size_t>(height))
        rows.refuse("tiling.rows"_id, "expected {} rows, found {}", height, rows.size());
    std::vector<bool> present;
    for (int y = 0; y < height; ++y) {
        const Json row = rows.at(height - 1 - y);
        if (std::ssize(row.text()) != width || row.text().find_first_not_of(".#") != std::string::npos)
            row.refuse("tiling.row"_id, "expected {} characters, each '.' or '#'", width);
        for (const char square : row.text())
            present.push_back(square == '.');
    }
    return present;
}

SquareGrid readGrid(Json json) {
    SquareGrid grid{static_cast<int>(json["width"].integer(1, maxCells)),
                    static_cast<int>(json["height"].integer(1, maxCells))};
    std::int64_t cells = std::int64_t{grid.width} * grid.height;
    if (const auto mask = json.find("mask")) {
        grid.present = readGridMask(*mask, grid.width, grid.height);
        cells = std::count(grid.present.begin(), grid.present.end(), true);
    }
    if (cells == 0 || cells > maxCells)
        json.refuse("tiling.cell-count"_id, "a board has from 1 to {} cells, not {}", maxCells, cells);
    return grid;
}

/// Each ring keeps its first corner, on which the numbers of a saved level's edges depend.
Polygons readRings(Json json, Result<Polygons> (*check)(Polygons) = checkPolygons) {
    Polygons polygons;
    const Json vertices = json["vertices"];
    polygons.vertices.reserve(vertices.size());
    for (const Json vertex : vertices.elements())
        polygons.vertices.add(readPoint(vertex));
    const std::int64_t lastVertex = std::ssize(polygons.vertices) - 1;
    for (const Json cell : json["cells"].elements()) {
        for (std::size_t at = 0; at < cell.size(); ++at)
            polygons.corners.push_back(static_cast<VertexId>(cell.at(at).integer(0, lastVertex)));
        polygons.closeCell();
    }
    polygons.corners.shrink_to_fit();
    return json.require(check(std::move(polygons)));
}

} // namespace

std::string pointJson(Vec2 point) {
    return fmt::format("[{},{}]", jsonNumber(point.x), jsonNumber(point.y));
}

Vec2 readPoint(Json json) {
    if (json.size() != 2)
        json.refuse("tiling.point"_id, "expected [x, y], found a list of {}", json.size());
    const Vec2 point{json.at(0).number(), json.at(1).number()};
    if (std::abs(point.x) > maxCoordinate || std::abs(point.y) > maxCoordinate)
        json.refuse("tiling.far-point"_id, "coordinates must be within {} of the origin", maxCoordinate);
    return point;
}

std::string cellListJson(std::span<const CellId> cells) {
    return jsonArrayOf(cells, [](CellId cell) { return std::to_string(index(cell)); });
}

CellId readCell(Json json, const CellGraph& graph) {
    return static_cast<CellId>(json.integer(0, graph.cellCount() - 1));
}

std::vector<CellId> readCellList(Json json, const CellGraph& graph) {
    CellSet cells(graph.cellCount());
    for (const Json cell : json.elements())
        cells.insert(readCell(cell, graph));
    return cells.members();
}

std::vector<JsonMember> polygonsJson(const CellGraph& graph) {
    const auto ringJson = [&](CellId cell) {
        return jsonArrayOf(graph.borders(cell),
                           [&](Border border) { return std::to_string(index(graph.corner(cell, border))); });
    };
    std::vector<JsonMember> members;
    members.push_back({"vertices", jsonArrayOf(graph.vertices(),
                                               [&](VertexId id) { return pointJson(graph.vertex(id)); })});
    members.push_back({"cells", jsonArrayOf(graph.cells(), ringJson)});
    for (JsonMember& member : members)
        member.value.shrink_to_fit(); // On the largest board, their spare room is hundreds of megabytes.
    return members;
}

Polygons readPolygons(Json json) {
    Polygons polygons = readRings(json);
    startSquaresSouthWest(polygons);
    return polygons;
}

std::string boardJson(const CellGraph& graph) {
    if (!graph.grid()) {
        std::vector<JsonMember> polygons = polygonsJson(graph);
        if (graph.hasRooms())
            polygons.push_back({"concave", "true"});
        return jsonObject(polygons, JsonLayout::indented);
    }
    const SquareGrid& grid = *graph.grid();
    std::vector<JsonMember> members{{"width", jsonNumber(grid.width)}, {"height", jsonNumber(grid.height)}};
    if (!grid.present.empty())
        members.push_back({"mask", gridMaskJson(grid)});
    return jsonObject(members, JsonLayout::indented);
}

CellGraph readBoard(Json json) {
    return json.find("cells") ? CellGraph(readRings(json)) : CellGraph(readGrid(json));
}

CellGraph readRooms(Json json) {
    const std::optional<Json> concave = json.find("concave");
    return concave && concave->boolean() ? CellGraph::ofRooms(readRings(json, checkRooms)) : readBoard(json);
}

} // namespace roulis
