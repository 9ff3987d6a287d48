#include "app/print/drawing_painter.h"

#include <QFontMetricsF>
#include <QPainterPath>
#include <QPolygonF>

#include <cmath>

namespace roulis {
namespace {

QPointF pointOnPage(Vec2 point, double heightMm) {
    return {point.x, heightMm - point.y};
}

/// PDF has no arcs. A cubic keeps within 5 millionths of the radius of an eighth of a circle.
void addCurve(QPainterPath& path, const Curve& curve, double heightMm) {
    if (curve.isStraight())
        return path.lineTo(pointOnPage(curve.to, heightMm));
    if (std::abs(curve.bulge) > 0.2) {
        addCurve(path, curve.halves().first, heightMm);
        return addCurve(path, curve.halves().second, heightMm);
    }
    const double handle = curve.chord().length() * (1 + curve.bulge * curve.bulge) / 3;
    path.cubicTo(pointOnPage(curve.from + curve.heading() * handle, heightMm),
                 pointOnPage(curve.to + curve.reversed().heading() * handle, heightMm),
                 pointOnPage(curve.to, heightMm));
}

QPainterPath pathOf(std::span<const Chain> chains, Closure closure, double heightMm) {
    QPainterPath path;
    for (const Chain& chain : chains) {
        if (chain.empty())
            continue;
        path.moveTo(pointOnPage(chain.front().at, heightMm));
        for (const Curve& curve : curvesOf(chain, closure))
            addCurve(path, curve, heightMm);
        if (closure == Closure::closed)
            path.closeSubpath();
    }
    return path;
}

void paintLayer(QPainter& painter, const Layer& layer, double heightMm, double thinnestMm) {
    const auto onPage = [&](Vec2 point) { return pointOnPage(point, heightMm); };
    const auto polygonOf = [&](const std::vector<Vec2>& points) {
        QPolygonF polygon;
        for (const Vec2 point : points)
            polygon << onPage(point);
        return polygon;
    };
    const QColor colour = toQColor(layer.colour);
    painter.setPen(layer.lineMm > 0 ? QPen(colour, std::max(layer.lineMm, thinnestMm), Qt::SolidLine,
                                           Qt::RoundCap, Qt::RoundJoin)
                                    : QPen(Qt::NoPen));
    painter.setBrush(layer.filled ? QBrush(colour) : QBrush());
    for (const std::vector<Vec2>& line : layer.lines)
        painter.drawPolyline(polygonOf(line));
    for (const std::vector<Vec2>& ring : layer.rings)
        painter.drawPolygon(polygonOf(ring));
    for (const Circle& circle : layer.circles)
        painter.drawEllipse(onPage(circle.centre), circle.radius, circle.radius);
    for (const CurvedShape& shape : layer.shapes) {
        if (layer.filled)
            painter.setBrush(toQColor(shape.fill.value_or(layer.colour)));
        painter.drawPath(pathOf(shape.outlines, Closure::closed, heightMm));
    }
    QPen pen = painter.pen();
    for (const CurvedLine& stroke : layer.strokes) {
        pen.setWidthF(std::max(layer.lineMm + stroke.widerMm, thinnestMm));
        painter.strokePath(pathOf({&stroke.chain, 1}, Closure::open, heightMm), pen);
    }
}

} // namespace

void paintDrawing(QPainter& painter, const Drawing& drawing, double thinnestMm) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (drawing.paper)
        painter.fillRect(QRectF(0, 0, drawing.sizeMm.x, drawing.sizeMm.y), toQColor(*drawing.paper));
    for (const Layer& layer : drawing.layers)
        paintLayer(painter, layer, drawing.sizeMm.y, thinnestMm);
    for (const Caption& caption : drawing.captions)
        paintText(painter, QString::fromStdString(caption.text),
                  {caption.at.x, drawing.sizeMm.y - caption.at.y},
                  {caption.sizeMm, toQColor(caption.colour)});
    painter.restore();
}

void paintText(QPainter& painter, const QString& text, QPointF at, const TextStyle& style) {
    // Fonts come in whole pixels, so the text is laid out large and then scaled.
    constexpr int layoutSize = 100;
    QFont font(QStringLiteral("DejaVu Sans"));
    font.setPixelSize(layoutSize);
    font.setBold(style.bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    const double width = QFontMetricsF(font, painter.device()).horizontalAdvance(text);
    const double scale = std::min(style.sizeMm / layoutSize, style.widestMm / width);

    painter.save();
    painter.translate(at);
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.setPen(style.colour);
    painter.drawText(QPointF(-shareBefore(style.alignment) * width, 0), text);
    painter.restore();
}

} // namespace roulis
