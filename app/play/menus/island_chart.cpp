#include "app/play/menus/island_chart.h"

#include "app/common/qt_text.h"
#include "app/common/style.h"
#include "app/play/menus/chart_drawing.h"
#include "app/play/progress/prizes.h"
#include "app/play/widgets/menu_button.h"
#include "app/play/widgets/score_art.h"

#include <QKeyEvent>
#include <QPainter>

namespace roulis {
namespace {

constexpr int leastIslandWidth = 124;
constexpr int ribbonHeight = 22;

} // namespace

class IslandButton : public MenuButton {
public:
    using MenuButton::MenuButton;
    using MenuButton::setPictureHeight;

    IslandPicture picture;
    bool isChosen = false;

    /// Where the route passes it, on the chart.
    QPointF harbour() const { return {x() + width() / 2.0, y() + (height() - ribbonHeight) * 0.66}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF land = QRectF(rect()).adjusted(0, 0, 0, 4 - ribbonHeight);
        paintIsland(painter, land, picture);
        if (isChosen && picture.isOpen)
            paintChartBoat(painter, {width() * 0.14, land.bottom() - 6}, land.height() * 0.36);

        for (int pixels = 14; pixels >= 10; --pixels) {
            painter.setFont(gameFont(pixels, QFont::Bold));
            if (painter.fontMetrics().horizontalAdvance(accessibleName()) <= width() - 14)
                break;
        }
        const QString name = painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, width() - 14);
        QRectF ribbon(0, 0, painter.fontMetrics().horizontalAdvance(name) + 12, ribbonHeight - 2);
        ribbon.moveCenter({width() / 2.0, height() - ribbonHeight / 2.0});
        painter.setPen(hasFocus() ? QPen(Qt::white, 2) : QPen(Qt::NoPen));
        painter.setBrush(isChosen ? colours::accent : QColor(10, 30, 48, underMouse() ? 240 : 170));
        painter.drawRoundedRect(ribbon, 6, 6);
        painter.setPen(isChosen ? colours::field : colours::text);
        painter.drawText(ribbon, Qt::AlignCenter | Qt::TextSingleLine, name);
    }
};

IslandChart::IslandChart(SharedPack pack) : pack_(std::move(pack)) {
    setObjectName("islandChart");
    for (const Chapter& chapter : pack_->chapters) {
        const std::size_t number = islands_.size();
        const PackLevel& first = pack_->levels[chapter.first];
        auto* island = new IslandButton(QString("island%1").arg(number + 1), {}, [this, number] {
            choose(number);
            emit landed();
        });
        island->setParent(this);
        island->setAccessibleName(first.chapter.empty() ? tr("Chapter %1").arg(number + 1)
                                                        : toQt(first.chapter).left(60));
        island->picture = {pack_->levelHashes[chapter.first] + number, sceneryOf(first.level),
                           chapter.price.has_value()};
        island->installEventFilter(this);
        islands_.push_back(island);
    }
    setMinimumWidth(leastIslandWidth * static_cast<int>(islands_.size() + 1) / 2 + 16);
}

void IslandChart::showRecords(const Records& records) {
    for (std::size_t number = 0; number < islands_.size(); ++number) {
        const Chapter& chapter = pack_->chapters[number];
        IslandPicture& picture = islands_[number]->picture;
        picture.isOpen = pack_->isOpen(chapter, records);
        picture.levels.clear();
        for (const std::uint64_t level : std::span(pack_->levelHashes).subspan(chapter.first, chapter.count))
            picture.levels.push_back(records.levels.contains(level)
                                         ? std::optional(records.levels.at(level).medal)
                                         : std::nullopt);
        islands_[number]->setAccessibleDescription(
            picture.isOpen
                ? tr("%1 of %2 finished")
                      .arg(std::ranges::count_if(picture.levels, &std::optional<Medal>::has_value))
                      .arg(chapter.count)
                : tr("To open it: %1")
                      .arg(priceText(chapter.price.value_or(Earnings{}), pack_->earnings(records))));
    }
    update();
}

void IslandChart::choose(std::size_t chapter) {
    islands_[std::exchange(chosen_, chapter)]->isChosen = false;
    islands_[chapter]->isChosen = true;
    update();
    emit chosen(chapter);
}

QWidget& IslandChart::chosenIsland() const {
    return *islands_[chosen_];
}

/// The arrows follow the route, however it winds.
bool IslandChart::eventFilter(QObject* island, QEvent* event) {
    const auto number = std::ranges::find(islands_, island) - islands_.begin();
    if (event->type() == QEvent::FocusIn && number < std::ssize(islands_))
        choose(static_cast<std::size_t>(number));
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Down)
        emit landed();
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        islands_[std::clamp(number + (key == Qt::Key_Left ? -1 : 1), {}, std::ssize(islands_) - 1)]
            ->setFocus();
    else
        return false;
    return true;
}

void IslandChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintChartSea(painter, rect());
    const IslandButton* last = nullptr;
    for (const IslandButton* island : islands_) {
        const bool isBonus = island->picture.isBonus;
        if (last != nullptr) {
            const QPointF bend((island->harbour().x() - last->harbour().x()) * 0.7, 0);
            QPainterPath leg(last->harbour());
            leg.cubicTo(last->harbour() + bend, island->harbour() - bend, island->harbour());
            painter.strokePath(leg, QPen(QColor(0xF6, 0xEB, 0xCF, isBonus ? 110 : 220), isBonus ? 2 : 2.5,
                                         isBonus ? Qt::DotLine : Qt::DashLine, Qt::RoundCap));
        }
        if (!isBonus)
            last = island;
    }
}

/// The islands lie in two rows, turn and turn about.
void IslandChart::resizeEvent(QResizeEvent* /*event*/) {
    const double pitch = (width() - 16) / static_cast<double>(islands_.size() + 1);
    const int tall = std::min({(height() - 8) / 2, static_cast<int>(2 * pitch * 0.7) + ribbonHeight, 210});
    const int wide = std::min(static_cast<int>(2 * pitch), tall * 3 / 2 + 20);
    const int spare = std::max(height() - 2 * tall, 0);
    for (int number = 0; number < std::ssize(islands_); ++number) {
        const int stray = spare * (1 + number * 5 % 3) / 8;
        islands_[number]->setPictureHeight(tall);
        islands_[number]->setGeometry(8 + qRound(pitch * (number + 1)) - wide / 2,
                                      number % 2 == 0 ? height() - tall - stray - 2 : stray, wide, tall);
    }
}

} // namespace roulis
