// Finds the grid among a file's literals, whatever it is called and however deep it lies.
#pragma once

#include "core/formats/reading/arrays/literal_tree.h"
#include "core/formats/reading/symbols/rough_reading.h"

namespace roulis::textual {

struct LiteralGrid {
    LiteralId whole = 0;
    std::string name;             ///< Its key, or that of the nearest list round it that has one.
    std::vector<LiteralIds> rows; ///< Each row's values or cells, or else...
    std::string text;             ///< ...the lines that its strings make.
    std::size_t rivals = 0;       ///< Other grids that could be a maze too.
};

/// The first of the largest, and by choice one with a name such as "maze".
std::optional<LiteralGrid> findLiteralGrid(const LiteralTree& tree);

/// From members such as "start": [1, 2], "exit": {"x": 1, "y": 2} or start_row = 1, outside the grid.
ListedEnds endsInLiterals(const LiteralTree& tree, const LiteralGrid& grid);

} // namespace roulis::textual
