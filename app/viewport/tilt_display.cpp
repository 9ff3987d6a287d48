#include "app/viewport/tilt_display.h"

#include "app/common/make_way.h"
#include "app/common/style.h"

#include <QPainter>

#include <algorithm>

namespace roulis {
namespace {

constexpr QColor shade{16, 14, 13, 190};
constexpr double ringWidth = 7;
/// Of the view's shorter side. A ring of a greater radius would no longer show where the middle is.
constexpr double widestRingShare = 0.2;

} // namespace

class TiltDisplay::CentreRing : public QWidget {
public:
    using QWidget::QWidget;

    void describe(const TiltControl& control, Qt::AlignmentFlag words) {
        wordsSide_ = words == Qt::AlignTop ? -1 : 1;
        radiusShare_ = control.centreRadiusShare();
        hasArrows_ = control.settings().commandOf(Qt::Key_Up) == KeyCommand::up;
    }

    void setSurroundings(const QRegion& keptClear, const Backdrop& backdrop, const QRegion& names) {
        backdrop_ = backdrop;
        goneRound_ = keptClear;
        keptClear_ = keptClear + names;
    }

    /// Returns what it then takes.
    QRegion fitIn() {
        if (const double swell = clearSwell(); std::exchange(swell_, swell) != swell)
            update();
        if (const QRect place = platePlace(); std::exchange(plate_, place) != place)
            update();
        const int reach = qRound(ringRadius()) + 6;
        const QRect ring(rect().center() - QPoint(reach, reach), 2 * QSize(reach, reach));
        if (const QRegion gaps = keptClear_ & ring; std::exchange(gaps_, gaps) != gaps)
            update(ring);
        return QRegion(plate_) + ring;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QPointF middle = QRectF(rect()).center();
        const double radius = ringRadius();
        painter.setClipRegion(QRegion(rect()) - keptClear_);
        painter.setPen(QPen(shade, ringWidth));
        painter.drawEllipse(middle, radius, radius);
        painter.setPen(QPen(colours::accent, 3));
        painter.drawEllipse(middle, radius, radius);
        painter.setClipping(false);

        const QRectF plate = platePlace();
        painter.setPen(Qt::NoPen);
        painter.setBrush(shade);
        painter.drawRoundedRect(plate, plate.height() / 2, plate.height() / 2);
        painter.setPen(colours::text);
        painter.drawText(plate, Qt::AlignCenter, hint());
    }

private:
    /// Within this, the pointer takes the controls.
    double targetRadius() const {
        return radiusShare_ * std::min(parentWidget()->width(), parentWidget()->height());
    }

    double ringRadius() const { return targetRadius() + swell_; }

    /// How much wider the ring must be to go round all that is kept clear, and not across it. It is 0 if the
    /// ring would be too wide.
    double clearSwell() const {
        const QPointF middle = QRectF(rect()).center();
        const auto crosses = [&](const QRectF& part, double radius) {
            const Vec2 offset(std::abs(part.center().x() - middle.x()),
                              std::abs(part.center().y() - middle.y()));
            const Vec2 half(part.width() / 2, part.height() / 2);
            return length(glm::max(offset - half, 0.0)) < radius + ringWidth &&
                   length(offset + half) > radius - ringWidth;
        };
        for (int swell = 0; targetRadius() + swell <= widestRingShare * std::min(width(), height());
             swell += 2)
            if (std::ranges::none_of(
                    goneRound_, [&](const QRect& part) { return crosses(part, targetRadius() + swell); }))
                return swell;
        return 0;
    }

    QString hint() const {
        return hasArrows_ ? TiltDisplay::tr("Point at the middle of the ring, or press an arrow key")
                          : TiltDisplay::tr("Point at the middle of the ring, or press a tilt key");
    }

    QRect platePlace() const {
        QRect plate(0, 0, fontMetrics().horizontalAdvance(hint()) + 24, fontMetrics().height() + 12);
        plate.moveCenter(rect().center());
        const int near = wordsSide_ * (qRound(ringRadius()) + 10 + plate.height() / 2);
        QList<QRect> places{plate.translated(0, near)};
        for (int further = 0; further < height() / 2; further += plate.height() / 2)
            for (const int side : {1, -1})
                if (const QRect place = plate.translated(0, side * (near + wordsSide_ * further));
                    rect().contains(place))
                    places += place;
        return quietPlace(places, keptClear_, backdrop_, plate_);
    }

    double radiusShare_ = 0;
    double swell_ = 0;
    bool hasArrows_ = true;
    int wordsSide_ = 1;
    QRegion goneRound_;
    QRegion keptClear_; ///< That, and the names.
    QRegion gaps_;      ///< In the ring.
    Backdrop backdrop_;
    QRect plate_;
};

class TiltDisplay::Dial : public QWidget {
public:
    using QWidget::QWidget;

    void setLean(Vec2 lean) {
        if (distance(lean, lean_) < 0.004)
            return;
        lean_ = lean;
        update();
    }

    void setSway(std::optional<Vec2> sway) {
        if (std::exchange(sway_, sway) != sway)
            update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        const double reach = width() / 2.0 - 11;
        painter.setPen(Qt::NoPen);
        painter.setBrush(shade);
        painter.drawEllipse(QPointF(), reach + 10, reach + 10);
        painter.setPen(QColor(255, 255, 255, 70));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(), reach, reach);
        painter.drawEllipse(QPointF(), reach / 2, reach / 2);
        painter.drawLine(QLineF(-reach, 0, reach, 0));
        painter.drawLine(QLineF(0, -reach, 0, reach));

        if (sway_) {
            const Vec2 place = limitLength(*sway_, 1) * reach;
            painter.setPen(QPen(QColor(0x5C, 0xC8, 0xF0), 2.5));
            painter.drawEllipse(QPointF(place.x, -place.y), 8, 8);
        }
        const QPointF bead(lean_.x * reach, -lean_.y * reach);
        painter.setPen(QPen(colours::accent, 2));
        painter.setBrush(colours::accent);
        painter.drawLine(QPointF(), bead);
        painter.drawEllipse(bead, 5, 5);
    }

private:
    Vec2 lean_{0};
    std::optional<Vec2> sway_;
};

TiltDisplay::TiltDisplay(QWidget* over)
    : QObject(over), over_(over), dial_(new Dial(over)), ring_(new CentreRing(over)) {
    dial_->resize(96, 96);
    dial_->setAccessibleName(tr("Tilt"));
    ring_->setObjectName("centreRing");
    dial_->setAttribute(Qt::WA_TransparentForMouseEvents);
    ring_->setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void TiltDisplay::show(const TiltControl& control) {
    placeDial(control.lean());
    showRing(control);
}

void TiltDisplay::setSway(std::optional<Vec2> sway) {
    dial_->setSway(sway);
}

void TiltDisplay::showRing(const TiltControl& control, Qt::AlignmentFlag words) {
    ring_->describe(control, words);
    const bool isNew = ring_->isHidden() || ring_->size() != over_->size();
    ring_->setGeometry(over_->rect());
    if (isNew && control.isHeld())
        ring_->fitIn();
    ring_->setVisible(control.isHeld());
}

void TiltDisplay::showLean(Vec2 lean) {
    placeDial(lean);
    ring_->hide();
}

void TiltDisplay::placeDial(Vec2 lean) {
    dial_->move(over_->width() - dial_->width() - 16, over_->height() - dial_->height() - 16);
    dial_->setLean(lean);
    dial_->show();
}

QRegion TiltDisplay::makeWay(const QRegion& keptClear, const Backdrop& backdrop, const QRegion& names) {
    fadeOver(*dial_, keptClear);
    ring_->setSurroundings(keptClear, backdrop, names);
    return ring_->isHidden() ? QRegion() : ring_->fitIn();
}

bool TiltDisplay::isAskingForPointer() const {
    return !ring_->isHidden();
}

QRect TiltDisplay::dialArea() const {
    return dial_->isHidden() ? QRect() : dial_->geometry();
}

void TiltDisplay::hide() {
    dial_->hide();
    ring_->hide();
}

} // namespace roulis
