// The shapes of a vector file, and their picture at a size that suits the reading.
#pragma once

#include "core/base/result.h"

#include <QColor>
#include <QImage>
#include <QPainterPath>

#include <vector>

namespace roulis {

/// In the file's own units, with y down. A colour that is not valid is not painted.
struct VectorShape {
    QPainterPath path;
    QColor stroke;
    double width = 0;
    QColor fill;
    Qt::PenCapStyle cap = Qt::RoundCap;
};

struct VectorArt {
    std::vector<VectorShape> shapes; ///< The lowest first.
    QRectF page;                     ///< Empty if the file states none.
    QString title;
    Phrases warnings;
    std::vector<VectorShape> dashed; ///< These are not painted.
    bool hasEndLabels = false;       ///< Some text, which is not among the shapes, names the ends.
};

enum class OutlinePaint {
    asLines,
    filled,
    asBoard ///< Only the maze that the parts on a cutter's sheet make.
};

/// The picture's size and place do not depend on `outlines`. Hairlines are widened until they show.
Result<QImage> paintedArt(const VectorArt& art, OutlinePaint outlines);

/// Whether most of the lines are closed, and have nothing in them.
bool isMostlyOutlines(const VectorArt& art);

/// Of the lines between its points, which is near enough for curves.
double roughLengthOf(const QPainterPath& path);

} // namespace roulis
