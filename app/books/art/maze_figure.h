// A maze's Drawing, with what a page needs to know of it: where its ends are, and which way they open.
#pragma once

#include "core/formats/drawing.h"
#include "core/level/model/level.h"

#include <QColor>

#include <array>

class QPainter;

namespace roulis {

/// The gap in the border by which an end is reached.
struct Doorway {
    Vec2 middle;
    Vec2 outwards; ///< Of unit length.
};

struct FigureEnd {
    Vec2 at;
    double room; ///< To the nearest wall.
    std::optional<Doorway> doorway;
};

/// In board units, from the top left corner, with y down.
struct MazeFigure {
    Drawing drawing;
    std::vector<Segment> walls;
    FigureEnd start;
    std::vector<FigureEnd> goals;
    BoardForm form{};
    bool hasRoute = false;
    bool isShaded = false; ///< Whether the weight of its walls makes a picture.
};

MazeFigure figureOf(Level level);

/// Widths are in millimetres.
struct MazeInk {
    QColor walls;
    double wallMm;
    QColor route = {}; ///< Not valid for none.
    double routeMm = 0;
    bool inGreys = false;
    double thinnestMm = 0;
};

/// The painter's unit is the figure's, which is `scale` millimetres. The ends are left unmarked, and
/// the labels stay upright on a figure that the painter turns.
void paintFigure(QPainter& painter, const MazeFigure& figure, double scale, const MazeInk& ink,
                 int quarterTurns = 0);

} // namespace roulis
