#include "app/play/run/run_screen.h"

#include "app/sound/speaker.h"
#include "app/viewport/tilt_display.h"

namespace roulis {
namespace {

/// After this, the picture stands still, and the processor rests.
constexpr double finishSeconds = 8;

} // namespace

RunScreen::RunScreen(Speaker& speaker)
    : speaker_(speaker), hud_(new Hud(this)), tiltDisplay_(new TiltDisplay(this)) {}

bool RunScreen::present(Frame picture, const World& world, double seconds) {
    secondsSinceEnd_ = world.isOver() ? secondsSinceEnd_ + seconds : 0;
    const bool won = world.phase == Phase::won;
    picture.seconds = frame_.seconds + seconds;
    picture.board = blend(Pose{}, picture.board, std::exp(-3 * secondsSinceEnd_)); // The hands let go.
    picture.secondsSinceWin = won ? std::optional(secondsSinceEnd_) : std::nullopt;
    picture.minimap = !won && camera_.isFollowing(world.level(), aspect());
    const bool gliding = camera_.advance(seconds, picture, won ? Vec2(0) : world.ball().velocity, aspect());
    picture.camera = camera_.camera(picture.board);
    frame_ = std::move(picture);
    return gliding || (world.isOver() && secondsSinceEnd_ < finishSeconds);
}

void RunScreen::react(const World& world) {
    speaker_.follow(world);
    hud_->react(world);
}

void RunScreen::cycleCamera() {
    const std::array names{tr("Following camera"), tr("Whole board"), tr("Chase camera")};
    hud_->announce(names[static_cast<std::size_t>(camera_.cycle(*frame_.level, aspect()))]);
    emit changed();
}

void RunScreen::resizeEvent(QResizeEvent* /*event*/) {
    hud_->setGeometry(rect());
    emit changed();
}

} // namespace roulis
