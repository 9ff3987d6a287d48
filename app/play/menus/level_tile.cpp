#include "app/play/menus/level_tile.h"

#include "app/common/style.h"
#include "app/play/menus/thumbnails.h"
#include "app/play/widgets/score_art.h"

#include <QPainter>
#include <QPainterPath>

namespace roulis {

LevelTile::LevelTile(std::shared_ptr<const Level> level, std::size_t place, const QString& name,
                     Thumbnails& thumbnails, std::function<void()> chosen)
    : MenuButton(QString("level%1").arg(place + 1), {}, std::move(chosen)), level_(std::move(level)),
      thumbnails_(thumbnails) {
    setAccessibleName(name);
    setFixedWidth(tileSize.width());
    setPictureHeight(tileSize.height());
}

void LevelTile::setBest(const std::optional<LevelRecord>& best) {
    medal_ = best ? best->medal : Medal::none;
    setAccessibleDescription(!best            ? tr("Not finished yet")
                             : best->assisted ? tr("%1, assisted").arg(timeText(best->ticks))
                                              : tr("Best %1").arg(timeText(best->ticks)));
    update();
}

void LevelTile::paintEvent(QPaintEvent* event) {
    MenuButton::paintEvent(event);
    const QRect picture(5, 5, width() - 10, 128);
    if (!hasPicture()) {
        thumbnails_.request(*this, level_, picture.size(), [this](QPixmap drawn) {
            picture_ = std::move(drawn);
            update();
        });
    }

    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QPainterPath rounded;
    rounded.addRoundedRect(picture, 5, 5);
    painter.fillPath(rounded, colours::field);
    painter.setClipPath(rounded);
    painter.drawPixmap(picture, picture_);
    painter.setClipping(false);

    const QRect line(11, picture.bottom() + 6, width() - 22, 20);
    painter.setFont(gameFont(14, QFont::Bold));
    if (painter.fontMetrics().horizontalAdvance(accessibleName()) > line.width())
        painter.setFont(gameFont(12, QFont::Bold));
    painter.setPen(colours::text);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, line.width()));
    painter.setFont(gameFont(13));
    painter.setPen(colours::quietText);
    painter.drawText(line.translated(0, 20), Qt::AlignVCenter, accessibleDescription());
    if (medal_ != Medal::none)
        paintMedal(painter, picture.bottomRight() + QPointF(-22, -22), 17, medal_);
}

} // namespace roulis
