#include "app/play/voyage/wind_vane.h"

#include "app/common/style.h"
#include "app/play/voyage/chart_art.h"
#include "app/play/widgets/score_art.h"
#include "core/physics/raft/crewed_raft.h"
#include "core/physics/raft/sailing.h"

#include <QPainter>

namespace roulis {
namespace {

constexpr QColor dialColour{16, 14, 13, 205};
constexpr double dialRadius = 58;
constexpr double knotsPerMetrePerSecond = 3600.0 / 1852;
/// Within this of the wind's eye, the sail gives next to nothing.
constexpr int noGoDegrees = 45;

} // namespace

WindVane::WindVane(QWidget* parent) : QWidget(parent) {
    setObjectName("windVane");
    setAccessibleName(tr("Wind vane"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFixedSize(184, 200);
}

void WindVane::follow(const Raft& raft, const Ocean& ocean) {
    read(raft, normalize(sailingWind(ocean)));
}

void WindVane::followCrewed(const Raft& raft, Vec2 wind) {
    heelDegrees_ = glm::degrees(std::asin(std::clamp(heelToLeeward(raft, wind), -1.0, 1.0)));
    hold_ = sailHold(raft, wind);
    setFixedHeight(222);
    read(raft, normalize(wind + Vec2(0, 1e-9)));
}

/// The wind is of unit length.
void WindVane::read(const Raft& raft, Vec2 wind) {
    downwind_ = {cross(wind, raft.heading()), dot(wind, raft.heading())};
    rudder_ = raft.rudder;
    canvas_ = raft.canvas;
    metresPerSecond_ = length(Vec2(raft.body.velocity));
    if (const QString words = pointOfSail(); words != accessibleDescription())
        setAccessibleDescription(words);
    update();
}

QString WindVane::pointOfSail() const {
    const double limit = std::cos(glm::radians(double{noGoDegrees}));
    if (downwind_.y < -limit)
        return tr("Head wind: turn away");
    if (downwind_.y > limit)
        return tr("Wind from astern");
    return downwind_.x > 0 ? tr("Wind from the left") : tr("Wind from the right");
}

void WindVane::paintRaft(QPainter& painter) const {
    painter.setPen(QPen(colours::text, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colours::button);
    painter.drawPolygon(QPolygonF{{0, -21}, {11, -9}, {11, 14}, {-11, 14}, {-11, -9}});
    painter.setPen(QPen(colours::accent, 3.5, Qt::SolidLine, Qt::RoundCap));
    const QPointF stern(0, 14);
    painter.drawLine(stern, stern + QPointF(std::sin(0.8 * rudder_), std::cos(0.8 * rudder_)) * 13);
}

/// An arrow from the rim, flying with the wind.
void WindVane::paintWind(QPainter& painter) const {
    const QPointF along(downwind_.x, -downwind_.y);
    const QPointF aside(downwind_.y, downwind_.x);
    painter.setPen(QPen(windBlue, 5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(along * -dialRadius, along * -40);
    painter.setPen(Qt::NoPen);
    painter.setBrush(windBlue);
    painter.drawPolygon(QPolygonF{along * -26, along * -43 + aside * 10, along * -43 - aside * 10});
}

void WindVane::paintHeel(QPainter& painter) const {
    const QRect line(12, 182, width() - 24, 22);
    const int spilt = canvas_ > 0 ? 5 * qRound(20 * (1 - hold_)) : 0;
    painter.setFont(gameFont(13));
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignLeft,
                     tr("Heel %1°").arg(qRound(std::abs(*heelDegrees_))));
    painter.setPen(spilt > 30 ? colours::danger : colours::quietText);
    if (spilt > 0)
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, tr("Spills %1%").arg(spilt));
}

void WindVane::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(dialColour);
    painter.drawRoundedRect(rect(), 12, 12);

    QRectF bar(12, height() - 14, width() - 24, 5);
    painter.setBrush(QColor(255, 255, 255, 40));
    painter.drawRoundedRect(bar, 2.5, 2.5);
    bar.setWidth(bar.width() * canvas_);
    painter.setBrush(hold_ < 1 ? colours::danger : colours::accent);
    painter.drawRoundedRect(bar, 2.5, 2.5);
    bar.setWidth(bar.width() * hold_);
    painter.setBrush(colours::accent);
    painter.drawRoundedRect(bar, 2.5, 2.5);

    painter.setFont(gameFont(13));
    painter.setPen(windBlue);
    painter.drawText(QRect(0, 136, width(), 20), Qt::AlignCenter, accessibleDescription());
    const QRect line(12, 161, width() - 24, 22);
    painter.setFont(gameFont(13, QFont::Bold));
    painter.setPen(colours::text);
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignLeft, tr("Sail %1%").arg(qRound(100 * canvas_)));
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight,
                     tr("%1 kn", "knots").arg(qRound(metresPerSecond_ * knotsPerMetrePerSecond)));
    if (heelDegrees_)
        paintHeel(painter);

    painter.translate(width() / 2.0, dialRadius + 14);
    const QRectF dial(-dialRadius, -dialRadius, 2 * dialRadius, 2 * dialRadius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xF0, 0x65, 0x55, 70));
    painter.drawPie(dial, (90 - noGoDegrees) * 16, 2 * noGoDegrees * 16);
    painter.setPen(QColor(255, 255, 255, 70));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(dial);
    paintRaft(painter);
    paintWind(painter);
}

} // namespace roulis
