#include "app/play/voyage/voyage_screen.h"

#include "app/play/input/play_settings.h"
#include "app/play/run/hud.h"
#include "app/play/voyage/sailing_display.h"
#include "app/sound/speaker.h"
#include "app/viewport/tilt_display.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace roulis {
namespace {

constexpr int landfallTicks = 2 * ticksPerSecond;
/// Each of the two hints stays for this much sailing.
constexpr int hintTicks = 4 * ticksPerSecond;

} // namespace

VoyageScreen::VoyageScreen(Speaker& speaker, const Gamepad& gamepad)
    : speaker_(speaker), gamepad_(gamepad), display_(new SailingDisplay(this)), hud_(new Hud(this)),
      tiltDisplay_(new TiltDisplay(this)), skip_(new MenuButton("skip", {}, [this] { skip(); })) {
    setObjectName("voyageScreen");
    hud_->hideClock();
    skip_->setFocusPolicy(Qt::NoFocus); // The arrows must go on steering. Enter does the same as a click.
    auto* places = new QGridLayout(this);
    places->setContentsMargins(16, 16, 16, 16);
    places->setSizeConstraint(QLayout::SetNoConstraint);
    places->addWidget(skip_, 0, 0, Qt::AlignTop | Qt::AlignRight);

    connect(&gamepad, &Gamepad::unplugged, this, &VoyageScreen::pause);
}

void VoyageScreen::begin(std::shared_ptr<const Crossing> crossing, const QString& destination) {
    previous_ = voyage_.emplace(std::move(crossing));
    helm_ = Helm();
    ticksUnderSail_ = 0;
    hud_->setHeading(tr("Sailing to"), destination);
    hud_->announce({});
    control_.releaseKeys();
    takeControls();
    advance({});
}

void VoyageScreen::takeControls() {
    card_.clear();
    state_ = State::sailing;
    setFocus();
    speaker_.setVolume(loadPlaySettings().volumePercent / 100);
    control_.hold();
    skip_->setText(gamepad_.isConnected() ? tr("Skip (A)") : tr("Skip (Enter)"));
    emit changed();
}

void VoyageScreen::pause() {
    if (state_ != State::sailing || !isVisible())
        return;
    state_ = State::paused;
    emit paused();
}

void VoyageScreen::resume() {
    if (state_ == State::paused)
        takeControls();
}

void VoyageScreen::skip() {
    if (std::exchange(state_, State::ended) != State::ended)
        emit ended();
}

void VoyageScreen::showCard(MenuCard* card) {
    card_.show(card);
}

void VoyageScreen::sail(std::chrono::nanoseconds elapsed) {
    const Boat& boat = voyage_->boats.front();
    for (std::int64_t due = clock_.advance(elapsed); due > 0; --due) {
        if (due == 1)
            previous_ = voyage_;
        step(*voyage_, std::array{helm_.next(control_)});
        speaker_.follow(*voyage_, 0);
        hud_->react(*voyage_, 0);
        ticksUnderSail_ += boat.raft.canvas > 0.5 ? 1 : 0;
    }
    if (boat.arrivedTick && voyage_->tick - *boat.arrivedTick > landfallTicks)
        skip();
}

QString VoyageScreen::hintText() const {
    if (state_ != State::sailing || voyage_->isOver() || ticksUnderSail_ > 2 * hintTicks)
        return {};
    return ticksUnderSail_ < hintTicks ? Helm::instructions(control_, gamepad_.isConnected())
                                       : tr("Follow the dotted line on the chart, in to the ring.");
}

bool VoyageScreen::advance(std::chrono::nanoseconds elapsed) {
    if (state_ == State::sailing)
        sail(elapsed);
    showVoyage(frame_, *previous_, *voyage_, clock_.share());
    display_->follow(*voyage_, 0, frame_);
    hud_->setHint(hintText());
    hud_->setBanner(state_ != State::paused && voyage_->isOver() ? tr("Landfall!") : QString());
    if (state_ == State::sailing)
        tiltDisplay_->showRing(control_);
    else
        tiltDisplay_->hide();
    return state_ == State::sailing;
}

bool VoyageScreen::padPressed(PadButton button) {
    if (card_)
        return false;
    if (button == PadButton::accept)
        skip();
    else if (button == PadButton::pause || button == PadButton::back)
        pause();
    return true;
}

void VoyageScreen::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (control_.keyChanged(key, true) || event->isAutoRepeat())
        return;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        skip();
    } else if (key == Qt::Key_Escape || control_.settings().commandOf(key) == KeyCommand::pause) {
        if (state_ == State::paused)
            resume();
        else
            pause();
    }
}

void VoyageScreen::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton)
        pause();
}

void VoyageScreen::focusOutEvent(QFocusEvent* /*event*/) {
    pause();
}

void VoyageScreen::resizeEvent(QResizeEvent* /*event*/) {
    hud_->setGeometry(rect());
    emit changed();
}

} // namespace roulis
