// A reading drawn over its source. It is painted off the window's thread, since a maze can be large.
#pragma once

#include "app/importing/maze_source.h"

#include <QLineF>
#include <QPolygonF>
#include <QTransform>
#include <vector>

namespace roulis {

namespace readingInks {

constexpr QColor wall{0x1C, 0x7E, 0xD6};
constexpr QColor doubt{0xF0, 0x3E, 0x9C};
constexpr QColor route{0xF0, 0x8C, 0x00};
constexpr QColor start{0x19, 0x71, 0xC2};
constexpr QColor goal{0x2F, 0x9E, 0x44};

} // namespace readingInks

/// A doubtful wall between two cells, which the user may open or close.
struct DoubtfulDoor {
    EdgeId edge; ///< Of the level's lattice.
    QLineF line;
};

struct ReadingPicture {
    QImage image;
    QTransform fromSource; ///< To the image's pixels.
    QTransform fromBoard;
    /// The rest is in the image's pixels too, and is empty if nothing was read.
    QPolygonF corners;
    QPolygonF ends; ///< The start, and then the goals.
    std::vector<DoubtfulDoor> doubtfulDoors;
    bool hasRoute = false;
};

/// With no reading, it is the source alone.
ReadingPicture paintReading(const MazeSource& source, const Imported* imported);

} // namespace roulis
