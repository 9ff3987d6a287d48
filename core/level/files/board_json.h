// The parts of JSON that describe cells, shared by the level file and the graph format.
#pragma once

#include "core/base/json.h"
#include "core/maze/cell_graph.h"

namespace roulis {

std::string pointJson(Vec2 point);
Vec2 readPoint(Json json);

std::string cellListJson(std::span<const CellId> cells);
CellId readCell(Json json, const CellGraph& graph);
/// Sorted, with each cell once.
std::vector<CellId> readCellList(Json json, const CellGraph& graph);

/// The members "vertices" and "cells".
std::vector<JsonMember> polygonsJson(const CellGraph& graph);
/// Reads those members, and checks the polygons.
Polygons readPolygons(Json json);

/// A square grid by its size and mask, and any other board by its polygons.
std::string boardJson(const CellGraph& graph);
CellGraph readBoard(Json json);
/// The same for the lattice of a sketch, whose cells may be concave if it says so.
CellGraph readRooms(Json json);

} // namespace roulis
