#include "app/importing/reading_view.h"

#include "app/common/style.h"

#include <QMouseEvent>
#include <QPainter>

namespace roulis {
namespace {

constexpr double gripRadius = 8;
constexpr double viewMargin = 12;
constexpr double smallestCrop = 16;

Vec2 backThrough(const QTransform& transform, QPointF point) {
    const QPointF back = transform.inverted().map(point);
    return {back.x(), back.y()};
}

} // namespace

ReadingView::ReadingView(bool isPicture) : isPicture_(isPicture) {
    setObjectName("readingView");
    setAccessibleName(tr("The reading, over its source"));
    setMinimumSize(320, 240);
    setMouseTracking(true);
}

void ReadingView::present(ReadingPicture picture, const ReadOptions& options) {
    picture_ = std::move(picture);
    fitted_ = {};
    grip_ = Grip::none;
    const auto inImage = [&](Vec2 pixel) { return picture_.fromSource.map(QPointF(pixel.x, pixel.y)); };
    crop_ = options.crop ? QRectF(inImage(options.crop->min), inImage(options.crop->max)) : QRectF();
    if (options.corners) {
        picture_.corners.clear();
        for (const Vec2 corner : *options.corners)
            picture_.corners << inImage(corner);
    } else if (picture_.corners.isEmpty()) {
        const QRectF whole = crop_.isEmpty() ? QRectF(picture_.image.rect()) : crop_;
        const QRectF box = whole.adjusted(whole.width() / 10, whole.height() / 10, -whole.width() / 10,
                                          -whole.height() / 10);
        picture_.corners = {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
    }
    if (!isPicture_)
        picture_.corners.clear();
    update();
}

QPointF ReadingView::positionInSource(Vec2 pixel) const {
    return (picture_.fromSource * fromImage()).map(QPointF(pixel.x, pixel.y));
}

QPointF ReadingView::positionOnBoard(Vec2 point) const {
    return (picture_.fromBoard * fromImage()).map(QPointF(point.x, point.y));
}

QTransform ReadingView::fromImage() const {
    const QSizeF image = picture_.image.size().expandedTo({1, 1});
    const double scale =
        std::min((width() - 2 * viewMargin) / image.width(), (height() - 2 * viewMargin) / image.height());
    return QTransform::fromTranslate(qRound((width() - scale * image.width()) / 2),
                                     qRound((height() - scale * image.height()) / 2))
        .scale(scale, scale);
}

QPointF ReadingView::imagePoint(QPointF position) const {
    const Vec2 point = glm::clamp(backThrough(fromImage(), position), Vec2(0),
                                  Vec2(picture_.image.width(), picture_.image.height()));
    return {point.x, point.y};
}

std::pair<ReadingView::Grip, int> ReadingView::gripAt(QPointF position) const {
    std::pair nearest(isPicture_ ? Grip::crop : Grip::none, 0);
    double least = 1.5 * gripRadius;
    for (const auto& [grip, points] :
         {std::pair(Grip::corner, picture_.corners), std::pair(Grip::end, picture_.ends)}) {
        for (int at = 0; at < points.size(); ++at) {
            if (const double away = QLineF(fromImage().map(points[at]), position).length(); away < least) {
                least = away;
                nearest = {grip, at};
            }
        }
    }
    return nearest;
}

void ReadingView::paintEnds(QPainter& painter) const {
    painter.setPen(QPen(Qt::white, 2));
    for (int at = 0; at < picture_.ends.size(); ++at) {
        painter.setBrush(at == 0 ? readingInks::start : readingInks::goal);
        const QPointF middle = fromImage().map(picture_.ends[at]);
        if (at == 0)
            painter.drawEllipse(middle, gripRadius, gripRadius);
        else
            painter.drawPolygon(QPolygonF{{0, -1.25 * gripRadius},
                                          {1.25 * gripRadius, 0},
                                          {0, 1.25 * gripRadius},
                                          {-1.25 * gripRadius, 0}}
                                    .translated(middle));
    }
}

void ReadingView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colours::field);
    if (picture_.image.isNull())
        return;
    const QRectF shown = fromImage().mapRect(QRectF(picture_.image.rect()));
    if (const QSize pixels = (shown.size() * devicePixelRatio()).toSize(); fitted_.size() != pixels)
        fitted_ = picture_.image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.drawImage(shown, fitted_);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!crop_.isEmpty()) {
        for (const QRect& part : QRegion(shown.toAlignedRect()) - fromImage().mapRect(crop_).toRect())
            painter.fillRect(part, QColor(0, 0, 0, 150));
    }
    const QPolygonF corners = fromImage().map(picture_.corners);
    if (grip_ == Grip::corner) {
        painter.setPen(QPen(colours::accent, 2));
        painter.drawPolygon(corners);
    }
    painter.setPen(QPen(colours::field, 1.5));
    painter.setBrush(colours::accent);
    for (const QPointF corner : corners)
        painter.drawRect(QRectF(corner - QPointF(5, 5), QSizeF(10, 10)));
    paintEnds(painter);
}

void ReadingView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || picture_.image.isNull())
        return;
    std::tie(grip_, gripped_) = gripAt(event->position());
    pressed_ = event->position();
}

void ReadingView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = imagePoint(event->position());
    if (grip_ == Grip::corner) {
        picture_.corners[gripped_] = point;
    } else if (grip_ == Grip::end) {
        picture_.ends[gripped_] = point;
    } else if (grip_ == Grip::crop && (event->position() - pressed_).manhattanLength() > smallestCrop) {
        crop_ = QRectF(imagePoint(pressed_), point).normalized();
    } else if (grip_ == Grip::none) {
        const Grip near = gripAt(event->position()).first;
        setCursor(near == Grip::none   ? Qt::ArrowCursor
                  : near == Grip::crop ? Qt::CrossCursor
                                       : Qt::OpenHandCursor);
        return;
    }
    update();
}

void ReadingView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    mouseMoveEvent(event);
    const Grip grip = std::exchange(grip_, Grip::none);
    const auto inSource = [&](QPointF point) { return backThrough(picture_.fromSource, point); };
    update();
    if (event->position() == pressed_)
        return;
    if (grip == Grip::end)
        emit endMoved(gripped_, backThrough(picture_.fromBoard, picture_.ends[gripped_]));
    else if (grip == Grip::corner)
        emit cornersMoved({inSource(picture_.corners[0]), inSource(picture_.corners[1]),
                           inSource(picture_.corners[2]), inSource(picture_.corners[3])});
    else if (grip == Grip::crop && !crop_.isEmpty())
        emit cropped({inSource(crop_.topLeft()), inSource(crop_.bottomRight())});
}

} // namespace roulis
