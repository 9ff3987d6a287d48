#include "app/play/run/steering_screen.h"

#include "app/desktop/keyboard.h"
#include "core/level/items/item_table.h"

#include <QKeyEvent>

namespace roulis {
namespace {

constexpr int resultsRoom = 460;

} // namespace

SteeringScreen::SteeringScreen(Speaker& speaker, const Gamepad& gamepad, Interruption interruption)
    : RunScreen(speaker), gamepad_(gamepad), interruption_(interruption) {
    leaveRoomBesideFinish(resultsRoom);
    connect(&gamepad, &Gamepad::stickMoved, this, [this](Vec2 stick) { control_.stickMoved(stick); });
    connect(&gamepad, &Gamepad::released, this, [this](PadButton button) {
        if (button == PadButton::accept)
            control_.hopButtonChanged(false);
    });
    connect(&gamepad, &Gamepad::unplugged, this, &SteeringScreen::interrupt);
    connect(&gamepad, &Gamepad::plugged, this,
            [this](const QString& name) { hud().announce(tr("%1 is connected").arg(name)); });
}

void SteeringScreen::takeControls() {
    removeCard();
    if (isVisible())
        setFocus();
    setCursor(Qt::CrossCursor);
    loadSettings();
    forgetKeyboardLayout();
    control_.hold();
    emit changed();
}

void SteeringScreen::showCard(MenuCard* card, Qt::Alignment place) {
    card_.show(card, place);
    hud().giveWayTo(cardArea());
    unsetCursor();
    control_.releaseKeys();
    emit changed();
}

void SteeringScreen::removeCard() {
    card_.clear();
    hud().giveWayTo({});
}

void SteeringScreen::pause() {
    if (isSteering() && isVisible())
        emit paused();
}

void SteeringScreen::resume() {
    if (isPaused())
        takeControls();
}

void SteeringScreen::escape() {
    if (isPaused())
        resume();
    else if (isUnderWay())
        pause();
    else
        obey(card_ ? Command::back : Command::proceed);
}

void SteeringScreen::interrupt() {
    if (interruption_ == Interruption::pauses)
        pause();
    else
        control_.hold();
}

QStringList SteeringScreen::hopReminder(const Level& level) const {
    if (!anyItem(level.items, &ItemTraits::letsHop))
        return {};
    const QString key = hasPad() ? QString("A") : control_.settings().keyName(KeyCommand::hop);
    return {key.isEmpty() ? tr("Hop: click") : tr("Hop: %1").arg(key)};
}

bool SteeringScreen::padPressed(PadButton button) {
    if (button == PadButton::restart) {
        obey(Command::restart);
    } else if (button == PadButton::camera) {
        cycleCamera();
    } else if (card_) {
        return false;
    } else if (button == PadButton::pause || button == PadButton::back) {
        escape();
    } else if (button == PadButton::accept) {
        control_.hopButtonChanged(isSteering());
        obey(Command::proceed);
    } else if (button == PadButton::left || button == PadButton::right) {
        obey(button == PadButton::left ? Command::left : Command::right);
    }
    return true;
}

void SteeringScreen::keyPressEvent(QKeyEvent* event) {
    const int key = placeOf(*event);
    const std::optional<KeyCommand> command = control_.settings().commandOf(key);
    // A tilt's key counts at any time, so that one held through a restart still tilts.
    const bool steers = (command != KeyCommand::hop || isSteering()) && control_.keyChanged(key, true);
    if (event->isAutoRepeat())
        return;
    const bool proceeds =
        key == Qt::Key_Return || key == Qt::Key_Enter || (key == Qt::Key_Space && !isUnderWay());
    if (key == Qt::Key_Escape || (command == KeyCommand::pause && (isUnderWay() || !card_)))
        escape();
    else if (command == KeyCommand::restart)
        obey(Command::restart);
    else if (command == KeyCommand::camera)
        cycleCamera();
    else if (command == KeyCommand::ghost)
        obey(Command::ghost);
    else if (!card_ && (command == KeyCommand::left || command == KeyCommand::right))
        obey(command == KeyCommand::left ? Command::left : Command::right);
    else if (!card_ && !steers && proceeds)
        obey(Command::proceed);
}

void SteeringScreen::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat())
        control_.keyChanged(placeOf(*event), false);
}

void SteeringScreen::mousePressEvent(QMouseEvent* event) {
    if (card_)
        return;
    if (isUnderWay() && event->button() != Qt::RightButton)
        control_.hopButtonChanged(true);
    else
        escape();
}

void SteeringScreen::mouseReleaseEvent(QMouseEvent* /*event*/) {
    control_.hopButtonChanged(false);
}

void SteeringScreen::mouseMoveEvent(QMouseEvent* event) {
    control_.pointerMoved(event->position(), size());
}

void SteeringScreen::focusOutEvent(QFocusEvent* /*event*/) {
    control_.releaseKeys(); // Their releases will go to whatever has the focus now.
    interrupt();
}

void SteeringScreen::resizeEvent(QResizeEvent* event) {
    RunScreen::resizeEvent(event);
    hud().giveWayTo(cardArea());
}

} // namespace roulis
