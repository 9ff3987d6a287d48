// Hosting and joining the open sea. The lobby's cards stand for it until its world has come.
#include "app/common/wait_for.h"
#include "app/play/arcade.h"
#include "app/play/widgets/outcome.h"
#include "app/race/race_club.h"
#include "app/race/race_dialogs.h"
#include "app/viewport/board_view.h"
#include "core/game/pilot/proven_archipelago.h"

namespace roulis {

void RaceClub::addToSeaMenu() {
    SeaMenu& menu = arcade_.openSea().menu();
    menu.addChoice("hostSea", tr("Host a crew…"), [this] { askWhatSeaToHost(); });
    menu.addChoice("joinSea", tr("Join a crew…"), [this] { askWhereToJoin(); });
}

void RaceClub::askWhatSeaToHost() {
    auto* dialog = new HostSeaDialog(storedBotCrew(), window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        keepRacerName(dialog->name());
        QMetaObject::invokeMethod(
            this, [this, plan = dialog->plan()] { hostSea(plan); }, Qt::QueuedConnection);
    });
    dialog->open();
}

void RaceClub::hostSea(const SeaPlan& plan) {
    if (!mayLeave())
        return;
    const auto isles =
        waitFor(window(), tr("Raising the islands…"),
                [seed = plan.seed](Progress& /*progress*/) { return provenArchipelago(seed); });
    if (!isles)
        return;
    close();
    if (const Result<void> served = serveOnAnyPort(plan.invitation, SeaSettings{*isles, plan.bots}); !served)
        showError(window(), tr("The open sea cannot be hosted."), asSentence(served.error()));
}

void RaceClub::enterSea(IslesSource isles) {
    if (!seaScreen_) {
        seaScreen_ = std::make_unique<OpenSeaScreen>(arcade_.speaker(), arcade_.gamepad());
        seaScreen_->setObjectName("sharedSeaScreen");
    }
    sea_.reset();
    sea_ = std::make_unique<SharedSea>(destination_.server, clientSettings(), std::move(isles), *seaScreen_,
                                       whereabouts(true), server_ != nullptr);
    SharedSea* sea = sea_.get();
    connect(sea, &SharedSea::reached, this, [this] {
        if (!server_)
            keepTicket(destination_, sea_->client().ticket());
        view_.setMode(seaScreen_.get());
    });
    connect(sea, &SharedSea::settingsRequested, &arcade_, &Arcade::showSettings);
    connect(sea, &SharedSea::inviteRequested, this, &RaceClub::askWhomToInvite);
    // These two destroy it.
    connect(sea, &SharedSea::failed, this, &RaceClub::showFailure, Qt::QueuedConnection);
    connect(sea, &SharedSea::leaveRequested, this, &RaceClub::leave, Qt::QueuedConnection);
    emit roomChanged();
}

} // namespace roulis
