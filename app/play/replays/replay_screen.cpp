#include "app/play/replays/replay_screen.h"

#include "app/desktop/keyboard.h"
#include "app/play/packs/pack_files.h"
#include "app/play/replays/replay_files.h"
#include "app/play/widgets/score_art.h"
#include "app/viewport/tilt_display.h"
#include "app/viewport/tilt_settings.h"

#include <QKeyEvent>

namespace roulis {

ReplayScreen::ReplayScreen(Speaker& speaker) : PlaybackScreen(speaker) {
    setObjectName("replayScreen");
    addButton("saveReplay", "save", tr("Save the replay…"), [this] { emit saveRequested(); });
    addButton("race", {}, tr("Race this run"), [this] { emit raceRequested(); });
}

void ReplayScreen::watch(ReplayPlayer player) {
    player_.emplace(std::move(player));
    const Replay& replay = player_->replay();
    QStringList notes{marksText(replay.marks),
                      replay.cutShort ? tr("The recording was cut short") : QString()};
    notes.removeAll({});
    hud().setHeading(tr("Replay"), boardName(replay.level));
    hud().setNotes(notes);
    start();
    camera().cut(false);
    advance({});
}

QString ReplayScreen::positionText(std::int64_t at) const {
    return timeText(at) + " / " + timeText(lastTick());
}

void ReplayScreen::goTo(std::int64_t wanted) {
    player_->seek(wanted);
    previous_.reset();
}

void ReplayScreen::playTick(bool isLastOfFrame) {
    if (isLastOfFrame)
        previous_ = player_->world();
    player_->advance();
    react(player_->world());
}

bool ReplayScreen::advance(std::chrono::nanoseconds elapsed) {
    playDue(elapsed);
    if (!isPlaying())
        previous_.reset();

    const World& world = player_->world();
    hud().follow(world);
    hud().setBanner(world.phase == Phase::won            ? tr("Finished in %1").arg(timeText(world.tick))
                    : world.phase == Phase::outOfTime    ? tr("Out of time")
                    : player_->atEnd()                   ? tr("Not finished")
                    : world.has<Overboard>(world.marble) ? tr("Overboard!")
                                                         : QString());
    tiltDisplay().showLean(world.player().tilt.degrees() / world.level().parameters.maxTiltDegrees);

    Frame picture;
    showWorld(picture, previous_ ? *previous_ : world, world, share());
    return present(std::move(picture), world, std::chrono::duration<double>(elapsed).count()) || isPlaying();
}

bool ReplayScreen::padPressed(PadButton button) {
    if (button != PadButton::restart)
        return PlaybackScreen::padPressed(button);
    emit raceRequested();
    return true;
}

void ReplayScreen::resizeEvent(QResizeEvent* event) {
    PlaybackScreen::resizeEvent(event);
    placeTransport(height() * 2 / 5 + 24, 128); // Between the minimap and the dial.
}

void ReplayScreen::keyPressEvent(QKeyEvent* event) {
    if (loadTiltSettings().commandOf(placeOf(*event)) == KeyCommand::restart)
        emit raceRequested();
    else
        PlaybackScreen::keyPressEvent(event);
}

} // namespace roulis
