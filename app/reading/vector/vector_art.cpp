#include "app/reading/vector/vector_art.h"

#include "app/reading/vector/cut_sheets.h"

#include <QLineF>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr double paintedCorridorPixels = 20;
/// In a very large drawing, where memory counts.
constexpr double leastCorridorPixels = 11;
constexpr double thinnestPaintedLine = 2;

bool isEmptyOutline(const VectorShape& shape) {
    return !shape.fill.isValid() && shape.path.elementCount() > 3 &&
           shape.path.currentPosition() == shape.path.elementAt(0);
}

QRectF extentOfShape(const VectorShape& shape) {
    const double half = shape.stroke.isValid() ? shape.width / 2 + 1e-9 : 0;
    return shape.path.boundingRect().adjusted(-half, -half, half, half);
}

/// What lies off the page counts only if most of the drawing does.
QRectF extentOfArt(const VectorArt& art) {
    QRectF all;
    QRectF onPage;
    std::size_t seen = 0;
    const double bleed = 0.02 * std::max(art.page.width(), art.page.height());
    const QRectF page = art.page.adjusted(-bleed, -bleed, bleed, bleed);
    for (const VectorShape& shape : art.shapes) {
        const QRectF extent = extentOfShape(shape);
        all |= extent;
        onPage |= extent & page;
        seen += extent.intersects(page) ? 1 : 0;
    }
    return 2 * seen > art.shapes.size() ? onPage : all;
}

/// The fill that lies under everything, or else whichever of white and black the shapes show on.
QColor paperUnder(const VectorArt& art, const QRectF& extent) {
    const VectorShape& lowest = art.shapes.front();
    const QRectF covered = lowest.path.boundingRect() & extent;
    if (lowest.fill.isValid() && lowest.path.elementCount() <= 6 &&
        covered.width() * covered.height() > 0.9 * extent.width() * extent.height())
        return lowest.fill.alpha() == 255 ? lowest.fill : Qt::white;
    const auto light = std::ranges::count_if(art.shapes, [](const VectorShape& shape) {
        return (shape.stroke.isValid() ? shape.stroke : shape.fill).lightness() > 215;
    });
    const bool anyDark = std::ranges::any_of(art.shapes, [](const VectorShape& shape) {
        return (shape.stroke.isValid() && shape.stroke.value() < 100) ||
               (shape.fill.isValid() && shape.fill.value() < 100);
    });
    return 2 * light > std::ssize(art.shapes) && !anyDark ? Qt::black : Qt::white;
}

void paintShape(QPainter& painter, const VectorShape& shape, double scale) {
    if (shape.fill.isValid()) {
        // Smooth edges would leave a pale seam between blocks that touch.
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillPath(shape.path, shape.fill);
    }
    if (shape.stroke.isValid()) {
        painter.setRenderHint(QPainter::Antialiasing);
        const double width = std::clamp(shape.width, thinnestPaintedLine / scale, 1000 / scale);
        painter.strokePath(shape.path,
                           QPen(shape.stroke, width, Qt::SolidLine,
                                shape.cap == Qt::FlatCap ? Qt::SquareCap : shape.cap, Qt::RoundJoin));
    }
}

} // namespace

double roughLengthOf(const QPainterPath& path) {
    double length = 0;
    for (int at = 1; at < path.elementCount(); ++at)
        if (!path.elementAt(at).isMoveTo())
            length += QLineF(path.elementAt(at - 1), path.elementAt(at)).length();
    return length;
}

Result<QImage> paintedArt(const VectorArt& art, OutlinePaint outlines) {
    const QRectF extent = extentOfArt(art);
    const double side = std::max(extent.width(), extent.height());
    if (art.shapes.empty() || side <= 1e-6 || side >= 1e12)
        return fail("vector.empty"_id,
                    "the drawing has no lines or shapes; a picture inside it is not opened");
    double length = 0;
    for (const VectorShape& shape : art.shapes)
        length += roughLengthOf(shape.path) / (shape.stroke.isValid() ? 1 : 4);
    const double corridor = extent.width() * extent.height() / std::max(length, side);
    const double corridors = side / std::max(corridor, side / 1000);
    const double scale = std::clamp(paintedCorridorPixels * corridors, 900.0,
                                    std::clamp(leastCorridorPixels * corridors, 3500.0, 6000.0)) /
                         side;
    if (length * scale > 2e7)
        return fail("vector.too-dense"_id, "the drawing has too many lines, one over another, to be a maze");

    constexpr int rim = 3;
    QImage image(qRound(extent.width() * scale) + 2 * rim, qRound(extent.height() * scale) + 2 * rim,
                 QImage::Format_RGB32);
    image.fill(paperUnder(art, extent));
    QPainter painter(&image);
    painter.translate(rim, rim);
    painter.scale(scale, scale);
    painter.translate(-extent.topLeft());
    QPainterPath inside;
    const std::optional<std::vector<VectorShape>> board =
        outlines == OutlinePaint::asBoard ? boardOfCutSheets(art) : std::nullopt;
    for (const VectorShape& shape : board ? *board : art.shapes) {
        if (outlines == OutlinePaint::filled && isEmptyOutline(shape))
            inside.addPath(shape.path);
        else if (extentOfShape(shape).intersects(extent))
            paintShape(painter, shape, scale);
    }
    painter.fillPath(inside, Qt::black);
    painter.end();
    return image;
}

bool isMostlyOutlines(const VectorArt& art) {
    double balance = 0;
    for (const VectorShape& shape : art.shapes)
        balance += roughLengthOf(shape.path) * (isEmptyOutline(shape) ? 1 : -1);
    return balance > 0;
}

} // namespace roulis
