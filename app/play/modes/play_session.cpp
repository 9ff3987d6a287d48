#include "app/play/modes/play_session.h"

#include "app/common/wait_for.h"
#include "app/play/progress/best_runs.h"
#include "app/play/progress/prizes.h"
#include "app/play/progress/progress_store.h"
#include "app/play/widgets/outcome.h"
#include "app/play/widgets/score_art.h"
#include "app/viewport/board_view.h"
#include "core/game/records/score.h"
#include "core/level/model/level_hash.h"
#include "core/level/reach/checks.h"
#include <QRandomGenerator>

namespace roulis {
namespace {

std::shared_ptr<Ghost> bestGhost(const Level& level) {
    std::optional<Replay> best = findBestRun(playerFolder(), level);
    return best ? std::make_shared<Ghost>(std::move(*best), level) : nullptr;
}

} // namespace

PlaySession::PlaySession(BoardView& view, ProgressStore& store, Speaker& speaker, const Gamepad& gamepad)
    : view_(view), store_(store), screen_(speaker, gamepad), voyage_(speaker, gamepad) {
    connect(&screen_, &PlayScreen::paused, this, &PlaySession::showPause);
    connect(&screen_, &PlayScreen::restartRequested, this, &PlaySession::retry);
    connect(&screen_, &PlayScreen::ended, this, &PlaySession::keepScore);
    connect(&screen_, &PlayScreen::resultsDue, this, &PlaySession::showResults);
    connect(&screen_, &PlayScreen::backRequested, this, &PlaySession::leaveRequested);
    connect(&voyage_, &VoyageScreen::paused, this, &PlaySession::showVoyagePause);
    // Queued, since the next level is waited for, and that must not happen within the voyage's frame.
    connect(
        &voyage_, &VoyageScreen::ended, this,
        [this] {
            if (view_.mode() == &voyage_ && !play(round_.next(level())))
                emit leaveRequested();
        },
        Qt::QueuedConnection);
    connect(&view, &BoardView::modeChanged, this, [this] {
        if (view_.mode() == &screen_)
            return;
        screen_.stop();
        medalJob_.cancel();
    });
}

std::shared_ptr<const Level> PlaySession::level() const {
    return {stage_.attempt.course, &stage_.attempt.course->level};
}

QString PlaySession::title() const {
    return level()->parameters.title.empty() && !round_.title.isEmpty() ? round_.title : boardName(*level());
}

bool PlaySession::play(const Round& round) {
    return enter(round, std::nullopt);
}

bool PlaySession::runPack(const SharedPack& pack) {
    PackRun run{pack};
    if (const auto best = store_.records().packs.find(pack->hash); best != store_.records().packs.end())
        run.toBeat = best->second;
    return enter(packRound(pack, pack->mainPlaces.front()), std::move(run));
}

Result<PlaySession::Stage> PlaySession::prepare(const Round& round, Progress& progress) {
    Result<Level> made = round.make(progress);
    if (!made)
        return made.failure();
    const auto course = std::make_shared<const Course>(std::move(*made));
    const Level& level = course->level;
    Stage stage{{course, std::make_shared<ReplayOpening>(level), round.hint}, levelHash(level)};
    for (const Problem& problem : checkLevel(level))
        if (problem.severity == Severity::error)
            stage.errors += asSentence(problem.phrase);
    if (round.origin != Round::Origin::trial && !round.endless)
        stage.ghost = bestGhost(level);
    // A designer knows the board already.
    if (round.origin == Round::Origin::pack || round.origin == Round::Origin::generated)
        stage.attempt.flyOver = FlyOver(level);
    return stage;
}

bool PlaySession::enter(Round round, std::optional<PackRun> packRun) {
    screen_.pause();
    std::optional<Stage> stage =
        valueOrTell(view_.window(), tr("The level cannot be played."),
                    waitFor(view_.window(), tr("Setting up the board…"),
                            [round](Progress& progress) { return prepare(round, progress); }));
    if (!stage)
        return false;
    round_ = std::move(round);
    stage_ = std::move(*stage);
    packRun_ = std::move(packRun);
    racingChosenRun_ = false;
    ghostJob_.cancel();
    findMedals();

    view_.setMode(&screen_);
    screen_.hud().setHeading(round_.caption, title());
    screen_.setGhost(stage_.ghost);
    begin(firstStart());
    if (!stage_.errors.isEmpty())
        showErrors();
    store_.refresh(); // Last, so that a message about a damaged file pauses the run.
    prizesBefore_ = openPrizes(store_.records(), round_.pack.get());
    if (round_.endless && round_.endless->stage == 1)
        scoreToBeat_ = store_.records().endlessScore;
    updateNotes();
    return true;
}

PlayScreen::Start PlaySession::firstStart() const {
    using enum PlayScreen::Start;
    if (!stage_.errors.isEmpty())
        return notAtAll;
    if (round_.origin == Round::Origin::trial || (packRun_ && packRun_->ticks > 0))
        return onFirstInput;
    return round_.hint.isEmpty() ? afterCountdown : afterReading;
}

void PlaySession::begin(PlayScreen::Start start) {
    stage_.attempt.earlierTicks = packRun_ ? std::optional(packRun_->ticks) : std::nullopt;
    screen_.begin(stage_.attempt, start);
    updateNotes();
}

void PlaySession::retry() {
    if (round_.endless)
        return retryEndless();
    prizesBefore_ = openPrizes(store_.records(), round_.pack.get());
    if (!stage_.errors.isEmpty() || (packRun_ && screen_.world().phase == Phase::won))
        return;
    if (packRun_) {
        packRun_->ticks += screen_.world().tick;
        packRun_->record.assisted |= screen_.log().marks.assisted;
    }
    begin(PlayScreen::Start::onFirstInput);
}

/// The marble goes back to the start, but the clock does not. Once that has run out, a new game begins.
void PlaySession::retryEndless() {
    const World& world = screen_.world();
    if (world.phase == Phase::outOfTime) {
        play(endlessRound({QRandomGenerator::global()->generate()}));
        return;
    }
    // Time bonuses are given back, since they are there to be taken again.
    const double left = static_cast<double>(world.course->timeLimitTicks - world.tick) / ticksPerSecond;
    if (world.phase == Phase::won || left < shortestSetSeconds)
        return;
    Level again = *level();
    again.times.limit = left;
    stage_.attempt.opening = std::make_shared<ReplayOpening>(again);
    stage_.attempt.course = std::make_shared<const Course>(again);
    begin(PlayScreen::Start::onFirstInput);
}

void PlaySession::setSail() {
    auto crossing = waitFor(view_.window(), tr("Charting the crossing…"),
                            [island = round_.nextIsland](Progress& /*progress*/) {
                                return std::make_shared<const Archipelago>(makeCrossing(island->parameters));
                            });
    if (!crossing)
        return;
    voyage_.setSailFor(std::move(*crossing), round_.next(level()).title);
    view_.setMode(&voyage_);
}

void PlaySession::race(Replay replay) {
    ghostJob_.cancel();
    auto ghost = waitFor(view_.window(), tr("Setting up the ghost…"),
                         [replay = std::move(replay), played = level()](Progress& /*progress*/) {
                             return std::make_shared<Ghost>(replay, *played);
                         });
    if (!ghost)
        return;
    racingChosenRun_ = true;
    PlaySettings settings = loadPlaySettings();
    settings.showGhost = true;
    savePlaySettings(settings);
    screen_.setGhost(std::move(*ghost));
    retry();
}

/// Play does not wait for this, since the autopilot may think for long about a large level.
void PlaySession::findMedals() {
    medals_ = medalTimes(*level(), {});
    warning_.clear();
    screen_.hud().setMedals(medals_);
    if (!stage_.errors.isEmpty() || round_.endless) {
        medalJob_.cancel();
        return;
    }
    medalJob_.start([played = level()](Progress& progress) { return prove(*played, &progress); },
                    [this](const Proof& proof) {
                        medals_ = medalTimes(*level(), proof);
                        screen_.hud().setMedals(medals_);
                        if (proof.verdict == Verdict::impossible)
                            warning_ = asSentence(proof.phrase);
                        std::optional<LevelRecord> best = store_.best(stage_.hash);
                        if (best && medalFor(medals_, best->ticks) > best->medal) {
                            best->medal = medalFor(medals_, best->ticks);
                            store_.update(
                                [&](Records& records) { recordLevel(records, stage_.hash, *best); });
                        }
                        updateNotes();
                    });
}

void PlaySession::keepScore() {
    const World& world = screen_.world();
    if (world.phase != Phase::won)
        return;
    const bool assisted = screen_.log().marks.assisted;
    if (packRun_) {
        packRun_->record.splits.push_back(packRun_->ticks += world.tick);
        packRun_->record.assisted |= assisted;
    }
    isNewBest_ = false;
    toBeat_.reset();
    if (round_.endless)
        keepEndlessScore(*round_.endless);
    else if (setsRecords())
        keepRecord({world.tick, medalFor(medals_, world.tick), assisted, pearlsTaken(world),
                    world.player().falls == 0});
    updateNotes();
}

void PlaySession::keepRecord(const LevelRecord& run) {
    bool ghostKept = false;
    store_.update([&](Records& records) {
        toBeat_ = store_.best(stage_.hash);
        isNewBest_ = recordLevel(records, stage_.hash, run);
        // Under the store's lock, so that the ghost is always the record's own run.
        ghostKept = isNewBest_ && keepBestRun(playerFolder(), *level(), screen_.log().text(screen_.world()));
        if (round_.day)
            records.dailyDays.insert(*round_.day);
        if (packRun_ && packRun_->isComplete())
            isNewBest_ = recordPack(records, packRun_->pack->hash, packRun_->record);
    });
    if (ghostKept && !racingChosenRun_)
        ghostJob_.start([played = level()](Progress& /*progress*/) { return bestGhost(*played); },
                        [this](std::shared_ptr<Ghost> ghost) {
                            screen_.setGhost(std::move(ghost));
                            updateNotes();
                        });
}

EndlessRun PlaySession::afterThisStage(const EndlessRun& run) const {
    EndlessRun after = afterStage(run, screen_.world());
    after.assisted |= screen_.log().marks.assisted;
    return after;
}

/// After each stage, so that a game which is abandoned still counts.
void PlaySession::keepEndlessScore(const EndlessRun& run) {
    store_.update([&](Records& records) {
        records.endlessStage = std::max(records.endlessStage, run.stage);
        if (const EndlessRun after = afterThisStage(run); !after.assisted)
            records.endlessScore = std::max(records.endlessScore, after.score);
    });
}

void PlaySession::updateNotes() {
    QStringList notes;
    if (const auto best = store_.best(stage_.hash); best && !packRun_)
        notes += (best->assisted ? tr("Best %1, assisted") : tr("Best %1")).arg(timeText(best->ticks));
    if (packRun_ && packRun_->toBeat && packRun_->record.splits.size() < packRun_->toBeat->splits.size())
        notes += tr("Best split %1").arg(timeText(packRun_->toBeat->splits[packRun_->record.splits.size()]));
    if (round_.endless)
        notes += tr("Score %L1 · best %L2").arg(round_.endless->score).arg(store_.records().endlessScore);
    if (const int streak = round_.day ? dailyStreak(store_.records(), *round_.day) : 0; streak > 0)
        notes += tr("Daily streak: %L1").arg(streak);
    if (round_.endless && store_.records().endlessStage > 0)
        notes += tr("Farthest: stage %1").arg(store_.records().endlessStage);
    if (const Parameters& parameters = level()->parameters; parameters.scene == Scene::sea)
        notes += tr("Wind %L1 m/s").arg(parameters.windMetresPerSecond, 0, 'g', 3);
    if (const Ghost* ghost = screen_.ghost(); ghost != nullptr && ghost->isStale())
        notes += tr("Stale ghost: the level has changed");
    else if (ghost != nullptr && racingChosenRun_)
        notes += tr("Ghost %1").arg(timeText(ghost->lastTick()));
    if (const PlaySettings settings = loadPlaySettings(); settings.isAssisted())
        notes += tr("Assisted: %1% speed").arg(settings.speedPercent);
    if (!warning_.isEmpty())
        notes += warning_;
    screen_.hud().setNotes(notes);
}

} // namespace roulis
