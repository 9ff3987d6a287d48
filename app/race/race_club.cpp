#include "app/race/race_club.h"

#include "app/common/wait_for.h"
#include "app/play/arcade.h"
#include "app/play/widgets/outcome.h"
#include "app/race/race_dialogs.h"
#include "app/race/race_words.h"
#include "app/race/track_menu.h"
#include "app/viewport/board_view.h"

#include <QMessageBox>
#include <QPushButton>

namespace roulis {
namespace {

Destination usualDestination(const Endpoint& server = {}) {
    return {server, recentRoom(), racerName()};
}

std::function<Result<Level>(Progress&)> given(Level level) {
    return [level = std::move(level)](Progress& /*progress*/) { return level; };
}

} // namespace

RaceClub::RaceClub(BoardView& view, Arcade& arcade, std::function<Level()> openLevel)
    : view_(view), arcade_(arcade), openLevel_(std::move(openLevel)), lobby_(link_),
      race_(link_, arcade.speaker(), arcade.gamepad()) {
    link_.setSteer([this](const Race& race, std::size_t seat) { return race_.steer(race, seat); });
    connect(&link_, &RaceLink::changed, this, &RaceClub::follow, Qt::QueuedConnection);
    connect(&link_, &RaceLink::failed, this, &RaceClub::showFailure, Qt::QueuedConnection);
    connect(&link_, &RaceLink::foundOpenSea, this, [this] { enterSea(islesInBackground()); });
    connect(&arcade, &Arcade::openSeaMade, this, &RaceClub::addToSeaMenu);
    connect(&link_, &RaceLink::noticed, this, [this](const Notice& notice) {
        lobby_.tell(noticeText(notice));
        race_.tell(notice);
    });

    connect(&lobby_, &LobbyScreen::inviteRequested, this, &RaceClub::askWhomToInvite);
    connect(&lobby_, &LobbyScreen::leaveRequested, this, &RaceClub::leave);
    connect(&lobby_, &LobbyScreen::backRequested, this, &RaceClub::leave, Qt::QueuedConnection);
    connect(&lobby_, &LobbyScreen::watchRequested, this, &RaceClub::showRoom);
    connect(&lobby_.trackMenu(), &TrackMenu::openLevelChosen, this, [this] { offer(given(openLevel_())); });
    connect(&lobby_.trackMenu(), &TrackMenu::roundChosen, this,
            [this](const Round& round) { offer(round.make); });

    connect(&race_, &RaceScreen::lobbyRequested, this, [this] { view_.setMode(&lobby_); });
    connect(&race_, &RaceScreen::leaveRequested, this, &RaceClub::leave);
    connect(&race_, &RaceScreen::settingsRequested, &arcade, &Arcade::showSettings);

    // No race should start behind the back of one who has gone to do something else.
    connect(&view, &BoardView::modeChanged, this, [this] {
        if (!hasView())
            link_.request(Choose{.readyFor = 0});
    });
}

QWidget* RaceClub::window() const {
    return view_.window();
}

bool RaceClub::hasView() const {
    return view_.mode() == &lobby_ || view_.mode() == &race_ ||
           (seaScreen_ && view_.mode() == seaScreen_.get());
}

std::shared_ptr<const Venue> RaceClub::prepare(std::function<Result<Level>(Progress&)> make) {
    const auto work = [make = std::move(make)](Progress& progress) -> Result<std::shared_ptr<const Venue>> {
        Result<Level> level = make(progress);
        return level ? prepareVenue(trackText(std::move(*level))) : level.failure();
    };
    return valueOrTell(window(), tr("This level cannot be raced."),
                       waitFor(window(), tr("Preparing the level…"), work))
        .value_or(nullptr);
}

void RaceClub::offer(std::function<Result<Level>(Progress&)> make) {
    if (const std::shared_ptr<const Venue> venue = prepare(std::move(make)))
        link_.offerLevel(venue->text);
}

Result<void> RaceClub::serve(const Invitation& invitation, const HostedGame& game) {
    auto server = LocalServer::start(invitation, game, nativePath(playerFolder().filePath("races")));
    if (!server)
        return server.failure();
    server_ = std::move(*server);
    const Destination destination{server_->endpoint(), std::string(defaultRoom), racerName(),
                                  invitation.password};
    if (const auto* sea = std::get_if<SeaSettings>(&game)) {
        destination_ = destination;
        showConnecting();
        enterSea([isles = sea->isles](std::uint64_t /*seed*/) { return isles; });
    } else {
        enter(destination);
    }
    return {};
}

Result<void> RaceClub::serveOnAnyPort(Invitation invitation, const HostedGame& game) {
    if (serve(invitation, game))
        return {};
    invitation.port = 0;
    return serve(invitation, game);
}

void RaceClub::host() {
    if (isInRoom())
        return showRoom();
    const RoomSettings room{prepare(given(openLevel_()))};
    if (!room.venue)
        return;
    if (const Result<void> served = serveOnAnyPort({.port = hostingPort()}, room); !served)
        showError(window(), tr("The race cannot be hosted."), asSentence(served.error()));
}

void RaceClub::askWhomToInvite() {
    if (!server_)
        return;
    auto* dialog = new InviteDialog(server_->invitation(), window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        // Once the dialog has gone, since this may have another to show.
        QMetaObject::invokeMethod(
            this,
            [this, invitation = dialog->invitation(), name = dialog->name()] { invite(invitation, name); },
            Qt::QueuedConnection);
    });
    dialog->open();
}

void RaceClub::invite(const Invitation& invitation, const std::string& name) {
    if (!server_ || !isInRoom())
        return;
    keepRacerName(name);
    destination_.name = name;
    if (const std::optional<Secret>& ticket = sea_ ? sea_->client().ticket() : link_.client()->ticket())
        server_->rename(*ticket, name);

    if (const Result<void> invited = server_->invite(invitation); !invited)
        return showError(window(), tr("That port cannot be used."), asSentence(invited.error()));
    if (invitation.port != destination_.server.port)
        keepHostingPort(invitation.port);
    destination_.server = server_->endpoint();
    destination_.password = invitation.password;
    link_.redirect(invitation.port, invitation.password);
    lobby_.setWhereabouts(whereabouts(false));
    if (sea_)
        sea_->redirect(invitation.port, invitation.password, whereabouts(true));
}

void RaceClub::askWhereToJoin() {
    showJoinDialog(false);
}

void RaceClub::showJoinDialog(bool forPassword) {
    const bool retries = view_.mode() == &lobby_ && !isInRoom();
    auto* dialog = new JoinDialog(retries ? destination_ : usualDestination(), window());
    if (forPassword)
        dialog->askForPassword();
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        QMetaObject::invokeMethod(
            this, [this, destination = dialog->destination()] { join(destination); }, Qt::QueuedConnection);
    });
    dialog->open();
}

void RaceClub::join(const Endpoint& server) {
    join(usualDestination(server));
}

void RaceClub::join(Destination destination) {
    if (!mayLeave())
        return;
    close();
    keepDestination(destination);
    enter(std::move(destination));
}

ClientSettings RaceClub::clientSettings() const {
    return {{.room = destination_.room,
             .name = destination_.name,
             .colour = favouriteColour(),
             .ticket = server_ ? std::nullopt : keptTicket(destination_)},
            destination_.password};
}

void RaceClub::enter(Destination destination) {
    destination_ = std::move(destination);
    link_.open(destination_.server, clientSettings());
    showConnecting();
    emit roomChanged();
}

void RaceClub::showConnecting() {
    lobby_.enter(whereabouts(false), server_ != nullptr);
    auto* card = new MenuCard("connectingCard", tr("Connecting…"));
    card->addLine(toQt(destination_.server.text()));
    card->addChoice("cancel", tr("Cancel"), [this] { leave(); });
    lobby_.showCard(card);
    view_.setMode(&lobby_);
}

QString RaceClub::whereabouts(bool atSea) const {
    const QString address = toQt(destination_.server.text());
    if (!server_)
        return atSea ? tr("Playing at %1").arg(address)
                     : tr("Room “%1” at %2").arg(toQt(destination_.room), address);
    if (!server_->invitation().otherComputers)
        return tr("Hosting at %1. Only this computer can join, until you invite others.").arg(address);
    QStringList addresses;
    for (const std::string& own : ownAddresses())
        addresses += toQt(Endpoint{own, destination_.server.port}.text());
    if (addresses.isEmpty())
        return tr("Hosting at %1. This computer is on no network.").arg(address);
    return tr("Hosting. Others can join at %1").arg(addresses.mid(0, 3).join(", "));
}

void RaceClub::follow() {
    if (!link_.client())
        return;
    lobby_.refresh();
    followRace();
    // The server of a host who crashes goes too, so only a guest has a marble to come back to.
    if (link_.self() != nullptr && !server_) {
        const std::shared_ptr<const JoinedRace> race = link_.client()->race();
        if (race && race->seat())
            keepTicket(destination_, race->results() ? std::nullopt : link_.client()->ticket());
    }
}

void RaceClub::followRace() {
    const std::shared_ptr<const JoinedRace> race = link_.client()->race();
    if (race && race.get() != race_.race()) {
        race_.begin(server_ != nullptr);
        if (race->seat() || hasView())
            view_.setMode(&race_);
    } else if (!race && race_.race() != nullptr && !link_.lobby().racing) {
        // It ended while the connection was down.
        if (view_.mode() == &race_)
            view_.setMode(&lobby_);
        race_.end();
    }
}

void RaceClub::showRoom() {
    if (sea_ && sea_->hasBegun())
        view_.setMode(seaScreen_.get());
    else if (race_.race() != nullptr && !race_.race()->results())
        view_.setMode(&race_);
    else if (isInRoom())
        view_.setMode(&lobby_);
}

void RaceClub::showFailure(const Refusal& refusal) {
    const bool wasHosting = server_ != nullptr;
    const QString headline = refusalHeadline(refusal.cause);
    const QString details = toQt(refusal.reason).left(400);
    if (!hasView()) {
        const QString loss =
            sea_ ? tr("You are no longer on the open sea.") : tr("You are no longer in the race's room.");
        close();
        return showWarning(window(), loss, headline + '\n' + details);
    }
    auto* card = new MenuCard("failureCard", headline);
    card->addLine(details);
    if (!wasHosting) {
        card->addChoice("tryAgain", tr("Try again"), [this] { join(destination_); });
        card->addChoice("changeAddress", tr("Change the details…"), [this] { askWhereToJoin(); });
    }
    card->addChoice("cancel", tr("Leave"), [this] { leave(); });
    lobby_.showCard(card);
    view_.setMode(&lobby_);
    close();
    if (refusal.cause == Refusal::Cause::password)
        showJoinDialog(true);
}

bool RaceClub::hasGuests() const {
    if (sea_)
        return std::ranges::any_of(sea_->client().crew(), [this](const std::optional<Shipmate>& mate) {
            return mate && mate->member != 0 && mate->member != sea_->client().self();
        });
    const auto isGuest = [this](const Entrant& entrant) {
        return entrant.member != 0 && &entrant != link_.self();
    };
    return std::ranges::any_of(link_.lobby().racers, isGuest) ||
           std::ranges::any_of(link_.lobby().spectators, isGuest);
}

bool RaceClub::mayLeave() {
    if (!server_ || !hasGuests())
        return true;
    QMessageBox question(QMessageBox::Question, "Roulis",
                         sea_ ? tr("You are the host. If you leave, the game ends for everyone.")
                              : tr("You are the host. If you leave, the room closes for everyone."),
                         QMessageBox::Cancel, window());
    const QPushButton* stop = question.addButton(tr("Stop Hosting"), QMessageBox::AcceptRole);
    question.exec();
    return question.clickedButton() == stop;
}

void RaceClub::leave() {
    if (!mayLeave())
        return;
    if (isInRoom())
        keepTicket(destination_, std::nullopt);
    if (hasView())
        emit left();
    close();
}

void RaceClub::close() {
    link_.close();
    sea_.reset();
    server_.reset();
    race_.end();
    emit roomChanged();
}

} // namespace roulis
