// What tells a reader how the sheets of a board join up: the marks on floors, on a cube's net and on the ends
// of a cylinder's strip. They have no words, so that they suit any language. Lengths are in board units.
#pragma once

#include "core/formats/drawing.h"
#include "core/level/model/level.h"

namespace roulis {

struct SheetMarks {
    std::vector<Layer> under; ///< Beneath the maze.
    std::vector<Layer> over;
    std::vector<Caption> captions;
    Box bounds; ///< Of the board with its marks, after placeOnPaper().
};

/// They are in the plan. A flat board and a weave have none.
SheetMarks markSheets(const Maze& maze, Ink paper);

/// Floors are closer on paper than in the plan, and in rows if one would be too long. All else stays put.
Vec2 placeOnPaper(const CellGraph& graph, Vec2 point);

/// A, B, and so on past Z to AA. There is no I or O, which look like digits.
std::string matchingLetters(std::size_t number);

/// A ring of dashes.
std::vector<std::vector<Vec2>> dashedCircle(Vec2 centre, double radius);

/// The size of the page, and how to read its marks.
Phrase describePage(BoardForm form, const Phrase& size);

} // namespace roulis
