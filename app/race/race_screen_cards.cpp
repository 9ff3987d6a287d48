// The cards that float over a race, and what their choices do.
#include "app/race/race_screen.h"
#include "app/race/scoreboard.h"

namespace roulis {

void RaceScreen::showMenu() {
    auto* card = new MenuCard("raceMenu", tr("The race goes on"));
    card->addChoice("resume", tr("Back to the race"), [this] {
        if (!showsResults_)
            takeControls();
    });
    card->addChoice("settings", tr("Settings…"), [this] { emit settingsRequested(); });
    if (isDriving()) {
        card->addChoice("giveUp", tr("Give up"), [this] {
            if (!isDriving() || link_.state() != RaceClient::State::inRoom)
                return;
            link_.request(Retire{});
            gaveUp_ = true;
            takeControls();
        });
    }
    addWaysOut(*card);
    showCard(card);
}

void RaceScreen::showResults() {
    if (std::exchange(showsResults_, true))
        return;
    watch(race()->seat().value_or(view_->standings().front().seat));
    auto* card = new MenuCard("raceResults", verdictText(*view_));
    card->addLine(trackName_, "caption");
    card->addLine(stopReason_);
    auto* list = new RacerList("results", false);
    list->setRows(standingRows(*view_, link_.lobby(), race()->seat()));
    card->addWidget(list);
    if (race()->seat()) {
        // Should the owner choose another level meanwhile, this is not ready for it.
        card->addChoice("rematch", tr("Rematch"), [this] {
            link_.request(Choose{.readyFor = terms_});
            emit lobbyRequested();
        });
    }
    addWaysOut(*card);
    showCard(card, Qt::AlignRight | Qt::AlignVCenter);
}

void RaceScreen::addWaysOut(MenuCard& card) {
    if (!isDriving())
        card.addChoice("toLobby", tr("Lobby"), [this] { emit lobbyRequested(); });
    card.addChoice("leaveRace", hosting_ ? tr("Stop hosting") : tr("Leave"),
                   [this] { emit leaveRequested(); });
}

} // namespace roulis
