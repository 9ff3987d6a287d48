#include "app/play/run/gauges.h"

#include "app/common/style.h"
#include "app/play/widgets/score_art.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

namespace roulis {
namespace {

struct GaugeWords {
    Q_DECLARE_TR_FUNCTIONS(Gauges)
};

constexpr QColor plate{16, 14, 13, 205};
constexpr int chipHeight = 46;

std::int64_t tenthsOf(std::int64_t ticks) {
    return (std::max<std::int64_t>(ticks, 0) * 10 + ticksPerSecond - 1) / ticksPerSecond;
}

QString tenthsText(std::int64_t tenths) {
    if (tenths < 600)
        return QLocale().toString(static_cast<double>(tenths) / 10, 'f', 1);
    return QString("%1:%2").arg(tenths / 600).arg(tenths / 10 % 60, 2, 10, QChar('0'));
}

/// A dark plate with a bar along its foot.
void paintPlate(QPainter& painter, const QRectF& area, double share, const QColor& colour) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(area, 12, 12);
    QRectF bar(area.left() + 12, area.bottom() - 12, area.width() - 24, 5);
    painter.setBrush(QColor(255, 255, 255, 40));
    painter.drawRoundedRect(bar, 2.5, 2.5);
    bar.setWidth(bar.width() * std::clamp(share, 0.0, 1.0));
    painter.setBrush(colour);
    painter.drawRoundedRect(bar, 2.5, 2.5);
}

QColor effectColour(ItemKind kind) {
    if (kind == ItemKind::hop)
        return colours::good;
    if (kind == ItemKind::mass)
        return {0xB9, 0x8C, 0xF0};
    return kind == ItemKind::friction ? QColor(0x5C, 0xC8, 0xF0) : QColor(0xF0, 0x78, 0xA8);
}

} // namespace

QString bonusText(const Item& item, const Parameters& parameters) {
    const QString amount = QLocale().toString(item.amount, 'g', 3);
    switch (item.kind) {
    case ItemKind::mass:
        return (item.amount >= 1 ? GaugeWords::tr("Heavy ×%1") : Words::tr("Light ×%1")).arg(amount);
    case ItemKind::friction:
        return (item.amount >= 1 ? GaugeWords::tr("Sticky ×%1") : Words::tr("Slick ×%1")).arg(amount);
    case ItemKind::restitution:
        return (item.amount >= parameters.restitution ? GaugeWords::tr("Bouncy %1") : Words::tr("Damped %1"))
            .arg(amount);
    case ItemKind::hop:
        return GaugeWords::tr("Hop");
    default:
        return GaugeWords::tr("+%1 seconds").arg(amount);
    }
}

ClockGauge::ClockGauge() {
    setObjectName("clock");
    setFixedSize(184, 62);
}

void ClockGauge::follow(std::int64_t ticksLeft, std::int64_t limitTicks) {
    const std::int64_t tenths = tenthsOf(ticksLeft);
    if (std::exchange(tenthsLeft_, tenths) == tenths)
        return;
    shareLeft_ = static_cast<double>(ticksLeft) / static_cast<double>(limitTicks);
    setAccessibleName(tenthsText(tenths));
    update();
}

void ClockGauge::paintEvent(QPaintEvent* /*event*/) {
    const bool urgent = tenthsLeft_ <= 100 && shareLeft_ < 0.6;
    QPainter painter(this);
    paintPlate(painter, rect(), shareLeft_, urgent ? colours::danger : colours::accent);
    const int beat = urgent ? static_cast<int>((tenthsLeft_ + 9) % 10) / 3 : 0;
    painter.setFont(gameFont(34 + beat, QFont::Bold));
    painter.setPen(urgent ? colours::danger : colours::text);
    painter.drawText(rect().adjusted(0, 2, 0, -12), Qt::AlignCenter, tenthsText(tenthsLeft_));
}

EffectGauge::EffectGauge() {
    setObjectName("effects");
    setFixedSize(190, static_cast<int>(Player{}.effects.size()) * chipHeight);
}

void EffectGauge::follow(const World& world) {
    std::vector<Chip> chips;
    QStringList names;
    for (const Effect& effect : world.player().effects) {
        if (!effect.isActive())
            continue;
        const Item& item = world.level().items[effect.item];
        names += bonusText(item, world.level().parameters);
        chips.push_back({effect.kind, names.last(), tenthsOf(effect.ticksLeft), item.seconds});
    }
    if (chips == chips_)
        return;
    chips_ = std::move(chips);
    setAccessibleName(names.join(", "));
    update();
}

void EffectGauge::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QRectF area(0, 0, width(), chipHeight - 5);
    for (const Chip& chip : chips_) {
        paintPlate(painter, area, static_cast<double>(chip.tenthsLeft) / 10 / chip.seconds,
                   effectColour(chip.kind));
        const QRectF line = area.adjusted(12, 2, -12, -12);
        painter.setFont(gameFont(14, QFont::Bold));
        painter.setPen(effectColour(chip.kind));
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignLeft, chip.name);
        painter.setPen(colours::text);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, tenthsText(chip.tenthsLeft));
        area.translate(0, chipHeight);
    }
}

Banner::Banner() {
    setObjectName("banner");
}

void Banner::setText(const QString& text) {
    if (std::exchange(text_, text) == text)
        return;
    setAccessibleName(text);
    update();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainterPath words;
    words.addText(0, 0, gameFont(text_.size() <= 5 ? 100 : 38, QFont::Bold), text_);
    words.translate(QRectF(rect()).center() - words.boundingRect().center());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(words, QPen(plate, 10, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(words, QColor(0xFF, 0xF3, 0xDC));
}

} // namespace roulis
