#include "app/play/run/gauges.h"

#include "app/common/qt_text.h"
#include "app/common/style.h"
#include "app/play/widgets/score_art.h"
#include "core/level/items/item_table.h"
#include "render/items/item_look.h"

#include <QPainter>
#include <QPainterPath>

#include "core/game/records/score.h"
#include "core/maze/sheets.h"

namespace roulis {
namespace {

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

/// Upwards, to the nearest floor that has one.
int floorsToGoal(const Level& level, int floor) {
    std::optional<int> nearest;
    for (const CellId goal : level.goals)
        if (const int climb = sheetOf(level.graph(), goal) - floor;
            !nearest || std::abs(climb) < std::abs(*nearest))
            nearest = climb;
    return nearest.value_or(0);
}

struct Tally {
    int taken = 0;
    int all = 0;
};

Tally tallyPearls(const World& world) {
    Tally tally;
    const std::vector<Item>& items = world.level().items;
    if (!anyItem(items, &ItemTraits::isCounted))
        return tally;
    const std::vector<ItemState> states = itemStates(world);
    for (std::size_t at = 0; at < items.size(); ++at)
        if (traitsOf(items[at]).isCounted) {
            tally.taken += states[at].present ? 0 : 1;
            ++tally.all;
        }
    return tally;
}

} // namespace

QString itemCaption(const Item& item, const Parameters& parameters) {
    const ItemLook& look = lookOf(item.kind);
    return look.caption != nullptr ? look.caption(item, parameters) : translated(itemType(item.kind).label);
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
    setFixedSize(190, 0);
}

void EffectGauge::follow(const World& world) {
    std::vector<Chip> chips;
    QStringList names;
    if (const int floors = world.level().graph().sheets().floors; floors > 1) {
        const int floor = floorAt(world.level().graph(), world.ball().position);
        const int climb = floorsToGoal(world.level(), floor);
        chips.push_back({colours::accent,
                         std::array{tr("Floor · goal below"), tr("Floor"),
                                    tr("Floor · goal above")}[1 + std::clamp(climb, -1, 1)],
                         QString("%L1/%L2").arg(floor + 1).arg(floors), (floor + 1.0) / floors});
        names += chips.back().name + ' ' + chips.back().reading;
    }
    if (const int last = lastHoleNumber(world.level()); last > 0) {
        score_ = std::max(std::exchange(scoredTick_, world.tick) > world.tick || world.tick == 0 ? 0 : score_,
                          numberInReach(world));
        chips.push_back({colours::accent, tr("Score"), QString("%L1/%L2").arg(score_).arg(last),
                         static_cast<double>(score_) / last});
        names += chips.back().name + ' ' + chips.back().reading;
    }
    if (const Tally tally = tallyPearls(world); tally.all > 0) {
        const QString name = tr("Pearls");
        const QString reading = QString("%L1/%L2").arg(tally.taken).arg(tally.all);
        names += name + ' ' + reading;
        chips.push_back({QColor::fromRgb(lookOf(ItemKind::pearl).gaugeColour), name, reading,
                         static_cast<double>(tally.taken) / tally.all});
    }
    for (const Effect& effect : world.player().effects) {
        if (!effect.isActive())
            continue;
        const Item& item = world.level().items[effect.item];
        const std::int64_t tenths = tenthsOf(effect.ticksLeft);
        names += itemCaption(item, world.level().parameters);
        chips.push_back({QColor::fromRgb(lookOf(item.kind).gaugeColour), names.last(), tenthsText(tenths),
                         static_cast<double>(tenths) / 10 / item.seconds});
    }
    if (chips == chips_)
        return;
    chips_ = std::move(chips);
    setFixedHeight(static_cast<int>(chips_.size()) * chipHeight);
    setAccessibleName(names.join(", "));
    update();
}

void EffectGauge::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QRectF area(0, 0, width(), chipHeight - 5);
    for (const Chip& chip : chips_) {
        paintPlate(painter, area, chip.share, chip.colour);
        const QRectF line = area.adjusted(12, 2, -12, -12);
        painter.setFont(gameFont(14, QFont::Bold));
        painter.setPen(colours::text);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, chip.reading);
        // A long name is set smaller, so that it never runs into the reading.
        const int room = qRound(line.width()) - painter.fontMetrics().horizontalAdvance(chip.reading) - 8;
        for (int size = 13; size >= 10 && painter.fontMetrics().horizontalAdvance(chip.name) > room; --size)
            painter.setFont(gameFont(size, QFont::Bold));
        painter.setPen(chip.colour);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignLeft,
                         painter.fontMetrics().elidedText(chip.name, Qt::ElideRight, room));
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

QFont Banner::textFont() const {
    return gameFont(text_.size() <= 5 ? 100 : 38, QFont::Bold);
}

QSize Banner::sizeHint() const {
    return text_.isEmpty() ? QSize(0, 0)
                           : QFontMetrics(textFont()).tightBoundingRect(text_).size() + QSize(16, 16);
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainterPath words;
    words.addText(0, 0, textFont(), text_);
    words.translate(QRectF(rect()).center() - words.boundingRect().center());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(words, QPen(plate, 10, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(words, QColor(0xFF, 0xF3, 0xDC));
}

} // namespace roulis
