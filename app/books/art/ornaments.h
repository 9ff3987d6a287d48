// The shapes that decorate a book, in each theme's manner.
#pragma once

#include "app/books/settings/book_themes.h"

#include <QPainter>
#include <QPainterPath>

#include <cstdint>

namespace roulis {

constexpr int mostStars = 5;

QPen roundPen(const QColor& colour, double widthMm);
/// The colour, thinned with white: a share of 0 is white.
QColor tint(const QColor& colour, double share);

/// `waist` is the inner corners' share of the radius.
QPainterPath starPath(QPointF centre, double radius, int points = 5, double waist = 0.48);
/// A pill, a slanted bar or a plain box.
QPainterPath plaquePath(Manner manner, const QRectF& box);
/// With round, cut or square corners.
QPainterPath cardPath(Manner manner, const QRectF& box, double cornerMm);

void paintArrow(QPainter& painter, const QLineF& arrow, const QColor& colour);

double badgeWidth(double heightMm);
/// Five stars, bolts or diamonds, of which so many are filled.
void paintDifficulty(QPainter& painter, Manner manner, QPointF centre, double heightMm, int filled,
                     const QColor& colour);
/// A short line that sets a heading off from what follows.
void paintFlourish(QPainter& painter, Manner manner, QPointF centre, double widthMm, const QColor& colour);

/// Fills the box with the walls of a maze.
void paintMazePattern(QPainter& painter, const QRectF& box, double cellMm, const QPen& pen,
                      std::uint64_t seed);

} // namespace roulis
