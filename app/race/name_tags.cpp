#include "app/race/name_tags.h"

#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/play/feel/sights.h"
#include "app/play/widgets/score_art.h"
#include "app/race/race_words.h"
#include "app/race/scoreboard.h"
#include "render/folding.h"

#include <QLabel>

namespace roulis {
namespace {

constexpr int widestName = 96;
constexpr int tagHeight = 19;

void writeTag(QLabel& tag, const Entrant& racer, const QString& absence) {
    const QFontMetrics metrics = tag.fontMetrics();
    const QString name = metrics.elidedText(toQt(racer.name), Qt::ElideRight, widestName);
    tag.setText(absence.isEmpty() ? name : name + " · " + absence);
    tag.resize(metrics.horizontalAdvance(tag.text()) + 12, tagHeight);
}

} // namespace

void NameTags::setRacers(std::span<const Entrant> seats) {
    qDeleteAll(std::exchange(tags_, {}));
    const QFont font = gameFont(12, QFont::Bold);
    for (const Entrant& racer : seats) {
        QLabel* tag = plainLabel();
        tag->setParent(&over_);
        tag->setObjectName("nameTag");
        tag->setFont(font);
        tag->setAlignment(Qt::AlignCenter);
        tag->setAttribute(Qt::WA_TransparentForMouseEvents);
        tag->setStyleSheet("background: rgba(16, 14, 13, 205); border-radius: 6px; color: " +
                           racerPaint(racer.colour).lighter(135).name());
        writeTag(*tag, racer, {});
        tag->lower();
        tags_.push_back(tag);
    }
}

void NameTags::showAbsences(const RaceView& view, const Lobby& lobby) {
    for (std::size_t seat = 0; seat < tags_.size(); ++seat)
        writeTag(*tags_[seat], view.seats()[seat], absenceText(view, lobby, seat));
}

QRegion NameTags::place(const RaceView& view, const Frame& frame, std::size_t watched, QRegion taken) {
    const Vec2 size(over_.width(), std::max(over_.height(), 1));
    QRegion names;
    const bool namesWatched = view.joined().countdownTicksLeft() > 0 && !view.isRegatta();
    std::vector<Standing> standings = view.standings();
    std::ranges::stable_partition(standings,
                                  [&](const Standing& standing) { return standing.seat == watched; });
    for (const Standing& standing : standings) {
        QLabel& tag = *tags_[standing.seat];
        const std::optional<Vec3> place = view.placeOfTag(frame, watched, standing.seat);
        const bool isAhead = place && dot(*place - frame.camera.eye(), frame.camera.forward()) > 0;
        const Vec2 screen = isAhead ? frame.camera.project(*place, size.x / size.y) : Vec2(2);
        const bool inView =
            (standing.seat != watched || namesWatched) && std::abs(screen.x) < 1 && std::abs(screen.y) < 1;
        if (inView) {
            const Vec2 pixel = Vec2(1 + screen.x, 1 - screen.y) * size / 2.0;
            tag.move(qRound(pixel.x) - tag.width() / 2, qRound(pixel.y) - tag.height() - 2);
        }
        tag.setVisible(inView && !taken.intersects(tag.geometry()));
        if (!tag.isHidden()) {
            taken += tag.geometry();
            names += tag.geometry();
        }
        if (standing.seat == watched && !view.isRegatta()) // Nor may a rival's name hide the watched marble.
            taken += areaOnScreen(frame, marbleInSpace(*frame.level, frame.marbles.front()).position,
                                  frame.level->parameters.ballRadius, over_.size());
    }
    return names;
}

void NameTags::hide() {
    for (QLabel* tag : tags_)
        tag->hide();
}

} // namespace roulis
