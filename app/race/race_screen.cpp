#include "app/race/race_screen.h"

#include "app/common/qt_text.h"
#include "app/play/voyage/sailing_display.h"
#include "app/race/race_words.h"
#include "app/race/scoreboard.h"
#include "app/sound/speaker.h"
#include "app/viewport/tilt_display.h"
#include "core/game/world/scenarios.h"

namespace roulis {
namespace {

/// How long a finish is shown, before the results or another racer.
constexpr double celebrationSeconds = 1.8;
constexpr std::int64_t noticeableHoldTicks = ticksPerSecond / 10;
constexpr std::int64_t goTicks = ticksPerSecond / 2;
constexpr std::int64_t sailingHintTicks = 4 * ticksPerSecond;

} // namespace

RaceScreen::RaceScreen(RaceLink& link, Speaker& speaker, const Gamepad& gamepad)
    : SteeringScreen(speaker, gamepad, Interruption::levelsTheBoard), link_(link),
      standings_(new RacerList("standings", true)), sailing_(new SailingDisplay(this)), tags_(*this) {
    setObjectName("raceScreen");
    hud().addPanel(standings_);
    connect(this, &SteeringScreen::paused, this, &RaceScreen::showMenu);
}

void RaceScreen::begin(bool hosting) {
    const std::shared_ptr<const JoinedRace> joined = link_.client()->race();
    const bool resumes = view_ && race()->start().race == joined->start().race && !race()->results();
    view_.emplace(joined);
    tiltDisplay().hide();
    setSail(1);
    hosting_ = hosting;
    gaveUp_ = gaveUp_ && resumes;
    showsResults_ = false;
    choseWhomToWatch_ = false;
    count_ = 0;
    stopReason_.clear();
    trackName_ = trackLabel(joined->confirmed().race().level());
    tags_.setRacers(view_->seats());
    watch(joined->seat().value_or(0));
    camera().cut(!resumes);
    hud().announce({});
    takeControls();
    show(0);
    updateHud();
}

void RaceScreen::end() {
    removeCard();
    view_.reset();
}

void RaceScreen::tell(const Notice& notice) {
    if (notice.kind == Notice::Kind::raceStopped)
        stopReason_ = noticeText(notice);
    else
        hud().announce(noticeText(notice).left(80));
}

bool RaceScreen::isDriving() const {
    return isUnderWay() && race()->seat() && !gaveUp_ && !view_->isOver(*race()->seat());
}

Input RaceScreen::steer(const Race& race, std::size_t seat) {
    if (!view_ || !isVisible())
        return {};
    if (view_->isPredicted(watched_))
        hear(race, race.seats() == 1 ? 0 : watched_);
    if (hasCard() || gaveUp_ || race.isOver(seat))
        return {};
    return race.kind() == RaceKind::regatta ? nextHelm() : nextTilt(race.seat(seat));
}

/// A tick that is played again after a correction is not heard again.
void RaceScreen::hear(const Race& race, std::size_t seat) {
    const bool isRegatta = race.kind() == RaceKind::regatta;
    const std::int64_t tick = isRegatta ? race.tick() : race.seat(seat).tick();
    if (tick <= heardTick_)
        return;
    heardTick_ = tick;
    if (isRegatta) {
        speaker().followUnderSail(race.world(), seat);
        hud().reactUnderSail(race.world(), seat);
    } else {
        react(soloWorld(race.seat(seat)));
    }
}

void RaceScreen::countDown() {
    const std::int64_t ticks = std::min<std::int64_t>(race()->countdownTicksLeft(), countdownTicks);
    const std::int64_t count = (ticks + ticksPerSecond - 1) / ticksPerSecond;
    if (std::exchange(count_, count) != count)
        speaker().play(count > 0 ? Cue::count : Cue::go);
}

void RaceScreen::watch(std::size_t seat) {
    watched_ = seat;
    secondsSinceOver_ = 0;
    heardTick_ = view_->momentOf(seat).race.tick();
    emit changed();
}

void RaceScreen::watchNext(int step) {
    const std::size_t seats = view_->seats().size();
    watch((watched_ + seats + step) % seats);
    choseWhomToWatch_ = true;
}

bool RaceScreen::isAbsent(std::size_t seat) const {
    const Entrant* racer = findEntrant(link_.lobby().racers, view_->seats()[seat].member);
    return racer != nullptr && racer->away && !view_->isOver(seat);
}

/// From a racer who is done to the best of those who are not, and in the end to the results.
void RaceScreen::moveOn(double seconds) {
    if (isDriving() && watched_ != race()->seat())
        watch(*race()->seat());
    const bool isDone =
        race()->results() || view_->isOver(watched_) || (gaveUp_ && watched_ == race()->seat());
    secondsSinceOver_ = isDone ? secondsSinceOver_ + seconds : 0;
    if (secondsSinceOver_ < celebrationSeconds)
        return;
    if (race()->results())
        return showResults();
    if (choseWhomToWatch_)
        return;
    for (const Standing& standing : view_->standings())
        if (!view_->isOver(standing.seat) && standing.seat != race()->seat())
            return watch(standing.seat);
}

bool RaceScreen::advance(std::chrono::nanoseconds elapsed) {
    link_.pump();
    if (!view_)
        return false;
    view_->advance(elapsed, link_.share(), [this](const Race& played) {
        if (!view_->isPredicted(watched_))
            hear(played, watched_);
    });
    const RaceView::Moment moment = view_->momentOf(watched_);
    hear(moment.race, moment.seat);
    countDown();
    if (link_.lobby().racing && !race()->results())
        terms_ = link_.lobby().terms;
    const double seconds = std::chrono::duration<double>(elapsed).count();
    moveOn(seconds);
    const bool moving = show(seconds);
    updateHud();
    return moving || !showsResults_;
}

bool RaceScreen::show(double seconds) {
    const RaceView::Moment moment = view_->momentOf(watched_);
    bool moving = true;
    if (view_->isRegatta()) {
        present(view_->picture(watched_));
        const std::int64_t sailed =
            race()->results() ? race()->confirmed().race().tick() : moment.race.tick();
        hud().follow(moment.race.finishTicks(moment.seat).value_or(sailed), regattaTicks);
    } else {
        const World watched = soloWorld(moment.race.seat(moment.seat));
        moving = present(view_->picture(watched_), watched, seconds, race()->results().has_value());
        hud().follow(watched);
    }
    if (view_->isRegatta() && !showsResults_ && !hud().isCrowdedOut())
        sailing_->follow(moment.race.world(), watched_, frame(), view_->paints());
    else
        sailing_->hide();
    return moving;
}

QRegion RaceScreen::placeNames() {
    tags_.showAbsences(*view_, link_.lobby());
    if (!showsResults_)
        return tags_.place(*view_, frame(), watched_, cardArea());
    tags_.hide();
    return {};
}

QString RaceScreen::bannerText() const {
    if (hasCard())
        return {};
    if (race()->results() && !view_->isOver(watched_))
        return tr("The race is over");
    if (!race()->results() &&
        (link_.state() != RaceClient::State::inRoom || link_.client()->race().get() != race()))
        return tr("Reconnecting…");
    if (count_ > 0)
        return QString::number(count_);
    const RaceView::Moment moment = view_->momentOf(watched_);
    if (watched_ == race()->seat() && moment.race.isOver(moment.seat) &&
        secondsSinceOver_ < celebrationSeconds) {
        if (!moment.race.finishTicks(moment.seat))
            return tr("Out of time");
        return view_->isRegatta() ? tr("Landfall!") : tr("Goal!");
    }
    const std::int64_t release = view_->isRegatta() ? 0 : moment.race.seat(moment.seat).player().releaseTick;
    return moment.race.tick() >= release && moment.race.tick() < release + goTicks ? tr("Go!") : QString();
}

QString RaceScreen::hintText() const {
    if (hasCard() || race()->results())
        return {};
    if (view_->isRegatta() && isDriving() && view_->momentOf(watched_).race.tick() < sailingHintTicks)
        return sailingInstructions();
    if (!isDriving() && isAbsent(watched_))
        return tr("Waiting for %1 to reconnect…")
            .arg(toQt(view_->seats()[watched_].name).left(maxNameLetters));
    if (count_ == 0)
        return {};
    const RaceView::Moment moment = view_->momentOf(watched_);
    if (!view_->isRegatta() && moment.race.seat(moment.seat).player().releaseTick > noticeableHoldTicks)
        return tr("Marbles collide. Those that start farther back set off first.");
    return kindRules(race()->start().kind);
}

QString RaceScreen::keysText() const {
    QStringList lines{hasPad() ? tr("Menu: Start") : tr("Menu: Esc")};
    if (!view_->isRegatta())
        lines += tr("Camera: %1").arg(hasPad() ? "X" : control().settings().keyName(KeyCommand::camera));
    if (isDriving() && !view_->isRegatta())
        lines += hopReminder(race()->confirmed().race().level());
    if (!isDriving())
        lines += tr("Watch another: ← →");
    return lines.join('\n');
}

void RaceScreen::updateHud() {
    const bool isOwn = watched_ == race()->seat();
    hud().setVisible(!showsResults_ && !hud().isCrowdedOut());
    hud().setHeading(isOwn ? kindLabel(race()->start().kind) : tr("Watching"),
                     isOwn ? trackName_ : toQt(view_->seats()[watched_].name).left(maxNameLetters));
    hud().setBanner(bannerText());
    hud().setHint(hintText());
    hud().setKeys(keysText());
    hud().showKeys(!hasCard());
    standings_->setRows(standingRows(*view_, link_.lobby(), watched_));
    if (!isDriving() || hasCard())
        tiltDisplay().hide();
    else if (view_->isRegatta())
        tiltDisplay().showRing(control());
    else
        tiltDisplay().show(control());
}

void RaceScreen::obey(Command command) {
    if (!view_)
        return;
    if (command == Command::back && showsResults_)
        emit lobbyRequested();
    else if ((command == Command::back || command == Command::proceed) && race()->results())
        showResults();
    else if ((command == Command::left || command == Command::right) && !isDriving())
        watchNext(command == Command::left ? -1 : 1);
}

} // namespace roulis
