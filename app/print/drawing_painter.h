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

/// One line, at a point of its baseline. In a PDF it stays text.
void paintText(QPainter& painter, const QString& text, QPointF at, const TextStyle& style);

inline QColor toQColor(Ink colour) {
    return QColor::fromRgb(static_cast<QRgb>(colour));
}

} // namespace roulis
