#include "app/play/voyage/voyage_screen.h"

#include "app/play/voyage/sailing_display.h"
#include "app/sound/speaker.h"
#include "app/viewport/tilt_display.h"
#include "core/game/world/scenarios.h"
#include "core/game/world/step.h"

#include <QGridLayout>

namespace roulis {
namespace {

constexpr int landfallTicks = 2 * ticksPerSecond;
/// Each of the two hints stays for this much sailing.
constexpr int hintTicks = 4 * ticksPerSecond;

} // namespace

VoyageScreen::VoyageScreen(Speaker& speaker, const Gamepad& gamepad)
    : SteeringScreen(speaker, gamepad, Interruption::pauses), display_(new SailingDisplay(this)),
      skip_(new MenuButton("skip", {}, [this] { skip(); })) {
    setObjectName("voyageScreen");
    hud().hideClock();
    skip_->setFocusPolicy(Qt::NoFocus); // The arrows must go on steering. Enter does the same as a click.
    auto* places = new QGridLayout(this);
    places->setContentsMargins(16, 16, 16, 16);
    places->setSizeConstraint(QLayout::SetNoConstraint);
    places->addWidget(skip_, 0, 0, Qt::AlignTop | Qt::AlignRight);
}

void VoyageScreen::begin(std::shared_ptr<const Crossing> crossing, const QString& destination) {
    previous_ = voyage_ = crossingWorld(std::move(crossing));
    underWay_ = true;
    setSail(0);
    ticksUnderSail_ = 0;
    hud().setHeading(tr("Sailing to"), destination);
    hud().announce({});
    control().releaseKeys();
    takeControls();
    advance({});
}

void VoyageScreen::takeControls() {
    SteeringScreen::takeControls();
    unsetCursor(); // There is a button to click.
    skip_->setText(hasPad() ? tr("Skip (A)") : tr("Skip (Enter)"));
}

void VoyageScreen::obey(Command command) {
    if (command == Command::proceed)
        skip();
}

void VoyageScreen::skip() {
    if (std::exchange(underWay_, false))
        emit ended();
}

void VoyageScreen::sail(std::chrono::nanoseconds elapsed) {
    const RaftUnderSail boat(*voyage_, 0);
    for (std::int64_t due = clock_.advance(elapsed); due > 0; --due) {
        if (due == 1)
            previous_ = voyage_;
        step(*voyage_, nextHelm());
        speaker().followUnderSail(*voyage_, 0);
        hud().reactUnderSail(*voyage_, 0);
        ticksUnderSail_ += boat.raft.canvas > 0.5 ? 1 : 0;
    }
    if (boat.steered.arrivedTick && voyage_->tick - *boat.steered.arrivedTick > landfallTicks)
        skip();
}

QString VoyageScreen::hintText() const {
    if (!isSteering() || voyage_->isOver() || ticksUnderSail_ > 2 * hintTicks)
        return {};
    return ticksUnderSail_ < hintTicks ? sailingInstructions()
                                       : tr("Follow the dotted line on the chart, in to the ring.");
}

bool VoyageScreen::advance(std::chrono::nanoseconds elapsed) {
    if (isSteering())
        sail(elapsed);
    Frame picture;
    showVoyage(picture, *previous_, *voyage_, clock_.share());
    display_->follow(*voyage_, 0, picture);
    present(std::move(picture));
    hud().setHint(hintText());
    hud().setBanner(!isPaused() && voyage_->isOver() ? tr("Landfall!") : QString());
    if (isSteering())
        tiltDisplay().showRing(control());
    else
        tiltDisplay().hide();
    return isSteering();
}

} // namespace roulis
