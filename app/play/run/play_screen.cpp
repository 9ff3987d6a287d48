#include "app/play/run/play_screen.h"

#include "app/common/style.h"
#include "app/play/widgets/score_art.h"
#include "app/sound/speaker.h"
#include "app/viewport/tilt_display.h"
#include <QKeyEvent>

namespace roulis {
namespace {

constexpr double celebrationSeconds = 1.3;
constexpr double hintSeconds = 5;

} // namespace

PlayScreen::PlayScreen(Speaker& speaker, const Gamepad& gamepad)
    : SteeringScreen(speaker, gamepad, Interruption::pauses) {
    setObjectName("playScreen");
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
    stranding_.follow(world());
    setGhost(ghost_);
    hasHopped_ = false;
    start_ = start;
    nextSplit_ = 0;
    hud().announce({});
    hud().callouts().clear();
    takeControls();
    const bool flourishes = counting && !settings().reducedMotion;
    flyOver() = flourishes ? attempt_.flyOver : std::nullopt;
    camera().cut(flourishes && !flyOver());
    state_ = start == Start::notAtAll ? State::stopped : State::waiting;
    if (start == Start::afterCountdown && !flyOver())
        setOff();
    advance({});
}

void PlayScreen::skipFlyOver() {
    if (!std::exchange(flyOver(), std::nullopt))
        return;
    if (start_ == Start::afterCountdown && state_ == State::waiting)
        setOff();
    emit changed();
}

bool PlayScreen::isWaitOver() const {
    return world().phase == Phase::ready ? !control().isHeld() : control().isPushed();
}

void PlayScreen::setOff() {
    state_ = State::running;
    if (world().phase == Phase::ready)
        speaker().play(Cue::count);
}

void PlayScreen::takeControls() {
    if (isPaused() && world().tick > 0)
        log_->marks.paused = true;
    else if (isPaused())
        state_ = State::waiting;
    SteeringScreen::takeControls();
    hud().setKeys(keysText());
}

QString PlayScreen::keysText() const {
    const TiltSettings& keys = control().settings();
    const QStringList lines{
        hasPad() ? tr("Pause: Start\nRestart: Y\nCamera: X")
                 : tr("Pause: Esc\nRestart: %1\nCamera: %2")
                       .arg(keys.keyName(KeyCommand::restart), keys.keyName(KeyCommand::camera))};
    return (lines + hopReminder(world().level())).join('\n');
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

bool PlayScreen::advance(std::chrono::nanoseconds elapsed) {
    if (flyOver() && (flyOver()->isOver() || !control().isHeld() || hasCard()))
        skipFlyOver();
    if (state() == State::waiting && isWaitOver()) {
        setOff();
        elapsed = {};
    }
    if (state() == State::running)
        play(elapsed);

    Frame picture;
    run_->show(picture);
    if (ghost_ && settings().showGhost && world().tick > 0 && !world().isOver()) {
        MarbleView ghost = ghost_->view(run_->share());
        ghost.ghost->alpha = ghostAlpha(world().level(), ghost, picture.marbles.front());
        picture.marbles.push_back(std::move(ghost));
    }
    // A retry waits on the very wave that it will start on. A countdown leaves time to take that in.
    const bool reading = state() == State::waiting && world().phase == Phase::ready;
    const bool moving =
        present(std::move(picture), world(), std::chrono::duration<double>(elapsed).count(), reading);
    if (secondsSinceEnd() > celebrationSeconds)
        showResults();
    updateHud();
    return moving || isSteering();
}

void PlayScreen::play(std::chrono::nanoseconds elapsed) {
    elapsed = elapsed * std::lround(settings().speedPercent * 100) / 10'000;
    const bool waitsForTilt = world().phase == Phase::ready && !control().isPushed();
    if (waitsForTilt)
        elapsed =
            std::min(elapsed, std::chrono::nanoseconds(std::chrono::seconds(world().countdownTicksLeft)) /
                                  ticksPerSecond);
    Input input;
    run_->advance(
        elapsed, [&](const World& now) { return input = nextTilt(now); },
        [&](const World& now) { stepped(now, input); });
    if (waitsForTilt && world().phase != Phase::ready) {
        state_ = State::waiting;
        start_ = Start::onFirstInput;
    }
    if (!world().isOver())
        return;
    stop();
    state_ = State::finishing;
    emit ended();
}

void PlayScreen::stepped(const World& world, const Input& input) {
    react(world);
    stranding_.follow(world);
    if (world.phase == Phase::ready && world.countdownTicksLeft % ticksPerCount == 0)
        speaker().play(Cue::count);
    if (world.tick == 0)
        return;
    hasHopped_ |= input.hop;
    log_->marks.assisted |= settings().isAssisted();
    log_->record(world, input);
    if (ghost_)
        ghost_->keepUpWith(world.tick);
    if (ghost_ && settings().showGhost)
        callSplit();
}

void PlayScreen::callSplit() {
    const std::span<const Ghost::Split> splits = ghost_->splits();
    // One that the player has gone round is passed over.
    for (std::size_t at = nextSplit_; at < std::min(nextSplit_ + 2, splits.size()); ++at) {
        if (!splits[at].isReachedBy(world()))
            continue;
        const std::int64_t lag = world().tick - splits[at].tick;
        hud().callouts().add(tr("Ghost %1").arg(differenceText(lag)),
                             lag > 0 ? colours::danger : colours::good);
        nextSplit_ = at + 1;
        return;
    }
}

QString PlayScreen::bannerText() const {
    if (isFlyingOver())
        return {};
    if (state() == State::waiting)
        return world().phase == Phase::ready ? tr("Ready?") : tr("Tilt to start");
    if (state_ == State::finishing)
        return world().phase == Phase::won ? tr("Goal!") : tr("Out of time");
    if (state() != State::running)
        return {};
    if (world().phase == Phase::ready)
        return QString::number((world().countdownTicksLeft + ticksPerCount - 1) / ticksPerCount);
    if (world().has<Overboard>(world().marble))
        return tr("Overboard!");
    return start_ != Start::onFirstInput && world().seconds() < 0.5 ? tr("Go!") : QString();
}

QString PlayScreen::hintText() const {
    if (!isSteering())
        return {};
    if (isFlyingOver())
        return hasPad() ? tr("Press A to skip") : tr("Click or press a key to skip");
    if (stranding_.isStranded())
        return tr("There seems to be no way on from here. Restart the level.");
    if (world().player().hop().isActive() && !hasHopped_) {
        if (hasPad())
            return tr("Press A to hop.");
        const QString key = control().settings().keyName(KeyCommand::hop);
        return key.isEmpty() ? tr("Click to hop.") : tr("Press %1 or click to hop.").arg(key);
    }
    return world().seconds() < hintSeconds || control().isHeld() ? attempt_.hint : QString();
}

void PlayScreen::updateHud() {
    hud().follow(world(), attempt_.earlierTicks);
    hud().setBanner(bannerText());
    hud().setHint(hintText());
    if (isSteering() && !isFlyingOver())
        tiltDisplay().show(control());
    else
        tiltDisplay().hide();
    hud().showKeys(isSteering());
    hud().showTimeLeft(!hasCard() || world().phase != Phase::won); // A win's card needs its corner.
}

void PlayScreen::showResults() {
    if (state_ != State::finishing)
        return;
    state_ = State::stopped;
    emit resultsDue();
}

void PlayScreen::toggleGhost() {
    PlaySettings stored = loadPlaySettings();
    stored.showGhost = !stored.showGhost;
    savePlaySettings(stored);
    loadSettings();
    hud().announce(stored.showGhost ? tr("Ghost shown") : tr("Ghost hidden"));
    emit changed();
}

void PlayScreen::keyPressEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat())
        skipFlyOver();
    SteeringScreen::keyPressEvent(event);
}

void PlayScreen::mousePressEvent(QMouseEvent* event) {
    skipFlyOver();
    SteeringScreen::mousePressEvent(event);
}

void PlayScreen::obey(Command command) {
    skipFlyOver();
    if (command == Command::restart)
        emit restartRequested();
    else if (command == Command::ghost)
        toggleGhost();
    else if (command == Command::proceed)
        showResults();
    else if (command == Command::back)
        emit backRequested();
}

} // namespace roulis
