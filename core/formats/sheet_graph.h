// Version 2 of the graph format, for a board that is not flat. Its vertices are in space.
#pragma once

#include "core/base/json.h"
#include "core/level/model/level.h"

namespace roulis {

/// The members "vertices", "cells", "links", "board", "sheets" and "edges".
std::vector<JsonMember> sheetGraphJson(const Maze& maze);

/// The cells come from "board" and "sheets", and the doors and the links from their own lists.
Maze readSheetGraph(Json json);

} // namespace roulis
