#include "app/play/open_sea/open_sea_screen.h"

#include "app/desktop/keyboard.h"
#include "app/play/open_sea/isles_chart.h"
#include "app/play/open_sea/sea_art.h"
#include "app/viewport/tilt_display.h"

#include <QKeyEvent>

#include <bit>

namespace roulis {
namespace {

constexpr double lookDegreesPerSecond = 130;
constexpr double lookDegreesPerNotch = 20;
/// A marble brakes only with no tilt at all, which a smoothed key or a pointer would be slow to give.
constexpr double restingLean = 0.12;
constexpr int landfallTicks = 2 * ticksPerSecond;

} // namespace

OpenSeaScreen::OpenSeaScreen(Speaker& speaker, const Gamepad& gamepad)
    : SteeringScreen(speaker, gamepad, Interruption::pauses), display_(*this, hud(), speaker) {
    setObjectName("openSeaScreen");
}

void OpenSeaScreen::begin(std::shared_ptr<SeaSession> session) {
    session_ = std::move(session);
    setInterruption(session_->canPause() ? Interruption::pauses : Interruption::levelsTheBoard);
    prompter_ = {};
    order_ = Order::none;
    winTold_ = false;
    waiting_ = session_->canPause() && world().tick > 0;
    const Raft* steered = isAtHelm(world(), session_->seat())
                              ? raftCalledBy(world(), roamerOf(world(), session_->seat())->deck)
                              : nullptr;
    setSail(steered != nullptr ? steered->canvas : 0);
    display_.cut();
    display_.chart().setLarge(false);
    hud().setHeading(tr("Archipelago %1").arg(world().sea.isles->seed), {});
    control().releaseKeys();
    takeControls();
    advance({});
}

void OpenSeaScreen::end() {
    session_.reset();
    removeCard();
}

void OpenSeaScreen::takeControls() {
    SteeringScreen::takeControls();
    display_.camera().setSteady(settings().steadyHorizon);
    lookKeysDown_.clear();
}

ControlNames OpenSeaScreen::controlNames() const {
    using Source = TiltControl::Source;
    const Source source = control().source();
    const bool pad = hasPad() && (source == Source::stick || source == Source::none);
    return {control().settings(), pad                         ? InputDevice::pad
                                  : source == Source::pointer ? InputDevice::pointer
                                                              : InputDevice::keys};
}

Input OpenSeaScreen::nextInput(const World& now) {
    Input input;
    if (isAtHelm(now, session_->seat())) {
        input = nextHelm();
        if (!isSteering())
            input.rudder = 0;
    } else {
        setSail(0);
        const Tilt tilt = control().nextTilt(roamerTiltDegrees, display_.camera().camera().yawDegrees);
        if (isSteering() && length(control().lean()) > restingLean)
            input.tilt = tilt;
    }
    input.hop = control().nextHop() && isSteering();
    input.order = std::exchange(order_, Order::none);
    return input;
}

void OpenSeaScreen::callRaft() {
    const Roamer* marble = isSteering() ? roamerOf(world(), session_->seat()) : nullptr;
    if (marble == nullptr || marble->deck != nobody)
        return;
    const Raft* own = raftCalledBy(world(), session_->seat());
    if (berthFor(world(), session_->seat()))
        order_ = Order::callRaft;
    else if (own != nullptr && countAboard(world(), session_->seat()) > 0)
        hud().announce(tr("Somebody is aboard your raft"));
    else if (own != nullptr && distance(own->place(), Vec2(marble->position())) < raftInReachMetres)
        hud().announce(tr("Your raft is close by"));
    else
        hud().announce(tr("Go down to the shore to call a raft"));
}

/// A rescue cannot be called off, so a player who seems to need none is asked first.
void OpenSeaScreen::askForRescue() {
    if (!isSteering() || step().chore == Chore::awaitRescue)
        return;
    constexpr std::array needy{Chore::swimAshore, Chore::swimToJetty, Chore::swimToRaft, Chore::regainPath};
    const bool offered = std::ranges::count(needy, step().chore) > 0;
    if (offered || std::exchange(secondsToConfirm_, 2) > 0) {
        order_ = Order::rescue;
        hud().announce({});
    } else {
        hud().announce(tr("Press again for a rescue"));
    }
}

void OpenSeaScreen::toggleChart() {
    display_.chart().setLarge(!display_.chart().isLarge());
    emit changed();
}

void OpenSeaScreen::obey(Command command) {
    if (command == Command::restart)
        askForRescue();
    else if (command == Command::proceed)
        callRaft();
}

void OpenSeaScreen::cycleCamera() {
    if (isSteering())
        display_.cycleCamera();
}

void OpenSeaScreen::addSeaChoices(MenuCard& card) {
    const auto add = [&](const char* name, const QString& text, std::function<void()> chosen) {
        card.addChoice(name, text, [this, chosen = std::move(chosen)] {
            resume();
            chosen();
        });
    };
    add("rescue", tr("Rescue (%1 s)").arg(rescueWaitTicks / ticksPerSecond),
        [this] { order_ = Order::rescue; });
    add("chart", tr("Chart"), [this] { toggleChart(); });
    if (berthFor(world(), session_->seat()))
        add("callRaft", tr("Call a raft"), [this] { callRaft(); });
}

MenuCard* OpenSeaScreen::describeWin() const {
    auto* card = new MenuCard("seaWinCard", tr("All five are lit!"));
    card->addLine(clockText(world().sea.wonTick), "display");
    card->addLine(tr("Pearls: %1 of %2")
                      .arg(std::popcount(world().sea.pearlsTaken))
                      .arg(world().sea.isles->pearls.size()));
    return card;
}

void OpenSeaScreen::lookRound(double seconds) {
    const double deadZone = control().settings().deadZonePercent / 100;
    const double stick = gamepad().lookStick().x;
    double push = -std::copysign(std::max(std::abs(stick) - deadZone, 0.0) / (1 - deadZone), stick);
    for (const int key : std::as_const(lookKeysDown_))
        push += control().settings().commandOf(key) == KeyCommand::lookLeft ? 1 : -1;
    const double wheeled =
        std::abs(wheelDegrees_) < 0.1 ? wheelDegrees_ : wheelDegrees_ * (1 - std::exp(-seconds / 0.1));
    wheelDegrees_ -= wheeled;
    display_.camera().turn(std::clamp(push, -1.0, 1.0) * lookDegreesPerSecond * seconds + wheeled);
}

void OpenSeaScreen::instruct(double seconds) {
    const ControlNames names = controlNames();
    const Roamer* marble = roamerOf(world(), session_->seat());
    const bool moving = marble != nullptr && length(Vec2(marble->body.velocity)) > 0.5;
    hud().setHint(isSteering() && !display_.isAdmiring() ? prompter_.next(step(), names, moving, seconds)
                                                         : QString());
    hud().setKeys(names.reminders(session_->canPause()).join('\n'));
    hud().showKeys(!world().isOver() || isSteering());
    hud().setNotes(session_->notes());
    if (hasCard())
        hud().setBanner({});
    if (isSteering() && !display_.chart().isLarge())
        tiltDisplay().showRing(control(), Qt::AlignTop); // The marble is just below it.
    else
        tiltDisplay().hide();
}

bool OpenSeaScreen::advance(std::chrono::nanoseconds elapsed) {
    const std::shared_ptr<SeaSession> session = session_; // Its own signals may end it.
    if (!session)
        return false;
    const double seconds = std::min(std::chrono::duration<double>(elapsed).count(), 1.0);
    waiting_ = waiting_ && control().isHeld();
    const bool running = (isSteering() && !waiting_) || !session->canPause() || world().isOver();
    if (running) {
        const double speed = session->canPause() ? settings().speedPercent / 100 : 1;
        session->advance(std::chrono::round<std::chrono::nanoseconds>(elapsed * speed),
                         [this](const World& now) { return session_ ? nextInput(now) : Input{}; });
    }
    if (session != session_)
        return isUnderWay();

    const SeaSight sight{world(), session->seconds(), session->seat(), session->names()};
    if (running)
        display_.react(sight, session->takeEvents());
    if (isSteering())
        lookRound(seconds);
    secondsToConfirm_ -= seconds;
    present(display_.follow(sight, seconds));
    instruct(seconds);

    const bool crossing = world().sea.isles->goal == Archipelago::Goal::reachJetty;
    const int lingerTicks = crossing ? landfallTicks : ChaseCamera::admiringTicks - ticksPerSecond;
    if (world().isOver() && world().tick - world().sea.wonTick >= lingerTicks &&
        !std::exchange(winTold_, true))
        emit won();
    return running || isSteering();
}

bool OpenSeaScreen::padPressed(PadButton button) {
    waiting_ = false;
    if (!isSteering())
        return SteeringScreen::padPressed(button);
    if (button == PadButton::accept)
        control().hopButtonChanged(true);
    else if (button == PadButton::next)
        obey(Command::proceed);
    else if (button == PadButton::previous || (button == PadButton::back && display_.chart().isLarge()))
        toggleChart();
    else
        return SteeringScreen::padPressed(button);
    return true;
}

void OpenSeaScreen::keyPressEvent(QKeyEvent* event) {
    waiting_ = false;
    const std::optional<KeyCommand> command = control().settings().commandOf(placeOf(*event));
    const bool looks = command == KeyCommand::lookLeft || command == KeyCommand::lookRight;
    const bool charts =
        command == KeyCommand::chart || (event->key() == Qt::Key_Escape && display_.chart().isLarge());
    if (!isSteering() || event->isAutoRepeat() || !(looks || charts || command == KeyCommand::callRaft))
        SteeringScreen::keyPressEvent(event);
    else if (looks)
        lookKeysDown_ += placeOf(*event);
    else if (charts)
        toggleChart();
    else
        callRaft();
}

void OpenSeaScreen::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat())
        lookKeysDown_ -= placeOf(*event);
    SteeringScreen::keyReleaseEvent(event);
}

void OpenSeaScreen::mousePressEvent(QMouseEvent* event) {
    waiting_ = false;
    if (event->button() == Qt::MiddleButton)
        callRaft();
    else
        SteeringScreen::mousePressEvent(event);
}

void OpenSeaScreen::wheelEvent(QWheelEvent* event) {
    const QPoint turned = event->angleDelta();
    if (isSteering())
        wheelDegrees_ +=
            lookDegreesPerNotch * (turned.x() + turned.y()) / int{QWheelEvent::DefaultDeltasPerStep};
}

void OpenSeaScreen::focusOutEvent(QFocusEvent* event) {
    lookKeysDown_.clear();
    SteeringScreen::focusOutEvent(event);
}

} // namespace roulis
