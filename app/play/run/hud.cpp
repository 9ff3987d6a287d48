#include "app/play/run/hud.h"

#include "app/common/labels.h"
#include "app/play/widgets/score_art.h"
#include "core/game/world/world.h"

#include <QGridLayout>
#include <QLabel>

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
}

void Hud::setNotes(const QStringList& notes) {
    showText(*notes_, notes.join('\n'));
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
        if (event.kind == Event::Kind::collected || event.kind == Event::Kind::checkpoint)
            announce(itemCaption(world.level().items[event.item], world.level().parameters));
        else if (event.kind == Event::Kind::fell)
            announce(world.player().checkpoint == noItem ? tr("Back to the start")
                                                         : tr("Back to the checkpoint"));
    }
}

void Hud::reactUnderSail(const World& world, std::size_t seat) {
    for (const Event& event : world.events)
        if (event.seat == seat && event.kind == Event::Kind::grounded)
            announce(tr("Aground! Steer for deep water"));
}

void Hud::placeHint() {
    hint_->ensurePolished();
    const int widest = std::max(width() - 2 * panelWidth, 240); // Clear of a chart in the corner.
    // Lines of about equal length, rather than a long one and a stray word.
    const int length = hint_->fontMetrics().horizontalAdvance(hint_->text());
    const int lines = length / (widest - hintPadding) + 1;
    const int wide = std::min(length / lines + (lines > 1 ? 2 : 1) * hintPadding, widest);
    const int tall = std::min(hint_->heightForWidth(wide), height() / 3);
    hint_->setGeometry((width() - wide) / 2, height() - tall - margin, wide, tall);
}

void Hud::resizeEvent(QResizeEvent* /*event*/) {
    banner_->setGeometry(0, height() * 3 / 10 - 60, width(), 120);
    placeHint();
}

} // namespace roulis
