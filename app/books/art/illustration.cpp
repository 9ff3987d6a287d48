#include "app/books/art/illustration.h"

#include "app/books/settings/printers.h"
#include "app/files/user_files.h"
#include "app/print/fonts.h"
#include "app/reading/picture_files.h"
#include "app/reading/vector/svg_art.h"
#include "core/maze/disjoint_sets.h"

#include <QFile>
#include <QPainter>

#include <algorithm>

namespace roulis {
namespace {

constexpr std::uintmax_t mostIllustrationBytes = 64 << 20;
/// Each is drawn on hundreds of pages.
constexpr int mostIllustrationPoints = 50'000;
/// Enough for 300 dots an inch on the cover.
constexpr int keptIllustrationSide = 1200;
constexpr int greyPictureSide = 128;

QColor onWhite(const QColor& colour) {
    const auto channel = [&](float value) { return 1 - (1 - value) * colour.alphaF(); };
    return colour.isValid()
               ? QColor::fromRgbF(channel(colour.redF()), channel(colour.greenF()), channel(colour.blueF()))
               : colour;
}

/// Presses darken the middle greys, so those are lightened.
QColor lightGrey(const QColor& colour) {
    const int grey = qGray(colour.rgb());
    const int printed = grey < 64 ? 0 : 255 - (255 - grey) * 7 / 10;
    return colour.isValid() ? QColor(printed, printed, printed) : colour;
}

/// Sparkles and bubbles would only blur an outline, so what is apart from the subject is left out.
GreyPicture withoutSpecks(GreyPicture picture) {
    const auto count = static_cast<std::uint32_t>(picture.greys.size());
    const auto isDark = [&](std::uint32_t at) { return picture.greys[at] < 230; };
    DisjointSets pieces(count);
    std::uint32_t largest = 0;
    for (std::uint32_t at = greyPictureSide; at < count; ++at) {
        for (const std::uint32_t before : {at - 1, at - greyPictureSide})
            if (isDark(at) && isDark(before))
                pieces.join(at, before);
        largest = std::max<std::uint32_t>(largest, pieces.sizeOf(pieces.find(at)));
    }
    for (std::uint32_t at = 0; at < count; ++at)
        if (pieces.sizeOf(pieces.find(at)) < largest / 10)
            picture.greys[at] = 255;
    return picture;
}

template <class Paint>
GreyPicture greysPaintedBy(Paint paint) {
    QImage image(greyPictureSide, greyPictureSide, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paint(painter, QRectF(image.rect()).adjusted(3, 3, -3, -3));
    painter.end();
    GreyPicture picture{greyPictureSide, greyPictureSide};
    for (int y = greyPictureSide - 1; y >= 0; --y)
        for (int x = 0; x < greyPictureSide; ++x)
            picture.greys.push_back(static_cast<std::uint8_t>(qGray(image.pixel(x, y))));
    return picture;
}

} // namespace

Illustration Illustration::builtIn(std::string_view name) {
    QFile file(QString::fromStdString(fmt::format(":/books/{}.svg", name)));
    file.open(QIODevice::ReadOnly);
    return parse(file.readAll().toStdString()).value();
}

Result<Illustration> Illustration::load(const std::string& path) {
    return readInput(path, parse, otherKind, mostIllustrationBytes);
}

Result<Illustration> Illustration::parse(const std::string& bytes) {
    requireFonts();
    Illustration made;
    if (isRasterFile(bytes)) {
        const Result<QImage> image = sourcePictureOf(bytes);
        if (!image)
            return image.failure();
        const QSize kept =
            image->size().scaled(keptIllustrationSide, keptIllustrationSide, Qt::KeepAspectRatio);
        made.cover_ = image->scaled(kept.boundedTo(image->size()).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                    Qt::SmoothTransformation);
        made.image_ = QImage(made.cover_.size(), QImage::Format_RGB32);
        made.image_.fill(Qt::white);
        QPainter(&made.image_).drawImage(0, 0, made.cover_);
        made.bounds_ = made.image_.rect();
        return made;
    }
    if (!isSvgFile(bytes))
        return fail("book.not-picture"_id, "this is not an SVG, PNG or JPEG picture");
    Result<VectorArt> art = artOfSvg(bytes);
    if (!art)
        return art.failure();
    made.shapes_ = std::move(art->shapes);
    int points = 0;
    for (VectorShape& shape : made.shapes_) {
        shape.fill = onWhite(shape.fill);
        shape.stroke = onWhite(shape.stroke);
        const double reach = shape.stroke.isValid() ? shape.width / 2 : 0;
        made.bounds_ |= shape.path.boundingRect().adjusted(-reach, -reach, reach, reach);
        points += shape.path.elementCount();
    }
    if (made.bounds_.isEmpty())
        return fail("book.empty-picture"_id,
                    "this picture has no shapes; turn its text into paths, or save it as PNG");
    if (points > mostIllustrationPoints)
        return fail("book.fine-picture"_id, "this picture has more than {} points; save it as PNG",
                    mostIllustrationPoints);
    return made;
}

Illustration Illustration::inGreys() const {
    Illustration grey = *this;
    grey.image_.convertTo(QImage::Format_Grayscale8);
    for (VectorShape& shape : grey.shapes_) {
        shape.fill = lightGrey(shape.fill);
        shape.stroke = lightGrey(shape.stroke);
    }
    return grey;
}

QTransform Illustration::into(const QRectF& box) const {
    const double scale = std::min(box.width() / bounds_.width(), box.height() / bounds_.height());
    return QTransform::fromTranslate(box.center().x(), box.center().y())
        .scale(scale, scale)
        .translate(-bounds_.center().x(), -bounds_.center().y());
}

void Illustration::paint(QPainter& painter, const QRectF& box) const {
    const QTransform transform = into(box);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform |
                           QPainter::LosslessImageRendering);
    if (!image_.isNull())
        painter.drawImage(transform.mapRect(bounds_), image_);
    painter.setTransform(transform, true);
    for (const VectorShape& shape : shapes_) {
        const double width = std::max(shape.width, thinnestLineMm / transform.m11());
        painter.setPen(shape.stroke.isValid()
                           ? QPen(shape.stroke, width, Qt::SolidLine, shape.cap, Qt::RoundJoin)
                           : QPen(Qt::NoPen));
        painter.setBrush(shape.fill.isValid() ? QBrush(shape.fill) : QBrush());
        painter.drawPath(shape.path);
    }
    painter.restore();
}

void Illustration::paintEdge(QPainter& painter, const QRectF& box, const QColor& colour, double share) const {
    const double edge = share * std::max(bounds_.width(), bounds_.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(into(box), true);
    const auto widened = [&](const QPainterPath& path, double width, bool filled) {
        painter.setPen(QPen(colour, width + 2 * edge, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(filled ? QBrush(colour) : QBrush());
        painter.drawPath(path);
    };
    for (const VectorShape& shape : shapes_)
        widened(shape.path, shape.width, shape.fill.isValid());
    if (!image_.isNull()) {
        QPainterPath card;
        card.addRect(bounds_);
        widened(card, 0, true);
    }
    painter.restore();
}

void Illustration::paintSticker(QPainter& painter, const QRectF& box) const {
    paintEdge(painter, box, Qt::white, 0.04);
    paint(painter, box);
}

GreyPicture Illustration::tones() const {
    return greysPaintedBy([&](QPainter& painter, const QRectF& box) { paint(painter, box); });
}

GreyPicture Illustration::silhouette() const {
    if (image_.isNull())
        return withoutSpecks(greysPaintedBy(
            [&](QPainter& painter, const QRectF& box) { paintEdge(painter, box, Qt::black, 0.012); }));
    QImage shadow = cover_.convertToFormat(QImage::Format_ARGB32);
    if (shadow.pixelColor(0, 0).alpha() > 0)
        return tones();
    QPainter shader(&shadow);
    shader.setCompositionMode(QPainter::CompositionMode_SourceIn);
    shader.fillRect(shadow.rect(), Qt::black);
    shader.end();
    return greysPaintedBy(
        [&](QPainter& painter, const QRectF& box) { painter.drawImage(into(box).mapRect(bounds_), shadow); });
}

} // namespace roulis
