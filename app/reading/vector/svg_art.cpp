#include "app/reading/vector/svg_art.h"

#include "app/reading/vector/plain_svg.h"

#include <QPaintEngine>
#include <QPainter>
#include <QSvgRenderer>

#include <cmath>
#include <utility>

namespace roulis {
namespace {

/// Keeps the shapes that are painted on it.
class ShapeRecorder : public QPaintDevice, private QPaintEngine {
public:
    explicit ShapeRecorder(VectorArt& art) : QPaintEngine(AllFeatures), art_(art) {}

    QPaintEngine* paintEngine() const override { return const_cast<ShapeRecorder*>(this); }

private:
    int metric(PaintDeviceMetric kind) const override {
        if (kind == PdmWidth || kind == PdmHeight)
            return plainSvgSide;
        return kind == PdmDevicePixelRatio         ? 1
               : kind == PdmDevicePixelRatioScaled ? qRound(devicePixelRatioFScale())
                                                   : 96;
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawPath(const QPainterPath& path) override { record(path, true); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QPolygonF(QList<QPointF>(points, points + count)));
        if (mode != PolylineMode)
            path.closeSubpath();
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        record(path, mode != PolylineMode);
    }

    QColor shownColour(QColor colour, bool isUsed) const {
        colour.setAlphaF(colour.alphaF() * static_cast<float>(painter()->opacity()));
        return isUsed && colour.alphaF() > 0.05F ? colour : QColor();
    }

    void record(const QPainterPath& path, bool mayFill) {
        const QPen& pen = painter()->pen();
        const QBrush& brush = painter()->brush();
        const QTransform transform = painter()->worldTransform();
        VectorShape shape{
            transform.map(path),
            shownColour(pen.color(), pen.style() != Qt::NoPen && pen.brush().style() != Qt::NoBrush),
            pen.isCosmetic() ? 0 : pen.widthF() * std::sqrt(std::abs(transform.determinant())),
            shownColour(brush.color(), mayFill && brush.style() != Qt::NoBrush && path.elementCount() > 2),
            pen.capStyle()};
        const QRectF bounds = shape.path.controlPointRect();
        const double reach =
            std::abs(bounds.x()) + std::abs(bounds.y()) + bounds.width() + bounds.height() + shape.width;
        const bool isDrawable = !path.isEmpty() && reach < 1e9;
        if (isDrawable && shape.stroke.isValid() && pen.style() != Qt::SolidLine)
            art_.dashed.push_back(
                {shape.path, std::exchange(shape.stroke, QColor()), shape.width, QColor(), shape.cap});
        if (isDrawable && (shape.stroke.isValid() || shape.fill.isValid()))
            art_.shapes.push_back(shape);
    }

    VectorArt& art_;
};

} // namespace

Result<VectorArt> artOfSvg(std::string_view bytes, EndLabels labels) {
    const Result<PlainSvg> plain = plainSvgOf(bytes, labels);
    if (!plain)
        return plain.failure();
    VectorArt art{.page = plain->page, .title = plain->title, .hasEndLabels = plain->hasEndLabels};
    QSvgRenderer renderer(plain->text);
    ShapeRecorder recorder(art);
    QPainter painter(&recorder);
    renderer.render(&painter, QRectF(0, 0, plainSvgSide, plainSvgSide));
    painter.end();
    return art;
}

} // namespace roulis
