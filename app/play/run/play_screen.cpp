#include "app/play/run/play_screen.h"

#include "app/sound/speaker.h"
#include "app/viewport/tilt_display.h"

#include <QKeyEvent>

namespace roulis {
namespace {

constexpr double celebrationSeconds = 1.3;
constexpr double hintSeconds = 5;

} // namespace

PlayScreen::PlayScreen(Speaker& speaker, const Gamepad& gamepad) : RunScreen(speaker), gamepad_(gamepad) {
    setObjectName("playScreen");

    connect(&gamepad, &Gamepad::unplugged, this, &PlayScreen::pause);
    connect(&gamepad, &Gamepad::plugged, this,
            [this](const QString& name) { hud().announce(tr("%1 is connected").arg(name)); });
}

PlayScreen::~PlayScreen() {
    stop();
}

void PlayScreen::begin(Attempt attempt, Start start) {
    stop();
    attempt_ = std::move(attempt);
    const bool counting = start == Start::afterCountdown || start == Start::afterReading;
    run_.emplace(World(attempt_.course, {.countdownTicks = counting ? countdownTicks : 0}));
    log_.emplace(attempt_.opening);
    setGhost(ghost_);
    hasHopped_ = false;
    camera().cut(counting);
    hud().announce({});
    takeControls();
    state_ = start == Start::never ? State::stopped : State::waiting;
    if (start == Start::afterCountdown)
        setOff();
    advance({});
}

void PlayScreen::setOff() {
    state_ = State::running;
    if (world().phase == Phase::ready)
        speaker().play(Cue::count);
}

void PlayScreen::takeControls() {
    card_.clear();
    setFocus();
    setCursor(Qt::CrossCursor);
    settings_ = loadPlaySettings();
    apply(settings_);
    control_.hold();
    hud().setKeys(keysText());
    emit changed();
}

QString PlayScreen::keysText() const {
    const TiltSettings& keys = control_.settings();
    const bool pad = gamepad_.isConnected();
    QStringList lines{pad ? tr("Pause: Start\nRestart: Y\nCamera: X")
                          : tr("Pause: Esc\nRestart: %1\nCamera: %2")
                                .arg(keys.keyName(KeyCommand::restart), keys.keyName(KeyCommand::camera))};
    if (std::ranges::count(world().level().items, ItemKind::hop, &Item::kind) > 0) {
        const QString key = pad ? QString("A") : keys.keyName(KeyCommand::hop);
        lines += key.isEmpty() ? tr("Hop: click") : tr("Hop: %1").arg(key);
    }
    return lines.join('\n');
}

void PlayScreen::pause() {
    if (!isLive())
        return;
    state_ = State::paused;
    updateHud();
    emit paused();
}

void PlayScreen::resume() {
    if (state_ != State::paused)
        return;
    log_->marks.paused |= world().tick > 0;
    takeControls();
    state_ = world().tick == 0 ? State::waiting : State::running;
}

void PlayScreen::stop() {
    if (log_)
        log_->close(world());
    state_ = State::stopped;
}

void PlayScreen::setGhost(std::shared_ptr<Ghost> ghost) {
    ghost_ = std::move(ghost);
    if (ghost_ && run_)
        ghost_->keepUpWith(world().tick);
}

void PlayScreen::showCard(MenuCard* card, Qt::Alignment place) {
    card_.show(card, place);
    unsetCursor();
    control_.releaseKeys();
}

bool PlayScreen::advance(std::chrono::nanoseconds elapsed) {
    if (state_ == State::waiting &&
        (world().phase == Phase::ready ? !control_.isHeld() : control_.isPushed())) {
        setOff();
        elapsed = {};
    }
    if (state_ == State::running)
        play(elapsed);

    Frame picture;
    run_->show(picture);
    if (ghost_ && settings_.showGhost && world().tick > 0 && !world().isOver())
        picture.marbles.push_back(ghost_->view(run_->share()));
    // A retry waits on the very wave that it will start on. A countdown leaves time to take that in.
    const bool reading = state_ == State::waiting && world().phase == Phase::ready;
    const bool moving =
        present(std::move(picture), world(), std::chrono::duration<double>(elapsed).count(), reading);
    if (secondsSinceEnd() > celebrationSeconds)
        showResults();
    updateHud();
    return moving || isLive();
}

void PlayScreen::play(std::chrono::nanoseconds elapsed) {
    Input input;
    run_->advance(
        elapsed * std::lround(settings_.speedPercent * 100) / 10'000,
        [&](const World& now) { return input = control_.nextInput(now); },
        [&](const World& now) { stepped(now, input); });
    if (!world().isOver())
        return;
    stop();
    state_ = State::finishing;
    emit ended();
}

void PlayScreen::stepped(const World& world, const Input& input) {
    react(world);
    if (world.phase == Phase::ready && world.countdownTicksLeft % ticksPerCount == 0)
        speaker().play(Cue::count);
    if (world.tick == 0)
        return;
    hasHopped_ |= input.hop;
    log_->marks.assisted |= settings_.isAssisted();
    log_->record(world, input);
    if (ghost_)
        ghost_->keepUpWith(world.tick);
}

QString PlayScreen::bannerText() const {
    if (state_ == State::waiting)
        return world().phase == Phase::ready ? tr("Ready?") : tr("Tilt to start");
    if (state_ == State::finishing)
        return world().phase == Phase::won ? tr("Goal!") : tr("Out of time");
    if (state_ != State::running)
        return {};
    if (world().phase == Phase::ready)
        return QString::number((world().countdownTicksLeft + ticksPerCount - 1) / ticksPerCount);
    if (world().has<Overboard>(world().marble))
        return tr("Overboard!");
    return world().rules.countdownTicks > 0 && world().seconds() < 0.5 ? tr("Go!") : QString();
}

QString PlayScreen::hintText() const {
    if (!isLive())
        return {};
    if (world().player().hop().isActive() && !hasHopped_) {
        if (gamepad_.isConnected())
            return tr("Press A to hop.");
        const QString key = control_.settings().keyName(KeyCommand::hop);
        return key.isEmpty() ? tr("Click to hop.") : tr("Press %1 or click to hop.").arg(key);
    }
    return world().seconds() < hintSeconds || control_.isHeld() ? attempt_.hint : QString();
}

void PlayScreen::updateHud() {
    hud().follow(world(), attempt_.earlierTicks);
    hud().setBanner(bannerText());
    hud().setHint(hintText());
    if (isLive())
        tiltDisplay().show(control_);
    else
        tiltDisplay().hide();
    hud().showKeys(isLive());
    hud().showTimeLeft(!card_ || world().phase != Phase::won); // A win's card needs its corner.
}

void PlayScreen::showResults() {
    if (state_ != State::finishing)
        return;
    state_ = State::stopped;
    emit resultsDue();
}

void PlayScreen::escape() {
    if (isLive())
        pause();
    else if (state_ == State::paused)
        resume();
    else if (state_ == State::finishing)
        showResults();
    else
        emit backRequested();
}

void PlayScreen::toggleGhost() {
    settings_ = loadPlaySettings();
    settings_.showGhost = !settings_.showGhost;
    savePlaySettings(settings_);
    hud().announce(settings_.showGhost ? tr("Ghost shown") : tr("Ghost hidden"));
    emit changed();
}

bool PlayScreen::padPressed(PadButton button) {
    if (button == PadButton::restart)
        emit restartRequested();
    else if (button == PadButton::camera)
        cycleCamera();
    else if (card_)
        return false;
    else if (button == PadButton::pause || button == PadButton::back)
        escape();
    else if (button == PadButton::accept && isLive())
        control_.hopButtonChanged(true);
    else if (button == PadButton::accept)
        showResults();
    return true;
}

void PlayScreen::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const std::optional<KeyCommand> command = control_.settings().commandOf(key);
    const bool hopsNothing = command == KeyCommand::hop && !isLive();
    if ((!hopsNothing && control_.keyChanged(key, true)) || event->isAutoRepeat())
        return;
    if (key == Qt::Key_Escape || (command == KeyCommand::pause && state_ != State::stopped))
        escape();
    else if (command == KeyCommand::restart)
        emit restartRequested();
    else if (command == KeyCommand::camera)
        cycleCamera();
    else if (command == KeyCommand::ghost)
        toggleGhost();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)
        showResults();
}

void PlayScreen::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton)
        pause();
    else if (isLive())
        control_.hopButtonChanged(true);
    else
        showResults();
}

void PlayScreen::focusOutEvent(QFocusEvent* /*event*/) {
    pause();
}

} // namespace roulis
