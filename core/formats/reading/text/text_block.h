// Finds the rows of a maze among titles, notes, code fences and size lines.
#pragma once

#include "core/formats/reading/symbols/rough_reading.h"

#include <span>

namespace roulis::textual {

struct TextBlock {
    std::size_t first = 0; ///< Counts from 0.
    std::size_t end = 0;
    std::size_t width = 0;  ///< Of most of its rows. A note may follow a row.
    std::size_t rivals = 0; ///< Other blocks that could be a maze too.
};

/// The first of the largest.
std::optional<TextBlock> findTextBlock(std::span<const std::u32string> lines);

/// Without the indent that they share, and filled out with spaces.
Result<SymbolGrid> gridOfBlock(std::span<const std::u32string> lines, const TextBlock& block,
                               bool keepsBlankRows);

/// From lines such as "start: 0, 3", or from just two lines that each hold two numbers.
ListedEnds endsInNotes(std::span<const std::string> notes, GridSpot size);

} // namespace roulis::textual
