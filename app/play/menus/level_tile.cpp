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
    best_ = best.value_or(LevelRecord{});
    time_ = best ? timeText(best->ticks) + (best->assisted ? "*" : "") : QString();
    setAccessibleDescription(!best            ? tr("Not finished yet")
                             : best->assisted ? tr("%1, assisted").arg(timeText(best->ticks))
                                              : tr("Best %1").arg(timeText(best->ticks)));
    update();
}

void LevelTile::paintEvent(QPaintEvent* event) {
    MenuButton::paintEvent(event);
    const QRect picture(5, 5, width() - 10, 104);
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
    painter.setOpacity(isEnabled() ? 1 : 0.3);
    painter.drawPixmap(picture, picture_);
    painter.setOpacity(1);
    painter.setClipping(false);

    const QRect line(9, picture.bottom() + 5, width() - 18, 20);
    painter.setFont(gameFont(13, QFont::Bold));
    if (painter.fontMetrics().horizontalAdvance(accessibleName()) > line.width())
        painter.setFont(gameFont(11, QFont::Bold));
    painter.setPen(colours::text);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, line.width()));
    painter.setFont(gameFont(13));
    painter.setPen(colours::quietText);
    const QRect foot = line.translated(0, 22);
    painter.drawText(foot, Qt::AlignVCenter | Qt::AlignRight, time_);
    Finds(*level_, best_).paint(painter, QPointF(foot.left() + 1, foot.center().y() + 1), 7);
    if (best_.medal != Medal::none)
        paintMedal(painter, picture.bottomRight() + QPointF(-19, -19), 15, best_.medal);
}

} // namespace roulis
