// The cards that a session shows between the stretches of play, and what their choices do.
#include "app/common/style.h"
#include "app/play/modes/play_session.h"
#include "app/play/progress/prizes.h"
#include "app/play/progress/progress_store.h"
#include "app/play/replays/replay_files.h"
#include "app/play/widgets/score_art.h"
#include "app/viewport/board_view.h"
#include "core/game/records/score.h"

namespace roulis {
namespace {

/// Beside the marble, which the camera has closed in on.
constexpr Qt::Alignment besideTheFinish = Qt::AlignRight | Qt::AlignVCenter;

} // namespace

void PlaySession::showErrors() {
    auto* card = new MenuCard("errorCard", tr("No way to finish"));
    for (const QString& error : stage_.errors.mid(0, 3))
        card->addLine(error);
    card->addChoice("leave", wayOut_, [this] { emit leaveRequested(); });
    if (round_.origin == Round::Origin::pack && round_.next && !packRun_)
        card->addChoice("next", tr("Skip this level"), [this] { play(round_.next(level())); });
    addLevelChoices(*card);
    screen_.showCard(card);
}

void PlaySession::showPause() {
    auto* card = new MenuCard("pauseCard", tr("Paused"));
    card->addLine(round_.hint, "caption");
    card->addChoice("resume", tr("Resume"), [this] {
        screen_.resume();
        updateNotes();
    });
    card->addChoice("retry", tr("Restart"), [this] { retry(); });
    card->addChoice("settings", tr("Settings…"), [this] { emit settingsRequested(); });
    if (packRun_) {
        card->addChoice("runAgain", tr("Start the pack again"), [this] { runPack(packRun_->pack); });
    } else if (!round_.endless) {
        card->addChoice("raceReplay", tr("Race a replay…"), [this] {
            if (const QString path = chooseReplay(view_.window()); !path.isEmpty())
                if (std::optional<Replay> replay = openReplay(view_.window(), path))
                    race(std::move(*replay));
        });
    }
    addReplayChoices(*card);
    addLevelChoices(*card);
    card->addChoice("leave", wayOut_, [this] { emit leaveRequested(); });
    screen_.showCard(card);
}

void PlaySession::showVoyagePause() {
    auto* card = new MenuCard("voyagePauseCard", tr("Paused"));
    card->addChoice("resume", tr("Resume"), [this] { voyage_.resume(); });
    card->addChoice("skipNow", tr("Skip the crossing"), [this] { voyage_.skip(); });
    voyage_.addSeaChoices(*card);
    card->addChoice("settings", tr("Settings…"), [this] { emit settingsRequested(); });
    card->addChoice("leave", wayOut_, [this] { emit leaveRequested(); });
    voyage_.showCard(card);
}

MenuCard* PlaySession::describeWin() const {
    const World& world = screen_.world();
    const Medal medal = medalFor(medals_, world.tick);
    const bool lastOfPack = round_.origin == Round::Origin::pack && !round_.next;
    auto* card =
        new MenuCard("winCard", medal == Medal::none ? tr("Goal!") : tr("%1!").arg(medalLabel(medal)));
    card->addLine(timeText(world.tick), "display");
    if (isNewBest_ && toBeat_)
        card->addLine(tr("New best: %1").arg(differenceText(world.tick - toBeat_->ticks)), "body",
                      colours::good);
    else if (toBeat_)
        card->addLine(tr("Your best is %1").arg(timeText(toBeat_->ticks)));

    // One tick less rounds it down, so that it and the run's time add up to the limit.
    const QString spare = timeText(std::max<std::int64_t>(world.ticksLeft() - 1, 0));
    QStringList facts{tr("%1 to spare").arg(spare), marksText(screen_.log().marks)};
    if (const int falls = world.player().falls; falls > 0)
        facts.insert(1, tr("Falls: %1").arg(falls));
    facts.removeAll({});
    card->addLine(facts.join(" · "), "caption");
    if (medals_.bronze > 0 || medals_.gold > 0)
        card->addWidget(makeMedalRow(medals_, medal, !loadPlaySettings().reducedMotion));
    describeFinds(*card);
    if (lastOfPack)
        card->addLine(tr("That was the last level."), "body", colours::accent);
    return card;
}

/// What the level has given in all, and what this run has opened.
void PlaySession::describeFinds(MenuCard& card) const {
    if (const std::optional<LevelRecord> best = store_.best(stage_.hash); best && setsRecords() && !packRun_)
        card.addWidget(makeFindsRow({*level(), *best}));
    QStringList news = openPrizes(store_.records(), round_.pack.get());
    news.removeIf([&](const QString& prize) { return prizesBefore_.contains(prize); });
    if (round_.day)
        news.prepend(tr("Daily streak: %L1").arg(dailyStreak(store_.records(), *round_.day)));
    card.addLine(news.join(" · "), "body", colours::accent);
}

void PlaySession::showEndlessResults(const EndlessRun& run) {
    const bool won = screen_.world().phase == Phase::won;
    const EndlessRun after = won ? afterThisStage(run) : run;
    auto* card =
        new MenuCard("endlessCard", won ? tr("Stage %1 cleared!").arg(run.stage) : tr("Out of time"));
    card->addLine(QLocale().toString(static_cast<qlonglong>(after.score)), "display");
    card->addLine(
        won ? tr("+%L1 points · %2 carried over").arg(after.score - run.score).arg(timeText(after.ticksLeft))
            : tr("You reached stage %1.").arg(run.stage));
    if (after.assisted)
        card->addLine(marksText({.assisted = true}), "caption");
    else if (after.score > scoreToBeat_)
        card->addLine(tr("New best"), "body", colours::good);
    else if (scoreToBeat_ > 0)
        card->addLine(tr("Your best is %1").arg(QLocale().toString(static_cast<qlonglong>(scoreToBeat_))),
                      "caption");
    if (won)
        card->addChoice("next", tr("Next level"), [this, after] { play(endlessRound(after)); });
    else
        card->addChoice("retry", tr("Play again"), [this] { retry(); });
    addReplayChoices(*card);
    addLevelChoices(*card);
    card->addChoice("leave", wayOut_, [this] { emit leaveRequested(); });
    screen_.showCard(card, won ? besideTheFinish : Qt::AlignCenter);
}

MenuCard* PlaySession::describeSplit() const {
    auto* card = new MenuCard("splitCard", packRun_->isComplete() ? tr("Pack complete!") : title());
    card->addLine(timeText(packRun_->ticks), "display");
    if (packRun_->isComplete() && isNewBest_)
        card->addLine(tr("New best"), "body", colours::good);
    card->addLine(marksText({.assisted = packRun_->record.assisted}), "caption");
    describeFinds(*card);
    card->addWidget(makeSplitTable(*packRun_));
    return card;
}

void PlaySession::showResults() {
    if (round_.endless)
        return showEndlessResults(*round_.endless);
    const bool won = screen_.world().phase == Phase::won;
    MenuCard* card = nullptr;
    if (won) {
        card = packRun_ ? describeSplit() : describeWin();
    } else {
        card = new MenuCard("timeOutCard", tr("Out of time"));
        card->addLine(round_.hint, "caption");
    }
    if (const int last = lastHoleNumber(*level()); last > 0)
        card->addLine(
            tr("Score: %1 of %2").arg(scoreOf(screen_.world().course, screen_.log().inputs())).arg(last),
            "body", colours::accent);

    if (won && round_.nextIsland && !packRun_ && loadPlaySettings().sailBetweenLevels)
        card->addChoice("sail", tr("Sail to the next island"), [this] { setSail(); });
    if (won && round_.next)
        card->addChoice("next", tr("Next level"), [this] { enter(round_.next(level()), packRun_); });
    if (!won || !packRun_)
        card->addChoice("retry", tr("Try again"), [this] { retry(); });
    else if (packRun_->isComplete())
        card->addChoice("runAgain", tr("Run it again"), [this] { runPack(packRun_->pack); });
    card->addChoice("watch", tr("Watch the replay"),
                    [this] { emit watchRequested({*level(), screen_.log().inputs(), screen_.log().marks}); });
    addReplayChoices(*card);
    if (won && round_.origin == Round::Origin::design) {
        MenuButton* attach = card->addChoice("attach", tr("Keep as the proof"),
                                             [this] { emit proofOffered(screen_.log().inputs()); });
        attach->setToolTip(tr("Store this run in the level, as proof that it can be finished"));
    }
    if (!packRun_)
        addLevelChoices(*card);
    card->addChoice("leave", wayOut_, [this] { emit leaveRequested(); });
    screen_.showCard(card, won ? besideTheFinish : Qt::AlignCenter);
}

void PlaySession::addReplayChoices(MenuCard& card) {
    if (screen_.world().tick > 0)
        card.addChoice("saveRun", tr("Save the replay…"), [this] {
            saveReplayAs(view_.window(), title(), screen_.log().text(screen_.world()));
        });
}

void PlaySession::addLevelChoices(MenuCard& card) {
    if (round_.origin == Round::Origin::generated && level()->recipe && !level()->edited)
        card.addChoice("share", tr("Copy share code"), [this] { emit shareRequested(level()); });
    if (round_.origin == Round::Origin::generated || round_.origin == Round::Origin::pack)
        card.addChoice("edit", tr("Edit a copy"), [this] { emit editRequested(*level()); });
}

} // namespace roulis
