// Fits a maze into a box on a page, together with the pictures that stand outside its doorways.
#pragma once

#include "app/books/art/maze_figure.h"

#include <QRectF>
#include <QTransform>

namespace roulis {

/// What may be done to a maze so that it reads from the top down. It stays the same puzzle.
struct Liberties {
    bool turn = false;
    bool reverse = false;
};

/// How a maze lies on its page, and so in its solution too.
struct MazePose {
    int quarterTurns = 0;
    bool reversed = false;
};

/// A row of floors, a net or a strip does if it is then much larger.
bool liesOnItsSide(BoardForm form, Vec2 size, Vec2 room);

MazePose poseFor(const MazeFigure& figure, Liberties liberties, const QRectF& box);

/// In millimetres on the page.
struct PlacedEnd {
    QPointF at;
    double roomMm;
    QPointF doorway; ///< The same as `at` if there is none.
    QLineF arrow;    ///< Outwards from the doorway. Null if there is none.
    QRectF picture;  ///< Null if there is no room for one.
};

struct PlacedFigure {
    QTransform toPage;
    double scale;                ///< Millimetres a board unit.
    QRectF bounds;               ///< With the arrows and the pictures.
    std::vector<PlacedEnd> ends; ///< The start, and then the goals.
};

/// With a `pictureMm` of 0, the ends get only arrows.
PlacedFigure placeFigure(const MazeFigure& figure, MazePose pose, const QRectF& box, double pictureMm);

inline QPointF toPoint(Vec2 point) {
    return {point.x, point.y};
}

inline QRectF squareAbout(QPointF centre, double side) {
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

} // namespace roulis
