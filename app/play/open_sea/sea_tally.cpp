#include "app/play/open_sea/sea_tally.h"

#include "app/common/style.h"
#include "app/play/open_sea/sea_art.h"
#include "app/play/widgets/score_art.h"

#include <QPainter>

#include <bit>

namespace roulis {
namespace {

constexpr int lightsHeight = 42;
constexpr int scoreHeight = 26;
constexpr int handHeight = 19;

} // namespace

SeaTally::SeaTally() {
    setObjectName("seaTally");
}

QString SeaTally::doingOf(const World& world, std::size_t seat) {
    const Roamer& marble = *roamerOf(world, seat);
    if (marble.deck != nobody)
        return isAtHelm(world, seat) ? tr("at the helm") : tr("aboard");
    if (marble.lastOn == On::water)
        return tr("swimming");
    return marble.lastOn == On::maze ? tr("in a maze") : tr("ashore");
}

void SeaTally::follow(const World& world, const CrewNames& names) {
    const Archipelago& isles = *world.sea.isles;
    const int pearls = std::popcount(world.sea.pearlsTaken);
    Reading reading{{},
                    QString("%1 / %2").arg(pearls).arg(isles.pearls.size()),
                    clockText(world.isOver() ? world.sea.wonTick : world.tick),
                    {}};
    for (std::size_t light = 0; light < isles.lighthouseCount; ++light)
        reading.lights.push_back(world.sea.isLit(light));
    for (std::size_t seat = 0; seat < maxCrew; ++seat)
        if (roamerOf(world, seat) != nullptr)
            reading.crew.push_back({seat, names[seat], doingOf(world, seat)});
    if (reading.crew.size() < 2)
        reading.crew.clear();
    if (reading == reading_)
        return;
    reading_ = std::move(reading);
    const auto hands = static_cast<int>(reading_.crew.size());
    setFixedHeight(lightsHeight + scoreHeight + (hands > 0 ? 6 + hands * handHeight : 0));
    setAccessibleName(tr("Lighthouses lit: %1. Pearls: %2").arg(countLit(world)).arg(pearls));
    update();
}

void SeaTally::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t light = 0; light < reading_.lights.size(); ++light)
        paintLighthouse(painter, {width() * (static_cast<double>(light) + 0.5) / maxLighthouses, 22}, 32,
                        reading_.lights[light]);

    QRect line(0, lightsHeight, width(), scoreHeight);
    paintPearl(painter, QPointF(8, line.center().y() + 1), 7);
    painter.setFont(gameFont(17, QFont::Bold));
    painter.setPen(colours::text);
    painter.drawText(line.adjusted(23, 0, 0, 0), Qt::AlignVCenter, reading_.pearls);
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, reading_.time);

    line = {0, line.bottom() + 7, width(), handHeight};
    painter.setFont(gameFont(13));
    for (const Hand& hand : reading_.crew) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(crewPaint(hand.seat));
        painter.drawEllipse(QPointF(8, line.center().y() + 1), 5, 5);
        const int room = width() - 31 - painter.fontMetrics().horizontalAdvance(hand.doing);
        painter.setPen(colours::text);
        painter.drawText(line.adjusted(23, 0, 0, 0), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(hand.name, Qt::ElideRight, room));
        painter.setPen(colours::quietText);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, hand.doing);
        line.translate(0, handHeight);
    }
}

} // namespace roulis
