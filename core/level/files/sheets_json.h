// How a board is made of sheets, and the links between floors, as the level file and the graph format hold
// them.
#pragma once

#include "core/base/json.h"
#include "core/maze/maze.h"

namespace roulis {

/// The members "board" and, unless it is flat, "sheets". The board is then the flat one that it is made from.
std::vector<JsonMember> sheetsJson(const CellGraph& graph);
/// Makes the board that the member "sheets" of `json` describes, if it has one.
std::shared_ptr<const CellGraph> readSheets(Json json, CellGraph base);

std::string linksJson(std::span<const FloorLink> links);
void readLinks(Json json, Maze& maze);

} // namespace roulis
