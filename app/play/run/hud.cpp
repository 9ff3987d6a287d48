#include "app/play/run/hud.h"

#include "app/common/labels.h"
#include "app/common/make_way.h"
#include "app/common/style.h"
#include "app/play/widgets/score_art.h"
#include "core/game/world/world.h"
#include "render/items/item_look.h"

#include <QGridLayout>
#include <QLabel>

#include <algorithm>

namespace roulis {
namespace {

constexpr int panelWidth = 230;
constexpr int margin = 16;
constexpr int hintPadding = 56;

void showText(QLabel& label, const QString& text) {
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

} // namespace

Hud::Hud(QWidget* over)
    : QWidget(over), caption_(plainParagraph({}, "caption")), title_(plainParagraph({}, "name")),
      time_(plainLabel({}, "name")), target_(plainLabel({}, "caption")),
      notes_(plainParagraph({}, "caption")), news_(plainLabel({}, "pill")), hint_(plainParagraph({}, "pill")),
      keys_(plainLabel({}, "keys")) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    notes_->setObjectName("notes");
    hint_->setObjectName("hint");
    hint_->setAlignment(Qt::AlignCenter);
    // With a fixed size, a new text on each frame does not lay the whole display out again.
    time_->setFixedSize(panelWidth - 28, 30);
    time_->setAlignment(Qt::AlignBottom);

    auto* panel = new QFrame;
    panel->setProperty("role", "card");
    panel->setFixedWidth(panelWidth);
    heading_ = new QVBoxLayout(panel);
    heading_->setContentsMargins(13, 10, 13, 11);
    heading_->setSpacing(2);
    for (QLabel* label : {caption_, title_, time_, target_, notes_})
        heading_->addWidget(label);

    left_ = new QVBoxLayout;
    left_->addWidget(panel);
    left_->addWidget(effects_);
    left_->addStretch();
    auto* right = new QVBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{clock_, keys_, news_})
        right->addWidget(part, 0, Qt::AlignRight);
    right->addStretch();
    // The middle is the board's, from top to bottom.
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(margin, margin, margin, margin);
    columns->addLayout(left_);
    columns->addLayout(right, 1);

    hint_->setParent(this);
    banner_->setParent(this);
    callouts_->raise();
    panels_ = {panel, effects_, clock_, keys_};
    for (QLabel* label : {target_, notes_, news_, hint_, keys_})
        label->hide();
    newsTimer_.setSingleShot(true);
    connect(&newsTimer_, &QTimer::timeout, news_, &QWidget::hide);
}

void Hud::setHeading(const QString& caption, const QString& title) {
    showText(*caption_, caption.left(80));
    showText(*title_, title.left(80));
}

void Hud::addUnderHeading(QWidget* part) {
    heading_->insertWidget(heading_->indexOf(time_), part);
}

void Hud::addPanel(QWidget* panel) {
    panel->setFixedWidth(panelWidth);
    left_->insertWidget(left_->indexOf(effects_), panel);
    panels_ += panel;
}

void Hud::setNotes(const QStringList& notes) {
    showText(*notes_, notes.join('\n'));
}

void Hud::setBanner(const QString& text) {
    if (text == banner_->accessibleName())
        return;
    banner_->setText(text);
    placeBanner();
}

void Hud::setHint(const QString& text) {
    if (text == hint_->text())
        return;
    showText(*hint_, text);
    placeHint();
}

void Hud::setKeys(const QString& text) {
    keys_->setText(text);
}

void Hud::showKeys(bool shown) {
    keys_->setVisible(shown);
}

void Hud::showTimeLeft(bool shown) {
    clock_->setVisible(shown);
}

void Hud::hideClock() {
    clock_->hide();
    effects_->hide();
    time_->hide();
}

void Hud::announce(const QString& text) {
    showText(*news_, text);
    newsTimer_.start(1800);
}

QString Hud::targetText(std::int64_t tick) const {
    if (medals_.bronze <= 0)
        return {};
    const Medal within = medalFor(medals_, tick);
    if (within == Medal::none)
        return medalLabel(within);
    if (medalSeconds(medals_, within) <= 0) // The autopilot has not yet set the times.
        return {};
    return tr("%1 within %2").arg(medalLabel(within), timeText(ticksWithin(medalSeconds(medals_, within))));
}

void Hud::follow(const World& world, std::optional<std::int64_t> earlierTicks) {
    clock_->follow(world.ticksLeft(), world.course->timeLimitTicks);
    effects_->show();
    effects_->follow(world);
    time_->setText(earlierTicks ? tr("Total %1").arg(timeText(*earlierTicks + world.tick))
                                : timeText(world.tick));
    if (const QString target = earlierTicks ? QString() : targetText(world.tick); target != target_->text()) {
        showText(*target_, target);
        const Medal within = medalFor(medals_, world.tick);
        target_->setStyleSheet(within == Medal::none ? QString() : "color: " + medalColour(within).name());
    }
}

void Hud::follow(std::int64_t tick, std::int64_t limitTicks) {
    clock_->follow(limitTicks - tick, limitTicks);
    effects_->hide();
    time_->setText(timeText(tick));
}

void Hud::react(const World& world) {
    for (const Event& event : world.events) {
        const Parameters& parameters = world.level().parameters;
        if (event.kind == Event::Kind::collected || event.kind == Event::Kind::checkpoint) {
            const Item& item = world.level().items[event.item];
            callouts_->add(itemCaption(item, parameters),
                           hinders(item, parameters) ? colours::danger : colours::good);
        } else if (event.kind == Event::Kind::goalOpened) {
            callouts_->add(tr("The goal is open"), colours::good);
        } else if (event.kind == Event::Kind::fell) {
            callouts_->add(world.player().checkpoint == noItem ? tr("Back to the start")
                                                               : tr("Back to the checkpoint"),
                           colours::text);
        }
    }
}

void Hud::reactUnderSail(const World& world, std::size_t seat) {
    for (const Event& event : world.events)
        if (event.seat == seat && event.kind == Event::Kind::grounded)
            announce(tr("Aground! Steer for deep water"));
}

void Hud::giveWayTo(const QRect& card) {
    crowdedOut_ = !card.isEmpty() && card.left() < panelWidth + margin * 3 / 2;
    setVisible(!crowdedOut_);
}

QRegion Hud::panels() const {
    QRegion covered;
    for (const QWidget* panel : panels_)
        if (!panel->isHidden())
            covered += panel->geometry();
    return covered;
}

QRect Hud::hintArea() const {
    return hint_->isHidden() ? QRect() : hint_->geometry();
}

void Hud::makeWay(const QRect& marble, const QRegion& goals, const QRegion& taken, const Backdrop& backdrop) {
    backdrop_ = backdrop;
    marble_ = marble;
    keptClear_ = goals + taken;
    if (!hint_->isHidden())
        placeHint();
    placeBanner();
    // Early, so that the player sees where the marble is going.
    const QRegion sights = goals + marble.adjusted(-16, -16, 16, 16);
    for (QWidget* part : panels_ + QList<QWidget*>{news_, hint_})
        fadeOver(*part, sights);
}

void Hud::placeBanner() {
    const QSize size = banner_->sizeHint();
    QList<QRect> places;
    const auto offer = [&](double across, double down) {
        const QPoint corner =
            QPointF(across * width(), down * height()).toPoint() - QPoint(size.width(), size.height()) / 2;
        places += QRect(QPoint(std::max(std::min(corner.x(), width() - size.width() - margin), margin),
                               std::max(std::min(corner.y(), height() - size.height() - margin), margin)),
                        size);
    };
    for (const double across : {0.5, 0.36, 0.64})
        for (const double down : {0.3, 0.7, 0.14, 0.84, 0.0, 1.0})
            offer(across, down);
    for (const double across : {0.88, 0.12})
        offer(across, 0.5);
    const QRegion sights = keptClear_ + marble_;
    // A new text has another size, but stays about where the last one was.
    const QRect last = banner_->geometry();
    const QRect nearest = std::ranges::min(
        places, {}, [&](const QRect& place) { return (place.center() - last.center()).manhattanLength(); });
    const QRect best =
        quietPlace(places, sights + panels() + hintArea(), backdrop_, last.isEmpty() ? last : nearest);
    banner_->setGeometry(sights.intersects(best) ? clearPlace(places, sights) : best);
}

void Hud::placeHint() {
    hint_->ensurePolished();
    const int widest =
        std::max(width() - 2 * (panelWidth + margin + 4), 240); // Clear of a chart in the corner.
    // Lines of about equal length, rather than a long one and a stray word.
    const int length = hint_->fontMetrics().horizontalAdvance(hint_->text());
    const int lines = length / (widest - hintPadding) + 1;
    const int wide = std::min(length / lines + (lines > 1 ? 2 : 1) * hintPadding, widest);
    const int tall = std::min(hint_->heightForWidth(wide), height() / 3);
    const QRect low((width() - wide) / 2, height() - tall - margin, wide, tall);
    const QRect high(low.left(), margin, wide, tall);
    // It does not run from a marble that is rolling, but fades over it.
    const bool isRolling = banner_->accessibleName().isEmpty();
    hint_->setGeometry(
        clearPlace({low, high}, isRolling ? keptClear_ : keptClear_ + marble_, hint_->geometry()));
}

void Hud::resizeEvent(QResizeEvent* /*event*/) {
    placeHint();
    placeBanner();
}

} // namespace roulis
