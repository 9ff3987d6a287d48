#include "app/importing/reading_view.h"

#include "app/common/style.h"
#include "core/math/segment.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QWheelEvent>
#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr double gripRadius = 8;
constexpr double viewMargin = 12;
constexpr double smallestCrop = 16;
constexpr double mostZoom = 24;
constexpr double zoomStep = 1.4;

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
    setFocusPolicy(Qt::WheelFocus);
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
    const double scale = zoom_ * std::min((width() - 2 * viewMargin) / image.width(),
                                          (height() - 2 * viewMargin) / image.height());
    return QTransform::fromTranslate(qRound(width() / 2.0 - scale * image.width() * middle_.x()),
                                     qRound(height() / 2.0 - scale * image.height() * middle_.y()))
        .scale(scale, scale);
}

void ReadingView::zoomBy(double factor, QPointF about) {
    const QPointF held = fromImage().inverted().map(about);
    zoom_ = std::clamp(zoom_ * factor, 1.0, mostZoom);
    panBy(about - fromImage().map(held));
}

void ReadingView::panBy(QPointF step) {
    const QSizeF shown = QSizeF(picture_.image.size().expandedTo({1, 1})) * fromImage().m11();
    // A side that fits stays in the middle, and any other may be moved until its end shows.
    const auto limited = [](double share, double length, double room) {
        const double play = std::max(0.0, 0.5 - (room / 2 - viewMargin) / length);
        return std::clamp(share, 0.5 - play, 0.5 + play);
    };
    middle_ = {limited(middle_.x() - step.x() / shown.width(), shown.width(), width()),
               limited(middle_.y() - step.y() / shown.height(), shown.height(), height())};
    update();
}

void ReadingView::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(zoomStep, event->angleDelta().y() / 120.0), event->position());
}

void ReadingView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const auto stepOf = [&](int back, int forth) { return key == back ? 60.0 : key == forth ? -60.0 : 0.0; };
    if (const QPointF step(stepOf(Qt::Key_Left, Qt::Key_Right), stepOf(Qt::Key_Up, Qt::Key_Down));
        !step.isNull())
        panBy(step);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoomBy(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep, QRectF(rect()).center());
    else if (key == Qt::Key_0)
        zoomBy(0, {});
    else
        QWidget::keyPressEvent(event);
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
    if (nearest.first == Grip::corner || nearest.first == Grip::end)
        return nearest;
    for (int at = 0; at < std::ssize(picture_.doubtfulDoors); ++at) {
        const QLineF line = fromImage().map(picture_.doubtfulDoors[at].line);
        const Segment side{{line.x1(), line.y1()}, {line.x2(), line.y2()}};
        if (const double away = distanceBetween(side, Vec2(position.x(), position.y())); away < least) {
            least = away;
            nearest = {Grip::door, at};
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
    painter.fillRect(rect(), studioShades().groove);
    if (picture_.image.isNull())
        return;
    const QRectF shown = fromImage().mapRect(QRectF(picture_.image.rect()));
    const QSize pixels = (shown.size() * devicePixelRatio()).toSize();
    const bool isShrunk = pixels.width() < picture_.image.width();
    if (isShrunk && fitted_.size() != pixels)
        fitted_ = picture_.image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(shown, isShrunk ? fitted_ : picture_.image);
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
    if (grip_ != Grip::none || picture_.image.isNull())
        return;
    std::tie(grip_, gripped_) =
        event->button() == Qt::LeftButton ? gripAt(event->position()) : std::pair(Grip::pan, 0);
    pressed_ = event->position();
}

void ReadingView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = imagePoint(event->position());
    const bool hasTravelled = (event->position() - pressed_).manhattanLength() > smallestCrop;
    if (grip_ == Grip::door && hasTravelled)
        grip_ = isPicture_ ? Grip::crop : Grip::none;
    if (grip_ == Grip::pan) {
        panBy(event->position() - std::exchange(pressed_, event->position()));
    } else if (grip_ == Grip::corner) {
        picture_.corners[gripped_] = point;
    } else if (grip_ == Grip::end) {
        picture_.ends[gripped_] = point;
    } else if (grip_ == Grip::crop && hasTravelled) {
        crop_ = QRectF(imagePoint(pressed_), point).normalized();
    } else if (grip_ == Grip::none) {
        const Grip near = gripAt(event->position()).first;
        setCursor(near == Grip::none   ? Qt::ArrowCursor
                  : near == Grip::crop ? Qt::CrossCursor
                  : near == Grip::door ? Qt::PointingHandCursor
                                       : Qt::OpenHandCursor);
        return;
    }
    update();
}

void ReadingView::mouseReleaseEvent(QMouseEvent* event) {
    if ((event->button() == Qt::LeftButton) == (grip_ == Grip::pan))
        return;
    mouseMoveEvent(event);
    const Grip grip = std::exchange(grip_, Grip::none);
    const auto inSource = [&](QPointF point) { return backThrough(picture_.fromSource, point); };
    update();
    if (grip == Grip::door)
        emit doorClicked(picture_.doubtfulDoors[gripped_].edge);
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
