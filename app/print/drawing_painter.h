// Drawings and text through QPainter, for PDF, PNG and previews alike.
#pragma once

#include "core/formats/drawing.h"

#include <QPainter>

namespace roulis {

/// The painter's unit is the millimetre, and its origin the drawing's top left corner. A preview asks for
/// lines of at least `thinnestMm`, or a laser's would not show.
void paintDrawing(QPainter& painter, const Drawing& drawing, double thinnestMm = 0);

struct TextStyle {
    double sizeMm;
    QColor colour = Qt::black;
    Qt::Alignment alignment = Qt::AlignHCenter;
    bool bold = false;
    double widestMm = infinity; ///< Longer text is set smaller.
};

/// How much of a line of text lies before the point that it is aligned on.
inline double shareBefore(Qt::Alignment alignment) {
    if (alignment == Qt::AlignLeft)
        return 0;
    return alignment == Qt::AlignRight ? 1 : 0.5;
}

/// One line, at a point of its baseline. In a PDF it stays text.
void paintText(QPainter& painter, const QString& text, QPointF at, const TextStyle& style);

inline QColor toQColor(Ink colour) {
    return QColor::fromRgb(static_cast<QRgb>(colour));
}

} // namespace roulis
