#include "app/print/drawing_painter.h"

#include <QFontMetricsF>
#include <QPolygonF>

namespace roulis {
namespace {

void paintLayer(QPainter& painter, const Layer& layer, double heightMm, double thinnestMm) {
    const auto onPage = [&](Vec2 point) { return QPointF(point.x, heightMm - point.y); };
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
    const double shareBefore = style.alignment == Qt::AlignLeft    ? 0
                               : style.alignment == Qt::AlignRight ? 1
                                                                   : 0.5;

    painter.save();
    painter.translate(at);
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.setPen(style.colour);
    painter.drawText(QPointF(-shareBefore * width, 0), text);
    painter.restore();
}

} // namespace roulis
