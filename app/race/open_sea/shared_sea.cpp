#include "app/race/open_sea/shared_sea.h"

namespace roulis {
namespace {

constexpr std::chrono::seconds whereaboutsShown(20);

} // namespace

SharedSea::SharedSea(const Endpoint& server, ClientSettings settings, IslesSource isles,
                     OpenSeaScreen& screen, QString whereabouts, bool hosting)
    : screen_(screen), session_(std::make_shared<OnlineSea>(server, std::move(settings), std::move(isles))),
      whereabouts_(std::move(whereabouts)), hosting_(hosting) {
    connect(session_.get(), &OnlineSea::changed, this, &SharedSea::follow, Qt::QueuedConnection);
    connect(&screen_, &OpenSeaScreen::paused, this, &SharedSea::showMenu);
    connect(&screen_, &OpenSeaScreen::won, this, &SharedSea::showWin);
}

SharedSea::~SharedSea() {
    screen_.end();
}

void SharedSea::redirect(std::uint16_t port, const std::string& password, QString whereabouts) {
    session_->redirect(port, password);
    session_->setNotes({});
    whereabouts_ = std::move(whereabouts);
    showMenu(); // It gives the address.
}

void SharedSea::follow() {
    if (client().failure()) {
        if (!std::exchange(hasFailed_, true))
            emit failed(session_->failure());
        return;
    }
    if (!hasBegun_ && session_->hasWorld()) {
        hasBegun_ = true;
        if (hosting_)
            session_->setNotes({whereabouts_});
        QTimer::singleShot(whereaboutsShown, this, [this] { session_->setNotes({}); });
        emit reached();
        screen_.begin(session_);
    }
    const bool lost = hasBegun_ && !client().isPlaying();
    if (std::exchange(isLost_, lost) == lost)
        return;
    if (lost)
        showLoss();
    else
        screen_.resume();
}

void SharedSea::showMenu() {
    if (isLost_)
        return showLoss();
    if (screen_.world().isOver())
        return showWin();
    auto* card = new MenuCard("sharedSeaMenu", tr("The game goes on"));
    card->addLine(whereabouts_, "caption");
    card->addChoice("resume", tr("Back to the game"), [this] { screen_.resume(); });
    screen_.addSeaChoices(*card);
    card->addChoice("settings", tr("Settings…"), [this] { emit settingsRequested(); });
    if (hosting_)
        card->addChoice("invite", tr("Invite others…"), [this] { emit inviteRequested(); });
    addWayOut(*card);
    screen_.showCard(card);
}

void SharedSea::showWin() {
    MenuCard* card = screen_.describeWin();
    card->addChoice("resume", tr("Keep exploring"), [this] { screen_.resume(); });
    addWayOut(*card);
    screen_.showCard(card, Qt::AlignRight | Qt::AlignVCenter);
}

void SharedSea::showLoss() {
    auto* card = new MenuCard("seaLostCard", tr("The connection is lost"));
    card->addLine(tr("Trying to get back. The server keeps your marble for half a minute."));
    card->addChoice("keepWaiting", tr("Keep waiting"), [this] { screen_.resume(); });
    addWayOut(*card);
    screen_.showCard(card);
}

void SharedSea::addWayOut(MenuCard& card) {
    card.addChoice("leaveSharedSea", hosting_ ? tr("Stop hosting") : tr("Leave"),
                   [this] { emit leaveRequested(); });
}

} // namespace roulis
