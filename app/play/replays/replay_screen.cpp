#include "app/play/replays/replay_screen.h"

#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/common/style.h"
#include "app/play/replays/replay_files.h"
#include "app/play/widgets/score_art.h"
#include "app/viewport/tilt_display.h"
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

ReplayScreen::ReplayScreen(Speaker& speaker)
    : RunScreen(speaker), playButton_(makeButton("playOrPause", "play", tr("Play or pause (Space)"),
                                                 [this] { setPlaying(!playing_); })),
      timeline_(new QSlider(Qt::Horizontal)), position_(plainLabel()), speed_(new QComboBox) {
    setObjectName("replayScreen");
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addStretch();
    column->addWidget(makeTransport());
}

QToolButton* ReplayScreen::makeButton(const char* name, const QString& icon, const QString& text,
                                      std::function<void()> pressed) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(text);
    if (!icon.isEmpty())
        button->setIcon(studioIcon(icon));
    button->setIconSize({22, 22});
    button->setMinimumHeight(32);
    button->setAutoRaise(!icon.isEmpty());
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QToolButton::clicked, this, std::move(pressed));
    return button;
}

QWidget* ReplayScreen::makeTransport() {
    timeline_->setObjectName("timeline");
    timeline_->setAccessibleName(tr("Position"));
    timeline_->setFocusPolicy(Qt::NoFocus);
    connect(timeline_, &QSlider::valueChanged, this, &ReplayScreen::seek);
    position_->setAlignment(Qt::AlignCenter);
    speed_->setObjectName("speed");
    speed_->setAccessibleName(tr("Speed"));
    speed_->setToolTip(tr("Speed (Up and Down)"));
    speed_->setFocusPolicy(Qt::NoFocus);
    for (const double speed : speeds)
        speed_->addItem(QString("%1×").arg(speed), speed);

    QToolButton* back =
        makeButton("tickBack", "previous", tr("One tick back (Left)"), [this] { stepBy(-1); });
    QToolButton* on = makeButton("tickOn", "next", tr("One tick on (Right)"), [this] { stepBy(1); });
    back->setAutoRepeat(true);
    on->setAutoRepeat(true);

    auto* bar = new QFrame;
    bar->setProperty("role", "card");
    auto* row = new QHBoxLayout(bar);
    for (QWidget* part : std::initializer_list<QWidget*>{
             back, playButton_, on, timeline_, position_, speed_,
             makeButton("replayCamera", "look", tr("Camera (C)"), [this] { cycleCamera(); }),
             makeButton("saveReplay", "save", tr("Save the replay…"), [this] { emit saveRequested(); }),
             makeButton("race", {}, tr("Race this run"), [this] { emit raceRequested(); }),
             makeButton("closeReplay", "close", tr("Close (Esc)"), [this] { emit backRequested(); })})
        row->addWidget(part, part == timeline_ ? 1 : 0);
    return bar;
}

void ReplayScreen::watch(ReplayPlayer player) {
    player_.emplace(std::move(player));
    const Replay& replay = player_->replay();
    QStringList notes{marksText(replay.marks),
                      replay.cutShort ? tr("The recording was cut short") : QString()};
    notes.removeAll({});
    hud().setHeading(tr("Replay"), toQt(replay.level.parameters.title));
    hud().setNotes(notes);
    hud().announce({});
    loadSettings();

    const QSignalBlocker silence(timeline_);
    timeline_->setRange(0, static_cast<int>(player_->lastTick()));
    speed_->setCurrentIndex(speed_->findData(1.0));
    position_->setFixedWidth(fontMetrics().horizontalAdvance(tr("tick %1 of %1").arg(player_->lastTick())) +
                             12);
    seek(0);
    camera().cut(false);
    setPlaying(true);
    advance({});
}

void ReplayScreen::setPlaying(bool playing) {
    if (playing && player_->atEnd())
        seek(0);
    playing_ = playing;
    playButton_->setIcon(studioIcon(playing ? "pause" : "play"));
    emit changed();
}

void ReplayScreen::seek(std::int64_t tick) {
    player_->seek(tick);
    previous_.reset();
    emit changed();
}

void ReplayScreen::stepBy(int ticks) {
    setPlaying(false);
    seek(player_->tick() + ticks);
}

void ReplayScreen::changeSpeed(int steps) {
    speed_->setCurrentIndex(std::clamp(speed_->currentIndex() + steps, 0, speed_->count() - 1));
}

bool ReplayScreen::advance(std::chrono::nanoseconds elapsed) {
    const bool rolling = playing_ && !timeline_->isSliderDown();
    for (auto due = rolling ? clock_.advance(elapsed, speed_->currentData().toDouble()) : 0;
         due > 0 && !player_->atEnd(); --due) {
        if (due == 1)
            previous_ = player_->world();
        player_->advance();
        react(player_->world());
    }
    if (rolling && player_->atEnd())
        setPlaying(false);
    if (!playing_)
        previous_.reset();

    const World& world = player_->world();
    const QSignalBlocker silence(timeline_);
    timeline_->setValue(static_cast<int>(world.tick));
    position_->setText(tr("tick %1 of %2").arg(world.tick).arg(player_->lastTick()));
    hud().follow(world);
    hud().setBanner(world.phase == Phase::won            ? tr("Finished in %1").arg(timeText(world.tick))
                    : world.phase == Phase::outOfTime    ? tr("Out of time")
                    : player_->atEnd()                   ? tr("Not finished")
                    : world.has<Overboard>(world.marble) ? tr("Overboard!")
                                                         : QString());
    tiltDisplay().showLean(world.player().tilt.degrees() / world.level().parameters.maxTiltDegrees);

    Frame picture;
    showWorld(picture, previous_ ? *previous_ : world, world, clock_.share());
    return present(std::move(picture), world, std::chrono::duration<double>(elapsed).count()) || playing_;
}

bool ReplayScreen::padPressed(PadButton button) {
    if (button == PadButton::previous || button == PadButton::next)
        seek(player_->tick() + (button == PadButton::next ? ticksPerSecond : -ticksPerSecond));
    else if (button == PadButton::camera)
        cycleCamera();
    else if (button == PadButton::restart)
        emit raceRequested();
    else
        return false;
    return true;
}

void ReplayScreen::resizeEvent(QResizeEvent* event) {
    RunScreen::resizeEvent(event);
    layout()->setContentsMargins(height() * 2 / 5 + 24, 16, 128, 16); // Between the minimap and the dial.
}

void ReplayScreen::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int stride = event->modifiers().testFlag(Qt::ShiftModifier) ? ticksPerSecond : 1;
    const std::optional<KeyCommand> command = loadTiltSettings().commandOf(key);
    if (key == Qt::Key_Space)
        setPlaying(!playing_);
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        stepBy(key == Qt::Key_Right ? stride : -stride);
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        changeSpeed(key == Qt::Key_Up ? 1 : -1);
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        seek(key == Qt::Key_End ? player_->lastTick() : 0);
    else if (command == KeyCommand::camera)
        cycleCamera();
    else if (command == KeyCommand::restart)
        emit raceRequested();
    else
        RunScreen::keyPressEvent(event);
}

} // namespace roulis
