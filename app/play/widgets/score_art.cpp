#include "app/play/widgets/score_art.h"

#include "app/common/style.h"
#include "core/game/records/score.h"
#include "core/game/world/shown_time.h"

#include <QCoreApplication>
#include <QPainter>
#include <QVariantAnimation>
#include <QWidget>

#include <QPainterPath>
#include <cmath>

namespace roulis {
namespace {

QPolygonF star(QPointF centre, double radius) {
    QPolygonF points;
    for (int point = 0; point < 10; ++point)
        points << centre + QLineF::fromPolar(point % 2 == 0 ? radius : 0.45 * radius, 90 + 36 * point).p2();
    return points;
}

class MedalRow : public QWidget {
public:
    MedalRow(const MedalTimes& times, Medal won, bool animated) : times_(times), won_(won) {
        setFixedHeight(84);
        setAccessibleName(medalLabel(won));
        pop_.setStartValue(0.0);
        pop_.setEndValue(1.0);
        pop_.setDuration(animated ? 700 : 0);
        pop_.setEasingCurve(QEasingCurve::OutBack);
        connect(&pop_, &QVariantAnimation::valueChanged, this, [this] { update(); });
        pop_.start();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Medal medal : {Medal::bronze, Medal::silver, Medal::gold}) {
            const double seconds = medalSeconds(times_, medal);
            const double x = width() / 2.0 + 104 * (static_cast<int>(medal) - 2);
            painter.setOpacity(medal <= won_ ? 1 : 0.3);
            paintMedal(painter, {x, 32}, 19 + (medal == won_ ? 9 * pop_.currentValue().toDouble() : 0),
                       medal);
            painter.setOpacity(1);
            painter.setPen(medal == won_ ? colours::text : colours::quietText);
            painter.setFont(gameFont(14, medal == won_ ? QFont::Bold : QFont::Normal));
            painter.drawText(QRectF(x - 50, 64, 100, 20), Qt::AlignCenter,
                             seconds > 0 ? timeText(ticksWithin(seconds)) : "–");
        }
    }

private:
    MedalTimes times_;
    Medal won_;
    QVariantAnimation pop_;
};

class FindsRow : public QWidget {
public:
    explicit FindsRow(Finds finds) : finds_(std::move(finds)) {
        setObjectName("finds");
        setFixedHeight(28);
        setAccessibleName(finds_.text());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr double radius = 10;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(gameFont(13));
        const double wide = finds_.paint(painter, {0, -100}, radius);
        const double left =
            (width() - wide - 6 - painter.fontMetrics().horizontalAdvance(accessibleName())) / 2;
        finds_.paint(painter, {left, height() / 2.0}, radius);
        painter.setPen(colours::text);
        painter.drawText(QRectF(rect()).adjusted(left + wide + 6, 0, 0, 0), Qt::AlignVCenter,
                         accessibleName());
    }

private:
    Finds finds_;
};

} // namespace

QString timeText(std::int64_t ticks) {
    const std::int64_t hundredths = shownHundredths(ticks);
    const std::int64_t minutes = hundredths / 6000;
    const double seconds = static_cast<double>(hundredths % 6000) / 100;
    return minutes > 0 ? QString("%1:%L2").arg(minutes).arg(seconds, 5, 'f', 2, '0')
                       : QLocale().toString(seconds, 'f', 2);
}

QString differenceText(std::int64_t ticks) {
    return (ticks < 0 ? "−" : "+") + timeText(std::abs(ticks));
}

std::int64_t ticksWithin(double seconds) {
    return static_cast<std::int64_t>(seconds * ticksPerSecond + 1e-6);
}

QString medalLabel(Medal medal) {
    constexpr std::array labels{QT_TRANSLATE_NOOP("Medal", "No medal"), QT_TRANSLATE_NOOP("Medal", "Bronze"),
                                QT_TRANSLATE_NOOP("Medal", "Silver"), QT_TRANSLATE_NOOP("Medal", "Gold")};
    return QCoreApplication::translate("Medal", labels[static_cast<std::size_t>(medal)]);
}

QColor medalColour(Medal medal) {
    constexpr std::array<QRgb, 4> tints{0x6A635B, 0xC9814A, 0xC9CFD6, 0xF6C544};
    return tints[static_cast<std::size_t>(medal)];
}

double medalSeconds(const MedalTimes& times, Medal medal) {
    return std::array{0.0, times.bronze, times.silver, times.gold}[static_cast<std::size_t>(medal)];
}

void paintMedal(QPainter& painter, QPointF centre, double radius, Medal medal) {
    const QColor tint = medalColour(medal);
    QLinearGradient shine(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
    shine.setStops({{0.1, tint.lighter(130)}, {0.5, tint}, {1, tint.darker(150)}});
    painter.save();
    painter.setPen(QPen(medal == Medal::none ? tint : tint.darker(135), std::max(radius / 9, 1.5)));
    painter.setBrush(medal == Medal::none ? QBrush() : QBrush(shine));
    painter.drawEllipse(centre, radius, radius);

    const int stars = static_cast<int>(medal);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint.darker(230));
    for (int one = 0; one < stars; ++one) {
        const QLineF out =
            QLineF::fromPolar(stars > 1 ? 0.4 * radius : 0, 90.0 * (stars - 2) + 360.0 * one / stars);
        painter.drawPolygon(star(centre + out.p2(), radius * (stars > 1 ? 0.36 : 0.55)));
    }
    painter.restore();
}

void paintPearl(QPainter& painter, QPointF centre, double radius, bool found) {
    QRadialGradient sheen(centre - QPointF(radius, radius) * 0.35, 1.4 * radius);
    sheen.setStops({{0, Qt::white}, {1, QColor(0xE0, 0xB4, 0xD4)}});
    painter.setPen(QPen(found ? colours::field : medalColour(Medal::none), found ? 1 : 1.5));
    painter.setBrush(found ? QBrush(sheen) : QBrush());
    painter.drawEllipse(centre, radius, radius);
}

void paintBadge(QPainter& painter, QPointF centre, double radius, bool earned) {
    QPainterPath shield({0, -1.1});
    shield.lineTo(0.95, -0.75);
    shield.quadTo(0.95, 0.7, 0, 1.15);
    shield.quadTo(-0.95, 0.7, -0.95, -0.75);
    shield.closeSubpath();
    painter.save();
    painter.translate(centre);
    painter.scale(radius, radius);
    painter.setPen(QPen(earned ? colours::field : medalColour(Medal::none), (earned ? 1 : 1.5) / radius));
    painter.setBrush(earned ? QBrush(QColor(0x4F, 0xC2, 0xB0)) : QBrush());
    painter.drawPath(shield);
    painter.setPen(QPen(colours::field, 0.26, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (earned)
        painter.drawPolyline(QPolygonF{{-0.42, -0.02}, {-0.1, 0.34}, {0.44, -0.36}});
    painter.restore();
}

Finds::Finds(const Level& level, const LevelRecord& record) : badge(record.noFall) {
    for (const std::uint32_t item : pearlsOf(level))
        pearls.push_back(record.pearls.contains(item));
}

QString Finds::text() const {
    QStringList parts;
    if (!pearls.empty())
        parts += QCoreApplication::translate("Medal", "Pearls %1/%2")
                     .arg(std::ranges::count(pearls, true))
                     .arg(pearls.size());
    parts += badge ? QCoreApplication::translate("Medal", "No-fall badge")
                   : QCoreApplication::translate("Medal", "No badge yet");
    return parts.join(" · ");
}

double Finds::paint(QPainter& painter, QPointF left, double radius) const {
    constexpr std::size_t mostInARow = 3;
    const double pitch = 2.4 * radius;
    QPointF centre = left + QPointF(radius, 0);
    for (std::size_t at = 0; at < std::min(pearls.size(), mostInARow); ++at, centre.rx() += pitch) {
        const std::size_t shares = std::ranges::count(pearls, true) * mostInARow;
        paintPearl(painter, centre, radius,
                   pearls.size() <= mostInARow ? pearls[at] : shares >= (at + 1) * pearls.size());
    }
    paintBadge(painter, centre, radius, badge);
    return centre.x() + radius - left.x();
}

QWidget* makeFindsRow(const Finds& finds) {
    return new FindsRow(finds);
}

QWidget* makeMedalRow(const MedalTimes& times, Medal won, bool animated) {
    return new MedalRow(times, won, animated);
}

QFont gameFont(int pixels, QFont::Weight weight) {
    QFont font;
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

} // namespace roulis
