#include "app/play/replays/playback_screen.h"

#include "app/common/labels.h"
#include "app/common/style.h"
#include "app/desktop/keyboard.h"
#include "app/viewport/tilt_settings.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace roulis {
namespace {

constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

} // namespace

PlaybackScreen::PlaybackScreen(Speaker& speaker)
    : RunScreen(speaker), playButton_(makeButton("playOrPause", "play", tr("Play or pause (Space)"),
                                                 [this] { setPlaying(!playing_); })),
      timeline_(new QSlider(Qt::Horizontal)), position_(plainLabel()), speed_(new QComboBox) {
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addStretch();
    column->addWidget(makeTransport());
}

QToolButton* PlaybackScreen::makeButton(const char* name, const QString& icon, const QString& text,
                                        std::function<void()> pressed) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(text);
    if (!icon.isEmpty())
        button->setIcon(gameIcon(icon));
    button->setIconSize({22, 22});
    button->setMinimumHeight(32);
    button->setAutoRaise(!icon.isEmpty());
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QToolButton::clicked, this, std::move(pressed));
    return button;
}

QWidget* PlaybackScreen::makeTransport() {
    timeline_->setObjectName("timeline");
    timeline_->setAccessibleName(tr("Position"));
    timeline_->setFocusPolicy(Qt::NoFocus);
    connect(timeline_, &QSlider::valueChanged, this, &PlaybackScreen::seek);
    position_->setAlignment(Qt::AlignCenter);
    speed_->setObjectName("speed");
    speed_->setAccessibleName(tr("Speed"));
    speed_->setToolTip(tr("Speed (Up and Down)"));
    speed_->setFocusPolicy(Qt::NoFocus);
    for (const double speed : speeds)
        speed_->addItem(QString("%1×").arg(speed), speed);

    QToolButton* back = makeButton("tickBack", "previous", tr("A step back (Left)"), [this] { stepBy(-1); });
    QToolButton* on = makeButton("tickOn", "next", tr("A step on (Right)"), [this] { stepBy(1); });
    back->setAutoRepeat(true);
    on->setAutoRepeat(true);

    auto* bar = new QFrame;
    bar->setProperty("role", "card");
    auto* rows = new QVBoxLayout(bar);
    rows->addLayout(upperRow_ = new QHBoxLayout);
    rows->addLayout(row_ = new QHBoxLayout);
    for (QWidget* part : std::initializer_list<QWidget*>{
             back, playButton_, on, timeline_, position_, speed_,
             makeButton("replayCamera", "look", tr("Camera (C)"), [this] { cycleCamera(); }),
             makeButton("closeReplay", "close", tr("Close (Esc)"), [this] { emit backRequested(); })})
        row_->addWidget(part, part == timeline_ ? 1 : 0);
    return bar;
}

QToolButton* PlaybackScreen::addButton(const char* name, const QString& icon, const QString& text,
                                       std::function<void()> pressed) {
    QToolButton* button = makeButton(name, icon, text, std::move(pressed));
    row_->insertWidget(row_->count() - 1, button);
    setTabOrder(row_->itemAt(row_->count() - 3)->widget(), button);
    return button;
}

void PlaybackScreen::placeTransport(int left, int right) {
    layout()->setContentsMargins(left, 16, right, 16);
    arrangeTransport();
}

void PlaybackScreen::arrangeTransport() {
    const auto moveTo = [this](QBoxLayout& row, int place) {
        for (QWidget* part : std::initializer_list<QWidget*>{timeline_, position_, speed_}) {
            upperRow_->removeWidget(part);
            row_->removeWidget(part);
            row.insertWidget(place++, part, part == timeline_ ? 1 : 0);
        }
    };
    moveTo(*row_, row_->indexOf(playButton_) + 2);
    const QWidget& bar = *row_->parentWidget();
    bar.ensurePolished();
    bar.layout()->invalidate();
    if (bar.sizeHint().width() > rect().marginsRemoved(layout()->contentsMargins()).width())
        moveTo(*upperRow_, 0);
    bar.layout()->activate();
    layout()->activate();
}

QRect PlaybackScreen::controlsArea() const {
    return row_->parentWidget()->geometry();
}

void PlaybackScreen::start() {
    hud().announce({});
    loadSettings();
    const QSignalBlocker silence(timeline_);
    timeline_->setRange(0, static_cast<int>(lastTick()));
    speed_->setCurrentIndex(speed_->findData(1.0));
    position_->setFixedWidth(fontMetrics().horizontalAdvance(positionText(lastTick())) + 12);
    arrangeTransport();
    seek(0);
    setPlaying(true);
}

void PlaybackScreen::setPlaying(bool playing) {
    if (playing && tick() == lastTick())
        seek(0);
    playing_ = playing;
    playButton_->setIcon(gameIcon(playing ? "pause" : "play"));
    emit changed();
}

void PlaybackScreen::seek(std::int64_t wanted) {
    goTo(wanted);
    emit changed();
}

void PlaybackScreen::stepBy(int ticks) {
    setPlaying(false);
    seek(tick() + ticks);
}

double PlaybackScreen::speed() const {
    return speed_->currentData().toDouble();
}

void PlaybackScreen::changeSpeed(int steps) {
    speed_->setCurrentIndex(std::clamp(speed_->currentIndex() + steps, 0, speed_->count() - 1));
}

void PlaybackScreen::playDue(std::chrono::nanoseconds elapsed) {
    const bool rolling = playing_ && !timeline_->isSliderDown();
    for (auto due = rolling ? clock_.advance(elapsed, speed()) : 0; due > 0 && tick() < lastTick(); --due)
        playTick(due == 1);
    if (rolling && tick() == lastTick())
        setPlaying(false);
    const QSignalBlocker silence(timeline_);
    timeline_->setValue(static_cast<int>(tick()));
    position_->setText(positionText(tick()));
}

bool PlaybackScreen::padPressed(PadButton button) {
    if (button == PadButton::previous || button == PadButton::next)
        seek(tick() + (button == PadButton::next ? ticksPerSecond : -ticksPerSecond));
    else if (button == PadButton::camera)
        cycleCamera();
    else
        return false;
    return true;
}

void PlaybackScreen::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int stride = event->modifiers().testFlag(Qt::ShiftModifier) ? ticksPerSecond : 1;
    const std::optional<KeyCommand> command = loadTiltSettings().commandOf(placeOf(*event));
    if (key == Qt::Key_Space)
        setPlaying(!playing_);
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        stepBy(key == Qt::Key_Right ? stride : -stride);
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        changeSpeed(key == Qt::Key_Up ? 1 : -1);
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        seek(key == Qt::Key_End ? lastTick() : 0);
    else if (command == KeyCommand::camera)
        cycleCamera();
    else
        RunScreen::keyPressEvent(event);
}

} // namespace roulis
