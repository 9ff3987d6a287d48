// What a picture shows of the maze's ends: coloured dots and arrows, a drawn solution, and labels.
#pragma once

#include "app/reading/picture/end_labels.h"
#include "app/reading/picture/figure.h"

namespace roulis {

/// In pixels.
struct PictureMarks {
    std::optional<Vec2> start;
    std::vector<Vec2> goals;
    std::vector<Vec2> unnamed; ///< Marks whose colours do not tell which end they are.
    /// Two places that count only where nothing better shows: the ends of a solution, or black arrows or
    /// dots.
    std::vector<Vec2> hints;
    std::vector<EndLabel> labels;
    bool isCovered = false; ///< A large coloured thing, such as a thumb, reaches in over the border.
    bool tooMany = false;   ///< There were marks, but no telling which of them are the ends.
};

PictureMarks findMarks(const PictureInk& ink, const InkFigure& figure);

/// Only the start and the goals, where they are coloured dots or stars. It needs to know nothing of the maze.
PictureMarks findDots(const PictureInk& ink);

} // namespace roulis
