#include "app/play/open_sea/crew_tags.h"

#include "app/common/labels.h"
#include "app/play/open_sea/sea_art.h"
#include "app/play/widgets/score_art.h"

#include <QLabel>

namespace roulis {

CrewTags::CrewTags(QWidget& over) : over_(over) {
    for (std::size_t seat = 0; seat < maxCrew; ++seat) {
        const QColor paint = crewPaint(seat);
        QLabel* tag = tags_[seat] = plainLabel();
        tag->setParent(&over);
        tag->setObjectName("crewTag");
        tag->setFont(gameFont(12, QFont::Bold));
        tag->setAlignment(Qt::AlignCenter);
        tag->setAttribute(Qt::WA_TransparentForMouseEvents);
        tag->setStyleSheet("background: rgba(16, 14, 13, 205); border-radius: 6px; color: " +
                           QColor::fromHslF(paint.hslHueF(), paint.hslSaturationF(), 0.78F).name());
        tag->lower();
        tag->hide();
    }
}

QRegion CrewTags::follow(const World& world, std::size_t ownSeat, const CrewNames& names,
                         const Camera& camera, const QRegion& taken) {
    const Vec2 size(over_.width(), std::max(over_.height(), 1));
    QRegion area;
    for (std::size_t seat = 0; seat < maxCrew; ++seat) {
        QLabel& tag = *tags_[seat];
        const Roamer* marble = seat == ownSeat ? nullptr : roamerOf(world, seat);
        const Vec3 place = marble != nullptr ? marble->position() + camera.up() * 0.45 : Vec3(0);
        const bool ahead = marble != nullptr && dot(place - camera.eye(), camera.forward()) > 0.1;
        const Vec2 seen = ahead ? camera.project(place, size.x / size.y) : Vec2(2);
        const bool inView = std::abs(seen.x) < 1 && std::abs(seen.y) < 1;
        if (inView) {
            const QFontMetrics metrics = tag.fontMetrics();
            tag.setText(metrics.elidedText(names[seat], Qt::ElideRight, 96));
            tag.resize(metrics.horizontalAdvance(tag.text()) + 12, 19);
            const Vec2 pixel = Vec2(1 + seen.x, 1 - seen.y) * size / 2.0;
            tag.move(qRound(pixel.x) - tag.width() / 2, qRound(pixel.y) - tag.height());
        }
        tag.setVisible(inView && over_.rect().contains(tag.geometry()) &&
                       !(taken + area).intersects(tag.geometry()));
        if (!tag.isHidden())
            area += tag.geometry();
    }
    return area;
}

} // namespace roulis
