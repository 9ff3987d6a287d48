#include "app/play/open_sea/sea_replay_screen.h"

#include "app/common/qt_text.h"
#include "app/desktop/keyboard.h"
#include "app/files/user_files.h"
#include "app/play/open_sea/isles_chart.h"
#include "app/play/open_sea/sea_art.h"
#include "app/viewport/tilt_settings.h"
#include "core/game/world/open_sea/sea_blend.h"

#include <QKeyEvent>
#include <QToolButton>

namespace roulis {
namespace {

constexpr int ticksPerStill = 5 * ticksPerSecond;
/// A replay that is won ends as the last lamp is touched, before there is any light to see.
constexpr int ticksAfterAWin = 4 * ticksPerSecond;

void stepAsRecorded(World& world, const SeaReplay& replay) {
    std::array<Input, maxCrew> inputs{};
    for (std::size_t seat = 0; seat < maxCrew && world.tick < replay.ticks(); ++seat)
        inputs[seat] = replay.inputs[seat][static_cast<std::size_t>(world.tick)];
    step(world, inputs);
}

} // namespace

Result<SeaFilm> loadSeaFilm(const QString& path) {
    Result<SeaReplay> read = readInput(nativePath(path), parseSeaReplay, replayKind);
    if (!read)
        return read.failure();
    SeaReplay& replay = *read;
    const Result<World> end = verifySeaReplay(replay);
    if (!end)
        return end.failure(nativePath(path));
    World world = openSeaWorld(end->sea.isles, replay.crew);
    std::vector<World> stills{world};
    const std::int64_t lastTick = replay.ticks() + (end->isOver() ? ticksAfterAWin : 0);
    while (world.tick < lastTick) {
        stepAsRecorded(world, replay);
        if (world.tick % ticksPerStill == 0)
            stills.push_back(world);
    }
    return SeaFilm{std::move(replay), std::move(stills), lastTick};
}

SeaReplayScreen::SeaReplayScreen(Speaker& speaker)
    : PlaybackScreen(speaker), display_(*this, hud(), speaker),
      nextMarble_(addButton("nextMarble", {}, tr("Next marble"), [this] { followNextMarble(); })) {
    setObjectName("seaReplayScreen");
}

void SeaReplayScreen::watch(SeaFilm film) {
    film_ = std::move(film);
    world_ = film_.stills.front();
    seat_ = 0;
    nextMarble_->setVisible(film_.replay.crew != 1);
    hud().setHeading(tr("Replay of archipelago %1").arg(film_.replay.seed), {});
    start();
    display_.camera().setSteady(settings().steadyHorizon);
    advance({});
}

QString SeaReplayScreen::positionText(std::int64_t at) const {
    return clockText(at) + " / " + clockText(lastTick());
}

void SeaReplayScreen::goTo(std::int64_t wanted) {
    wanted = std::clamp<std::int64_t>(wanted, 0, lastTick());
    if (wanted == 0 || std::abs(wanted - tick()) > ticksPerSecond)
        display_.cut();
    if (wanted < tick() || wanted / ticksPerStill > tick() / ticksPerStill)
        world_ = film_.stills[static_cast<std::size_t>(wanted / ticksPerStill)];
    while (tick() < wanted)
        stepAsRecorded(*world_, film_.replay);
    previous_.reset();
}

void SeaReplayScreen::playTick(bool isLastOfFrame) {
    if (isLastOfFrame)
        previous_ = world_;
    stepAsRecorded(*world_, film_.replay);
    events_.insert(events_.end(), world_->events.begin(), world_->events.end());
}

void SeaReplayScreen::followNextMarble() {
    for (std::size_t turn = 1; turn < maxCrew; ++turn) {
        if (roamerOf(world(), (seat_ + turn) % maxCrew) != nullptr) {
            seat_ = (seat_ + turn) % maxCrew;
            display_.cut();
            break;
        }
    }
    emit changed();
}

void SeaReplayScreen::cycleCamera() {
    display_.cycleCamera();
}

bool SeaReplayScreen::advance(std::chrono::nanoseconds elapsed) {
    playDue(elapsed);
    if (roamerOf(world(), seat_) == nullptr)
        followNextMarble();
    const World& before = previous_ && isPlaying() ? *previous_ : world();
    const World shown = blendSea(before, world(), share());
    SeaSight sight{shown, std::lerp(before.seconds(), world().seconds(), share()), seat_, {}};
    for (std::size_t seat = 0; seat < maxCrew; ++seat)
        sight.names[seat] = tr("Marble %1").arg(seat + 1);
    if (isPlaying() || !events_.empty())
        display_.react(sight, std::exchange(events_, {}));
    // The camera keeps up with the game, at whatever speed that is shown.
    const double seconds = std::chrono::duration<double>(elapsed).count();
    const Camera earlier = frame().camera;
    present(display_.follow(sight, std::min(seconds * (isPlaying() ? speed() : 1), 1.0)));
    return isPlaying() || seconds == 0 || distance(earlier.eye(), frame().camera.eye()) > 1e-4;
}

bool SeaReplayScreen::padPressed(PadButton button) {
    if (button != PadButton::restart)
        return PlaybackScreen::padPressed(button);
    followNextMarble();
    return true;
}

void SeaReplayScreen::resizeEvent(QResizeEvent* event) {
    PlaybackScreen::resizeEvent(event);
    placeTransport(228, 212); // Between the chart and the wind vane.
}

void SeaReplayScreen::keyPressEvent(QKeyEvent* event) {
    const std::optional<KeyCommand> command = loadTiltSettings().commandOf(placeOf(*event));
    if (command == KeyCommand::lookLeft || command == KeyCommand::lookRight)
        display_.camera().turn(command == KeyCommand::lookLeft ? 6 : -6);
    else if (command == KeyCommand::chart)
        display_.chart().setLarge(!display_.chart().isLarge());
    else if (command == KeyCommand::restart)
        followNextMarble();
    else
        PlaybackScreen::keyPressEvent(event);
    emit changed();
}

} // namespace roulis
