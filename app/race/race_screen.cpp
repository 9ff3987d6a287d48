#include "app/race/race_screen.h"

#include "app/common/qt_text.h"
#include "app/play/voyage/sailing_display.h"
#include "app/race/race_words.h"
#include "app/race/scoreboard.h"
#include "app/sound/speaker.h"
#include "app/viewport/tilt_display.h"

#include <QKeyEvent>

namespace roulis {
namespace {

/// How long a finish is shown, before the results or another racer.
constexpr double celebrationSeconds = 1.8;
constexpr std::int64_t goTicks = ticksPerSecond / 2;
constexpr std::int64_t sailingHintTicks = 4 * ticksPerSecond;

} // namespace

RaceScreen::RaceScreen(RaceLink& link, Speaker& speaker, const Gamepad& gamepad)
    : RunScreen(speaker), link_(link), gamepad_(gamepad), standings_(new RacerList("standings", true)),
      sailing_(new SailingDisplay(this)), tags_(*this) {
    setObjectName("raceScreen");
    hud().addPanel(standings_);
}

void RaceScreen::begin(bool hosting) {
    const std::shared_ptr<const JoinedRace> joined = link_.client()->race();
    const bool resumes = view_ && race()->start().race == joined->start().race && !race()->results();
    view_.emplace(joined);
    regatta_.reset();
    tiltDisplay().hide();
    helm_ = Helm(1);
    hosting_ = hosting;
    gaveUp_ = gaveUp_ && resumes;
    showsResults_ = false;
    choseWhomToWatch_ = false;
    count_ = 0;
    stopReason_.clear();
    tags_.setRacers(view_->seats());
    watch(joined->seat().value_or(0));
    camera().cut(!resumes);
    hud().announce({});
    takeControls();
    show(0);
    updateHud();
}

void RaceScreen::end() {
    card_.clear();
    view_.reset();
}

void RaceScreen::tell(const Notice& notice) {
    if (notice.kind == Notice::Kind::raceStopped)
        stopReason_ = noticeText(notice);
    else
        hud().announce(noticeText(notice).left(80));
}

bool RaceScreen::isDriving() const {
    return view_ && race()->seat() && !race()->results() && !gaveUp_ && !view_->isOver(*race()->seat());
}

void RaceScreen::takeControls() {
    card_.clear();
    if (isVisible())
        setFocus();
    setCursor(Qt::CrossCursor);
    apply(loadPlaySettings());
    control_.hold();
    emit changed();
}

Input RaceScreen::steer(const Race& race, std::size_t seat) {
    if (!view_ || !isVisible())
        return {};
    if (view_->isPredicted(watched_))
        hear(race, race.seats() == 1 ? 0 : watched_);
    if (card_ || gaveUp_ || race.isOver(seat))
        return {};
    return race.kind() == RaceKind::regatta ? helm_.next(control_) : control_.nextInput(race.world(seat));
}

/// A tick that is played again after a correction is not heard again.
void RaceScreen::hear(const Race& race, std::size_t seat) {
    const bool isRegatta = race.kind() == RaceKind::regatta;
    const std::int64_t tick = isRegatta ? race.tick() : race.world(seat).tick;
    if (tick <= heardTick_)
        return;
    heardTick_ = tick;
    if (isRegatta) {
        speaker().follow(race.voyage(), seat);
        hud().react(race.voyage(), seat);
    } else {
        react(race.world(seat));
    }
}

void RaceScreen::countDown() {
    const std::int64_t count = (race()->countdownTicksLeft() + ticksPerSecond - 1) / ticksPerSecond;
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
        regatta_ = view_->picture(watched_);
        const std::int64_t sailed =
            race()->results() ? race()->confirmed().race().tick() : moment.race.tick();
        hud().follow(moment.race.finishTicks(moment.seat).value_or(sailed), regattaTicks);
    } else {
        moving = present(view_->picture(watched_), moment.race.world(moment.seat), seconds,
                         race()->results().has_value());
        hud().follow(moment.race.world(moment.seat));
    }
    if (regatta_ && !showsResults_)
        sailing_->follow(moment.race.voyage(), watched_, *regatta_, view_->paints());
    else
        sailing_->hide();
    if (showsResults_)
        tags_.hide();
    else
        tags_.place(*view_, frame(), watched_);
    return moving;
}

QString RaceScreen::bannerText() const {
    if (card_)
        return {};
    if (race()->results() && !view_->isOver(watched_))
        return tr("The race is over");
    if (!race()->results() &&
        (link_.state() != RaceClient::State::inRoom || link_.client()->race().get() != race()))
        return tr("Reconnecting…");
    if (count_ > 0)
        return QString::number(std::min<std::int64_t>(count_, countdownTicks / ticksPerSecond));
    const RaceView::Moment moment = view_->momentOf(watched_);
    if (watched_ == race()->seat() && moment.race.isOver(moment.seat) &&
        secondsSinceOver_ < celebrationSeconds) {
        if (!moment.race.finishTicks(moment.seat))
            return tr("Out of time");
        return view_->isRegatta() ? tr("Landfall!") : tr("Goal!");
    }
    return moment.race.tick() < goTicks ? tr("Go!") : QString();
}

QString RaceScreen::hintText() const {
    if (card_ || race()->results())
        return {};
    if (view_->isRegatta() && isDriving() && view_->momentOf(watched_).race.tick() < sailingHintTicks)
        return Helm::instructions(control_, gamepad_.isConnected());
    return count_ > 0 ? kindRules(race()->start().kind) : QString();
}

QString RaceScreen::keysText() const {
    const bool hasPad = gamepad_.isConnected();
    QStringList lines{hasPad ? tr("Menu: Start") : tr("Menu: Esc")};
    if (!view_->isRegatta())
        lines += tr("Camera: %1").arg(hasPad ? "X" : control_.settings().keyName(KeyCommand::camera));
    if (isDriving() && !view_->isRegatta() &&
        std::ranges::count(race()->confirmed().race().level().items, ItemKind::hop, &Item::kind) > 0)
        lines += tr("Hop: %1").arg(hasPad ? "A" : control_.settings().keyName(KeyCommand::hop));
    if (!isDriving())
        lines += tr("Watch another: ← →");
    return lines.join('\n');
}

void RaceScreen::updateHud() {
    const bool isOwn = watched_ == race()->seat();
    hud().setVisible(!showsResults_);
    hud().setHeading(isOwn ? kindLabel(race()->start().kind) : tr("Watching"),
                     isOwn ? trackLabel(race()->confirmed().race().level())
                           : toQt(view_->seats()[watched_].name).left(maxNameLetters));
    hud().setBanner(bannerText());
    hud().setHint(hintText());
    hud().setKeys(keysText());
    hud().showKeys(!card_);
    standings_->setRows(standingRows(*view_, link_.lobby(), watched_));
    if (!isDriving() || card_)
        tiltDisplay().hide();
    else if (view_->isRegatta())
        tiltDisplay().showRing(control_);
    else
        tiltDisplay().show(control_);
}

bool RaceScreen::padPressed(PadButton button) {
    if (card_ || !view_)
        return false;
    if (button == PadButton::pause || button == PadButton::back)
        escape();
    else if (button == PadButton::accept)
        control_.hopButtonChanged(true);
    else if (button == PadButton::camera && !view_->isRegatta())
        cycleCamera();
    else if ((button == PadButton::left || button == PadButton::right) && !isDriving())
        watchNext(button == PadButton::left ? -1 : 1);
    return true;
}

void RaceScreen::keyPressEvent(QKeyEvent* event) {
    if (!view_ || (!card_ && isDriving() && control_.keyChanged(event->key(), true)) || event->isAutoRepeat())
        return;
    const std::optional<KeyCommand> command = control_.settings().commandOf(event->key());
    if (event->key() == Qt::Key_Escape || command == KeyCommand::pause)
        escape();
    else if (command == KeyCommand::camera)
        padPressed(PadButton::camera);
    else if (command == KeyCommand::left || command == KeyCommand::right)
        padPressed(command == KeyCommand::left ? PadButton::left : PadButton::right);
}

void RaceScreen::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton && view_ && !card_)
        escape();
    else if (event->button() == Qt::LeftButton)
        control_.hopButtonChanged(true);
}

/// The race goes on, so the board levels.
void RaceScreen::focusOutEvent(QFocusEvent* /*event*/) {
    control_.hold();
}

} // namespace roulis
