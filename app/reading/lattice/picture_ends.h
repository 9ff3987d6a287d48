// From the marks in a picture to the ends of a maze that was read from it.
#pragma once

#include "app/reading/picture/attempt.h"
#include "app/reading/picture/marks.h"
#include "core/formats/reading/found_ends.h"

#include <functional>

namespace roulis {

/// The maze with its ends: the marks, or else the gaps, or else the hints, in the order that labels give.
PictureAttempt withPictureEnds(Maze maze, std::vector<EdgeId> gaps, const PictureMarks& marks,
                               const std::function<Vec2(Vec2)>& toPicture);

/// Warns if the marks were too many to tell the ends, or something hides part of the maze.
void addRemarksOnMarks(Imported& imported, const PictureMarks& marks);

} // namespace roulis
